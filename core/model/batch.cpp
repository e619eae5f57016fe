#include "model/batch.h"

#include <algorithm>
#include <cstring>

namespace sigmill {

std::uint32_t Batch::addKey(KeyRef key) {
    keys_.push_back(std::move(key));
    return static_cast<std::uint32_t>(keys_.size() - 1);
}

void Batch::noteAlgorithm(Scheme scheme, Hash hash) {
    if (const Algorithm kind{scheme, hash}; std::ranges::find(algorithms_, kind) == algorithms_.end())
        algorithms_.push_back(kind);
}

std::size_t Batch::copyIn(ByteView signature, ByteView payload) {
    const std::size_t offset = byteCount();
    const ByteSpan place = bytes_.extend(signature.size() + payload.size());
    std::memcpy(place.data(), signature.data(), signature.size());
    std::memcpy(place.data() + signature.size(), payload.data(), payload.size());
    bytes_.prefetch(place.size());
    return offset;
}

void Batch::borrow(Loan loan) {
    if (!attempts_.empty())
        throw std::logic_error("a batch borrows before its first attempt");
    loan_ = std::move(loan);
}

void Batch::clear() {
    loan_ = {};
    keys_.clear();
    attempts_.clear();
    algorithms_.clear();
    bytes_.clear();
}

} // namespace sigmill
