// Logs: lines with tokens anywhere.
#include "formats/format_table.h"
#include "formats/table/columns.h"
#include "formats/token/sd_jwt.h"
#include "formats/token/token.h"
#include "input/row_reader.h"
#include "syntax/csv.h"
#include "syntax/log_time.h"
#include "syntax/signature_text.h"
#include "syntax/time.h"

namespace sigmill {
namespace {

class LogLines : public RowParser {
public:
    /// No token has one of these.
    static constexpr std::string_view breaks = " \t\"',;&";

    LogLines(RecordBuilder& builder, const std::filesystem::path& file, Findings& findings)
        : builder_(builder), tokens_(builder, true), file_(file), findings_(findings) {}

    void finish() override {
        if (withoutToken_ > 0)
            findings_.passOverLogLines(file_.string(), withoutToken_);
    }

    void parse(const TextRow& row) override {
        const std::size_t first = builder_.size();
        std::string_view rest = row.text;
        bool isText = true;
        bool hasToken = false;
        isUnescaped_ = false;
        for (TokenText token; !(token = nextToken(rest)).text.empty(); hasToken = true) {
            if (needsTime_ && !hasToken) {
                // A piece of a very long line may start anywhere.
                time_ = row.isPiece ? std::nullopt : timeOfLine(row.text, json_);
                tokens_.setLoggedTime(time_);
            }
            isText = isText && !isBinary({rest.begin(), token.text.begin()});
            rest = {token.text.end(), rest.end()};
            presented_.clear();
            takePresentation(rest, presented_);
            tokens_.addBare(presented_.empty() ? token : TokenText{presented_.insert(0, token.text)}, row.line);
        }
        if (hasToken && !options_.textFields.empty())
            showLine(row.text, first);
        if (!isText || isBinary(rest))
            builder_.reject({row.line}, Reason::Malformed,
                            Note(PHRASE("core", "This line is binary data, in which no token can be seen. Unpack the "
                                                "file, or save it as UTF-8.")));
        else if (!hasToken && !row.isPiece)
            ++withoutToken_;
    }

private:
    /// Escapes are rare, and can only stand before what the search finds or cut it off. They turn `rest` into a copy.
    TokenText nextToken(std::string_view& rest) {
        constexpr std::size_t longestEscape = 5;
        const TokenText token = findTokenText(rest, scratch_);
        const std::string_view before = token.text.empty() ? rest : std::string_view(rest.begin(), token.text.begin());
        const std::string_view after = rest.substr(before.size() + token.text.size(), longestEscape);
        if (isUnescaped_ ||
            !(hasEscapedTokenLetter(before) || (after.starts_with('%') && hasEscapedTokenLetter(after))))
            return token;
        isUnescaped_ = true;
        rest = unescaped_ = withTokensUnescaped(rest);
        return findTokenText(rest, scratch_);
    }

    void showLine(std::string_view line, std::size_t first) {
        for (std::size_t field = 0; field < options_.textFields.size(); ++field) {
            const auto& [kind, name] = options_.textFields[field];
            if (kind == TextField::Kind::LoggedAt)
                builder_.show(field, rfc3339(time_), first, builder_.size());
            else if (kind == TextField::Kind::Context)
                builder_.show(field, lineContent(line), first, builder_.size());
            else if (kind == TextField::Kind::Column)
                builder_.show(field, members_.claim(lineContent(line), name), first, builder_.size());
        }
    }

    RecordBuilder& builder_;
    const ReadOptions& options_ = builder_.options();
    const bool needsTime_ =
        options_.atLogged || std::ranges::count(options_.textFields, TextField::Kind::LoggedAt, &TextField::kind) > 0;
    TokenParser tokens_;
    const std::filesystem::path& file_;
    Findings& findings_;
    JsonParser json_;
    TokenClaims members_;
    Bytes scratch_;
    std::string presented_;
    std::string unescaped_;
    bool isUnescaped_ = false;
    std::optional<std::int64_t> time_;
    std::uint64_t withoutToken_ = 0;
};

/// A JSON object with a time, unless it is meant as a table's row.
bool isJsonLogLine(std::string_view line, const Sample& sample, JsonParser& json) {
    const auto object = sample.columns.empty() && timeOfLine(line, json) ? json.parseLoosely(line) : std::nullopt;
    return object && std::ranges::none_of(object->members(), [](const JsonMember& member) {
               const Column column = parseColumn(columnName(member.name)).value_or(Column::Id);
               return column <= Column::SignatureBase32 || column == Column::Token || column == Column::CoinSignature ||
                      columnName(member.name).find("signature") != std::string::npos;
           });
}

} // namespace

bool startsAsLog(const Sample& sample) {
    constexpr std::size_t enoughLines = 100;
    // A JSON log's time may be a number.
    const std::string_view start = lineContent(sample.head);
    if (!start.starts_with('{') && !start.starts_with('#') && !hasClock(start.substr(0, start.find('\n'))))
        return false;
    const bool isNamedAsLog = columnName(sample.path.filename().string()).find(".log") != std::string::npos;
    JsonParser json;
    std::size_t timed = 0;
    std::size_t other = 0;
    for (CsvRows lines(sample.head, 0); timed + other < enoughLines;) {
        const auto line = lines.next();
        // The head may end within a line.
        if (!line || (lines.rest().empty() && timed > 0 && sample.head.size() >= Source::headSize))
            break;
        const std::string_view text = lineContent(*line);
        if (text.empty() || text.starts_with('#'))
            continue;
        if (text.starts_with('{') ? isJsonLogLine(text, sample, json) : hasClock(text))
            ++timed;
        else if (timed == 0 || text.starts_with('{') || (!isNamedAsLog && holdsToken(text)))
            return false;
        else
            ++other;
    }
    // Stack traces have no times.
    return timed > (isNamedAsLog ? 0 : other);
}

const Format logFormat{
    .name = "log",
    .recognises = [](const Sample& sample) { return startsAsLog(sample) && holdsToken(sample.head); },
    .open = openLines<LogLines>,
    .streams = true,
};

} // namespace sigmill
