#include "output/verdict_writer.h"

#include "base/display.h"
#include "base/json_writer.h"

#include <algorithm>
#include <forward_list>

namespace sigmill {
namespace {

constexpr std::size_t verdictBufferBytes = std::size_t{64} << 10;

bool runsAsFormula(std::string_view text) {
    if (text.starts_with('\t') || text.starts_with('\r'))
        return true;
    // Some spreadsheets trim a cell first. A lone dash, the name of standard input, is no formula.
    text.remove_prefix(std::min(text.find_first_not_of(" \n"), text.size()));
    return !text.empty() && text != "-" && std::string_view("=+-@").find(text.front()) != std::string_view::npos;
}

/// Where the list separator is a semicolon or a tab, those would start a new cell, which could be a formula.
bool needsQuotes(char character) {
    return character == ',' || character == '"' || character == ';' || static_cast<unsigned char>(character) < ' ';
}

} // namespace

void appendCell(std::string& out, std::string_view text) {
    std::string repaired;
    text = asUtf8(text, repaired);
    const bool quoted = std::ranges::any_of(text, needsQuotes);
    if (quoted)
        out += '"';
    if (runsAsFormula(text))
        out += '\'';
    if (!quoted) {
        out += text;
        return;
    }
    for (const char character : text)
        out.append(character == '"' ? 2 : 1, character);
    out += '"';
}

struct VerdictWriter::Cells {
    std::string_view source;
    std::uint64_t line;
    std::string_view id;
    std::string_view key;
    Reason reason;
    std::string_view detail;
    std::span<std::string> fields;
};

VerdictWriter::VerdictWriter(const std::filesystem::path& path, RowOptions options)
    : file_(path), options_(std::move(options)), onTerminal_(file_.isTerminal()) {
    if (!options_.format)
        options_.format = path.extension() == ".jsonl" ? RowFormat::JsonLines : RowFormat::Csv;
    if (options_.format == RowFormat::Csv) {
        pending_ = "source,line,id,key,verdict,reason,detail";
        for (const Field field : options_.fields)
            (pending_ += ',') += name(field);
        pending_ += '\n';
    }
}

void VerdictWriter::format(const Chunk& chunk, std::string& text) const {
    JsonWriter json;
    FieldValues values(chunk);
    std::vector<std::string> fields(options_.fields.size());
    for (const Record& record : chunk.records) {
        if (!options_.only[static_cast<std::size_t>(record.verdict())])
            continue;
        std::ranges::transform(options_.fields, fields.begin(), [&](Field field) { return values.of(record, field); });
        append({chunk.sources[record.source], record.line, chunk.view(record.id), chunk.keyName(record), record.reason,
                record.reason == Reason::None ? std::string() : detailOf(chunk, record).english(), fields},
               json, text);
    }
}

void VerdictWriter::writeFormatted(std::string_view text) {
    flush();
    file_.write(text);
}

void VerdictWriter::write(const Chunk& chunk) {
    format(chunk, pending_);
    flushIfFull();
}

void VerdictWriter::write(const Row& row) {
    JsonWriter json;
    std::vector<std::string> fields(options_.fields.size());
    if (options_.only[static_cast<std::size_t>(row.verdict())])
        append({row.source, row.line, row.id, row.key, row.reason, row.detail.english(), fields}, json, pending_);
    flushIfFull();
}

void VerdictWriter::commit() {
    flush();
    file_.commit();
}

void VerdictWriter::append(Cells cells, JsonWriter& json, std::string& text) const {
    std::forward_list<std::string> escaped;
    if (onTerminal_) {
        for (std::string_view* cell : {&cells.source, &cells.id, &cells.key, &cells.detail})
            *cell = escaped.emplace_front(printable(*cell));
        std::ranges::transform(cells.fields, cells.fields.begin(), printable);
    }
    if (options_.format == RowFormat::JsonLines)
        appendJson(cells, json, text);
    else
        appendCsv(cells, text);
    text += '\n';
}

void VerdictWriter::appendJson(const Cells& cells, JsonWriter& json, std::string& text) const {
    json.beginObject().member("source", cells.source).member("line", cells.line).member("id", cells.id);
    json.member("key", cells.key).member("verdict", name(verdictOf(cells.reason)));
    json.member("reason", name(cells.reason)).member("detail", cells.detail);
    for (std::size_t index = 0; index < cells.fields.size(); ++index) {
        const Field field = options_.fields[index];
        if (field == Field::Bits && !cells.fields[index].empty())
            json.member(name(field), std::stoul(cells.fields[index]));
        else
            json.member(name(field), cells.fields[index]);
    }
    text += json.endObject().take();
}

void VerdictWriter::appendCsv(const Cells& cells, std::string& text) {
    appendCell(text, cells.source);
    ((text += ',') += std::to_string(cells.line)) += ',';
    appendCell(text, cells.id);
    appendCell(text += ',', cells.key);
    (((text += ',') += name(verdictOf(cells.reason))) += ',') += name(cells.reason);
    appendCell(text += ',', cells.detail);
    for (const std::string& field : cells.fields)
        appendCell(text += ',', field);
}

void VerdictWriter::flushIfFull() {
    if (pending_.size() >= verdictBufferBytes)
        flush();
}

void VerdictWriter::flush() {
    file_.write(pending_);
    pending_.clear();
}

} // namespace sigmill
