// Ways to spoil an input file. The property tests and the fuzz targets share them, so this needs no Qt.
#pragma once

#include "base/encoding.h"

#include <algorithm>
#include <array>
#include <random>

namespace sigmill::test {

/// Lines, each with its ending, that hold a signature which no key has made.
struct BadRecord {
    std::string format;
    std::string text;
    /// The part of `text` that is the signature.
    std::string signature;
};

inline std::vector<BadRecord> badRecords() {
    std::mt19937 random(7);
    Bytes bytes(128);
    std::ranges::generate(bytes, [&] { return static_cast<std::uint8_t>(random()); });
    bytes[0] = 1;
    const std::string hex = toHex(bytes);
    const std::string base64 = toBase64(bytes);
    const std::string shortest = toBase64(ByteView(bytes).first(64));
    const std::string wrapped = base64.substr(0, 64) + '\n' + base64.substr(64, 64) + '\n' + base64.substr(128);
    const std::string token = toBase64Url(asBytes(R"({"alg":"RS256"})")) + ".e30." + toBase64Url(bytes);
    const std::string unsignedToken = toBase64Url(asBytes(R"({"alg":"none"})")) + ".e30.";
    return {
        {"csv", "9,m," + hex + ",note\n", hex},
        {"csv", "9,m," + shortest + '\n', shortest},
        {"tsv", "9\tm\t" + base64 + "\tnote\n", base64},
        {"jsonl", R"({"message":"m","signature":")" + hex + "\"}\n", hex},
        {"json", "{\n \"message\": \"m\",\n \"signature\": \"" + base64 + "\"\n},\n", base64},
        {"jwt", token + '\n', token},
        {"jwt", unsignedToken + '\n', unsignedToken},
        {"log", "GET /?access_token=" + token + " 200\n", token},
        {"x509", "-----BEGIN CERTIFICATE-----\n" + wrapped + "\n-----END CERTIFICATE-----\n", wrapped},
        {"x509", wrapped + '\n', wrapped},
        {"zone", "example. 60 IN RRSIG A 8 1 60 20400101000000 20200101000000 1 example. " + base64 + '\n', base64},
        {"ct-json", R"({"leaf_input":")" + base64 + "\"}\n", base64},
        {"cavp", "SHAAlg = SHA256\ne = 10001\nMsg = 6d\nS = " + hex + "\nResult = F\n", hex},
    };
}

/// Where each line starts, and then where the text ends.
inline std::vector<std::size_t> lineStarts(std::string_view text) {
    std::vector<std::size_t> starts{0};
    for (std::size_t at = 0; at < text.size(); ++at)
        if (text[at] == '\n' || at + 1 == text.size())
            starts.push_back(at + 1);
    return starts;
}

enum class Damage { StrayQuotes, MovedHeader, JoinedLines, BrokenLine, ShortenedLine, LostLine, CutFile };
inline constexpr std::array allDamage{Damage::StrayQuotes, Damage::MovedHeader,   Damage::JoinedLines,
                                      Damage::BrokenLine,  Damage::ShortenedLine, Damage::LostLine,
                                      Damage::CutFile};

inline std::string damaged(std::string text, Damage damage, std::mt19937& random) {
    const std::vector<std::size_t> starts = lineStarts(text);
    if (starts.size() < 3)
        return text;
    const std::size_t line = 1 + random() % (starts.size() - 2);
    const std::size_t start = starts[line - 1];
    const std::size_t ending = starts[line] - 1;
    const std::size_t within = start + random() % (ending - start + 1);
    switch (damage) {
    case Damage::StrayQuotes: {
        // One opens a cell and one closes a later line's, which is the pair that a table's syntax accepts.
        const std::size_t later = starts[line + random() % (starts.size() - 1 - line)];
        const std::size_t close = text.find_first_of(random() % 2 == 0 ? "\n" : ",\t\n", later);
        const std::size_t open = random() % 2 == 0 ? ending : within;
        text.insert(std::min(close, text.size()), 1, '"');
        return text.insert(open == 0 ? 0 : text.find_last_of(",\t\n", open - 1) + 1, 1, '"');
    }
    case Damage::MovedHeader:
        return text.substr(starts[1], starts[line + 1] - starts[1]) + text.substr(0, starts[1]) +
               text.substr(starts[line + 1]);
    case Damage::JoinedLines:
        return text.replace(ending, 1, std::array{"", " ", ",", "\r"}[random() % 4]);
    case Damage::BrokenLine:
        return text.insert(within, 1, '\n');
    case Damage::ShortenedLine:
        return text.erase(within, ending - within);
    case Damage::LostLine:
        return text.erase(start, ending + 1 - start);
    case Damage::CutFile:
        return text.erase(within);
    }
    return text;
}

} // namespace sigmill::test
