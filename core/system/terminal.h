#pragma once

#include <optional>

namespace sigmill {

/// The width of the terminal on standard error, or none if that is no terminal that can redraw a line.
std::optional<unsigned> terminalColumns();

bool standardOutputIsTerminal();

/// Makes a standard stream that was closed fail when it is used. Otherwise the next file opened would take its place.
void reserveStandardStreams();

} // namespace sigmill
