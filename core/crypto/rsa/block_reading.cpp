#include "crypto/rsa/block_reading.h"

#include "crypto/openssl_handle.h"
#include "crypto/rsa/padding.h"

#include <openssl/err.h>
#include <openssl/x509.h>

#include <algorithm>

namespace sigmill {
namespace {

bool isDigestAfter(ByteView prefix, Hash hash, ByteView payload) {
    return payload.size() == prefix.size() + digestSize(hash) && asText(payload).starts_with(asText(prefix));
}

std::vector<BlockReading> readPssBlock(const RsaKey& key, const Algorithm& expected, ByteView block) {
    // With the longest salt, only the trailer and one more byte tell a block from noise, which is too little to try
    // many pairs of hashes on. Every byte that the salt is shorter is a zero that noise would have to match too.
    constexpr int convincingZeros = 3;
    std::vector<BlockReading> readings;
    for (const Hash hash : allHashes)
        for (const Hash mgf1 : allHashes) {
            const Algorithm longest{Scheme::Pss, hash, mgf1, saltMax};
            const auto length = pssSaltLength(key, longest, block);
            if (!length)
                continue;
            const auto salt = static_cast<Salt>(*length);
            const bool asExpected = expected.scheme == Scheme::Pss && hash == expected.hash && mgf1 == expected.mgf1;
            readings.push_back({{Scheme::Pss, hash, mgf1, salt},
                                asExpected || salt + convincingZeros <= demandedSalt(longest, key.bits())});
        }
    // MGF1 usually follows the hash, which makes it a better witness than the expected hash.
    std::ranges::stable_sort(readings, {}, [&](const BlockReading& reading) {
        const Algorithm& found = reading.algorithm;
        return std::tuple(found.hash != expected.hash || found.mgf1 != expected.mgf1, found.hash != found.mgf1,
                          found.hash != expected.hash);
    });
    return readings;
}

} // namespace

std::optional<ByteView> pkcs1Payload(ByteView block) {
    constexpr std::size_t shortestPadding = 10;
    const std::size_t end = asText(block).find_first_not_of('\xff', 2);
    if (end == std::string_view::npos || end < shortestPadding || block[0] != 0 || block[1] != 1 || block[end] != 0)
        return std::nullopt;
    return block.subspan(end + 1);
}

std::optional<Hash> hashOfDigestInfoWithoutNull(ByteView payload) {
    for (const Hash hash : allHashes) {
        // 30 length 30 length OID 05 00 04 length: the NULL goes, and both sequences get shorter.
        Bytes prefix(digestInfoPrefix(hash).begin(), digestInfoPrefix(hash).end());
        prefix.erase(prefix.end() - 4, prefix.end() - 2);
        prefix[1] -= 2;
        prefix[3] -= 2;
        if (isDigestAfter(prefix, hash, payload))
            return hash;
    }
    return std::nullopt;
}

bool looksLikeDigestInfo(ByteView payload) {
    return payload.size() > 4 && payload[0] == 0x30 && payload[1] == payload.size() - 2 && payload[2] == 0x30 &&
           payload[4] == 0x06;
}

std::optional<std::string> hashNamedIn(ByteView payload) {
    const std::uint8_t* next = payload.data();
    const OpenSslHandle<X509_SIG, X509_SIG_free> info(d2i_X509_SIG(nullptr, &next, static_cast<long>(payload.size())));
    if (!info) {
        ERR_clear_error();
        return std::nullopt;
    }
    const X509_ALGOR* algorithm = nullptr;
    X509_SIG_get0(info.get(), &algorithm, nullptr);
    if (const int known = OBJ_obj2nid(algorithm->algorithm); known != NID_undef)
        return OBJ_nid2sn(known);
    std::array<char, 80> digits{};
    OBJ_obj2txt(digits.data(), digits.size(), algorithm->algorithm, 1);
    return digits.data();
}

std::vector<BlockReading> readBlock(const RsaKey& key, const Algorithm& expected, ByteView block) {
    const auto payload = pkcs1Payload(block);
    if (!payload)
        return readPssBlock(key, expected, block);
    for (const Hash hash : allHashes)
        if (isDigestAfter(digestInfoPrefix(hash), hash, *payload))
            return {{{Scheme::Pkcs1, hash, hash}}};
    return {};
}

} // namespace sigmill
