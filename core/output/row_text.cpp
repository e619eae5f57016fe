#include "output/row_text.h"

#include "output/verdict_writer.h"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cstring>

namespace sigmill {
namespace {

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

/// Whether the text stands as it is in CSV, in JSON and on a terminal.
bool isPlainCell(std::string_view text) {
    const auto isSpecial = [](auto letter) {
        return (letter < ' ') | (letter > '~') | (letter == ',') | (letter == '"') | (letter == ';') | (letter == '\\');
    };
    using Letters = std::uint8_t __attribute__((vector_size(16)));
    decltype(isSpecial(Letters{})) found{};
    // The last piece overlaps the one before it.
    for (std::size_t at = 0; at < text.size() && text.size() >= sizeof(Letters); at += sizeof(Letters)) {
        Letters letters;
        std::memcpy(&letters, &text[std::min(at, text.size() - sizeof letters)], sizeof letters);
        found |= isSpecial(letters);
    }
    const auto [low, high] = std::bit_cast<std::array<std::uint64_t, 2>>(found);
    return (text.size() >= sizeof(Letters) ? (low | high) == 0 : std::ranges::none_of(asBytes(text), isSpecial)) &&
           (text.empty() || (text.front() >= '0' && text.front() != '=' && text.front() != '@'));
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

RowText::RowText(RowFormat format, bool forTerminal)
    : isJson_(format == RowFormat::JsonLines), forTerminal_(forTerminal) {}

void RowText::source(std::string& out, std::string_view name) {
    if (isJson_)
        out += R"({"source":)";
    value(out, name);
    out += isJson_ ? R"(,"line":)" : ",";
}

void RowText::lineAndId(std::string& out, std::uint64_t line, std::string_view id) {
    std::array<char, 20> digits;
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), line).ptr;
    out.append(digits.data(), static_cast<std::size_t>(end - digits.data()));
    cell(out, "id", id);
}

void RowText::outcome(std::string& out, Reason reason, std::string_view detail) {
    cell(out, "verdict", name(verdictOf(reason)));
    cell(out, "reason", name(reason));
    cell(out, "detail", detail);
}

void RowText::cell(std::string& out, std::string_view column, std::string_view text, bool isNumber) {
    out += ',';
    if (isJson_)
        ((out += '"') += column) += "\":";
    if (isNumber)
        out += text;
    else
        value(out, text);
}

void RowText::end(std::string& out) const {
    if (isJson_)
        out += '}';
    out += '\n';
}

void RowText::value(std::string& out, std::string_view text) {
    if (isPlainCell(text)) {
        if (isJson_)
            ((out += '"') += text) += '"';
        else
            out += text;
        return;
    }
    std::string escaped;
    if (forTerminal_)
        text = escaped = printable(text);
    if (isJson_)
        out += json_.value(text).take();
    else
        appendCell(out, text);
}

} // namespace sigmill
