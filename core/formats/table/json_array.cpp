// A JSON array of records, or records one after another that each take several lines, as jq prints them.
#include "formats/format_table.h"
#include "formats/table/json_members.h"
#include "formats/table/json_row.h"
#include "input/splitter.h"
#include "syntax/json_elements.h"
#include "syntax/text.h"
#include "system/paths.h"

namespace sigmill {
namespace {

struct ElementPlan : CutPlan {
    static JsonElements scan(TextWindow& text, bool inArray) { return JsonElements(text, {}, inArray); }
};
using ElementSplitter = Splitter<ElementPlan>;

/// An element is likely to start where the text opens as the file's first does: an object up to its first colon, or
/// any token. An opening that follows a colon or a bracket is within an element.
ElementPlan planElements(const Sample& sample, std::size_t, bool) {
    constexpr std::size_t longestOpening = 64;
    const std::size_t first = std::min(sample.head.find_first_of("{\""), sample.head.size());
    const std::string_view start = sample.head.substr(first, longestOpening);
    const std::string opening(
        start.substr(0, start.starts_with('"') ? std::string_view("\"eyJ").size() : start.find(':')));
    const auto findStart = [opening](std::string_view text) {
        for (std::size_t at = 0; !opening.empty() && (at = text.find(opening, at + 1)) != std::string_view::npos;)
            if (const std::string_view before = trimmed(text.substr(0, at));
                before.ends_with(',') || before.ends_with('}'))
                return at;
        return std::string_view::npos;
    };
    return {{.findStart = findStart, .likelyState = sample.head.substr(0, first).find('[') != std::string_view::npos}};
}

class ElementRun : public ElementSplitter::Parser {
public:
    explicit ElementRun(RecordBuilder& builder) : builder_(builder) {}

    void start(const FilePart& part, const ElementPlan&) override {
        builder_.setSource(textOf(part.file.path()));
        rows_ = std::make_unique<JsonRowParser>(builder_, part.file.path());
    }

    void parse(const JsonElement& element, std::uint64_t ordinal) override {
        if (!builder_.takes(ordinal))
            return;
        if (element.kind == JsonElement::Kind::TooLarge)
            builder_.rejectTooLarge({element.line});
        else
            rows_->add(element.text, element.line);
    }

private:
    RecordBuilder& builder_;
    std::unique_ptr<JsonRowParser> rows_;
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

std::unique_ptr<Reader> openJsonArray(std::vector<Source> files, ReadContext& context) {
    return std::make_unique<ElementSplitter>(
        std::move(files), context.findings, planElements,
        [](RecordBuilder& builder) { return std::make_unique<ElementRun>(builder); });
}

} // namespace

const Format jsonFormat{.name = "json", .recognises = isJsonDocument, .open = openJsonArray, .streams = true};

} // namespace sigmill
