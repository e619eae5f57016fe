#include "bench/key_type.h"

namespace sigmill {

std::optional<Curve> curveOf(KeyType type) {
    constexpr std::array<std::optional<Curve>, allKeyTypes.size()> curves{std::nullopt, Curve::P256, Curve::P384,
                                                                          Curve::Ed25519};
    return curves[static_cast<std::size_t>(type)];
}

std::string_view name(KeyType type) {
    const std::optional<Curve> curve = curveOf(type);
    return curve ? name(*curve) : "rsa";
}

std::string_view title(KeyType type) {
    const std::optional<Curve> curve = curveOf(type);
    return curve ? title(*curve) : "RSA";
}

std::optional<KeyType> parseKeyType(std::string_view text) {
    for (const KeyType type : allKeyTypes)
        if (name(type) == text)
            return type;
    return std::nullopt;
}

} // namespace sigmill
