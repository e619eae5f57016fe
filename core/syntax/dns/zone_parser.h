#pragma once

#include "syntax/dns/wire.h"
#include "syntax/window_rows.h"

namespace sigmill {

/// A record of a zone file, with its data still as text.
struct ZoneRecord {
    enum class Problem : std::uint8_t { None, Syntax, NoOrigin, Directive };

    std::uint64_t line = 0;
    Problem problem = Problem::None;
    std::uint16_t type = 0;
    std::uint16_t dnsClass = internetClass;
    /// In wire form. The owner is in small letters; under `NoOrigin` it is taken from the root.
    std::string_view owner;
    std::string_view origin = rootName;
    /// On one line, without comments and brackets.
    std::string_view data;

    /// Throws what its problem makes of it, if it has one.
    void check() const;
};

/// Splits a master file (RFC 1035, 5.1) into records. TTLs are dropped, since a signature brings its own.
class ZoneParser {
public:
    explicit ZoneParser(TextWindow& text) : rows_(text) {}

    /// Its views are valid until the next call. Throws Error if the file ends within brackets.
    std::optional<ZoneRecord> next();

private:
    bool joinLines();
    void addLine(std::string_view line);
    std::string takeWord();
    bool readDirective(const std::string& word, ZoneRecord& record);
    void readOwner(const std::string& word);
    void readClassAndType(ZoneRecord& record);

    WindowRows rows_;
    std::string joined_;
    std::string_view rest_;
    std::uint64_t line_ = 0;
    int openBrackets_ = 0;
    bool isUnbalanced_ = false;
    bool hasOwner_ = false;

    std::string owner_;
    std::string ownerAsWritten_;
    ZoneRecord::Problem ownerProblem_ = ZoneRecord::Problem::Syntax;
    std::optional<std::string> origin_;
    std::uint16_t class_ = internetClass;
};

/// The types of the first records, if `head` starts as a zone file does. Otherwise none.
std::vector<std::uint16_t> firstDnsTypes(std::string_view head);

} // namespace sigmill
