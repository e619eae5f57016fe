#pragma once

#include <cstdint>
#include <functional>
#include <memory>

namespace sigmill {

/// Bytes that are read where they lie, and so may change meanwhile.
struct Loan {
    /// The loan lasts as long as this pointer.
    std::shared_ptr<const std::uint8_t> bytes;
    std::size_t size = 0;
    /// Whether they are still what was lent. Empty if they cannot change.
    std::function<bool()> isIntact;
};

} // namespace sigmill
