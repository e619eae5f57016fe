#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

namespace sigmill {

/// The places of two letters in a text, in order. One pass of vector code finds them all, where a call of memchr for
/// each cell or string would cost more than the search. The text must be shorter than 4 GiB.
class Marks {
public:
    /// The places in the part in hand. They lie outside, so that all else can stay in registers.
    using Places = std::array<std::uint32_t, 2048>;

    Marks(std::string_view text, char one, char other, Places& places)
        : text_(text), one_(one), other_(other), places_(&places) {
        scanPart();
    }

    /// The text's size once there are no more.
    std::size_t next() {
        while (next_ == end_) {
            if (scanned_ >= text_.size())
                return text_.size();
            scanPart();
        }
        return *next_++;
    }
    /// Some of the marks that `next` will give, perhaps none; and a way past them.
    std::span<const std::uint32_t> ahead() const { return {next_, end_}; }
    void skip(std::size_t count) { next_ += count; }

    /// Whether the text has only ASCII and no control characters, at least as far as the last mark that was given.
    bool isPlain() const { return isPlain_; }

private:
    struct Part {
        std::size_t count = 0;
        bool isPlain = true;
    };
    static Part scan(std::string_view text, std::size_t from, char one, char other, Places& places);

    void scanPart() {
        const Part part = scan(text_, scanned_, one_, other_, *places_);
        scanned_ += places_->size();
        next_ = places_->data();
        end_ = next_ + part.count;
        isPlain_ &= part.isPlain;
    }

    std::string_view text_;
    char one_;
    char other_;
    bool isPlain_ = true;
    Places* places_;
    std::size_t scanned_ = 0;
    const std::uint32_t* next_ = nullptr;
    const std::uint32_t* end_ = nullptr;
};

} // namespace sigmill
