#include "base/note.h"
#include "syntax/asn1/der.h"
#include "syntax/asn1/openssl_objects.h"
#include "syntax/asn1/x509.h"
#include "syntax/json.h"

#include <openssl/err.h>
#include <openssl/x509.h>

#include <algorithm>
#include <array>
#include <utility>

namespace sigmill {
namespace {

/// How many bytes a character has in the string types that OpenSSL compares as text; 0 for other types.
std::size_t characterWidth(DerTag tag) {
    switch (tag) {
    case DerTag::Utf8String:
    case DerTag::PrintableString:
    case DerTag::T61String:
    case DerTag::Ia5String:
    case DerTag::VisibleString:
        return 1;
    case DerTag::BmpString:
        return 2;
    case DerTag::UniversalString:
        return 4;
    default:
        return 0;
    }
}

bool readsAsUtf8(const DerElement& value) {
    return value.tag == DerTag::Utf8String ||
           (characterWidth(value.tag) == 1 &&
            std::ranges::all_of(value.content, [](std::uint8_t byte) { return byte < 0x80; }));
}

std::string attributeText(const DerElement& value) {
    if (readsAsUtf8(value))
        return std::string(asText(value.content));
    const std::size_t width = characterWidth(value.tag);
    std::string text;
    for (ByteView rest = value.content; !rest.empty(); rest = rest.subspan(width)) {
        if (rest.size() < width)
            throwDamagedDer();
        unsigned long character = 0;
        for (const std::uint8_t byte : rest.first(width))
            character = character << 8 | byte;
        std::array<std::uint8_t, 6> utf8{};
        const int size = UTF8_putc(utf8.data(), utf8.size(), character);
        if (size < 0)
            throwDamagedDer();
        text += asText(ByteView(utf8).first(static_cast<std::size_t>(size)));
    }
    return text;
}

/// ASCII letters become small, and white space is trimmed and collapsed.
void appendFolded(std::string_view text, std::string& form) {
    const std::size_t start = form.size();
    form.resize(start + text.size());
    char* const first = form.data() + start;
    char* end = first;
    bool gap = false;
    for (const char c : text) {
        if (c == ' ' || (c >= '\t' && c <= '\r')) {
            gap = end != first;
            continue;
        }
        if (std::exchange(gap, false))
            *end++ = ' ';
        *end++ = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    }
    form.resize(static_cast<std::size_t>(end - form.data()));
}

void appendCanonical(DerReader attribute, std::string& form) {
    form += asText(attribute.take(DerTag::Oid).whole);
    const DerElement value = attribute.take();
    const bool isText = characterWidth(value.tag) > 0;
    form += static_cast<char>(isText ? DerTag::Utf8String : value.tag);
    const std::size_t start = form.size();
    if (!isText)
        form += asText(value.content);
    else if (readsAsUtf8(value))
        appendFolded(asText(value.content), form);
    else
        appendFolded(attributeText(value), form);
    form.insert(start, std::to_string(form.size() - start) + ':');
}

bool isPlainValue(const DerElement& value) {
    if (value.tag != DerTag::Utf8String && value.tag != DerTag::PrintableString && value.tag != DerTag::Ia5String)
        return false;
    std::uint8_t all = 0;
    for (const std::uint8_t byte : value.content)
        all |= byte;
    return all < 0x80 || (value.tag == DerTag::Utf8String && isUtf8(asText(value.content)));
}

/// RFC 4514, 3, for the types that nearly all names have. Otherwise empty.
std::string_view usualKeyword(ByteView oid) {
    constexpr std::array<std::string_view, 12> keywords{"",  "",  "",   "CN",     "SN", "serialNumber",
                                                        "C", "L", "ST", "street", "O",  "OU"};
    return oid.size() == 3 && oid[0] == 0x55 && oid[1] == 0x04 && oid[2] < keywords.size() ? keywords[oid[2]] : "";
}

/// Writes the last part first. False for a name that needs OpenSSL, which takes twenty times as long.
bool appendUsualName(DerReader parts, std::string& text, int partsLeft = 16) {
    DerReader part = parts.enter(DerTag::Set);
    DerReader attribute = part.enter();
    const std::string_view keyword = usualKeyword(attribute.take(DerTag::Oid).content);
    const DerElement value = attribute.take();
    const std::string_view letters = asText(value.content);
    if (keyword.empty() || !attribute.atEnd() || !part.atEnd() || !isPlainValue(value) || letters.empty() ||
        letters.front() == ' ' || letters.front() == '#' || letters.back() == ' ')
        return false;
    if (!parts.atEnd()) {
        if (partsLeft == 0 || !appendUsualName(parts, text, partsLeft - 1))
            return false;
        text += ',';
    }
    text.append(keyword) += '=';
    for (const char c : letters) {
        if (static_cast<unsigned char>(c) < ' ' || c == '\x7f')
            return false;
        if (c == ',' || c == '+' || c == '"' || c == '\\' || c == '<' || c == '>' || c == ';')
            text += '\\';
        text += c;
    }
    return true;
}

} // namespace

bool isPlainName(ByteView name) try {
    for (DerReader parts(name); !parts.atEnd();) {
        for (DerReader part = parts.enter(DerTag::Set); !part.atEnd();) {
            DerReader attribute = part.enter();
            if (!isSoundOid(attribute.take(DerTag::Oid).content) || !isPlainValue(attribute.take()) ||
                !attribute.atEnd())
                return false;
        }
    }
    // OpenSSL's limit is 1 MiB.
    return name.size() < 0x10000;
} catch (const Error&) {
    return false;
}

std::string canonicalName(ByteView name) {
    std::string form;
    form.reserve(name.size());
    for (DerReader parts(name); !parts.atEnd(); form += '/') {
        DerReader part = parts.enter(DerTag::Set);
        std::vector<std::string> attributes;
        while (!part.atEnd()) {
            const DerReader attribute = part.enter();
            // Nearly every part has one attribute, which needs no sorting.
            appendCanonical(attribute, attributes.empty() && part.atEnd() ? form : attributes.emplace_back());
        }
        std::ranges::sort(attributes);
        for (const std::string& attribute : attributes)
            form += attribute;
    }
    return form;
}

std::string shortName(ByteView name) {
    constexpr std::string_view commonNameOid = "\x55\x04\x03";
    std::optional<DerElement> common;
    std::optional<DerElement> last;
    for (DerReader parts(name); !parts.atEnd();) {
        for (DerReader part = parts.enter(DerTag::Set); !part.atEnd();) {
            DerReader attribute = part.enter();
            const bool isCommon = asText(attribute.take(DerTag::Oid).content) == commonNameOid;
            if (const DerElement value = attribute.take(); characterWidth(value.tag) > 0)
                (isCommon ? common : last) = value;
        }
    }
    if (common)
        return attributeText(*common);
    return last ? attributeText(*last) : std::string();
}

std::string nameText(ByteView name) {
    try {
        std::string text;
        text.reserve(name.size());
        if (name.empty() || appendUsualName(DerReader(name), text))
            return text;
    } catch (const Error&) {
        // OpenSSL also reads BER.
    }
    // OpenSSL takes the name with its header. It accepts this long form of any length.
    Bytes der{static_cast<std::uint8_t>(DerTag::Sequence), 0x84};
    for (int shift = 24; shift >= 0; shift -= 8)
        der.push_back(static_cast<std::uint8_t>(name.size() >> shift));
    der.insert(der.end(), name.begin(), name.end());
    const auto parsed = decodeDer<d2i_X509_NAME, X509_NAME_free>(der);
    const OpenSslHandle<BIO, BIO_free> out(BIO_new(BIO_s_mem()));
    if (!parsed || X509_NAME_print_ex(out.get(), parsed.get(), 0, XN_FLAG_RFC2253 & ~ASN1_STRFLGS_ESC_MSB) <= 0) {
        ERR_clear_error();
        return {};
    }
    char* text = nullptr;
    const auto size = static_cast<std::size_t>(BIO_get_mem_data(out.get(), &text));
    return {text, size};
}

} // namespace sigmill
