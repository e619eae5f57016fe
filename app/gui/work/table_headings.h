#pragma once

#include <filesystem>
#include <optional>
#include <stop_token>
#include <vector>

namespace sigmill::gui {

/// A table's headings, or the dotted paths of a JSON record, as `--column` takes them.
struct TableHeadings {
    std::filesystem::path path;
    std::vector<std::string> names;
    /// The start of the first record's value under each.
    std::vector<std::string> examples;
    /// The headings whose first cells look most like a signature, a whole token and a message. Each may be empty.
    std::string likelySignature;
    std::string likelyToken;
    std::string likelyMessage;
    /// They make a table of signatures as they are.
    bool understood = false;
};

/// None for a file that is no table or cannot be read. Throws only Stopped.
std::optional<TableHeadings> headingsOf(const std::filesystem::path& path, const std::stop_token& stop);

} // namespace sigmill::gui
