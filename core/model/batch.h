#pragma once

#include "base/base64_digits.h"
#include "base/loan.h"
#include "crypto/public_key.h"
#include "model/kept_text.h"
#include "system/large_buffer.h"

#include <stdexcept>

namespace sigmill {

/// Where in its batch's text an attempt stands.
struct AttemptText {
    TextRange message;
    /// The signature without padding. Empty if it is decoded already.
    TextRange base64;
};

/// One signature under one key. Most only point into the text, and whoever verifies them decodes and hashes.
struct Attempt {
    /// Where the signature starts in the borrowed bytes and then the batch's own. The payload follows it.
    std::size_t offset = 0;
    AttemptText text;
    std::uint32_t key = 0;
    std::uint32_t payloadSize = 0;
    std::uint16_t signatureSize = 0;
    Algorithm algorithm;

    bool hasText() const { return text.message.size > 0; }
    bool isResolved() const { return payloadSize > 0 || !hasText(); }
};

/// Attempts in flat arrays. Every signature in it has its key's length and is in range, so no engine checks either
/// again.
class Batch {
public:
    /// Returns the index that attempts name the key by. Add each key once: engines prepare per index.
    std::uint32_t addKey(KeyRef key);

    /// Adds an attempt, or returns false if the signature is out of range.
    /// Throws std::invalid_argument if the algorithm, or the length of the signature or the payload, does not suit the
    /// key.
    bool add(std::uint32_t key, const Algorithm& algorithm, ByteView signature, ByteView payload);

    /// As `add`, for another key of the same record: it shares the last attempt's bytes if they are the same.
    bool addCandidate(std::uint32_t key, const Algorithm& algorithm, ByteView signature, ByteView payload);

    /// One work-item hashes a message alone, so a longer one would hold up its launch.
    static constexpr std::size_t longestTextMessage = std::size_t{16} << 10;
    /// Adds an attempt that has a message in place of its payload until `resolve`. False, with nothing added, if that
    /// does not suit it or a device, or if it may be out of range. The algorithm must be of the key's family.
    bool addAsText(std::uint32_t key, const Algorithm& algorithm, ByteView signature, ByteView message);
    /// The same for an RSA signature that also stays in base64. The caller has made sure that it has only digits.
    bool addAsText(std::uint32_t key, const Algorithm& algorithm, std::string_view base64, ByteView message);
    /// Null for an attempt that was not added as text.
    const AttemptText* textOf(std::size_t index) const {
        return attempts_[index].hasText() ? &attempts_[index].text : nullptr;
    }
    /// Decodes and hashes those of these attempts that lack their signature and payload. They keep their text.
    void resolve(std::span<const std::uint32_t> attempts);
    void resolveAll();
    /// The signature and the payload of any attempt. They last until the thread's next call.
    std::pair<ByteView, ByteView> resolved(const Attempt& attempt) const;

    KeptText& text() { return text_; }
    const KeptText& text() const { return text_; }

    /// Holds on to bytes until `clear`. `add` does not copy a signature and a payload that lie there back to back.
    /// Throws std::logic_error unless the batch has no attempts yet.
    void borrow(Loan loan);
    /// False once the borrowed bytes have changed, after which engines may rightly differ on them.
    bool isIntact() const { return !loan_.isIntact || loan_.isIntact(); }

    /// Keeps the memory for the next use.
    void clear();

    std::size_t size() const { return attempts_.size(); }
    const Attempt& operator[](std::size_t index) const { return attempts_[index]; }
    std::span<const KeyRef> keys() const { return keys_; }
    std::size_t byteCount() const { return loan_.size + bytes_.size(); }
    /// Every algorithm that an attempt has, once, without its `mgf1` and `salt`.
    std::span<const Algorithm> algorithms() const { return algorithms_; }

    const PublicKey& key(const Attempt& attempt) const { return *keys_[attempt.key]; }
    /// Only for an attempt that is resolved.
    ByteView signature(const Attempt& attempt) const { return {start(attempt), attempt.signatureSize}; }
    ByteView payload(const Attempt& attempt) const {
        return {start(attempt) + attempt.signatureSize, attempt.payloadSize};
    }

private:
    static bool deviceCanHash(const Algorithm& algorithm, ByteView message);
    void noteAlgorithm(Scheme scheme, Hash hash);
    bool admits(std::uint32_t key, const Algorithm& algorithm, ByteView signature, ByteView payload) const;
    Attempt& append(std::uint32_t key, const Algorithm& algorithm, std::size_t offset, std::size_t signatureSize,
                    std::size_t payloadSize);
    void resolve(Attempt& attempt);
    /// Returns their offset.
    std::size_t copyIn(ByteView signature, ByteView payload);
    const std::uint8_t* start(const Attempt& attempt) const {
        return attempt.offset < loan_.size ? loan_.bytes.get() + attempt.offset
                                           : bytes_.data() + (attempt.offset - loan_.size);
    }

