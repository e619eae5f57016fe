#include "syntax/dns/wire.h"

#include "base/bytes.h"
#include "base/note.h"
#include "syntax/dns/exact_text.h"

#include <memory>

namespace sigmill {
namespace {

using LdnsField = std::unique_ptr<ldns_rdf, decltype(&ldns_rdf_deep_free)>;

std::string_view fieldBytes(const ldns_rdf* field) {
    return asText({ldns_rdf_data(field), ldns_rdf_size(field)});
}

LdnsField nameField(std::string_view name) {
    return {ldns_rdf_new_frm_data(LDNS_RDF_TYPE_DNAME, name.size(), name.data()), ldns_rdf_deep_free};
}

std::string takeLdnsText(char* text) {
    const std::unique_ptr<char, decltype(&std::free)> owner(text, std::free);
    return text != nullptr ? text : "";
}

} // namespace

std::uint16_t dnsTypeOf(const std::string& word) {
    return isBadDnsCode(word, "type") ? 0 : static_cast<std::uint16_t>(ldns_get_rr_type_by_name(word.c_str()));
}

std::uint16_t dnsClassOf(const std::string& word) {
    return isBadDnsCode(word, "class") ? 0 : static_cast<std::uint16_t>(ldns_get_rr_class_by_name(word.c_str()));
}

std::string dnsTypeText(std::uint16_t type) {
    return takeLdnsText(ldns_rr_type2str(static_cast<ldns_rr_type>(type)));
}

bool isAbsoluteName(const std::string& text) {
    return ldns_dname_str_absolute(text.c_str());
}

std::optional<std::string> wireName(const std::string& text, std::string_view origin) {
    if (text == "@")
        return std::string(origin);
    const LdnsField field(ldns_dname_new_frm_str(text.c_str()), ldns_rdf_deep_free);
    if (!field)
        return std::nullopt;
    std::string name(fieldBytes(field.get()));
    if (!isAbsoluteName(text))
        name.replace(name.size() - 1, 1, origin);
    return name.size() <= LDNS_MAX_DOMAINLEN ? std::optional(name) : std::nullopt;
}

std::string lowerCaseName(std::string name) {
    // No label is long enough for its length to be a letter.
    for (char& c : name)
        if (c >= 'A' && c <= 'Z')
            c = static_cast<char>(c - 'A' + 'a');
    return name;
}

std::string dnsNameText(std::string_view name) {
    return takeLdnsText(ldns_rdf2str(nameField(name).get()));
}

unsigned labelCount(std::string_view name) {
    unsigned count = 0;
    for (std::size_t at = 0; at < name.size() && name[at] != 0; at += 1U + asBytes(name)[at])
        ++count;
    return count;
}

std::string_view lastLabels(std::string_view name, unsigned count) {
    for (unsigned labels = labelCount(name); labels > count; --labels)
        name.remove_prefix(1U + asBytes(name)[0]);
    return name;
}

std::string wireData(std::uint16_t type, std::string_view text, std::string_view origin, std::uint64_t line) {
    const std::string whole = ". 0 IN TYPE" + std::to_string(type) + ' ' + std::string(text);
    // ldns would cut a longer text short without a word, and would end it at a NUL.
    const bool fits = text.size() < LDNS_MAX_RDFLEN && text.find('\0') == std::string_view::npos;
    ldns_rr* parsed = nullptr;
    const bool isRead =
        fits && ldns_rr_new_frm_str(&parsed, whole.c_str(), 0, nameField(origin).get(), nullptr) == LDNS_STATUS_OK;
    const std::unique_ptr<ldns_rr, decltype(&ldns_rr_free)> record(isRead ? parsed : nullptr, ldns_rr_free);
    if (!record || !readsExactly(*record, text))
        throw Error(
            Note(PHRASE("core", "The data of the %1 record on line %2 cannot be read."), dnsTypeText(type), line));
    ldns_rr2canonical(parsed);
    std::string data;
    for (std::size_t index = 0; index < ldns_rr_rd_count(parsed); ++index)
        data += fieldBytes(ldns_rr_rdf(parsed, index));
    return data;
}

} // namespace sigmill
