// A JSON array of records, or records one after another that each take several lines, as jq prints them.
#include "formats/format_table.h"
#include "formats/table/json_members.h"
#include "formats/table/json_row.h"
#include "syntax/text.h"

#include <utility>

namespace sigmill {
namespace {

struct JsonElement {
    std::string text;
    std::uint64_t line = 0;
};

/// Finds the elements by their brackets and quotes alone, and leaves the rest to the parser.
class ElementScanner {
public:
    /// Moves the elements that end in `piece` to `done`. One that is too large has more than `maxRecordBytes` of text.
    void scan(std::string_view piece, std::vector<JsonElement>& done) {
        for (const char letter : piece) {
            if (size_ > 0 && depth_ == 0 && !inString_ && endsElement(letter))
                close(done);
            if (size_ > 0 || opens(letter))
                take(letter, done);
            line_ += letter == '\n' ? 1 : 0;
        }
    }

    bool isMidway() const { return inArray_ || size_ > 0; }
    /// Where the latest element began.
    std::uint64_t line() const { return elementLine_; }
    std::uint64_t openBytes() const { return size_; }

private:
    static bool endsElement(char letter) { return letter == ',' || letter == ']' || letter == '\n'; }

    bool opens(char letter) {
        if (letter == (inArray_ ? ']' : '[')) {
            inArray_ = !inArray_;
            return false;
        }
        return letter != ',' && !trimmed({&letter, 1}).empty();
    }

    void take(char letter, std::vector<JsonElement>& done) {
        if (size_ == 0)
            elementLine_ = line_;
        if (size_++ <= maxRecordBytes)
            text_ += letter;
        if (inString_) {
            inString_ = escaped_ || letter != '"';
            escaped_ = !escaped_ && letter == '\\';
        } else if (letter == '"') {
            inString_ = true;
        } else if (letter == '{' || letter == '[') {
            ++depth_;
        } else if ((letter == '}' || letter == ']') && depth_ > 0 && --depth_ == 0) {
            close(done);
        }
    }

    void close(std::vector<JsonElement>& done) {
        done.push_back({std::exchange(text_, {}), elementLine_});
        size_ = 0;
        depth_ = 0;
    }

    std::string text_;
    std::uint64_t size_ = 0;
    std::uint64_t depth_ = 0;
    std::uint64_t line_ = 1;
    std::uint64_t elementLine_ = 1;
    bool inArray_ = false;
    bool inString_ = false;
    bool escaped_ = false;
};

class JsonArrayReader : public Reader {
public:
    explicit JsonArrayReader(Source file) : file_(std::move(file)) {}

    ReaderWork next(const Request& request) override {
        std::vector<JsonElement> elements;
        const std::uint64_t before = file_.consumed();
        try {
            for (std::size_t bytes = 0; !ended_ && elements.size() <= request.wanted && bytes < maxRecordBytes / 2;) {
                const std::size_t size = scanPiece(elements, request.stop);
                bytes += size;
                // A pipe has paused.
                if (size < Source::headSize && !elements.empty())
                    break;
            }
        } catch (const Error&) {
            // The source throws it again at the next call.
            if (elements.empty())
                throw;
        }
        if (elements.empty() && scanner_.openBytes() > maxDocumentBytes)
            throw Error(Note(PHRASE("core", "%1 is read no further: the record on line %2 has not ended after %3 MiB."),
                             file_.name(), scanner_.line(), maxDocumentBytes >> 20));
        if (elements.empty() && ended_ && scanner_.isMidway())
            throw Error(Note(
                PHRASE("core",
                       "%1 is cut short, or lacks a closing bracket or quote: its JSON ends midway, from line %2."),
                file_.name(), scanner_.line()));
        if (elements.empty() && ended_)
            return {};
        const std::uint64_t first = std::exchange(ordinal_, ordinal_ + elements.size());
        return
            [this, first, bytes = file_.consumed() - before, elements = std::move(elements)](RecordBuilder& builder) {
                builder.account(bytes);
                parse(elements, first, builder);
            };
    }

private:
    std::size_t scanPiece(std::vector<JsonElement>& elements, const std::stop_token& stop) {
        std::array<char, Source::headSize> piece;
        ended_ = scanner_.openBytes() > maxDocumentBytes;
        if (ended_)
            return 0;
        const std::size_t size = file_.readPromptly(piece, stop);
        ended_ = size == 0;
        scanner_.scan(ended_ ? "\n" : std::string_view(piece.data(), size), elements);
        return size;
    }

    void parse(const std::vector<JsonElement>& elements, std::uint64_t ordinal, RecordBuilder& builder) const {
        builder.setSource(file_.name());
        JsonRowParser parser(builder, file_.path());
        for (const auto& [text, line] : elements) {
            if (!builder.takes(ordinal++))
                continue;
            if (text.size() > maxRecordBytes)
                builder.rejectTooLarge({line});
            else
                parser.add(text, line);
        }
    }

    Source file_;
    ElementScanner scanner_;
    std::uint64_t ordinal_ = 0;
    bool ended_ = false;
};

bool isJsonDocument(const Sample& sample) {
    std::string_view text = trimmed(sample.head);
    // A comment or a code fence is a malformed record, and should not hide the format.
    while (text.starts_with("//") || text.starts_with('#') || text.starts_with("```"))
        text = trimmed(text.substr(std::min(text.find('\n'), text.size())));
    if (text.starts_with('[')) {
        const std::string_view first = trimmed(text.substr(1));
        return first.starts_with("\"eyJ") || (first.starts_with('{') && mentionsEssentialMember(first, sample.columns));
    }
    return trimmed(text.substr(0, text.find('\n'))) == "{" && mentionsEssentialMember(text, sample.columns);
}

std::unique_ptr<Reader> openJsonArray(std::vector<Source> files, ReadContext&) {
    return std::make_unique<JsonArrayReader>(std::move(files.front()));
}

} // namespace

const Format jsonFormat{.name = "json", .recognises = isJsonDocument, .open = openJsonArray, .streams = true};

} // namespace sigmill