    std::vector<KeyRef> keys_;
    std::vector<Attempt> attempts_;
    std::vector<Algorithm> algorithms_;
    Loan loan_;
    LargeBuffer bytes_;
    KeptText text_;
};

inline bool Batch::admits(std::uint32_t key, const Algorithm& algorithm, ByteView signature, ByteView payload) const {
    const PublicKey& publicKey = *keys_.at(key);
    if (signature.size() != publicKey.signatureSize() || familyOf(algorithm.scheme) != publicKey.family() ||
        (payload.size() != payloadSize(algorithm, publicKey) && algorithm.scheme != Scheme::Eddsa))
        throw std::invalid_argument("an attempt does not suit its key");
    return publicKey.isInRange(signature);
}

inline Attempt& Batch::append(std::uint32_t key, const Algorithm& algorithm, std::size_t offset,
                              std::size_t signatureSize, std::size_t payloadSize) {
    if (algorithms_.empty() || algorithms_.back().scheme != algorithm.scheme ||
        algorithms_.back().hash != algorithm.hash) [[unlikely]]
        noteAlgorithm(algorithm.scheme, algorithm.hash);
    constexpr std::size_t attemptsAhead = 32;
    if (attempts_.capacity() - attempts_.size() > attemptsAhead)
        __builtin_prefetch(attempts_.data() + attempts_.size() + attemptsAhead, 1);
    // Filled in place, since copying a temporary would stall on store forwarding.
    Attempt& attempt = attempts_.emplace_back();
    attempt.offset = offset;
    attempt.key = key;
    attempt.payloadSize = static_cast<std::uint32_t>(payloadSize);
    attempt.signatureSize = static_cast<std::uint16_t>(signatureSize);
    attempt.algorithm = algorithm;
    return attempt;
}

inline bool Batch::deviceCanHash(const Algorithm& algorithm, ByteView message) {
    const Hash hash = algorithm.hash;
    return !message.empty() && message.size() <= longestTextMessage &&
           (algorithm.scheme == Scheme::Eddsa ||
            (signsHash(algorithm.scheme) && (hash == Hash::Sha256 || hash == Hash::Sha384 || hash == Hash::Sha512)));
}

[[gnu::always_inline]] inline bool Batch::addAsText(std::uint32_t key, const Algorithm& algorithm,
                                                    std::string_view base64, ByteView message) {
    const PublicKey& publicKey = *keys_.at(key);
    if (!deviceCanHash(algorithm, message) || publicKey.family() != Family::Rsa ||
        base64.size() != (4 * publicKey.signatureSize() + 2) / 3 || !endsAsBase64(base64)) [[unlikely]]
        return false;
    // The range is judged by the first three bytes, and left to `add` where they do not settle it.
    const ByteView modulus = publicKey.rsa().modulus();
    if (firstBase64Group(base64) >= (std::uint32_t{modulus[0]} << 16 | std::uint32_t{modulus[1]} << 8 | modulus[2]))
        [[unlikely]]
        return false;
    // In the order in which they stand, so that both count as kept in place.
    const auto keptMessage = text_.keep(asText(message));
    const auto keptDigits = keptMessage ? text_.keep(base64) : std::nullopt;
    if (keptDigits)
        append(key, algorithm, byteCount(), 0, 0).text = {*keptMessage, *keptDigits};
    return keptDigits.has_value();
}

inline bool Batch::add(std::uint32_t key, const Algorithm& algorithm, ByteView signature, ByteView payload) {
    if (!admits(key, algorithm, signature, payload))
        return false;
    // A signature that lies before the borrowed bytes wraps round to a large offset.
    std::size_t offset =
        reinterpret_cast<std::uintptr_t>(signature.data()) - reinterpret_cast<std::uintptr_t>(loan_.bytes.get());
    if (offset >= loan_.size || payload.data() != signature.data() + signature.size())
        offset = copyIn(signature, payload);
    append(key, algorithm, offset, signature.size(), payload.size());
    return true;
}

} // namespace sigmill
