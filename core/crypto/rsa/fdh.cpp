// The direct SHA-2 functions have contexts that copy as plain values, so a keyed state is reused without allocating.
#define OPENSSL_SUPPRESS_DEPRECATED

#include "crypto/rsa/fdh.h"

#include <openssl/sha.h>

#include <algorithm>
#include <cstring>

namespace sigmill {

/// RFC 2104, with the two key blocks hashed in advance.
template <Hash hash, typename Context, auto init, auto update, auto final>
class KeyedHmac {
public:
    explicit KeyedHmac(ByteView key) {
        std::array<std::uint8_t, 2 * digestSize(hash)> block{};
        if (key.size() > block.size())
            std::ranges::copy(digestOf(hash, key).view(), block.begin());
        else
            std::ranges::copy(key, block.begin());
        const auto start = [&](Context& context, std::uint8_t pad) {
            auto padded = block;
            for (std::uint8_t& byte : padded)
                byte ^= pad;
            init(&context);
            update(&context, padded.data(), padded.size());
        };
        start(inner_, 0x36);
        start(outer_, 0x5c);
    }

    Digest of(std::initializer_list<ByteView> pieces) const {
        Digest digest{.size = digestSize(hash)};
        Context context = inner_;
        for (const ByteView piece : pieces)
            update(&context, piece.data(), piece.size());
        final(digest.bytes.data(), &context);
        context = outer_;
        update(&context, digest.bytes.data(), digest.size);
        final(digest.bytes.data(), &context);
        return digest;
    }

private:
    Context inner_{};
    Context outer_{};
};

namespace {

using KeyedHmacSha256 = KeyedHmac<Hash::Sha256, SHA256_CTX, SHA256_Init, SHA256_Update, SHA256_Final>;

std::array<std::uint8_t, 2> fdhBigEndian16(std::size_t value) {
    return {static_cast<std::uint8_t>(value >> 8), static_cast<std::uint8_t>(value)};
}

/// RFC 5869, 2.3.
void expandFdhCandidate(const KeyedHmacSha256& hmac, std::size_t counter, ByteSpan out) {
    Digest piece;
    for (std::array<std::uint8_t, 1> index{1}; !out.empty(); ++index[0]) {
        piece = hmac.of({piece.view(), asBytes("RSA-FDA FTpsW!"), fdhBigEndian16(counter), index});
        const std::size_t size = std::min(piece.size, out.size());
        std::copy_n(piece.bytes.begin(), size, out.begin());
        out = out.subspan(size);
    }
}

} // namespace

Bytes gnunetEncoding(const RsaKey& key) {
    Bytes encoding(4 + key.size() + key.exponent().size());
    auto* next = copyBytes(fdhBigEndian16(key.size()), encoding.data());
    next = copyBytes(fdhBigEndian16(key.exponent().size()), next);
    copyBytes(key.exponent(), copyBytes(key.modulus(), next));
    return encoding;
}

struct FdhHasher::State {
    explicit State(ByteView key) : hmac(key) {}
    KeyedHmac<Hash::Sha512, SHA512_CTX, SHA512_Init, SHA512_Update, SHA512_Final> hmac;
};

FdhHasher::FdhHasher(const RsaKey& key) : state_(std::make_shared<State>(gnunetEncoding(key))) {}

Digest FdhHasher::digest(ByteView message) const {
    return state_->hmac.of({message});
}

void expandFdh(const RsaKey& key, ByteView digest, ByteSpan block) {
    const KeyedHmacSha256 hmac(digest);
    // A candidate has the modulus' bit length, so at least every other one is below it.
    for (std::size_t counter = 0;; ++counter) {
        expandFdhCandidate(hmac, counter, block);
        block.front() &= static_cast<std::uint8_t>(0xff >> (8 * key.size() - key.bits()));
        if (std::memcmp(block.data(), key.modulus().data(), key.size()) < 0)
            return;
    }
}

} // namespace sigmill
