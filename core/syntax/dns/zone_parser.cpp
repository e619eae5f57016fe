#include "syntax/dns/zone_parser.h"

#include "syntax/csv.h"
#include "syntax/refusal.h"

namespace sigmill {

void ZoneRecord::check() const {
    switch (problem) {
    case Problem::None:
        return;
    case Problem::Syntax:
        throw Error(
            Note(PHRASE("core", "The line is not a DNS record: a name, a TTL, a class, a known type and data.")));
    case Problem::NoOrigin:
        throw Error(Note(PHRASE("core", "The record's name is relative, and no $ORIGIN line comes before it.")));
    case Problem::Directive:
        throw Refusal(Reason::Unsupported, Note(PHRASE("core", "Of a zone's directives, only $ORIGIN and $TTL are "
                                                               "read. Put the records themselves in the file.")));
    }
}

std::optional<ZoneRecord> ZoneParser::next() {
    while (joinLines()) {
        ZoneRecord record{.line = line_};
        if (hasOwner_) {
            const std::string word = takeWord();
            if (!word.starts_with('$'))
                readOwner(word);
            else if (readDirective(word, record))
                continue;
            else
                return record;
        }
        readClassAndType(record);
        // As in BIND and ldns, a zone that names no origin has that of its SOA record.
        if (!origin_ && record.type == soaType && ownerProblem_ == ZoneRecord::Problem::None)
            origin_ = ownerAsWritten_;
        record.problem = record.type == 0 || isUnbalanced_ ? ZoneRecord::Problem::Syntax : ownerProblem_;
        record.owner = owner_;
        if (origin_)
            record.origin = *origin_;
        record.data = trimmed(rest_);
        return record;
    }
    return std::nullopt;
}

bool ZoneParser::joinLines() {
    joined_.clear();
    isUnbalanced_ = false;
    while (joined_.empty() || openBrackets_ > 0) {
        const auto line = rows_.next();
        if (!line && openBrackets_ == 0)
            return false;
        if (!line || joined_.size() > maxRecordBytes)
            throw Error(Note(PHRASE("core", "The bracket of the record on line %1 is never closed."), line_));
        if (openBrackets_ == 0) {
            line_ = rows_.line();
            hasOwner_ = line->find_first_of(" \t") != 0;
        }
        addLine(*line);
    }
    rest_ = joined_;
    return true;
}

/// Outside quotes, each run of blanks and brackets becomes one space.
void ZoneParser::addLine(std::string_view line) {
    const auto endWord = [this] {
        if (!joined_.empty() && (joined_.back() != ' ' || joined_.ends_with("\\ ")))
            joined_ += ' ';
    };
    bool isQuoted = false;
    for (std::size_t at = 0; at < line.size() && (isQuoted || line[at] != ';'); ++at) {
        const char c = line[at];
        if (c == '\\') {
            joined_ += line.substr(at++, 2);
        } else if (isQuoted || (c != ' ' && c != '\t' && c != '(' && c != ')')) {
            isQuoted = isQuoted != (c == '"');
            joined_ += c;
        } else {
            isUnbalanced_ |= c == ')' && openBrackets_ == 0;
            openBrackets_ = std::max(0, openBrackets_ + (c == '(' ? 1 : c == ')' ? -1 : 0));
            endWord();
        }
    }
    isUnbalanced_ |= isQuoted || line.find('\0') != std::string_view::npos;
    endWord();
}

std::string ZoneParser::takeWord() {
    std::size_t size = 0;
    while (size < rest_.size() && rest_[size] != ' ')
        size += rest_[size] == '\\' ? 2U : 1U;
    std::string word(rest_.substr(0, size));
    rest_.remove_prefix(std::min(rest_.size(), size + 1));
    return word;
}

/// Returns false, with the record's problem, for one that cannot be followed.
bool ZoneParser::readDirective(const std::string& word, ZoneRecord& record) {
    const std::string directive = lowerCaseName(word);
    if (directive != "$origin") {
        record.problem = ZoneRecord::Problem::Directive;
        return directive == "$ttl";
    }
    origin_ = wireName(takeWord(), origin_.value_or(std::string(rootName)));
    record.problem = ZoneRecord::Problem::Syntax;
    return origin_.has_value();
}

void ZoneParser::readOwner(const std::string& word) {
    const auto name = wireName(word, origin_ ? std::string_view(*origin_) : rootName);
    ownerAsWritten_ = name.value_or("");
    owner_ = lowerCaseName(ownerAsWritten_);
    if (!name)
        ownerProblem_ = ZoneRecord::Problem::Syntax;
    else
        ownerProblem_ = origin_ || isAbsoluteName(word) ? ZoneRecord::Problem::None : ZoneRecord::Problem::NoOrigin;
}

/// The TTL and the class may come in either order, or not at all.
void ZoneParser::readClassAndType(ZoneRecord& record) {
    for (int field = 0; field < 3; ++field) {
        const std::string word = takeWord();
        if (word.find_first_of("0123456789") == 0)
            continue;
        if (const std::uint16_t named = dnsClassOf(word); named != 0) {
            class_ = named;
            continue;
        }
        record.type = word.empty() ? 0 : dnsTypeOf(word);
        break;
    }
    record.dnsClass = class_;
}

std::vector<std::uint16_t> firstDnsTypes(std::string_view head) {
    constexpr std::size_t enough = 32;
    TextWindow text(head);
    ZoneParser parser(text);
    std::vector<std::uint16_t> types;
    std::size_t others = 0;
    try {
        for (std::optional<ZoneRecord> record; types.size() + others < enough && (record = parser.next());) {
            if (record->problem == ZoneRecord::Problem::Syntax)
                ++others;
            else if (record->type != 0)
                types.push_back(record->type);
        }
    } catch (const Error&) {
        // The head ends within a record.
    }
    // Prose can have "a" or "key" as a line's second word.
    const bool isTypical = std::ranges::any_of(
        types, [](std::uint16_t type) { return type == soaType || type == rrsigType || type == dnskeyType; });
    return types.size() > others && (isTypical || types.size() == enough) ? types : std::vector<std::uint16_t>();
}

} // namespace sigmill
