#include "rsa/batch.h"

#include <algorithm>
#include <cstring>

namespace sigmill {

std::uint32_t Batch::addKey(KeyRef key) {
    keys_.push_back(std::move(key));
    return static_cast<std::uint32_t>(keys_.size() - 1);
}

bool Batch::add(std::uint32_t key, const Algorithm& algorithm, ByteView signature, ByteView digest) {
    const Key& publicKey = *keys_.at(key);
    if (signature.size() != publicKey.size() || digest.size() != digestSize(algorithm, publicKey))
        throw std::invalid_argument("an attempt's signature or digest has the wrong length");
    // RFC 8017, 5.2.2, step 1. The first byte nearly always settles it, without a call.
    if (signature[0] >= publicKey.modulus()[0] &&
        std::memcmp(signature.data(), publicKey.modulus().data(), signature.size()) >= 0)
        return false;
    if (const Algorithm kind{algorithm.scheme, algorithm.hash};
        std::ranges::find(algorithms_, kind) == algorithms_.end())
        algorithms_.push_back(kind);
    // A signature that lies before the batch's bytes wraps round to a large offset.
    std::size_t offset =
        reinterpret_cast<std::uintptr_t>(signature.data()) - reinterpret_cast<std::uintptr_t>(bytes_.data());
    if (offset >= bytes_.size() || digest.data() != signature.data() + signature.size()) {
        offset = bytes_.size();
        const ByteSpan place = bytes_.extend(signature.size() + digest.size());
        std::memcpy(place.data(), signature.data(), signature.size());
        std::memcpy(place.data() + signature.size(), digest.data(), digest.size());
        bytes_.prefetch(place.size());
    }
    // In place: copying a whole Attempt would wait for the narrower stores that had just made it.
    Attempt& attempt = attempts_.emplace_back();
    attempt.offset = offset;
    attempt.key = key;
    attempt.algorithm = algorithm;
    return true;
}

void Batch::clear() {
    keys_.clear();
    attempts_.clear();
    algorithms_.clear();
    bytes_.clear();
}

} // namespace sigmill
