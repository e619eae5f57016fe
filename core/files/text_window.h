#pragma once

#include "files/source.h"

namespace sigmill {

/// The part of a file that a parser is looking at. It reads on as the parser asks, and forgets what is dropped.
class TextWindow {
public:
    TextWindow(Source& source, std::stop_token stop) : source_(&source), stop_(std::move(stop)) {}
    /// For content that is in memory already, and outlives the window.
    explicit TextWindow(std::string_view content) : view_(content) {}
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
    Source* source_ = nullptr;
    std::stop_token stop_;
    std::string buffer_;
    std::string_view view_;
    std::uint64_t line_ = 1;
};

} // namespace sigmill
