// Files with a token on each line.
#include "base/encoding.h"
#include "formats/format_table.h"
#include "formats/token/token.h"
#include "input/row_reader.h"
#include "syntax/csv.h"
#include "syntax/signature_text.h"

namespace sigmill {
namespace {

class TokenLines : public RowParser {
public:
    TokenLines(RecordBuilder& builder, const std::filesystem::path&, Findings&) : tokens_(builder) {}

    void parse(const TextRow& row) override {
        if (const std::string_view text = lineContent(row.text); !text.empty())
            tokens_.addBare(splitToken(bareToken(text)), row.line);
    }

    std::uint64_t parseAhead(TextWindow& window) override {
        std::uint64_t count = 0;
        for (; !window.view().empty() && window.hasMore(); ++count) {
            const std::string_view view = window.view().substr(0, maxRecordBytes);
            const TokenText token = leadingToken(view);
            std::size_t end = token.text.size();
            end += end < view.size() && view[end] == '\r' ? 1 : 0;
            if (token.text.empty() || end == view.size() || view[end] != '\n') [[unlikely]]
                break;
            tokens_.addBare(token, window.line());
            window.drop(end + 1, window.line() + 1);
        }
        return count;
    }

private:
    TokenParser tokens_;
};

bool mayHaveUnencodedPayload(std::string_view token, Bytes& scratch) {
    return fromBase64(token.substr(0, token.find('.')), scratch) &&
           asText(scratch).find(R"("b64")") != std::string_view::npos;
}

bool hasTokenLine(const Sample& sample) {
    Bytes scratch;
    for (CsvRows lines(sample.head, 0); const auto line = lines.next();) {
        const std::string_view text = bareToken(*line);
        if (!text.empty() && findToken(text, scratch).data() == text.data() &&
            (text.find_first_of(" \t,;\"") == std::string_view::npos || mayHaveUnencodedPayload(text, scratch)))
            return true;
    }
    return false;
}

} // namespace

const Format jwtFormat{
    .name = "jwt",
    .recognises =
        [](const Sample& sample) {
            return hasTokenLine({sample.path, openingOf(sample.head)});
        },
    .open = openLines<TokenLines>,
    .resembles = hasTokenLine,
    .streams = true,
};

} // namespace sigmill
