#pragma once

#include "model/batch.h"

#include <algorithm>
#include <cstring>

namespace sigmill::opencl {

/// Where in the upload a record that comes as text has its numbers, each at the end of so many words.
struct TextSlot {
    std::size_t signature = 0;
    std::size_t signatureWords = 0;
    std::size_t digest = 0;
    std::size_t digestWords = 0;
};

/// As in kernels/hash/text.cl.
struct TextRecord {
    std::uint32_t message, messageBytes, base64, signatureBytes, signature, signatureWords, digest;
    Hash hash;
    std::uint8_t digestWords, prefixWords, unused;
};

inline Hash hashOfText(const Attempt& attempt) {
    return attempt.algorithm.scheme == Scheme::Eddsa ? Hash::Sha512 : attempt.algorithm.hash;
}

/// RFC 8032, 5.1.7, step 2: R and the key come before the message.
inline void writeEddsaPrefix(const Batch& batch, const Attempt& attempt, void* to) {
    constexpr std::size_t half = maxDigestSize / 2;
    std::memcpy(to, batch.signature(attempt).data(), half);
    std::memcpy(static_cast<char*>(to) + half, batch.key(attempt).curve().point().data(), half);
}

/// The hashing kernel's part of an upload. A family's launch fills it in the same pass as its own.
struct TextRecords {
    struct Entry {
        std::uint32_t place = 0;
        std::uint32_t digestWords = 0;
    };

    std::span<std::uint32_t> upload;
    TextRecord* records = nullptr;
    std::vector<Entry> entries;
    /// The part of the batch's text that they point into.
    std::uint32_t start = UINT32_MAX;
    std::uint32_t end = 0;

    /// For the attempt at that place of the work.
    [[gnu::always_inline]] void add(const Batch& batch, const Attempt& attempt, std::size_t place, TextSlot slot) {
        const auto word = [](std::size_t value) { return static_cast<std::uint32_t>(value); };
        const auto [message, base64] = attempt.text;
        const Hash hash = hashOfText(attempt);
        const bool isEddsa = attempt.algorithm.scheme == Scheme::Eddsa;
        // FIPS 186-5, 6.4.2, step 3: a long digest gives its leftmost bits.
        const std::size_t digestWords = std::min(digestSize(hash) / 4, slot.digestWords);
        // Never what an earlier launch left there, which would verify if the kernel passed over this record.
        if (isEddsa)
            writeEddsaPrefix(batch, attempt, &upload[slot.digest]);
        else if (constexpr std::size_t usual = digestSize(Hash::Sha256) / 4; slot.digestWords == usual)
            std::fill_n(&upload[slot.digest], usual, 0);
        else
            std::fill_n(&upload[slot.digest], slot.digestWords, 0);
        new (records++) TextRecord{message.offset,
                                   message.size,
                                   base64.offset,
                                   base64.size * 3 / 4,
                                   word(slot.signature),
                                   word(slot.signatureWords),
                                   word(slot.digest + slot.digestWords - digestWords),
                                   hash,
                                   static_cast<std::uint8_t>(digestWords),
                                   static_cast<std::uint8_t>(isEddsa ? maxDigestSize / 4 : 0),
                                   0};
        entries.push_back({word(place), word(digestWords)});
        start = std::min({start, message.offset, base64.size > 0 ? base64.offset : UINT32_MAX});
        end = std::max({end, message.offset + message.size, base64.offset + base64.size});
    }
};

} // namespace sigmill::opencl
