#pragma once

#include "base/bytes.h"

#include <string>

namespace sigmill {

/// The random parts of one test record: names, serial numbers and the like. Unlike the standard's engines, it costs
/// nothing to start for each record (SplitMix64).
class Filler {
public:
    Filler(std::uint64_t seed, std::uint64_t record) : state_(seed) { state_ = number() ^ record; }

    std::uint64_t number() {
        std::uint64_t mixed = state_ += 0x9e3779b97f4a7c15;
        mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9;
        mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111eb;
        return mixed ^ mixed >> 31;
    }

    std::string hex(std::size_t digits) {
        std::string text(digits, '0');
        for (char& digit : text)
            digit = "0123456789abcdef"[number() % 16];
        return text;
    }

    std::string uuid() {
        std::string text = hex(36);
        text[8] = text[13] = text[18] = text[23] = '-';
        return text;
    }

    Bytes bytes(std::size_t size) {
        Bytes made(size);
        for (std::uint8_t& byte : made)
            byte = static_cast<std::uint8_t>(number());
        return made;
    }

private:
    std::uint64_t state_;
};

} // namespace sigmill
