#pragma once

#include <optional>

namespace sigmill {

/// The width of the terminal on standard error, or none if that is no terminal that can redraw a line.
std::optional<unsigned> terminalColumns();

bool standardOutputIsTerminal();

/// Makes a standard stream that was closed fail when it is used. Otherwise the next file opened would take its place.
/// On Windows, makes the streams binary and lets a console show UTF-8 and redraw a line.
void prepareStandardStreams();

} // namespace sigmill
