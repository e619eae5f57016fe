// OpenSSL 3.0's EVP interface allocates for every message, which triples the cost of a short SHA-256. The commonest
// hash therefore uses the older, direct functions.
#define OPENSSL_SUPPRESS_DEPRECATED

#include "crypto/hash.h"

#include "crypto/openssl_handle.h"

#include <openssl/evp.h>
#include <openssl/sha.h>

#include <cctype>
#include <string>

namespace sigmill {
namespace {

struct HashFacts {
    std::string_view name;
    std::string_view title;
    /// The last number of its object identifier under NIST's 2.16.840.1.101.3.4.2. SHA-1 is not there.
    std::uint8_t nistArc;
};

constexpr std::array<HashFacts, allHashes.size()> hashFacts{{
    {"sha1", "SHA-1", 0},
    {"sha224", "SHA-224", 4},
    {"sha256", "SHA-256", 1},
    {"sha384", "SHA-384", 2},
    {"sha512", "SHA-512", 3},
    {"sha512-224", "SHA-512/224", 5},
    {"sha512-256", "SHA-512/256", 6},
    {"sha3-224", "SHA3-224", 7},
    {"sha3-256", "SHA3-256", 8},
    {"sha3-384", "SHA3-384", 9},
    {"sha3-512", "SHA3-512", 10},
}};

constexpr std::size_t hashIndex(Hash hash) {
    return static_cast<std::size_t>(hash);
}

constexpr std::array<std::uint8_t, 15> sha1Prefix{0x30, 0x21, 0x30, 0x09, 0x06, 0x05, 0x2b, 0x0e,
                                                  0x03, 0x02, 0x1a, 0x05, 0x00, 0x04, 0x14};

constexpr auto nistPrefixes = [] {
    std::array<std::array<std::uint8_t, 19>, allHashes.size()> prefixes{};
    for (const Hash hash : allHashes) {
        const auto size = static_cast<std::uint8_t>(digestSize(hash));
        const auto total = static_cast<std::uint8_t>(size + 17);
        const std::uint8_t arc = hashFacts[hashIndex(hash)].nistArc;
        prefixes[hashIndex(hash)] = {0x30, total, 0x30, 0x0d, 0x06, 0x09, 0x60, 0x86, 0x48, 0x01,
                                     0x65, 0x03,  0x04, 0x02, arc,  0x05, 0x00, 0x04, size};
    }
    return prefixes;
}();

} // namespace

std::string_view name(Hash hash) {
    return hashFacts[hashIndex(hash)].name;
}

std::string_view title(Hash hash) {
    return hashFacts[hashIndex(hash)].title;
}

std::optional<Hash> parseHash(std::string_view text) {
    std::string spelling(text);
    for (char& letter : spelling)
        letter =
            letter == '/' || letter == '_' ? '-' : static_cast<char>(std::tolower(static_cast<std::uint8_t>(letter)));
    if (spelling.starts_with("sha2-"))
        spelling.erase(3, 2);
    else if (spelling.starts_with("sha-"))
        spelling.erase(3, 1);
    for (const Hash hash : allHashes)
        if (name(hash) == spelling)
            return hash;
    return std::nullopt;
}

ByteView digestInfoPrefix(Hash hash) {
    return hash == Hash::Sha1 ? ByteView(sha1Prefix) : ByteView(nistPrefixes[hashIndex(hash)]);
}

const evp_md_st* openSslDigest(Hash hash) {
    // Never freed: threads may still hash while the process exits.
    static const auto digests = [] {
        std::array<const EVP_MD*, allHashes.size()> fetched{};
        for (const Hash each : allHashes) {
            fetched[hashIndex(each)] = EVP_MD_fetch(openSslLibrary(), title(each).data(), nullptr);
            requireOpenSsl(fetched[hashIndex(each)] != nullptr);
        }
        return fetched;
    }();
    return digests[hashIndex(hash)];
}

Digest digestOf(Hash hash, ByteView message) {
    if (hash == Hash::Sha256) {
        Digest digest{.size = SHA256_DIGEST_LENGTH};
        SHA256_CTX context;
        SHA256_Init(&context);
        SHA256_Update(&context, message.data(), message.size());
        SHA256_Final(digest.bytes.data(), &context);
        return digest;
    }
    thread_local std::array<std::optional<Hasher>, allHashes.size()> hashers;
    std::optional<Hasher>& slot = hashers[hashIndex(hash)];
    Hasher& hasher = slot ? *slot : slot.emplace(hash);
    hasher.add(message);
    return hasher.finish();
}

struct Hasher::State {
    OpenSslHandle<EVP_MD_CTX, EVP_MD_CTX_free> context{EVP_MD_CTX_new()};
};

Hasher::Hasher(Hash hash) : state_(std::make_unique<State>()) {
    requireOpenSsl(state_->context && EVP_DigestInit_ex2(state_->context.get(), openSslDigest(hash), nullptr) == 1);
}

Hasher::~Hasher() = default;

void Hasher::add(ByteView piece) {
    requireOpenSsl(EVP_DigestUpdate(state_->context.get(), piece.data(), piece.size()) == 1);
}

Digest Hasher::finish() {
    Digest digest;
    unsigned size = 0;
    requireOpenSsl(EVP_DigestFinal_ex(state_->context.get(), digest.bytes.data(), &size) == 1 &&
                   EVP_DigestInit_ex2(state_->context.get(), nullptr, nullptr) == 1);
    digest.size = size;
    return digest;
}

} // namespace sigmill
