#pragma once

#include "files/source.h"

namespace sigmill {

/// The part of a file that a parser is looking at. It reads on as the parser asks, and forgets what is dropped.
class TextWindow {
public:
    /// Puts the next bytes into the buffer and returns how many: 0 only at the end.
    using Read = std::function<std::size_t(std::span<char> buffer)>;

    explicit TextWindow(Read read) : read_(std::move(read)) {}
    TextWindow(Source& source, std::stop_token stop)
        : read_([&source, stop = std::move(stop)](std::span<char> buffer) { return source.read(buffer, stop); }) {}
    /// For content that is in memory already, and outlives the window.
    explicit TextWindow(std::string_view content) : view_(content) {}
    /// For content that `extend` goes on filling in behind `start`. It returns how much it added: 0 only at the end.
    /// Views into such a window stay valid.
    TextWindow(std::string_view start, std::function<std::size_t()> extend)
        : extend_(std::move(extend)), view_(start) {}
    TextWindow(const TextWindow&) = delete;
    TextWindow& operator=(const TextWindow&) = delete;

    /// Valid until the window grows, even after `drop`.
    std::string_view view() const { return view_; }
    /// The line on which the view starts.
    std::uint64_t line() const { return line_; }
    void drop(std::size_t size);

    /// Makes the view longer, or returns false at the end of the file. Throws as `Source` does.
    bool grow();
    /// Grows until the view has `size` bytes or the file ends, and gives that many at most.
    std::string_view first(std::size_t size);

private:
    Read read_;
    std::function<std::size_t()> extend_;
    std::string buffer_;
    std::string_view view_;
    std::uint64_t line_ = 1;
};

} // namespace sigmill
