// JSON Lines: an object on each line.
#include "formats/format_table.h"
#include "formats/table/json_members.h"
#include "formats/table/json_row.h"
#include "input/row_reader.h"
#include "syntax/csv.h"
#include "syntax/signature_text.h"

namespace sigmill {
namespace {

class JsonLines : public RowParser {
public:
    JsonLines(RecordBuilder& builder, const std::filesystem::path& file, Findings&) : parser_(builder, file) {}

    void parse(const TextRow& row) override {
        if (const std::string_view text = lineContent(row.text); !text.empty())
            parser_.add(text, row.line);
    }

private:
    JsonRowParser parser_;
};

bool hasObjectLine(const Sample& sample) {
    for (CsvRows lines(sample.head, 0); const auto line = lines.next();)
        if (trimmed(*line).starts_with('{') && mentionsEssentialMember(*line, sample.columns))
            return true;
    return false;
}

} // namespace

const Format jsonLinesFormat{
    .name = "jsonl",
    .recognises =
        [](const Sample& sample) {
            return hasObjectLine({sample.path, openingOf(sample.head), sample.columns});
        },
    .open = openLines<JsonLines>,
    .resembles = hasObjectLine,
    .streams = true,
};

} // namespace sigmill
