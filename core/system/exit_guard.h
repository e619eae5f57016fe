#pragma once

namespace sigmill {

/// While one exists, a call of `exit` says so and ends the process with this status in place of its own. A driver that
/// gives up by calling `exit(0)` would otherwise pass an unfinished run off as a success. It belongs in `main`,
/// and so it also allows AbruptExit.
class ExitGuard {
public:
    explicit ExitGuard(int status);
    ExitGuard(const ExitGuard&) = delete;
    ExitGuard& operator=(const ExitGuard&) = delete;
    ~ExitGuard();
};

} // namespace sigmill
