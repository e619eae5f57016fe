// Included first in every suite that is built for Windows, so that the few tests of POSIX's own features compile. They
// fail there, and unshown.txt lists them.
#pragma once

inline int mkfifo(const wchar_t* /*path*/, int /*mode*/) {
    return -1;
}
