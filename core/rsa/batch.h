#pragma once

#include "rsa/key.h"
#include "system/large_buffer.h"

#include <cstring>
#include <stdexcept>

namespace sigmill {

/// The length of what an attempt calls its digest. That is the message's hash for `pkcs1` and `pss`, the message as a
/// number of the modulus' length for `raw`, and the pseudo-random key HMAC-SHA512(K, message) for `fdh`.
inline std::size_t digestSize(const Algorithm& algorithm, const Key& key) {
    if (algorithm.scheme == Scheme::Raw)
        return key.size();
    return algorithm.scheme == Scheme::Fdh ? maxDigestSize : digestSize(algorithm.hash);
}

/// One signature under one key.
struct Attempt {
    /// Where the signature starts in the borrowed bytes and then the batch's own. The digest follows it.
    std::size_t offset = 0;
    std::uint32_t key = 0;
    Algorithm algorithm;
};

/// Attempts in flat arrays. Every signature in it has its modulus' length and is below the modulus, so no engine
/// checks either again.
class Batch {
public:
    /// Returns the index that attempts name the key by. Add each key once: engines prepare per index.
    std::uint32_t addKey(KeyRef key);

    /// Adds an attempt, or returns false if the signature is not below the modulus.
    /// Throws std::invalid_argument if the signature or the digest has the wrong length.
    bool add(std::uint32_t key, const Algorithm& algorithm, ByteView signature, ByteView digest);

    /// Holds on to bytes until `clear`. `add` does not copy a signature and a digest that lie there back to back.
    /// Throws std::logic_error unless the batch has no attempts yet.
    void borrow(std::shared_ptr<const std::uint8_t> bytes, std::size_t size);

    /// Keeps the memory for the next use.
    void clear();

    std::size_t size() const { return attempts_.size(); }
    const Attempt& operator[](std::size_t index) const { return attempts_[index]; }
    std::span<const KeyRef> keys() const { return keys_; }
    std::size_t byteCount() const { return borrowedSize_ + bytes_.size(); }
    /// Every algorithm that an attempt has, once, without its `mgf1` and `salt`.
    std::span<const Algorithm> algorithms() const { return algorithms_; }

    const Key& key(const Attempt& attempt) const { return *keys_[attempt.key]; }
    ByteView signature(const Attempt& attempt) const { return {start(attempt), key(attempt).size()}; }
    ByteView digest(const Attempt& attempt) const {
        return {start(attempt) + key(attempt).size(), digestSize(attempt.algorithm, key(attempt))};
    }

private:
    void noteAlgorithm(Scheme scheme, Hash hash);
    /// Returns their offset.
    std::size_t copyIn(ByteView signature, ByteView digest);
    const std::uint8_t* start(const Attempt& attempt) const {
        return attempt.offset < borrowedSize_ ? borrowed_.get() + attempt.offset
                                              : bytes_.data() + (attempt.offset - borrowedSize_);
    }

    std::vector<KeyRef> keys_;
    std::vector<Attempt> attempts_;
    std::vector<Algorithm> algorithms_;
    std::shared_ptr<const std::uint8_t> borrowed_;
    std::size_t borrowedSize_ = 0;
    LargeBuffer bytes_;
};

inline bool Batch::add(std::uint32_t key, const Algorithm& algorithm, ByteView signature, ByteView digest) {
    const Key& publicKey = *keys_.at(key);
    if (signature.size() != publicKey.size() || digest.size() != digestSize(algorithm, publicKey))
        throw std::invalid_argument("an attempt's signature or digest has the wrong length");
    // RFC 8017, 5.2.2, step 1. The first byte nearly always settles it, without a call.
    if (signature[0] >= publicKey.modulus()[0] &&
        std::memcmp(signature.data(), publicKey.modulus().data(), signature.size()) >= 0)
        return false;
    if (algorithms_.empty() || algorithms_.back().scheme != algorithm.scheme ||
        algorithms_.back().hash != algorithm.hash)
        noteAlgorithm(algorithm.scheme, algorithm.hash);
    // A signature that lies before the borrowed bytes wraps round to a large offset.
    std::size_t offset =
        reinterpret_cast<std::uintptr_t>(signature.data()) - reinterpret_cast<std::uintptr_t>(borrowed_.get());
    if (offset >= borrowedSize_ || digest.data() != signature.data() + signature.size())
        offset = copyIn(signature, digest);
    constexpr std::size_t attemptsAhead = 32;
    if (attempts_.capacity() - attempts_.size() > attemptsAhead)
        __builtin_prefetch(attempts_.data() + attempts_.size() + attemptsAhead, 1);
    // In place: copying a whole Attempt would wait for the narrower stores that had just made it.
    Attempt& attempt = attempts_.emplace_back();
    attempt.offset = offset;
    attempt.key = key;
    attempt.algorithm = algorithm;
    return true;
}

} // namespace sigmill
