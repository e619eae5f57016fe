#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace sigmill {

/// Finds the elements of JSON arrays, or values that follow each other, in a text that may come in pieces. It goes by
/// brackets and quotes alone, and leaves the rest to the parser.
class JsonElementScanner {
public:
    struct Element {
        std::size_t begin = 0;
        std::size_t end = 0;
        std::uint64_t line = 0;
    };

    /// It starts between elements, on that line.
    JsonElementScanner(bool inArray, std::uint64_t line) : line_(line), open_{.line = line}, inArray_(inArray) {}

    /// Goes on from `from` to the end of `text`, and appends the elements that end there.
    void scan(std::string_view text, std::size_t from, std::vector<Element>& done);
    /// The next text is a new one. An element that is open then begins at 0.
    void leaveText() { open_.begin = 0; }
    /// For a scanner that began on line 0 without knowing its place.
    void addLines(std::uint64_t lines) {
        line_ += lines;
        open_.line += lines;
    }

    bool inArray() const { return inArray_; }
    bool inElement() const { return inElement_; }
    std::uint64_t line() const { return line_; }
    /// The element that began last.
    const Element& latest() const { return open_; }

private:
    bool opens(char letter);
    std::size_t skipString(std::string_view text, std::size_t at);
    void close(std::size_t end, std::vector<Element>& done);

    std::uint64_t line_;
    std::uint64_t depth_ = 0;
    Element open_;
    bool inArray_;
    bool inElement_ = false;
    bool inString_ = false;
    bool escaped_ = false;
};

} // namespace sigmill
