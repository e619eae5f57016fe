#include "files/text_window.h"

#include "base/byte_count.h"

#include <algorithm>
#include <cstring>

namespace sigmill {

void TextWindow::drop(std::size_t size) {
    const std::string_view dropped = view_.substr(0, size);
    line_ += countOf(dropped, '\n');
    view_.remove_prefix(dropped.size());
}

bool TextWindow::grow() {
    if (extend_) {
        const std::size_t added = extend_();
        view_ = {view_.data(), view_.size() + added};
        return added > 0;
    }
    if (!read_)
        return false;
    // Most files are small, so the buffer starts small. Doubling keeps a parser that starts over linear.
    constexpr std::size_t smallest = 4096;
    constexpr std::size_t comfortable = std::size_t{256} << 10;
    const std::size_t kept = view_.size();
    if (kept > 0)
        std::memmove(buffer_.data(), view_.data(), kept);
    buffer_.resize(std::max({smallest, 2 * kept, std::min(2 * buffer_.size(), comfortable)}));
    view_ = {buffer_.data(), kept};
    const std::size_t added = read_(std::span(buffer_).subspan(kept));
    view_ = {buffer_.data(), kept + added};
    if (added == 0)
        read_ = nullptr;
    return added > 0;
}

std::string_view TextWindow::first(std::size_t size) {
    while (view_.size() < size && grow()) {
    }
    return view_.substr(0, size);
}

} // namespace sigmill
