#include "crypto/message_variants.h"

#include "base/encoding.h"
#include "system/unicode.h"

#include <algorithm>

namespace sigmill {
namespace {

using Variants = std::vector<std::string>;

constexpr std::string_view utf8Mark = "\xef\xbb\xbf";
constexpr std::string_view jsonSpaces = " \t\r\n";

std::string replacedAll(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (std::size_t at = 0; (at = text.find(from)) != std::string_view::npos; text.remove_prefix(at + from.size()))
        result.append(text.substr(0, at)).append(to);
    return result.append(text);
}

/// As editors, shells and file transfers leave them.
Variants otherLineEndings(std::string_view text) {
    const std::string bare = replacedAll(text, "\r\n", "\n");
    Variants variants;
    for (const std::string& lines : {std::string(text), bare, replacedAll(bare, "\n", "\r\n")}) {
        const std::string body = lines.substr(0, lines.find_last_not_of("\r\n") + 1);
        variants.insert(variants.end(), {lines, body, body + "\n", body + "\r\n"});
    }
    return variants;
}

Variants withMarkToggled(std::string_view text) {
    return {text.starts_with(utf8Mark) ? std::string(text.substr(utf8Mark.size()))
                                       : std::string(utf8Mark).append(text)};
}

Variants inUtf16(std::string_view text) {
    Variants variants;
    for (const int shift : {0, 8})
        for (const auto& units : {toUtf16(text), toUtf16(withMarkToggled(text).front())})
            if (units)
                for (std::string& bytes = variants.emplace_back(); const char16_t unit : *units)
                    bytes += {static_cast<char>(unit >> shift), static_cast<char>(unit >> (8 - shift))};
    return variants;
}

Variants fromUtf16(std::string_view text) {
    const auto order = text.starts_with("\xfe\xff") ? std::endian::big : std::endian::little;
    text.remove_prefix(order == std::endian::big || text.starts_with("\xff\xfe") ? 2 : 0);
    std::string utf8;
    return appendAsUtf8(text, order, utf8) && text.empty() ? Variants{utf8} : Variants{};
}

Variants inLatin1(std::string_view text) {
    const auto units = toUtf16(text);
    const bool fits = units && std::ranges::all_of(*units, [](char16_t unit) { return unit < 256; });
    return fits ? Variants{std::string(units->begin(), units->end())} : Variants{};
}

struct JsonLayout {
    std::string_view comma;
    std::string_view colon;
    /// 0 for one line.
    std::size_t indent = 0;
};

/// Changes only the space between tokens. A parser would also respell numbers and escapes, which the signature covers.
std::string respacedJson(std::string_view json, const JsonLayout& layout) {
    constexpr std::size_t deepestIndent = 16;
    const auto isOneOf = [](char character, std::string_view set) { return set.find(character) != set.npos; };
    std::string result;
    std::size_t depth = 0;
    char previous = '\0';
    for (std::size_t at = 0; (at = json.find_first_not_of(jsonSpaces, at)) != json.npos; previous = json[at++]) {
        const bool opened = isOneOf(previous, "{[");
        const bool closes = isOneOf(json[at], "}]") && depth + opened > 0;
        depth = depth + opened - closes;
        if (layout.indent > 0 && (opened != closes || previous == ','))
            result.append("\n").append(std::min(depth, deepestIndent) * layout.indent, ' ');
        const std::size_t start = at;
        if (json[at] == '"') {
            for (++at; at < json.size() && json[at] != '"'; ++at)
                at += json[at] == '\\';
            at = std::min(at, json.size() - 1);
        }
        const std::string_view token = json.substr(start, at + 1 - start);
        if (token == ",")
            result += layout.comma;
        else
            result += token == ":" ? layout.colon : token;
    }
    return result;
}

Variants otherJsonSpellings(std::string_view text) {
    const std::size_t first = text.find_first_not_of(jsonSpaces);
    if (first == text.npos || (text[first] != '{' && text[first] != '['))
        return {};
    // PHP and Android write a slash as \/.
    const std::string plain = replacedAll(text, "\\/", "/");
    const std::string otherSlashes = plain != text ? plain : replacedAll(text, "/", "\\/");
    Variants variants{otherSlashes};
    for (const JsonLayout& layout : {JsonLayout{",", ":"}, {", ", ": "}, {",", ": ", 2}, {",", ": ", 4}})
        for (const std::string_view json : {text, std::string_view(otherSlashes)}) {
            variants.push_back(respacedJson(json, layout));
            variants.push_back(variants.back() + '\n');
        }
    return variants;
}

/// Microsoft Entra ID signs a token for its own APIs with the SHA-256 of the header's nonce in the nonce's place.
Variants withHashedNonce(std::string_view text) {
    constexpr std::string_view member = R"("nonce":")";
    const std::size_t dot = text.find('.');
    Bytes decoded;
    if (dot == text.npos || !fromBase64(text.substr(0, dot), decoded))
        return {};
    std::string header(asText(decoded));
    const std::size_t found = header.find(member);
    if (found == text.npos)
        return {};
    const std::size_t start = found + member.size();
    const std::string nonce = header.substr(start, header.find('"', start) - start);
    header.replace(start, nonce.size(), toBase64Url(digestOf(Hash::Sha256, asBytes(nonce)).view()));
    return {toBase64Url(asBytes(header)).append(text.substr(dot))};
}

struct MessageChange {
    Variants (*undo)(std::string_view message);
    const char* advice;
    Reason reason = Reason::MessageChanged;
    /// A longer message is a file, and each guess would hash it again.
    std::size_t longestMessage = std::size_t{64} << 10;
};

constexpr std::array messageChanges{
    MessageChange{
        otherLineEndings,
        PHRASE(
            "core",
            "The signed message differs only in its line endings (CRLF, LF, or one at the end). Pass the bytes as they were signed."),
        Reason::LineEnding, SIZE_MAX},
    MessageChange{
        withMarkToggled,
        PHRASE(
            "core",
            "The signed message differs only by a byte-order mark at its start. Pass the bytes as they were signed."),
        Reason::MessageChanged, SIZE_MAX},
    MessageChange{
        withHashedNonce,
        PHRASE(
            "core",
            "The signature covers the SHA-256 of the header's nonce, not the nonce itself. Microsoft signs tokens for its own APIs that way, and only Microsoft is meant to verify them. Request a token for your own API.")},
    MessageChange{
        otherJsonSpellings,
        PHRASE(
            "core",
            "The signed message is the same JSON, written with other spacing or escapes. Keep the body as it was received, and do not parse and write it again.")},
    MessageChange{
        inUtf16,
        PHRASE(
            "core",
            "The signer signed this text in UTF-16, as .NET's Encoding.Unicode writes it. Pass those bytes, or have the signer use UTF-8.")},
    MessageChange{
        fromUtf16,
        PHRASE(
            "core",
            "The message is in UTF-16, but the signer signed it in UTF-8. Convert it with iconv -f UTF-16 -t UTF-8.")},
    MessageChange{
        inLatin1,
        PHRASE("core", "The signer signed this text in Latin-1. Pass those bytes, or have the signer use UTF-8.")},
};

} // namespace

