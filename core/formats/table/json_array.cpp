// A JSON array of records, or records one after another that each take several lines, as jq prints them.
#include "formats/format_table.h"
#include "formats/table/json_members.h"
#include "formats/table/json_row.h"
#include "input/block_feed.h"
#include "input/parallel_element_splitter.h"
#include "syntax/text.h"

namespace sigmill {
namespace {

class JsonArrayReader : public Reader {
public:
    explicit JsonArrayReader(Source file) : file_(std::move(file)) {}

    ReaderWork next(const Request& request) override {
        if (ended_)
            return {};
        if (!reading_)
            reading_ = std::make_unique<Reading>(file_, request.stop);
        const bool isEndless = reading_->splitter.openBytes() > maxDocumentBytes;
        const Block block = isEndless ? reading_->feed.claimEnd() : reading_->feed.claim(request);
        if (block.isLast)
            ended_ = true;
        return [this, block, isEndless](RecordBuilder& builder) {
            builder.account(block.bytesOnDisk);
            const auto elements = split(block);
            if (!elements)
                return;
            reading_->feed.hash(block);
            reading_->feed.noteRecords(elements->inner.size(), block.bytes.size());
            parse(*elements, block.text(), builder);
            if (isEndless || elements->isCutShort)
                failAsUnended(elements->latestLine, isEndless);
        };
    }

private:
    using Block = BlockFeed::Block;
    struct Reading {
        ParallelElementSplitter splitter;
        BlockFeed feed;

        Reading(Source& file, const std::stop_token& stop) : splitter(file.head(stop)), feed(file, 0, stop) {
            // As if eight short elements had been seen, which keeps the first block small.
            feed.noteRecords(8, 8 * std::size_t{1024});
        }
    };

    std::optional<BlockElements> split(const Block& block) {
        try {
            const auto load = [&](std::size_t offset, std::size_t size) { reading_->feed.load(block, offset, size); };
            return reading_->splitter.split(block.turn, block.text(), block.isLast, load);
        } catch (...) {
            reading_->splitter.abandon(block.turn);
            ended_ = true;
            throw;
        }
    }

    void parse(const BlockElements& elements, std::string_view block, RecordBuilder& builder) const {
        builder.setSource(file_.name());
        JsonRowParser parser(builder, file_.path());
        std::uint64_t ordinal = elements.ordinal;
        const auto add = [&](std::string_view text, std::uint64_t line) {
            if (!builder.takes(ordinal++))
                return;
            if (text.size() > maxRecordBytes)
                builder.rejectTooLarge({line});
            else
                parser.add(text, line);
        };
        if (elements.first)
            add(elements.first->text, elements.first->line);
        for (const JsonElementScanner::Element& element : elements.inner)
            add(block.substr(element.begin, element.end - element.begin), element.line);
        if (elements.last)
            add(elements.last->text, elements.last->line);
    }

    [[noreturn]] void failAsUnended(std::uint64_t line, bool isEndless) const {
        if (isEndless)
            throw Error(Note(PHRASE("core", "%1 is read no further: the record on line %2 has not ended after %3 MiB."),
                             file_.name(), line, maxDocumentBytes >> 20));
        throw Error(Note(
            PHRASE("core", "%1 is cut short, or lacks a closing bracket or quote: its JSON ends midway, from line %2."),
            file_.name(), line));
    }

    Source file_;
    std::unique_ptr<Reading> reading_;
    std::atomic<bool> ended_ = false;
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
