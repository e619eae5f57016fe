// DNSKEY and DS records: alone, within a zone, or as the trust anchors of BIND's configuration.
#include "keys/dnssec.h"

#include <algorithm>

namespace sigmill {
namespace {

void listDnsKey(const dns::ZoneRecord& record, std::uint64_t line, KeyFile& file) {
    if (record.type == dns::dnskeyType || record.type == dns::dsType)
        file.list(line, [&](ListedKey& listed) {
            dns::ZoneRecord{line, record.problem, record.type, record.owner, record.data}.check();
            record.type == dns::dsType ? readDs(record, listed) : readDnskey(record, listed);
        });
}

/// The words of named.conf, without their quotes and without comments. Braces and semicolons are words.
class BindWords {
public:
    explicit BindWords(std::string_view text) : rest_(text) {}

    std::uint64_t line() const { return line_; }

    /// None at the end.
    std::optional<std::string_view> next() {
        for (;;) {
            take(rest_.find_first_not_of(" \t\r\n"));
            if (rest_.starts_with('#') || rest_.starts_with("//"))
                take(rest_.find('\n'));
            else if (rest_.starts_with("/*"))
                take(std::min(rest_.find("*/", 2), rest_.size()) + 2);
            else
                break;
        }
        if (rest_.empty())
            return std::nullopt;
        if (!rest_.starts_with('"'))
            return take(std::max<std::size_t>(rest_.find_first_of(" \t\r\n\"{};"), 1));
        take(1);
        const std::string_view quoted = take(rest_.find('"'));
        take(1);
        return quoted;
    }

private:
    std::string_view take(std::size_t size) {
        const std::string_view taken = rest_.substr(0, size);
        line_ += static_cast<std::uint64_t>(std::ranges::count(taken, '\n'));
        rest_.remove_prefix(taken.size());
        return taken;
    }

    std::string_view rest_;
    std::uint64_t line_ = 1;
};

bool opensBindAnchors(std::optional<std::string_view> word) {
    return word == "trust-anchors" || word == "managed-keys" || word == "trusted-keys";
}

/// A statement is a name, its kind unless it is among `trusted-keys`, and the data of a DNSKEY or a DS record.
void listBindAnchor(std::span<const std::string_view> words, std::uint64_t line, KeyFile& file) {
    const std::string_view kind = words.size() > 1 ? words[1] : "";
    const bool isDs = kind == "initial-ds" || kind == "static-ds";
    const bool hasKind = isDs || kind == "initial-key" || kind == "static-key";
    std::string entry = std::string(words.front()) + (isDs ? " DS" : " DNSKEY");
    for (const std::string_view word : words.subspan(hasKind ? 2 : 1))
        entry.append(1, ' ').append(word);
    std::ranges::replace_if(
        entry, [](char c) { return c == '\r' || c == '\n'; }, ' ');
    dns::ZoneParser({.ownersAreAbsolute = true}).read(entry, true, [&](const dns::ZoneRecord& record) {
        listDnsKey(record, line, file);
    });
}

} // namespace

bool startsAsDnsKeys(std::string_view head) {
    return !dns::firstTypes(head).empty();
}

void listDnsKeys(TextWindow& text, KeyFile& file) {
    dns::ZoneParser({.ownersAreAbsolute = true}).read(text, [&](const dns::ZoneRecord& record) {
        listDnsKey(record, record.line, file);
    });
}

bool startsAsBindAnchors(std::string_view head) {
    BindWords words(head);
    return opensBindAnchors(words.next()) && words.next() == "{";
}

void listBindAnchors(TextWindow& text, KeyFile& file) {
    BindWords words(wholeKeyText(text));
    const auto require = [&](bool holds) {
        if (!holds)
            throw Error(Note(PHRASE("core", "Line %1 is not part of a trust-anchors clause."), words.line()));
    };
    while (const auto clause = words.next()) {
        require(opensBindAnchors(clause) && words.next() == "{");
        for (auto word = words.next(); word != "}"; word = words.next()) {
            const std::uint64_t line = words.line();
            std::vector<std::string_view> statement;
            for (; word && word != ";"; word = words.next())
                statement.push_back(*word);
            require(word && !statement.empty());
            listBindAnchor(statement, line, file);
        }
        require(words.next() == ";");
    }
}

} // namespace sigmill
