#include "crypto/verdict.h"

#include <array>

namespace sigmill {

std::string_view name(Verdict verdict) {
    constexpr std::array<std::string_view, verdictCount> names{"valid", "invalid", "error", "skipped"};
    return names[static_cast<std::size_t>(verdict)];
}

std::optional<Verdict> parseVerdict(std::string_view text) {
    for (const Verdict verdict : {Verdict::Valid, Verdict::Invalid, Verdict::Error, Verdict::Skipped})
        if (name(verdict) == text)
            return verdict;
    return std::nullopt;
}

} // namespace sigmill
