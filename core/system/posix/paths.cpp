#include "system/paths.h"

#include <fnmatch.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

#include <clocale>

namespace sigmill {
namespace {

#ifdef __APPLE__
constexpr const char* utf8LocaleName = "UTF-8";
#else
constexpr const char* utf8LocaleName = "C.UTF-8";
#endif

} // namespace

bool matchesGlob(const std::string& glob, const std::string& text) {
    return ::fnmatch(glob.c_str(), text.c_str(), 0) == 0;
}

bool pathMatchesGlob(const std::string& glob, const std::filesystem::path& path) {
    return matchesGlob(glob, path.native());
}

Utf8Locale::Utf8Locale()
    : own_(::newlocale(LC_CTYPE_MASK, utf8LocaleName, nullptr)), previous_(::uselocale(static_cast<locale_t>(own_))) {}

Utf8Locale::~Utf8Locale() {
    ::uselocale(static_cast<locale_t>(previous_));
    if (own_ != nullptr)
        ::freelocale(static_cast<locale_t>(own_));
}

} // namespace sigmill
