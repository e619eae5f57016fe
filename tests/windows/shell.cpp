// bash.exe and sh.exe for the suites under Wine, which make their inputs with the host's tools. It runs the host's bash
// with its own arguments and variables, where Z:\a\b has become /a/b, and passes on what that prints and its status.
#include "system/arguments.h"
#include "system/environment.h"
#include "system/folders.h"
#include "system/terminal.h"

#include <windows.h>

#include <algorithm>
#include <fstream>
#include <iostream>

namespace {

std::string withHostPaths(std::string text) {
    for (std::size_t at = 0; (at = std::min(text.find("Z:\\", at), text.find("Z:/", at))) != std::string::npos;) {
        text.erase(at, 2);
        for (; at < text.size() && std::string_view(" \n\"';").find(text[at]) == std::string_view::npos; ++at)
            text[at] = text[at] == '\\' ? '/' : text[at];
    }
    return text;
}

} // namespace

int main(int argc, char** argv) {
    using namespace sigmill;
    prepareStandardStreams();
    // Wine's pipes are none to the host.
    const TemporaryFolder streams;
    std::vector<std::string> words{"env", "-u", "WINELOADERNOEXEC"};
    for (const auto& [name, value] : environmentVariables())
        if (name != "PATH" && !name.starts_with("WINE") && !name.starts_with("BASH_FUNC"))
            words.push_back(name + '=' + withHostPaths(value));
    words.insert(words.end(), {"bash", "-c", R"(exec timeout 600 bash "$@" </dev/null >"$0/out" 2>"$0/err")",
                               withHostPaths(streams.path().string())});
    for (std::string& word : programArguments(argc, argv, {"-c", "-euc"}))
        words.push_back(withHostPaths(std::move(word)));

    std::vector<char*> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
    const auto spawn = reinterpret_cast<int (*)(char**, int)>(
        reinterpret_cast<void*>(GetProcAddress(GetModuleHandleW(L"ntdll"), "__wine_unix_spawnvp")));
    if (spawn == nullptr) {
        std::cerr << "This shell works only under Wine.\n";
        return 127;
    }
    const int status = spawn(pointers.data(), 1);
    std::cout << std::ifstream(streams.path() / "out").rdbuf() << std::flush;
    std::cerr << std::ifstream(streams.path() / "err").rdbuf();
    return status;
}
