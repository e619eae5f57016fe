#pragma once

#include "syntax/dns/fault.h"

#include <vector>

namespace sigmill::dns {

struct Word {
    /// Without its quotes, and with its escapes as written.
    std::string_view text;
    bool isQuoted = false;
    /// A quoted word that touches the `=` before it, as in `alpn="h2"`.
    bool isValue = false;
};

/// A line of a zone file, with those that brackets join to it (RFC 1035, 5.1). Its views are of the text.
struct Entry {
    std::vector<Word> words;
    std::vector<std::string_view> comments;
    std::uint64_t lineEnds = 0;
    Problem problem = Problem::None;

    /// Becomes the entry with which `text` starts, and returns its size. That is 0 if the text ends before the entry
    /// does, which with `isAll` means that a bracket is never closed.
    std::size_t split(std::string_view text, bool isAll);
};

} // namespace sigmill::dns
