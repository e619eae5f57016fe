// JSON Lines: an object on each line.
#include "formats/format_table.h"
#include "formats/table/json_row.h"
#include "input/row_reader.h"
#include "syntax/csv.h"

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
        if (trimmed(*line).starts_with('{') && mentionsEssentialMember(*line))
            return true;
    return false;
}

} // namespace

const Format jsonLinesFormat{.name = "jsonl", .recognises = hasObjectLine, .open = openLines<JsonLines>};

} // namespace sigmill
