// Finding runs of base64 without decoding them.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace sigmill {

enum class Base64Alphabet : std::uint8_t { Url, Either };

/// How many digits `text` starts with.
std::size_t countBase64Digits(std::string_view text, Base64Alphabet alphabet);

/// The places of the first three letters that are not base64url, or the text's size where it has fewer.
std::array<std::size_t, 3> endsOfThreeRuns(std::string_view text);

/// The 24 bits of the first four digits.
std::uint32_t firstBase64Group(std::string_view digits);

/// Whether `fromBase64` takes a text that has only digits: it has a possible length, and its spare bits are zero.
inline bool endsAsBase64(std::string_view digits) {
    // Bit n is set if the character 64 + n may end such a text: AQgw after two digits, AEIMQUYcgkosw after three.
    constexpr std::uint64_t afterTwo = 0x0080'0080'0002'0002;
    constexpr std::uint64_t afterThree = 0x0088'8888'0222'2222;
    const std::size_t rest = digits.size() % 4;
    if (rest < 2)
        return rest == 0;
    const char last = digits.back();
    return last >= 64 ? ((rest == 2 ? afterTwo : afterThree) >> (last - 64) & 1) != 0
                      : rest == 3 && (last == '0' || last == '4' || last == '8');
}

} // namespace sigmill
