#include "bench/pool_messages.h"

#include "base/encoding.h"
#include "bench/filler.h"

#include <fmt/format.h>

namespace sigmill {
namespace {

/// With an RSA-2048 signature, a token's line then has 950 bytes.
constexpr std::size_t realisticSignedBytes = 606;
constexpr std::size_t realisticLogBytesBesideToken = 201;
/// 2026-01-01.
constexpr std::uint64_t firstIssueTime = 1'767'225'600;

/// The `alg` of RFC 7518, 3.1 and RFC 8037, 3.1.
std::string_view poolTokenAlgorithm(const Algorithm& algorithm) {
    if (algorithm.scheme == Scheme::Ecdsa)
        return algorithm.hash == Hash::Sha384 ? "ES384" : "ES256";
    return algorithm.scheme == Scheme::Eddsa ? "EdDSA" : algorithm.scheme == Scheme::Pss ? "PS256" : "RS256";
}

/// An access token's claims (RFC 9068), of `size` bytes.
std::string realisticClaims(const PoolSpec& spec, std::size_t record, std::size_t size) {
    Filler filler(spec.seed, record);
    const std::array names{filler.uuid(), filler.uuid(), filler.hex(8)};
    const std::uint64_t issued = firstIssueTime + record / 1000;
    std::string claims = fmt::format(
        R"({{"iss":"https://login.example.com/realms/test","sub":"{}","aud":"https://api.example.com","iat":{},)"
        R"("exp":{},"jti":"{}","client_id":"web-shop","scope":"openid profile email orders:read orders:write",)"
        R"("email":"user-{}@example.com","roles":["customer"],"sid":")",
        names[0], issued, issued + 3600, names[1], names[2]);
    return claims + filler.hex(size - claims.size() - 2) + "\"}";
}

} // namespace

std::string poolText(const Pool& pool, std::size_t record) {
    std::string text = "Test message " + std::to_string(record + 1);
    // A raw message is a number below the modulus.
    if (!pool.spec().realistic || pool.algorithm().scheme == Scheme::Raw)
        return text;
    for (Filler filler(pool.spec().seed, record); text.size() < realisticSignedBytes;)
        text += " item " + filler.hex(8) + " was delivered";
    text.resize(realisticSignedBytes - 1);
    return text + '.';
}

std::string poolSigningInput(const Pool& pool, std::size_t record) {
    const std::string header =
        toBase64Url(asBytes(fmt::format(R"({{"alg":"{}","typ":"JWT","kid":"{}"}})",
                                        poolTokenAlgorithm(pool.algorithm()), Pool::keyName(pool.keyOf(record)))));
    const std::string claims =
        pool.spec().realistic ? realisticClaims(pool.spec(), record, (realisticSignedBytes - header.size() - 1) * 3 / 4)
                              : fmt::format(R"({{"iss":"sigmill","jti":"{}"}})", record + 1);
    return header + '.' + toBase64Url(asBytes(claims));
}

void appendLogLine(const PoolSpec& spec, std::uint64_t number, std::string_view token, std::string& text) {
    const std::size_t start = text.size();
    const std::uint64_t seconds = number / 1000;
    fmt::format_to(std::back_inserter(text), R"({{"time":"2026-01-01T{:02}:{:02}:{:02}.{:03}Z",)", seconds / 3600 % 24,
                   seconds / 60 % 60, seconds % 60, number % 1000);
    if (spec.realistic) {
        Filler filler(~spec.seed, number);
        const std::uint64_t draw = filler.number();
        fmt::format_to(std::back_inserter(text),
                       R"("level":"info","client":"192.0.2.{}","method":"GET","path":"/v1/orders/{}","status":200,)"
                       R"("ms":{},"trace":")",
                       draw % 256, draw >> 44, (draw >> 8) % 400);
        constexpr std::size_t closing = std::string_view("\",\"token\":\"\"}\n").size();
        (text += filler.hex(realisticLogBytesBesideToken - (text.size() - start) - closing)) += "\",";
    }
    ((text += R"("token":")") += token) += "\"}\n";
}

} // namespace sigmill
