#include "system/terminal.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdlib>
#include <string_view>

namespace sigmill {

std::optional<unsigned> terminalColumns() {
    const char* kind = std::getenv("TERM");
    winsize size{};
    if ((kind && std::string_view(kind) == "dumb") || ::ioctl(STDERR_FILENO, TIOCGWINSZ, &size) != 0)
        return std::nullopt;
    return size.ws_col > 0 ? size.ws_col : 80U;
}

bool standardOutputIsTerminal() {
    return ::isatty(STDOUT_FILENO) == 1;
}

} // namespace sigmill
