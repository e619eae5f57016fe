#pragma once

#include <optional>

namespace sigmill {

/// The width of the terminal on standard error, or none if that is no terminal that can redraw a line.
std::optional<unsigned> terminalColumns();

bool standardOutputIsTerminal();

} // namespace sigmill
