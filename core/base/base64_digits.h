// Finding runs of base64 without decoding them.
#pragma once

#include "base/bytes.h"

#include <string_view>

namespace sigmill {

enum class Base64Alphabet : std::uint8_t { Url, Either };

/// How many digits `text` starts with.
std::size_t countBase64Digits(std::string_view text, Base64Alphabet alphabet);

/// Whether `fromBase64` takes a text that has only digits: it has a possible length, and its spare bits are zero.
inline bool endsAsBase64(std::string_view digits) {
    const std::size_t rest = digits.size() % 4;
    return rest == 0 || (rest != 1 && std::string_view(rest == 2 ? "AQgw" : "AEIMQUYcgkosw048").find(digits.back()) !=
                                          std::string_view::npos);
}

/// Notes which cache lines of a large block hold only base64url digits, while each is in the cache. A parser of tokens
/// then need not fetch those lines again, which are four in five.
class DigitMap {
public:
    /// Starts over with a block of which nothing is known. It may be empty, and must outlive its use.
    void reset(std::string_view block);
    /// For a piece of the block that will not change any more.
    void add(std::string_view piece);

    /// As `countBase64Digits` for base64url. The text may lie anywhere.
    std::size_t countDigits(std::string_view text) const;
    /// Starts fetching the lines of `text` that have, or may have, other characters.
    void prefetch(std::string_view text) const;

private:
    /// Wraps round to a large number for a text that lies before the block.
    std::size_t offsetOf(std::string_view text) const {
        return reinterpret_cast<std::uintptr_t>(text.data()) - reinterpret_cast<std::uintptr_t>(block_.data());
    }
    bool covers(std::string_view text) const {
        return offsetOf(text) < block_.size() && text.size() <= block_.size() - offsetOf(text);
    }

    /// Cut to whole lines.
    std::string_view block_;
    /// 1 or 0 for each line.
    Bytes onlyDigits_;
};

} // namespace sigmill
