#include "syntax/dns/exact_text.h"

#include "base/byte_cursor.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>

namespace sigmill {
namespace {

/// Starts data in the form of RFC 3597, 5: its length, and then its bytes in hex.
constexpr std::string_view genericDataMark = "\\#";

constexpr std::array dnsNumberFields{
    LDNS_RDF_TYPE_INT8,     LDNS_RDF_TYPE_INT16,         LDNS_RDF_TYPE_INT32,
    LDNS_RDF_TYPE_PERIOD,   LDNS_RDF_TYPE_ALG,           LDNS_RDF_TYPE_CERT_ALG,
    LDNS_RDF_TYPE_SELECTOR, LDNS_RDF_TYPE_MATCHING_TYPE, LDNS_RDF_TYPE_CERTIFICATE_USAGE};

std::string_view takeDataWord(std::string_view& rest) {
    std::size_t size = 0;
    for (bool isQuoted = false; size < rest.size() && (isQuoted || rest[size] != ' ');) {
        isQuoted = isQuoted != (rest[size] == '"');
        size += rest[size] == '\\' ? 2U : 1U;
    }
    const std::string_view word = rest.substr(0, size);
    rest.remove_prefix(std::min(rest.size(), size + 1));
    return word;
}

/// Whether the word is that number, or a period such as `1w2d` of so many seconds.
bool spellsDnsNumber(std::string_view word, std::uint64_t number) {
    constexpr std::string_view units = "smhdw";
    constexpr std::array<std::uint64_t, 5> seconds{1, 60, 3600, 86400, 604800};
    for (const char *at = word.data(), *end = at + word.size(); at != end;) {
        std::uint32_t count = 0;
        const auto [next, error] = std::from_chars(at, end, count);
        const std::size_t unit = next == end ? 0 : units.find(static_cast<char>(*next | ' '));
        if (error != std::errc() || unit == std::string_view::npos || count * seconds[unit] > number)
            return false;
        number -= count * seconds[unit];
        at = next == end ? end : next + 1;
    }
    return number == 0;
}

/// Takes the field's words from `rest`.
bool fieldReadsExactly(const ldns_rdf* field, std::string_view& rest) {
    const ldns_rdf_type type = ldns_rdf_get_type(field);
    const ByteView bytes(ldns_rdf_data(field), ldns_rdf_size(field));
    if (type == LDNS_RDF_TYPE_HEX)
        return rest.size() - static_cast<std::size_t>(std::ranges::count(rest, ' ')) == 2 * bytes.size();
    const std::string_view word = takeDataWord(rest);
    if (word == genericDataMark)
        return false;
    if (type == LDNS_RDF_TYPE_TYPE || type == LDNS_RDF_TYPE_NSEC) {
        bool isBad = isBadDnsCode(word, "type");
        while (type == LDNS_RDF_TYPE_NSEC && !rest.empty())
            isBad |= isBadDnsCode(takeDataWord(rest), "type");
        return !isBad;
    }
    constexpr std::size_t dateSize = 14;
    const bool isNumber =
        type == LDNS_RDF_TYPE_TIME ? word.size() != dateSize : std::ranges::count(dnsNumberFields, type) > 0;
    // An algorithm may go by its name.
    return !isNumber || word.empty() || std::isalpha(asBytes(word).front()) != 0 ||
           spellsDnsNumber(word, ByteCursor(bytes).number(bytes.size()));
}

} // namespace

bool isBadDnsCode(std::string_view word, std::string_view prefix) {
    if (!std::ranges::equal(word.substr(0, prefix.size()), prefix, {}, [](char letter) { return letter | ' '; }))
        return false;
    std::uint16_t code = 0;
    const auto [end, error] = std::from_chars(word.data() + prefix.size(), word.data() + word.size(), code);
    return error != std::errc() || end != word.data() + word.size();
}

bool readsExactly(const ldns_rr& record, std::string_view text) {
    std::string_view rest = text;
    const bool isGeneric = takeDataWord(rest) == genericDataMark;
    std::size_t size = 0;
    for (std::size_t index = 0; index < ldns_rr_rd_count(&record); ++index) {
        const ldns_rdf* field = ldns_rr_rdf(&record, index);
        if (!isGeneric && !fieldReadsExactly(field, text))
            return false;
        size += ldns_rdf_size(field);
    }
    return !isGeneric || spellsDnsNumber(takeDataWord(rest), size);
}

} // namespace sigmill
