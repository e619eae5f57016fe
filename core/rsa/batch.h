#pragma once

#include "rsa/key.h"
#include "system/large_buffer.h"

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
    /// Where the signature starts in the batch's bytes. The digest follows it.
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

    /// Bytes for the caller to read input into. `add` does not copy a signature and a digest that lie there back to
    /// back. They move with the next `room`, and with an `add` that does copy.
    ByteSpan room(std::size_t size) { return bytes_.extend(size); }

    /// Keeps the memory for the next use.
    void clear();

    std::size_t size() const { return attempts_.size(); }
    const Attempt& operator[](std::size_t index) const { return attempts_[index]; }
    std::span<const KeyRef> keys() const { return keys_; }
    std::size_t byteCount() const { return bytes_.size(); }
    /// Every algorithm that an attempt has, once, without its `mgf1` and `salt`.
    std::span<const Algorithm> algorithms() const { return algorithms_; }

    const Key& key(const Attempt& attempt) const { return *keys_[attempt.key]; }
    ByteView signature(const Attempt& attempt) const { return {bytes_.data() + attempt.offset, key(attempt).size()}; }
    ByteView digest(const Attempt& attempt) const {
        return {bytes_.data() + attempt.offset + key(attempt).size(), digestSize(attempt.algorithm, key(attempt))};
    }

private:
    std::vector<KeyRef> keys_;
    std::vector<Attempt> attempts_;
    std::vector<Algorithm> algorithms_;
    LargeBuffer bytes_;
};

} // namespace sigmill
