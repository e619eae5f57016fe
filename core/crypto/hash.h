#pragma once

#include "base/bytes.h"

#include <array>
#include <memory>
#include <optional>

struct evp_md_st;

namespace sigmill {

/// The numbers are part of the kernels' interface and of the pack format.
enum class Hash : std::uint8_t {
    Sha1,
    Sha224,
    Sha256,
    Sha384,
    Sha512,
    Sha512_224,
    Sha512_256,
    Sha3_224,
    Sha3_256,
    Sha3_384,
    Sha3_512,
};

inline constexpr std::array allHashes{Hash::Sha1,     Hash::Sha224,     Hash::Sha256,     Hash::Sha384,
                                      Hash::Sha512,   Hash::Sha512_224, Hash::Sha512_256, Hash::Sha3_224,
                                      Hash::Sha3_256, Hash::Sha3_384,   Hash::Sha3_512};
inline constexpr std::size_t maxDigestSize = 64;

constexpr std::size_t digestSize(Hash hash) {
    constexpr std::array<std::size_t, allHashes.size()> sizes{20, 28, 32, 48, 64, 28, 32, 28, 32, 48, 64};
    return sizes[static_cast<std::size_t>(hash)];
}

/// As options spell it: "sha512-256".
std::string_view name(Hash hash);
/// As the standards spell it: "SHA-512/256".
std::string_view title(Hash hash);
/// Takes both spellings and "SHA2-256", in any letter case.
std::optional<Hash> parseHash(std::string_view text);
/// The DER of a DigestInfo up to where the digest begins (RFC 8017, 9.2, note 1).
ByteView digestInfoPrefix(Hash hash);
/// OpenSSL's EVP_MD, fetched once.
const evp_md_st* openSslDigest(Hash hash);

struct Digest {
    std::array<std::uint8_t, maxDigestSize> bytes{};
    std::size_t size = 0;
    ByteView view() const { return {bytes.data(), size}; }
};

/// Hashes with a context that the calling thread reuses.
Digest digestOf(Hash hash, ByteView message);

/// Hashes a message that arrives in pieces.
class Hasher {
public:
    explicit Hasher(Hash hash);
    ~Hasher();
    void add(ByteView piece);
    /// Returns the digest and starts over.
    Digest finish();

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace sigmill
