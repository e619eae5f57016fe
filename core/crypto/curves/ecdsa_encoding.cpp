#include "crypto/curves/ecdsa_encoding.h"

#include "crypto/der_writing.h"

namespace sigmill {
namespace {

/// Takes an element of under 256 bytes with that tag off the front of `rest`, and returns its content.
std::optional<ByteView> takeShortElement(ByteView& rest, std::uint8_t tag) {
    const std::size_t head = rest.size() > 2 && rest[1] == 0x81 ? 3 : 2;
    if (rest.size() < head || rest[0] != tag || (head == 2 && rest[1] >= 0x80) || rest.size() - head < rest[head - 1])
        return std::nullopt;
    const ByteView content = rest.subspan(head, rest[head - 1]);
    rest = rest.subspan(head + content.size());
    return content;
}

} // namespace

Bytes ecdsaAsDer(ByteView signature) {
    const std::size_t size = signature.size() / 2;
    return derElement(0x30, derInteger(signature.first(size)), derInteger(signature.last(size)));
}

std::optional<std::array<ByteView, 2>> ecdsaNumbers(ByteView der) {
    auto content = takeShortElement(der, 0x30);
    if (!content || !der.empty())
        return std::nullopt;
    const auto r = takeShortElement(*content, 0x02);
    const auto s = takeShortElement(*content, 0x02);
    if (!r || !s || r->empty() || s->empty() || !content->empty())
        return std::nullopt;
    return std::array{withoutLeadingZeros(*r), withoutLeadingZeros(*s)};
}

std::optional<Bytes> ecdsaAtFixedLength(const std::array<ByteView, 2>& numbers, std::size_t size) {
    if (numbers[0].size() > size || numbers[1].size() > size)
        return std::nullopt;
    Bytes fixed(2 * size);
    copyBytes(numbers[0], fixed.data() + (size - numbers[0].size()));
    copyBytes(numbers[1], fixed.data() + (2 * size - numbers[1].size()));
    return fixed;
}

std::vector<Bytes> paddedEcdsaReadings(ByteView signature, std::size_t size) {
    // One number in 2^24 is shorter still, or one in 2^17 on P-521.
    constexpr std::size_t mostDropped = 2;
    std::vector<Bytes> readings;
    for (std::size_t split = size - mostDropped; split <= size + 1; ++split)
        if (signature.size() >= split + size - mostDropped && signature.size() <= split + size + 1)
            if (auto fixed = ecdsaAtFixedLength(
                    {withoutLeadingZeros(signature.first(split)), withoutLeadingZeros(signature.subspan(split))}, size))
                readings.push_back(*std::move(fixed));
    return readings;
}

} // namespace sigmill
