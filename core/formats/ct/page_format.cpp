// The answers of a Certificate Transparency log to get-entries (RFC 6962, 4.6).
#include "base/encoding.h"
#include "formats/ct/log_reader.h"
#include "formats/format_table.h"
#include "syntax/flat_json.h"
#include "syntax/json.h"
#include "syntax/json_elements.h"
#include "syntax/number.h"
#include "syntax/signature_text.h"

namespace sigmill {
namespace {

class ServedEntryDecoder {
public:
    LogEntry decode(std::string_view text) {
        if (!splitFlatJson(text, members_, unescaped_))
            parse(text);
        decodeMember("leaf_input", leafInput_);
        decodeMember("extra_data", extraData_);
        if (leafInput_.empty())
            throw Error(Note(PHRASE("core", "The object has no leaf_input, so it is no log entry.")));
        LogEntry entry = readServedEntry(leafInput_, extraData_);
        for (const std::string_view name : {"index", "leaf_index"})
            if (!entry.index)
                entry.index = parseNumber<std::uint64_t>(member(name));
        return entry;
    }

private:
    void parse(std::string_view text) {
        const auto object = parser_.parse(text);
        if (!object)
            throw Error(parser_.problem());
        object->members(parsed_);
        members_.clear();
        others_.assign(parsed_.size(), {});
        for (const auto& [name, value] : parsed_) {
            const auto string = value.string();
            std::string& other = others_[members_.size()];
            members_.push_back({name, string                                  ? *string
                                      : value.type() == JsonValue::Type::Null ? other
                                                                              : other = value.json()});
        }
    }

    std::string_view member(std::string_view name) const {
        if (std::ranges::count(members_, name, &FlatMember::name) > 1)
            throw Error(Note(PHRASE("core", "The entry has its %1 twice."), name));
        const auto found = std::ranges::find(members_, name, &FlatMember::name);
        return found != members_.end() ? found->value : std::string_view();
    }

    void decodeMember(std::string_view name, Bytes& bytes) const {
        if (!fromBase64(member(name), bytes))
            throw Error(Note(PHRASE("core", "The entry's %1 is not base64."), name));
    }

    std::vector<FlatMember> members_;
    std::string unescaped_;
    JsonParser parser_;
    std::vector<JsonMember> parsed_;
    /// The text of the members that are no strings.
    std::vector<std::string> others_;
    Bytes leafInput_;
    Bytes extraData_;
};

/// Takes answers to `get-entries`, and what downloaders make of those: pages or bare entries, one after another or in
/// an array.
class PageScanner {
public:
    /// `firstIndex` is that of the first page.
    PageScanner(TextWindow& text, std::optional<std::uint64_t> firstIndex)
        : elements_(text, "entries"), index_(firstIndex) {}

    std::optional<EncodedEntry> next() {
        while (const auto element = elements_.next()) {
            const auto& [text, line, kind, isInList, lacksComma] = *element;
            if (kind == JsonElement::Kind::TooLarge)
                throw Error(
                    Note(PHRASE("core", "The entry on line %1 is longer than %2 MiB."), line, maxRecordBytes >> 20));
            if (!text.starts_with('{'))
                throw Error(Note(PHRASE("core", "Line %1 has text that is neither a page nor an entry."), line));
            if (kind == JsonElement::Kind::Value)
                return EncodedEntry{text, line, index_ ? std::optional((*index_)++) : std::nullopt};
            if (kind == JsonElement::Kind::Opening) {
                const auto page = parser_.parse(std::string(text) + "]}");
                if (const auto start = page ? page->find("start") : std::nullopt)
                    index_ = parseNumber<std::uint64_t>(start->json());
                continue;
            }
            index_.reset();
            if (!parser_.parse(text))
                throw Error(
                    withCause(Note(PHRASE("core", "The page on line %1 is not JSON."), line), parser_.problem()));
            if (couldHoldSignature(text))
                return EncodedEntry{.line = line, .problem = unreadSignature()};
        }
        return std::nullopt;
    }

private:
    JsonElements elements_;
    std::optional<std::uint64_t> index_;
    JsonParser parser_;
};

/// wget names a page after its address, such as `get-entries?start=0&end=31`.
std::optional<std::uint64_t> startInName(const std::filesystem::path& path) {
    constexpr std::string_view mark = "start=";
    const std::string name = path.filename().string();
    const std::size_t at = name.find(mark);
    const std::string_view rest = at == std::string::npos ? "" : std::string_view(name).substr(at + mark.size());
    return parseNumber<std::uint64_t>(rest.substr(0, rest.find_first_not_of("0123456789")));
}

/// Its first entry has a `leaf_input`, or it is one page without entries.
bool startsAsLogPage(const Sample& sample) {
    const std::size_t start = sample.head.find_first_not_of("[ \t\r\n");
    if (start == std::string_view::npos || sample.head[start] != '{')
        return false;
    const auto hasLeaf = [](std::string_view text) { return text.find("\"leaf_input\"") != std::string_view::npos; };
    TextWindow text(sample.head);
    try {
        const auto first = PageScanner(text, {}).next();
        return !first || hasLeaf(first->text);
    } catch (const Error&) {
        // The head ends within the first entry.
        return hasLeaf(text.view());
    }
}

EntryScanner scanPages(TextWindow& text, const LogPlan& plan) {
    return std::bind_front(&PageScanner::next, std::make_shared<PageScanner>(text, startInName(plan.path)));
}

LogEntry decodeServedEntry(std::string_view text) {
    thread_local ServedEntryDecoder decoder;
    return decoder.decode(text);
}

const LogEncoding pageEncoding{.scan = scanPages, .decode = decodeServedEntry};

} // namespace

const Format ctJsonFormat{
    .name = "ct-json",
    .recognises = startsAsLogPage,
    .open = [](std::vector<Source> files,
               ReadContext& context) { return openLog(std::move(files), context, pageEncoding); },
    .takesAllFiles = true,
    .resembles =
        [](const Sample& sample) {
            return sample.head.starts_with(R"({"entries":)") && sample.head.find("\"leaf_") != std::string_view::npos;
        },
};

} // namespace sigmill
