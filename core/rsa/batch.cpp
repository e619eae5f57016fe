#include "rsa/batch.h"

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
    // RFC 8017, 5.2.2, step 1.
    if (std::memcmp(signature.data(), publicKey.modulus().data(), signature.size()) >= 0)
        return false;
    attempts_.push_back({bytes_.size(), key, algorithm});
    bytes_.insert(bytes_.end(), signature.begin(), signature.end());
    bytes_.insert(bytes_.end(), digest.begin(), digest.end());
    return true;
}

void Batch::clear() {
    keys_.clear();
    attempts_.clear();
    bytes_.clear();
}

} // namespace sigmill
