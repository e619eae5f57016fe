#pragma once

#include "base/json_writer.h"
#include "crypto/verdict.h"

namespace sigmill {

enum class RowFormat : std::uint8_t;

/// Appends the parts of verdict rows, in the order of its members. Most parts repeat from row to row, so a caller can
/// make them once.
class RowText {
public:
    RowText(RowFormat format, bool forTerminal);

    void source(std::string& out, std::string_view name);
    void lineAndId(std::string& out, std::uint64_t line, std::string_view id);
    void key(std::string& out, std::string_view name) { cell(out, "key", name); }
    void outcome(std::string& out, Reason reason, std::string_view detail);
    /// A further column. In JSON, a number stands without quotes.
    void cell(std::string& out, std::string_view column, std::string_view text, bool isNumber = false);
    void end(std::string& out) const;

private:
    void value(std::string& out, std::string_view text);

    bool isJson_;
    bool forTerminal_;
    JsonWriter json_;
};

} // namespace sigmill
