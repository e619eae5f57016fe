#include "output/verdict_writer.h"

#include "base/display.h"
#include "base/json_writer.h"

#include <algorithm>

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
};

VerdictWriter::VerdictWriter(const std::filesystem::path& path, VerdictSet only)
    : file_(path), only_(only), jsonLines_(path.extension() == ".jsonl"),
      pending_(jsonLines_ ? "" : "source,line,id,key,verdict,reason,detail\n") {}

void VerdictWriter::format(const Chunk& chunk, std::string& text) const {
    JsonWriter json;
    for (const Record& record : chunk.records)
        if (only_[static_cast<std::size_t>(record.verdict())])
            append({chunk.sources[record.source], record.line, chunk.view(record.id), chunk.keyName(record),
                    record.reason, record.reason == Reason::None ? std::string() : detailOf(chunk, record).english()},
                   json, text);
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
    if (JsonWriter json; only_[static_cast<std::size_t>(row.verdict())])
        append({row.source, row.line, row.id, row.key, row.reason, row.detail.english()}, json, pending_);
    flushIfFull();
}

void VerdictWriter::commit() {
    flush();
    file_.commit();
}

void VerdictWriter::append(const Cells& cells, JsonWriter& json, std::string& text) const {
    const std::string_view verdict = name(verdictOf(cells.reason));
    if (jsonLines_) {
        json.beginObject().member("source", cells.source).member("line", cells.line).member("id", cells.id);
        json.member("key", cells.key).member("verdict", verdict).member("reason", name(cells.reason));
        text += json.member("detail", cells.detail).endObject().take();
    } else {
        appendCell(text, cells.source);
        ((text += ',') += std::to_string(cells.line)) += ',';
        appendCell(text, cells.id);
        appendCell(text += ',', cells.key);
        (((text += ',') += verdict) += ',') += name(cells.reason);
        appendCell(text += ',', cells.detail);
    }
    text += '\n';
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
