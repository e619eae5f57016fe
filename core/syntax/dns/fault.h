#pragma once

#include <cstdint>
#include <string_view>

namespace sigmill::dns {

/// Why an entry of a zone file cannot be read.
enum class Problem : std::uint8_t {
    None,
    Syntax,
    /// A quote or a bracket without its partner, or a backslash that escapes nothing.
    Punctuation,
    /// Which ends a line for some programs, and for others does not end a comment.
    ReturnInComment,
    NoOrigin,
    OtherClass,
    Directive,
    UnknownType,
    /// A type that only messages have, or an obsolete one.
    NoZoneData,
    Data,
    /// A comment or another record's data holds what looks like a signature.
    HiddenSignature,
};

/// Thrown while an entry is read, and caught by the parser.
struct Fault {
    Problem problem = Problem::Data;
    /// The word at fault, if one is.
    std::string_view word;
};

} // namespace sigmill::dns
