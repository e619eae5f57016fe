#pragma once

namespace sigmill {

/// While one of these exists, the process exits without running static destructors: it flushes its standard streams
/// and leaves with the status it was given. A thread that is still inside a library would crash on the library's
/// destroyed globals, or the library would wait for that thread for ever.
class AbruptExit {
public:
    /// It has no effect until a program's `main` calls this. A library must not skip its host's exit handlers.
    static void allow();
    /// `main` returns through this, since only glibc tells an exit handler the status.
    static int withStatus(int status);

    AbruptExit();
    AbruptExit(const AbruptExit&) = delete;
    AbruptExit& operator=(const AbruptExit&) = delete;
    ~AbruptExit();
};

} // namespace sigmill
