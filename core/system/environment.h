// What surrounds this process: its variables, its shared libraries, the running system.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace sigmill {

using Variables = std::map<std::string, std::string>;

Variables environmentVariables();

/// Sets a variable for as long as it lives. Other threads may call `getenv` meanwhile.
class ScopedVariable {
public:
    ScopedVariable(std::string name, const std::string& value);
    ScopedVariable(const ScopedVariable&) = delete;
    ScopedVariable& operator=(const ScopedVariable&) = delete;
    ~ScopedVariable();

private:
    std::string name_;
    std::optional<std::string> before_;
};

std::vector<std::filesystem::path> loadedLibraries();

/// Loads a shared library for good, and returns the dynamic linker's complaint, if any.
std::optional<std::string> troubleLoading(const std::string& library);

/// Differs between machines and after each restart.
std::string bootIdentity();

} // namespace sigmill
