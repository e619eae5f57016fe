#include "run/options.h"

#include "formats/table/columns.h"
#include "formats/table/message_template.h"
#include "syntax/algorithm_name.h"
#include "syntax/number.h"
#include "syntax/time.h"

#include <fmt/format.h>

#include <algorithm>

namespace sigmill {
namespace {

using Kind = OptionRow::Kind;
using Values = OptionRow::Values;
using Texts = std::vector<std::string>;
using Words = std::vector<std::string_view>;

template <typename Things>
Words namesOf(const Things& things) {
    Words names;
    for (const auto thing : things)
        names.push_back(name(thing));
    return names;
}

Texts unlessEmpty(std::string_view text) {
    return text.empty() ? Texts() : Texts{std::string(text)};
}

/// Stores what a parser gave, if it gave anything.
bool store(auto& target, const auto& parsed) {
    if (parsed)
        target = *parsed;
    return parsed.has_value();
}

/// Calls `add` with each word of a list. False if `parse` refuses one.
bool forEachListed(std::string_view list, const auto& parse, const auto& add) {
    for (std::size_t start = 0, end = 0; start <= list.size(); start = end + 1) {
        end = std::min(list.find(',', start), list.size());
        const auto value = parse(list.substr(start, end - start));
        if (!value)
            return false;
        add(*value);
    }
    return true;
}

bool setBits(auto& bits, std::string_view list, const auto& parse) {
    bits.reset();
    return forEachListed(list, parse, [&](auto value) { bits.set(static_cast<std::size_t>(value)); });
}

OptionRow flagRow(const char* name, Kind kind, bool ReadOptions::*flag, const char* label, const char* help) {
    return {.name = name,
            .kind = kind,
            .values = Values::None,
            .help = help,
            .set = [flag](RunSpec& spec, auto) { return spec.reading.*flag = true; },
            .get = [flag](const RunSpec& spec) { return Texts(spec.reading.*flag ? 1 : 0); },
            .flag = flag,
            .label = label};
}

/// Gives a member of a spec that is const or not.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define MEMBER(path)                                                                                                   \
    [](auto& spec) -> auto& {                                                                                          \
        return spec.path;                                                                                              \
    }
// NOLINTEND(bugprone-macro-parentheses)

/// For a text, a path, or several of either. It refuses an empty value, which is most often a shell variable that was
/// never set.
OptionRow textRow(const char* name, Kind kind, const char* placeholder, auto member, const char* help,
                  Words choices = {}) {
    using Member = std::remove_cvref_t<decltype(member(std::declval<RunSpec&>()))>;
    constexpr bool isSeveral = std::is_same_v<Member, Texts> || std::is_same_v<Member, Paths>;
    constexpr bool isPath = std::is_same_v<Member, std::filesystem::path> || std::is_same_v<Member, Paths>;
    OptionRow row{name, kind, isSeveral ? Values::Repeated : Values::One, placeholder, help, std::move(choices)};
    row.expected = isPath ? "a path" : "a name";
    row.set = [member](RunSpec& spec, std::string_view value) {
        if constexpr (isSeveral)
            member(spec).emplace_back(value);
        else
            member(spec) = value;
        return !value.empty();
    };
    // A saved run keeps its files apart.
    if constexpr (!isPath && isSeveral)
        row.get = member;
    else if constexpr (!isPath)
        row.get = [member](const RunSpec& spec) { return unlessEmpty(member(spec)); };
    return row;
}

/// For a value that `parse` reads, unless the row has its own `set`, and that `spell` writes.
OptionRow valueRow(OptionRow row, auto member, auto parse, auto spell) {
    if (!row.set)
        row.set = [=](RunSpec& spec, std::string_view value) { return store(member(spec), parse(value)); };
    row.get = [=](const RunSpec& spec) {
        static const RunSpec usual;
        return member(spec) != member(usual) ? unlessEmpty(spell(member(spec))) : Texts();
    };
    return row;
}

/// It also takes a whole algorithm's name, and so must be set after the scheme.
bool setHash(RunSpec& spec, std::string_view text) {
    AlgorithmChoice& algorithm = spec.reading.algorithm;
    const AlgorithmChoice named = parseAlgorithmName(text);
    if (named.scheme && algorithm.scheme && named.scheme != algorithm.scheme)
        throw UsageError(Note("--hash %1 means the scheme %2, and --scheme names another.", text, name(*named.scheme)));
    store(algorithm.scheme, named.scheme);
    return store(algorithm.hash, named.hash ? named.hash : parseHash(text));
}

bool setShard(RunSpec& spec, std::string_view text) {
    const std::size_t slash = text.find('/');
    Shard& shard = spec.reading.shard;
    return slash != text.npos && store(shard.count, parseNumber(text.substr(slash + 1), 1U)) &&
           store(shard.index, parseNumber(text.substr(0, slash), 1U, shard.count));
}

} // namespace

std::span<const OptionRow> optionTable() {
    const auto named = [](auto value) { return name(*value); };
    static const std::vector<OptionRow> table{
        textRow("keys", Kind::Reading, "PATH", MEMBER(keys),
                "A file or a folder of keys and CRLs; repeatable. Only these keys count"),
        flagRow("keys-from-input", Kind::Reading, &ReadOptions::keysFromInput,
                PHRASE("core", "Trust the keys that the input brings, which does not show who signed"),
                "Let the keys that the input brings count. The run then does not show who signed"),
        flagRow(
            "signatures-only", Kind::Reading, &ReadOptions::signaturesOnly,
            PHRASE("core", "Judge signatures alone, without dates, revocation or the rules of paths and zones"),
            "Judge each signature alone: no revocation, no rules for a path, a zone or a log, no periods without --at"),
        textRow("exclude", Kind::Reading, "GLOB", MEMBER(reading.exclude),
                "Leave out the files whose name, relative path or folder matches; repeatable"),
        flagRow("strict", Kind::Reading, &ReadOptions::strict, PHRASE("core", "Fail if anything is passed over"),
                "Status 2 for an unsigned file, a row above a header, and a listed file or a CT tile that is absent"),
        valueRow({.name = "scheme",
                  .placeholder = "S",
                  .help = "Default: what a record names or its key needs, which for RSA is pkcs1",
                  .choices = namesOf(everyScheme)},
                 MEMBER(reading.algorithm.scheme), parseScheme, named),
        valueRow({.name = "hash",
                  .placeholder = "H",
                  .help = "Default: what a record names, else sha256, but sha384 on P-384 and sha512 on P-521",
                  .choices = namesOf(allHashes),
                  .set = setHash},
                 MEMBER(reading.algorithm.hash), parseHash, named),
        valueRow({.name = "mgf1",
                  .placeholder = "H",
                  .help = "The hash of PSS's mask (default: the message's)",
                  .choices = namesOf(allHashes)},
                 MEMBER(reading.algorithm.mgf1), parseHash, named),
        valueRow({.name = "salt",
                  .placeholder = "N",
                  .help = "PSS's salt length: a number of bytes, or a rule (default: auto)",
                  .choices = {"auto", "digest", "max"},
                  .expected = "auto, digest, max or a number of bytes"},
                 MEMBER(reading.algorithm.salt), parseSalt, [](auto salt) { return saltName(*salt); }),
        textRow("format", Kind::Reading, "F", MEMBER(reading.format),
                "Default: recognised by content. With detached, a signature must cover each file whole", formatNames()),
        textRow("origin", Kind::Reading, "NAME", MEMBER(reading.origin), "The origin of a zone file that states none"),
        {.name = "column",
         .values = Values::Repeated,
         .placeholder = "ROLE=NAME",
         .help = "Read the column or JSON path NAME as ROLE, such as message=body; ROLE= ignores one. Repeatable",
         .set =
             [](RunSpec& spec, std::string_view text) {
                 spec.reading.columns.push_back(parseColumnName(text));
                 return true;
             },
         .get =
             [](const RunSpec& spec) {
                 Texts texts;
                 for (const auto& [role, heading] : spec.reading.columns)
                     texts.push_back(fmt::format("{}={}", role, heading));
                 return texts;
             }},
        {.name = "message",
         .placeholder = "TEMPLATE",
         .help = "Build each row's message from its columns, as in 'v0:{timestamp}:{body}'",
         .expected = "text with columns in braces",
         .set =
             [](RunSpec& spec, std::string_view text) {
                 spec.reading.messageTemplate = text;
                 return !parseMessageTemplate(text).empty();
             },
         .get = [](const RunSpec& spec) { return unlessEmpty(spec.reading.messageTemplate); }},
        {.name = "algorithms",
         .values = Values::List,
         .placeholder = "A,...",
         .help = "Check only these, and skip the others (default: all)",
         .choices = namesOf(allFamilies),
         .set = [](RunSpec& spec, auto list) { return setBits(spec.reading.families, list, parseFamily); },
         .get =
             [](const RunSpec& spec) {
                 Words names = namesOf(allFamilies);
                 std::erase_if(names, [&](auto word) {
                     return !spec.reading.families[static_cast<std::size_t>(*parseFamily(word))];
                 });
                 return spec.reading.families.all() ? Texts() : Texts{fmt::to_string(fmt::join(names, ","))};
             }},
        flagRow("pad-signatures", Kind::Reading, &ReadOptions::padSignatures,
                PHRASE("core", "Accept signatures whose leading zeros were dropped or added"),
                "Accept signatures whose leading zero bytes were dropped or added"),

        flagRow("chains", Kind::Judging, &ReadOptions::chains, PHRASE("core", "Follow chains of certificates"),
                "A CA with a valid path to a key that counts makes its own key count"),
        {.name = "at",
         .kind = Kind::Judging,
         .placeholder = "TIME",
         .help = "Judge periods at this time, a date or RFC 3339 (default: now for certificates, CRLs and RRSIGs, "
                 "and never for tokens). logged takes each token's time from its line",
         .choices = {"now", "logged"},
         .expected = "now, logged, a date such as 2026-01-31, or a time such as 2026-01-31T12:00:00Z",
         .set =
             [](RunSpec& spec, std::string_view text) {
                 spec.reading.at = text == "now" ? spec.reading.now : parseRfc3339(text);
                 spec.reading.atLogged = text == "logged";
                 return spec.reading.at || spec.reading.atLogged;
             },
         .get =
             [](const RunSpec& spec) {
                 return unlessEmpty(spec.reading.atLogged ? "logged" : rfc3339(spec.reading.at));
             }},
        {.name = "shard",
         .kind = Kind::Judging,
         .placeholder = "K/N",
         .help = "Take the Kth of N shares of the input",
         .expected = "K/N with K from 1 to N",
         .set = setShard,
         .get =
             [](const RunSpec& spec) {
                 const auto [index, count] = spec.reading.shard;
                 return count > 1 ? Texts{fmt::format("{}/{}", index, count)} : Texts();
             }},
        flagRow("ignore-skipped", Kind::Judging, &ReadOptions::ignoreSkipped,
                PHRASE("core", "Forgive signatures whose algorithm is not checked"),
                "Signatures whose algorithm is not checked do not affect the exit status"),
        flagRow("ignore-unsigned-attributes", Kind::Judging, &ReadOptions::ignoreUnsignedAttributes,
                PHRASE("core", "Leave CMS time-stamps and countersignatures unchecked"),
                "CMS time-stamps and countersignatures are counted, and not checked"),
        textRow("device", Kind::Engines, "ID", MEMBER(job.devices),
                "auto (default), all, openssl, simd, opencl:0, ...; repeatable"),
        textRow("variant", Kind::Engines, "V", MEMBER(job.variant), "Force a variant of the kernels or of simd"),
        valueRow(
            {.name = "threads",
             .kind = Kind::Engines,
             .placeholder = "N",
             .help = "How many cores to work on (default: all that taskset or a container's quota leaves)",
             .expected = "a number from 1 to 1024"},
            MEMBER(job.cores), [](auto text) { return parseNumber(text, 1U, 1024U); },
            [](auto n) { return std::to_string(n); }),
        valueRow({.name = "cross-check",
                  .kind = Kind::Engines,
                  .placeholder = "LEVEL",
                  .help = "How many verdicts OpenSSL confirms (default: auto, the first ones and then a sample)",
                  .choices = {crossCheckNames.begin(), crossCheckNames.end()}},
                 MEMBER(job.crossCheck), parseCrossCheck,
                 [](CrossCheck level) { return crossCheckNames[static_cast<std::size_t>(level)]; }),
        {.name = "explain",
         .kind = Kind::Engines,
         .values = Values::None,
         .help = "Diagnose the first 1,000 invalid records",
         .set = [](RunSpec& spec, auto) { return spec.job.explain = true; },
         .get = [](const RunSpec& spec) { return Texts(spec.job.explain ? 1 : 0); }},

        textRow("out", Kind::Output, "FILE", MEMBER(out),
                "Write a row for each record, in input order; - for standard output"),
        {.name = "out-format",
         .kind = Kind::Output,
         .placeholder = "F",
         .help = "Default: jsonl for a .jsonl file, else csv",
         .choices = {"csv", "jsonl"},
         .set =
             [](RunSpec& spec, auto text) {
                 spec.rows.format = text == "csv" ? RowFormat::Csv : RowFormat::JsonLines;
                 return text == "csv" || text == "jsonl";
             }},
        {.name = "only",
         .kind = Kind::Output,
         .values = Values::List,
         .placeholder = "VERDICT,...",
         .help = "Limit --out to these verdicts",
         .choices = namesOf(everyVerdict),
         .set = [](RunSpec& spec, auto list) { return setBits(spec.rows.only, list, parseVerdict); }},
        {.name = "fields",
         .kind = Kind::Output,
         .values = Values::List,
         .placeholder = "F,...",
         .help = "Add columns to --out",
         .choices = {fieldNames.begin(), fieldNames.end()},
         .set =
             [](RunSpec& spec, auto list) {
                 return forEachListed(list, parseField, [&fields = spec.rows.fields](const Field& field) {
                     if (std::ranges::count(fields, field) == 0)
                         fields.push_back(field);
                 });
             }},
        textRow("report", Kind::Output, "FILE.html", MEMBER(report), "Write a self-contained report for an auditor"),
        textRow("save", Kind::Output, "FILE.sigrun", MEMBER(save),
                "Save the run, to open it in the window or to query it with SQL"),
    };
    return table;
}

#undef MEMBER

void setOption(RunSpec& spec, std::string_view name, std::string_view value) {
    const auto found = std::ranges::find(optionTable(), name, &OptionRow::name);
    if (found == optionTable().end())
        throw UsageError(Note(PHRASE("core", "There is no option --%1."), name));
    const OptionRow& row = *found;
    if (row.set(spec, value))
        return;
    std::string expected = row.expected;
    if (expected.empty())
        expected = fmt::format("{} or {}", fmt::join(std::span(row.choices).first(row.choices.size() - 1), ", "),
                               row.choices.back());
    throw UsageError(Note(PHRASE("core", "--%1 takes %2, not \"%3\"."), name, expected, value));
}

RunOptions optionsOf(const RunSpec& spec) {
    RunOptions options;
    for (const OptionRow& row : optionTable())
        for (std::string& value : row.get ? row.get(spec) : Texts())
            options.push_back({row.name, std::move(value)});
    return options;
}

ReadOptions readingOf(const RunOptions& options) {
    RunSpec spec;
    for (const auto& [name, value] : options)
        setOption(spec, name, value);
    return spec.reading;
}

} // namespace sigmill
