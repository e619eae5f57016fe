#include "system/terminal.h"

#include "system/descriptor.h"
#include "system/windows/win32.h"

#include <fcntl.h>
#include <io.h>

#include <iostream>
#include <sstream>

namespace sigmill {
namespace {

int standardDescriptor(DWORD stream) {
    return win32::descriptorOf(GetStdHandle(stream));
}

/// Writes UTF-8 to a console without changing its code page, which the shell would keep.
class ConsoleBuffer : public std::stringbuf {
public:
    explicit ConsoleBuffer(int descriptor) : descriptor_(descriptor) {}

private:
    int sync() override {
        const bool written = os::write(descriptor_, view());
        str({});
        return written ? 0 : -1;
    }

    int descriptor_;
};

} // namespace

std::optional<unsigned> terminalColumns() {
    const HANDLE console = GetStdHandle(STD_ERROR_HANDLE);
    CONSOLE_SCREEN_BUFFER_INFO screen{};
    DWORD mode = 0;
    if (!GetConsoleMode(console, &mode) || !SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) ||
        !GetConsoleScreenBufferInfo(console, &screen))
        return std::nullopt;
    return static_cast<unsigned>(screen.srWindow.Right - screen.srWindow.Left + 1);
}

bool standardOutputIsTerminal() {
    return os::isTerminal(standardDescriptor(STD_OUTPUT_HANDLE));
}

void prepareStandardStreams() {
    for (std::FILE* stream : {stdin, stdout, stderr})
        _setmode(_fileno(stream), _O_BINARY);
    for (const auto& [stream, number] : {std::pair{&std::cout, STD_OUTPUT_HANDLE}, {&std::cerr, STD_ERROR_HANDLE}})
        if (const int descriptor = standardDescriptor(number); os::isTerminal(descriptor)) {
            stream->rdbuf(new ConsoleBuffer(descriptor));
            stream->setf(std::ios::unitbuf);
        }
}

} // namespace sigmill
