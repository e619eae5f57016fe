#include "input/row_reader.h"

#include "input/splitter.h"
#include "syntax/row_scanner.h"
#include "system/paths.h"

namespace sigmill {
namespace {

using RowSplitter = Splitter<RowPlan>;

class RowRun : public RowSplitter::Parser {
public:
    explicit RowRun(RecordBuilder& builder) : builder_(builder) {}

    void start(const FilePart& part, const RowPlan& plan) override {
        builder_.setSource(textOf(part.file.path()));
        if (part.isFirst && plan.readPreamble && builder_.takes(part.index))
            plan.readPreamble(builder_);
        rows_ = plan.makeParser(builder_);
        rows_->isGuess = part.isGuess;
        mayParseAhead_ = builder_.takesAll() && plan.syntax.newline == '\n';
    }

    void parse(const TextRow& row, std::uint64_t ordinal) override {
        if (!builder_.takes(ordinal))
            return;
        if (row.isTooLarge)
            builder_.rejectTooLarge({row.line});
        else
            rows_->parse(row);
    }

    std::uint64_t parseAhead(TextWindow& window) override { return mayParseAhead_ ? rows_->parseAhead(window) : 0; }

    void finish() override {
        rows_->finish();
        rows_.reset();
    }

private:
    RecordBuilder& builder_;
    std::unique_ptr<RowParser> rows_;
    bool mayParseAhead_ = false;
};

} // namespace

std::unique_ptr<Reader> openRows(std::vector<Source> files, Findings& findings, RowPlanner planner) {
    return std::make_unique<RowSplitter>(
        std::move(files), findings,
        [planner = std::move(planner)](const Sample& sample, std::size_t, bool) { return planner(sample); },
        [](RecordBuilder& builder) { return std::make_unique<RowRun>(builder); });
}

RowPlan planLines(std::string_view head, std::string_view breaks) {
    // A log's lines may have carriage returns within them.
    RowPlan plan{.syntax = {head.find('\n') != std::string_view::npos ? '\n' : newlineOf(head), 0, breaks}};
    plan.findStart = [newline = plan.syntax.newline](std::string_view text) {
        const std::size_t end = text.find(newline);
        return end == std::string_view::npos ? end : end + 1;
    };
    return plan;
}

} // namespace sigmill
