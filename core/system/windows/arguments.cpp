#include "system/arguments.h"

#include "system/paths.h"
#include "system/windows/win32.h"

#include <shellapi.h>

#include <algorithm>

namespace sigmill {
namespace {

std::string inLowerCase(std::wstring text) {
    CharLowerBuffW(text.data(), static_cast<DWORD>(text.size()));
    return win32::narrow(text);
}

/// FindFirstFile would also match the short names, and so find run.sigrun for *.sig.
bool matchesWildcards(const std::wstring& pattern, const std::wstring& name) {
    std::string glob;
    for (const char letter : inLowerCase(pattern == L"*.*" ? L"*" : pattern))
        glob.append(letter == '[' ? "\\" : "") += letter;
    return matchesGlob(glob, inLowerCase(name));
}

/// Adds the paths that exist and match, in the order of their names. Wildcards count from `from` on.
void addMatches(const std::wstring& word, std::size_t from, std::vector<std::string>& paths) {
    std::error_code error;
    const std::size_t wildcard = word.find_first_of(L"*?", from);
    if (wildcard == std::wstring::npos) {
        if (std::filesystem::exists(word, error))
            paths.push_back(win32::narrow(word));
        return;
    }
    const std::wstring folder = word.substr(0, word.find_last_of(L"/\\:", wildcard) + 1);
    const std::size_t end = std::min(word.find_first_of(L"/\\", wildcard), word.size());
    std::vector<std::wstring> names;
    for (const auto& entry : std::filesystem::directory_iterator(folder + L'.', error))
        if (matchesWildcards(word.substr(folder.size(), end - folder.size()), entry.path().filename()))
            names.push_back(entry.path().filename());
    std::ranges::sort(names);
    for (const std::wstring& name : names) {
        // A file's name must not pass for an option.
        const std::wstring start = (folder.empty() && name.starts_with(L'-') ? L".\\" : folder) + name;
        if (end == word.size())
            paths.push_back(win32::narrow(start));
        else
            addMatches(start + word.substr(end), start.size(), paths);
    }
}

} // namespace

std::vector<std::string> programArguments(int /*argc*/, char** /*argv*/,
                                          std::initializer_list<std::string_view> beforePatterns) {
    int count = 0;
    wchar_t** const given = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> words;
    for (int index = 1; index < count; ++index) {
        const std::wstring word = given[index];
        const std::size_t start = word.starts_with(LR"(\\?\)") ? 4 : 0;
        const std::size_t before = words.size();
        if (!word.starts_with(L'-') && word.find_first_of(L"*?", start) != std::wstring::npos &&
            std::ranges::count(beforePatterns, win32::narrow(given[index - 1])) == 0)
            addMatches(word, start, words);
        if (words.size() == before)
            words.push_back(win32::narrow(word));
    }
    LocalFree(given);
    return words;
}

} // namespace sigmill
