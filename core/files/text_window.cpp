#include "files/text_window.h"

#include <algorithm>
#include <cstring>

namespace sigmill {

void TextWindow::drop(std::size_t size) {
    const std::string_view dropped = view_.substr(0, size);
    for (std::size_t at = dropped.find('\n'); at != std::string_view::npos; at = dropped.find('\n', at + 1))
        ++line_;
    view_.remove_prefix(dropped.size());
}

bool TextWindow::grow() {
    if (source_ == nullptr)
        return false;
    // Most files are small, so the buffer starts small. Doubling keeps a parser that starts over linear.
    constexpr std::size_t smallest = 4096;
    constexpr std::size_t comfortable = std::size_t{256} << 10;
    const std::size_t kept = view_.size();
    if (kept > 0)
        std::memmove(buffer_.data(), view_.data(), kept);
    buffer_.resize(std::max({smallest, 2 * kept, std::min(2 * buffer_.size(), comfortable)}));
    view_ = {buffer_.data(), kept};
    const std::size_t added = source_->read(std::span(buffer_).subspan(kept), stop_);
    view_ = {buffer_.data(), kept + added};
    if (added == 0)
        source_ = nullptr;
    return added > 0;
}

std::string_view TextWindow::first(std::size_t size) {
    while (view_.size() < size && grow()) {
    }
    return view_.substr(0, size);
}

} // namespace sigmill
