#include "cli/progress_bar.h"

#include "base/display.h"
#include "system/terminal.h"

#include <fmt/format.h>

#include <algorithm>
#include <ostream>

namespace sigmill::cli {

void ProgressBar::show(std::optional<double> shareDone, std::string_view text) {
    const auto columns = terminalColumns();
    if (!columns)
        return;
    std::string line = printable(text);
    if (shareDone) {
        constexpr int width = 20;
        const double share = std::clamp(*shareDone, 0.0, 1.0);
        line = fmt::format("[{:.<{}}] {:3}%  {}", std::string(static_cast<std::size_t>(share * width), '#'), width,
                           static_cast<int>(share * 100), line);
    }
    // A line that wraps could not be drawn over.
    err_ << fmt::format("\r{:.{}}\x1b[K", line, *columns - 1) << std::flush;
    shown_ = true;
}

void ProgressBar::clear() {
    if (shown_)
        err_ << "\r\x1b[K" << std::flush;
    shown_ = false;
}

} // namespace sigmill::cli
