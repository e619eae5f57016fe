#include "system/terminal.h"

#include <fcntl.h>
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

void prepareStandardStreams() {
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        if (::fcntl(stream, F_GETFD) < 0)
            ::open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

} // namespace sigmill
