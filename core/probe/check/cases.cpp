#include "probe/check/cases.h"

#include "crypto/bignum.h"
#include "crypto/curves/curve_cases.h"
#include "crypto/ecdsa/ecdsa.h"
#include "crypto/eddsa/eddsa.h"
#include "crypto/rsa/test_key.h"
#include "engines/openssl/openssl_engine.h"

#include <algorithm>

namespace sigmill {
namespace {

struct CaseKey {
    unsigned bits = 0;
    std::uint64_t exponent = 0;
    unsigned cases = 0;
};

/// Full length under the usual exponent and under the longest, then lengths that end inside a word.
std::array<CaseKey, 4> caseKeys(unsigned sizeClass, const CaseOptions& options, std::mt19937_64& random) {
    const std::uint64_t longest = ~std::uint64_t{0} >> (64 - options.exponentBits);
    const std::uint64_t usual = std::min<std::uint64_t>(65537, longest);
    const auto shorter = static_cast<unsigned>(sizeClass - 2 - random() % (options.forTables ? 6 : sizeClass / 8));
    return {{{sizeClass, usual, options.perKey},
             {sizeClass, longest, (options.perKey + 3) / 4},
             {sizeClass - 1, 3, options.perKey},
             {shorter, usual, options.perKey}}};
}

/// A number below 2^bits in which most 32-bit words are next to an overflow.
Bytes carryHeavyNumber(unsigned bits, std::mt19937_64& random) {
    constexpr std::array<std::uint32_t, 8> edges{~0U, ~0U, ~0U, 0, 0, 1, 1U << 31, ~1U};
    Bytes number((bits + 7) / 8);
    std::uint32_t word = 0;
    for (std::size_t place = 0; place < number.size(); ++place) {
        // Keeping the last word makes runs, which carries must cross.
        if (place % 4 == 0 && random() % 2 == 0)
            word = random() % 8 == 0 ? static_cast<std::uint32_t>(random()) : edges[random() % edges.size()];
        number[number.size() - 1 - place] = static_cast<std::uint8_t>(word >> place % 4 * 8);
    }
    number.front() &= static_cast<std::uint8_t>(0xff >> (7 - (bits - 1) % 8));
    return number;
}

void addCase(KnownAnswers& cases, std::uint32_t key, const Algorithm& algorithm, ByteView signature, Bytes digest,
             std::mt19937_64& random) {
    // Only a valid case notices wrong arithmetic, so most are.
    const bool valid = cases.batch.size() % 4 != 3;
    if (!valid)
        digest[random() % digest.size()] ^= static_cast<std::uint8_t>(1 << random() % 8);
    cases.add(key, algorithm, signature, digest, valid);
}

void addCarryHeavyCases(KnownAnswers& cases, const CaseKey& wanted, std::mt19937_64& random) {
    Bytes modulus = carryHeavyNumber(wanted.bits, random);
    modulus.front() |= static_cast<std::uint8_t>(1 << (wanted.bits - 1) % 8);
    modulus.back() |= 1;
    const auto key = makeRsaKey(modulus, wanted.exponent);
    const std::uint32_t index = cases.batch.addKey(key);
    for (unsigned i = 0; i < wanted.cases; ++i) {
        BigNum signature(carryHeavyNumber(wanted.bits - 1, random));
        if (i == 0)
            signature = BigNum(std::uint64_t{1});
        // Every other one lies as far below the modulus, starting with n - 1.
        if (i % 2 == 0)
            BN_sub(signature, BigNum(modulus), signature);
        const Bytes bytes = signature.bytes(modulus.size());
        addCase(cases, index, {.scheme = Scheme::Raw}, bytes, recoverBlock(key->rsa(), bytes), random);
    }
}

void addSignedCases(KnownAnswers& cases, const CaseKey& wanted, std::mt19937_64& random) {
    const TestKey key(wanted.bits, wanted.exponent, random());
    const std::uint32_t index = cases.batch.addKey(key.key());
    for (unsigned i = 0; i < wanted.cases; ++i) {
        // Each pair of an exponent and a hash takes a work-group of its own, so the cheapest exponent gets the variety.
        const Hash hash = wanted.exponent == 3 ? allHashes[i % allHashes.size()] : Hash::Sha256;
        const Algorithm algorithm{.scheme = cases.shape.scheme, .hash = hash, .mgf1 = hash};
        Bytes digest(payloadSize(algorithm, *key.key()));
        std::ranges::generate(digest, [&] { return static_cast<std::uint8_t>(random()); });
        addCase(cases, index, algorithm, key.sign(algorithm, digest, random), digest, random);
    }
}

} // namespace

KnownAnswers makeCases(Shape shape, const CaseOptions& options) {
    KnownAnswers cases{shape};
    std::mt19937_64 random(options.seed);
    for (const CaseKey& key : caseKeys(shape.sizeClass, options, random))
        (shape.scheme == Scheme::Raw ? addCarryHeavyCases : addSignedCases)(cases, key, random);
    return cases;
}

KnownAnswers makeOrdinaryCases(Curve curve, std::uint64_t seed, std::size_t pairs) {
    CurveCases cases(curve, seed);
    const std::array signers{cases.signers.key(0), cases.signers.key(1)};
    for (std::size_t pair = 0; pair < pairs; ++pair) {
        Algorithm algorithm = usualAlgorithm(curve);
        const Hash hash = allHashes[pair % allHashes.size()];
        if (signsHash(algorithm.scheme))
            algorithm.hash = algorithm.mgf1 = hash;
        cases.addPair(signers[2 * pair / pairs], algorithm, digestSize(hash));
    }
    return inOneBatch(shapeOf(curve), cases.known);
}

KnownAnswers makeEdgeCases(Curve curve, std::uint64_t seed) {
    // No window of the check is a multiple of it, so the collisions fall at every place within one.
    constexpr unsigned stride = 11;
    return inOneBatch(shapeOf(curve),
                      curve == Curve::Ed25519 ? ed25519EdgeCases(seed, stride) : ecdsaEdgeCases(curve, seed, stride));
}

KnownAnswers withBusyKeys(const KnownAnswers& cases) {
    constexpr std::size_t leastPerKey = 256;
    KnownAnswers busy{cases.shape};
    for (const KeyRef& key : cases.batch.keys()) {
        const std::uint32_t index = busy.batch.addKey(key);
        for (const std::size_t start = busy.attempts.size(); busy.attempts.size() < start + leastPerKey;)
            for (const std::uint32_t place : cases.attempts)
                if (const Attempt& attempt = cases.batch[place]; attempt.key == index)
                    busy.add(index, attempt.algorithm, cases.batch.signature(attempt), cases.batch.payload(attempt),
                             cases.expected[place] != 0);
    }
    return busy;
}

void confirmWithOpenSsl(const KnownAnswers& cases) {
    if (countMistakes(*makeOpenSslEngine(), cases, {}) > 0)
        throw Error(Note(PHRASE("core", "OpenSSL does not confirm the answers that the check expects.")));
}

std::size_t countMistakes(Engine& engine, const KnownAnswers& cases, const std::stop_token& stop) {
    Bytes accepted(cases.expected.size());
    engine.verify(cases.work(), accepted, stop);
    return static_cast<std::size_t>(std::ranges::count_if(
        cases.attempts, [&](std::uint32_t index) { return accepted[index] != cases.expected[index]; }));
}

} // namespace sigmill
