#include "syntax/dns/wire.h"

#include "syntax/dns/spelling.h"

namespace sigmill::dns {

void putRecord(std::string& wire, std::string_view owner, std::uint16_t type, std::uint16_t dnsClass, std::uint32_t ttl,
               std::string_view data) {
    const std::size_t start = wire.size();
    wire.resize(start + owner.size() + recordHeadSize + data.size());
    char* next = copyBytes(asBytes(owner), &wire[start]);
    for (const std::size_t number : std::array<std::size_t, 5>{type, dnsClass, ttl >> 16, ttl, data.size()}) {
        *next++ = static_cast<char>(number >> 8);
        *next++ = static_cast<char>(number);
    }
    copyBytes(asBytes(data), next);
}

void putTypeBitmaps(std::string& wire, std::span<const std::uint16_t> types) {
    int window = -1;
    std::size_t start = 0;
    for (const std::uint16_t type : types) {
        if (type >> 8 != window) {
            window = type >> 8;
            wire.append({static_cast<char>(window), 0});
            start = wire.size();
        }
        const std::size_t size = 1 + (type & 0xffU) / 8;
        wire.resize(start + size);
        wire[start - 1] = static_cast<char>(size);
        wire.back() = static_cast<char>(wire.back() | 0x80 >> type % 8);
    }
}

std::optional<HashedName> hashInOwner(std::string_view owner) {
    constexpr std::size_t digits = 32;
    HashedName hash{};
    const bool isHash = owner.size() > digits && asBytes(owner)[0] == digits &&
                        readBase32Hex(owner.substr(1, digits), reinterpret_cast<char*>(hash.data()));
    return isHash ? std::optional(hash) : std::nullopt;
}

std::string hashedLabel(const HashedName& hash) {
    constexpr std::string_view digits = "0123456789abcdefghijklmnopqrstuv";
    std::string label;
    std::uint64_t bits = 0;
    for (std::size_t at = 1; at <= hash.size(); ++at) {
        bits = bits << 8 | hash[at - 1];
        for (int shift = 35; at % 5 == 0 && shift >= 0; shift -= 5)
            label += digits[bits >> shift & 31];
    }
    return label;
}

} // namespace sigmill::dns