std::optional<Diagnosis> findSignedVariant(ByteView message, const std::function<bool(ByteView)>& isSigned) {
    for (const MessageChange& change : messageChanges) {
        if (message.size() > change.longestMessage)
            continue;
        const Variants variants = change.undo(asText(message));
        for (auto variant = variants.begin(); variant != variants.end(); ++variant) {
            const bool isNew = *variant != asText(message) && std::find(variants.begin(), variant, *variant) == variant;
            if (isNew && isSigned(asBytes(*variant)))
                return Diagnosis{change.reason, Note(change.advice)};
        }
    }
    return std::nullopt;
}

std::optional<Diagnosis> findOtherKey(const DiagnosisInput& input, const std::function<bool(const PublicKey&)>& fits,
                                      const std::function<bool(const PublicKey&)>& isSigner) {
    for (std::size_t tried = 0; const auto& [key, keyName] : input.otherKeys)
        if (fits(*key) && *key != input.key && ++tried <= maxOtherKeys && isSigner(*key))
            return Diagnosis{Reason::OtherKey, Note(PHRASE("core", "The signature was made with another loaded key, "
                                                                   "\"%1\". Check which key the record names."),
                                                    keyName)};
    return std::nullopt;
}

Diagnosis looksLikeNoise(Reason reason) {
    return {reason, Note(PHRASE("core", "Under this scheme a changed message, a wrong key and a damaged signature all "
                                        "look alike. Check each of them."))};
}

} // namespace sigmill
