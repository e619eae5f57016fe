// libgcrypt's S-expressions, in the canonical and in the advanced (text) form of RFC 9804.
#include "base/encoding.h"
#include "keys/curve_keys.h"
#include "keys/key_file.h"
#include "syntax/asn1/other_algorithm.h"
#include "syntax/text.h"

#include <charconv>

namespace sigmill {
namespace {

constexpr std::size_t maxSexpDepth = 64;
constexpr std::string_view sexpSpace{" \t\r\n\v\f\0", 7};

[[noreturn]] void throwDamagedSexp() {
    throw Error(Note(PHRASE("core", "The S-expression is damaged or cut short.")));
}

/// Takes the tokens of an S-expression one by one.
class SexpTokens {
public:
    explicit SexpTokens(std::string_view text) : rest_(text) {}

    bool atEnd() {
        rest_.remove_prefix(std::min(rest_.size(), rest_.find_first_not_of(sexpSpace)));
        return rest_.empty();
    }

    bool takeIf(char bracket) {
        if (atEnd() || rest_.front() != bracket)
            return false;
        rest_.remove_prefix(1);
        return true;
    }

    std::string takeAtom() {
        if (atEnd())
            throwDamagedSexp();
        std::size_t size = 0;
        const auto [after, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), size);
        const std::string_view counted = rest_.substr(static_cast<std::size_t>(after - rest_.data()));
        if (error == std::errc() && counted.starts_with(':')) {
            rest_ = counted.substr(1);
            return std::string(take(size));
        }
        if (error == std::errc() && counted.find_first_of("#|\"") == 0)
            rest_ = counted;
        if (takeIf('"'))
            return takeQuoted();
        if (rest_.front() == '#' || rest_.front() == '|')
            return takeEncoded(take(1).front());
        const std::string_view word = take(std::min(rest_.size(), rest_.find_first_of(" \t\r\n()#|\"")));
        if (word.empty())
            throwDamagedSexp();
        return std::string(word);
    }

private:
    std::string_view take(std::size_t size) {
        if (size > rest_.size())
            throwDamagedSexp();
        const std::string_view taken = rest_.substr(0, size);
        rest_.remove_prefix(size);
        return taken;
    }

    std::string takeEncoded(char mark) {
        std::string digits(take(rest_.find(mark)));
        take(1);
        std::erase_if(digits, [](char c) { return sexpSpace.find(c) != std::string_view::npos; });
        Bytes bytes;
        if (!(mark == '#' ? fromHex(digits, bytes) : fromBase64(digits, bytes)))
            throwDamagedSexp();
        return std::string(asText(bytes));
    }

    char takeCode(std::size_t size, int base) {
        const std::string_view digits = take(size);
        std::uint8_t code = 0;
        const auto [after, error] = std::from_chars(digits.data(), digits.data() + size, code, base);
        if (error != std::errc() || after != digits.data() + size)
            throwDamagedSexp();
        return static_cast<char>(code);
    }

    /// libgcrypt prints a number this way if all its bytes happen to be printable.
    std::string takeQuoted() {
        constexpr std::string_view letters = "btvnfr\"'\\";
        constexpr std::string_view meanings = "\b\t\v\n\f\r\"'\\";
        std::string text;
        for (char c = take(1).front(); c != '"'; c = take(1).front()) {
            if (c != '\\')
                text += c;
            else if (rest_.find_first_of("0123") == 0)
                text += takeCode(3, 8);
            else if (const char escape = take(1).front(); escape == 'x')
                text += takeCode(2, 16);
            else if (const std::size_t known = letters.find(escape); known != std::string_view::npos)
                text += meanings[known];
            else if (escape != '\n' && escape != '\r')
                throwDamagedSexp();
        }
        return text;
    }

    std::string_view rest_;
};

/// What the lists within one `public-key` or `private-key` say.
struct SexpKey {
    std::string algorithm;
    bool isRsa = false;
    bool isAmbiguous = false;
    std::string modulus;
    std::string exponent;
    std::string curve;
    std::string point;
    std::string comment;

    std::string* part(std::string_view name) {
        return name == "n"       ? &modulus
               : name == "e"     ? &exponent
               : name == "curve" ? &curve
               : name == "q"     ? &point
                                 : nullptr;
    }
};

KeyRef keyFromSexpPoint(const SexpKey& key) {
    const Curve curve = curveNamed(key.curve);
    // libgcrypt may put 0x40 before an Ed25519 key.
    constexpr std::size_t prefixedSize = 33;
    const bool isPrefixed = curve == Curve::Ed25519 && key.point.size() == prefixedSize && key.point[0] == 0x40;
    return makeCurveKey(curve, asBytes(key.point).subspan(isPrefixed ? 1 : 0));
}

void listSexpKey(const SexpKey& key, std::string_view kind, std::uint64_t place, KeyFile& file) {
    file.list(place, [&](ListedKey& listed) {
        listed.addLabel(key.comment);
        if (!key.isRsa && key.point.empty())
            throwOtherKey(key.algorithm);
        if (kind.starts_with("protected"))
            throwEncryptedKey();
        if (key.isAmbiguous)
            throwDamagedSexp();
        listed.key = key.isRsa ? makeRsaKey(asBytes(key.modulus), asBytes(key.exponent)) : keyFromSexpPoint(key);
    });
}

} // namespace

bool startsAsSexpKeys(std::string_view head) {
    const std::string_view start = trimmed(head).substr(0, 64);
    return start.starts_with('(') &&
           (start.find("-key") != std::string_view::npos || start.find("key-data") != std::string_view::npos);
}

void listSexpKeys(TextWindow& text, KeyFile& file) {
    SexpTokens tokens(wholeKeyText(text));
    // The first atom of each list that is open.
    std::vector<std::string> open;
    SexpKey key;
    std::uint64_t count = 0;
    while (!tokens.atEnd()) {
        if (tokens.takeIf('(')) {
            if (open.size() == maxSexpDepth)
                throw Error(Note(PHRASE("core", "The S-expression is nested more than %1 levels deep."), maxSexpDepth));
            open.emplace_back();
        } else if (open.empty()) {
            throwDamagedSexp();
        } else if (tokens.takeIf(')')) {
            if (open.back() == "public-key" || open.back().ends_with("private-key"))
                listSexpKey(std::exchange(key, {}), open.back(), ++count, file);
            open.pop_back();
        } else if (std::string atom = tokens.takeAtom(); open.back().empty()) {
            key.isRsa |= atom == "rsa" || atom == "RSA" || atom == "openpgp-rsa";
            if (key.algorithm.empty() && open.size() > 1 && open[open.size() - 2].ends_with("-key"))
                key.algorithm = atom;
            open.back() = std::move(atom);
        } else if (std::string* part = key.part(open.back())) {
            key.isAmbiguous |= !part->empty();
            *part = std::move(atom);
        } else if (open.back() == "comment") {
            key.comment = std::move(atom);
        }
    }
    if (!open.empty())
        throwDamagedSexp();
}

} // namespace sigmill
