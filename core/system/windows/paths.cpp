#include "system/paths.h"

#include "system/windows/win32.h"

#include <algorithm>
#include <array>
#include <optional>

namespace sigmill {
namespace {

/// Takes one element other than `*` from a glob, and says whether it stands for that letter.
bool takeGlobElement(std::wstring_view& glob, wchar_t letter) {
    const std::size_t first = glob.starts_with(L"[!") || glob.starts_with(L"[^") ? 2 : 1;
    if (const std::size_t end = glob.find(L']', first + 1); glob[0] == L'[' && end != std::wstring_view::npos) {
        bool isIn = false;
        for (std::size_t at = first; at < end; ++at) {
            const wchar_t low = glob[at];
            at += at + 2 < end && glob[at + 1] == L'-' ? 2 : 0;
            isIn = isIn || (letter >= low && letter <= glob[at]);
        }
        glob.remove_prefix(end + 1);
        return isIn == (first == 1);
    }
    const std::size_t size = glob[0] == L'\\' && glob.size() > 1 ? 2 : 1;
    const bool matches = glob[0] == L'?' || glob[size - 1] == letter;
    glob.remove_prefix(size);
    return matches;
}

std::string withSlashes(std::string text) {
    std::ranges::replace(text, '\\', '/');
    return text;
}

} // namespace

bool matchesGlob(const std::string& narrowGlob, const std::string& narrowText) {
    const std::array both{win32::wide(narrowGlob), win32::wide(narrowText)};
    std::wstring_view glob = both[0];
    std::wstring_view text = both[1];
    // What follows the last star, and where that was last tried.
    std::optional<std::pair<std::wstring_view, std::wstring_view>> afterStar;
    while (!text.empty()) {
        if (glob.starts_with(L'*')) {
            glob.remove_prefix(1);
            afterStar.emplace(glob, text);
        } else if (!glob.empty() && takeGlobElement(glob, text[0])) {
            text.remove_prefix(1);
        } else if (afterStar) {
            afterStar->second.remove_prefix(1);
            std::tie(glob, text) = *afterStar;
        } else {
            return false;
        }
    }
    return glob.find_first_not_of(L'*') == std::wstring_view::npos;
}

std::string textWithSlashes(const std::filesystem::path& path) {
    return withSlashes(path.string());
}

bool pathMatchesGlob(const std::string& glob, const std::filesystem::path& path) {
    return matchesGlob(withSlashes(glob), textWithSlashes(path));
}

// The manifest sets the code page of the whole process.
Utf8Locale::Utf8Locale() = default;
Utf8Locale::~Utf8Locale() = default;

} // namespace sigmill
