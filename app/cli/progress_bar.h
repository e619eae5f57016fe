#pragma once

#include <iosfwd>
#include <optional>
#include <string_view>

namespace sigmill::cli {

/// One line that is redrawn on standard error. Off a terminal it shows nothing.
class ProgressBar {
public:
    explicit ProgressBar(std::ostream& err) : err_(err) {}
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar() { clear(); }

    /// `shareDone` runs from 0 to 1. Without it there is only the text.
    void show(std::optional<double> shareDone, std::string_view text);
    /// Makes room for other output.
    void clear();

private:
    std::ostream& err_;
    bool shown_ = false;
};

} // namespace sigmill::cli
