#include "engines/opencl/known_answers.h"

#include "rsa/bignum.h"
#include "rsa/test_key.h"

#include <algorithm>

namespace sigmill::opencl {
namespace {

/// Below any modulus of that length.
Bytes randomNumber(std::size_t size, std::mt19937_64& random) {
    Bytes number(size);
    std::generate(number.begin() + 1, number.end(), [&] { return static_cast<std::uint8_t>(random()); });
    return number;
}

/// Adds valid attempts, each followed by one with a bit changed: in the digest, or in the block that was signed.
void addPairs(KnownAnswers& known, const TestKey& signer, std::uint32_t key, const Algorithm& algorithm, int pairs,
              std::mt19937_64& random) {
    const auto changeBit = [&](Bytes& bytes) {
        // The top two bytes stay, which keeps a number below the modulus.
        bytes[2 + random() % (bytes.size() - 2)] ^= static_cast<std::uint8_t>(1U << random() % 8);
    };
    for (int pair = 0; pair < pairs; ++pair) {
        Bytes digest = randomNumber(digestSize(algorithm, *signer.key()), random);
        Bytes signature = signer.sign(algorithm, digest, random);
        known.add(key, algorithm, signature, digest, true);
        if (pair % 2 == 0) {
            changeBit(digest);
        } else {
            Bytes block = recoverBlock(*signer.key(), signature);
            changeBit(block);
            signature = signer.signBlock(block);
        }
        known.add(key, algorithm, signature, digest, false);
    }
}

std::mt19937_64 randomFor(Shape shape) {
    return std::mt19937_64(shape.sizeClass + static_cast<unsigned>(shape.scheme));
}

} // namespace

void KnownAnswers::add(std::uint32_t key, const Algorithm& algorithm, ByteView signature, ByteView digest, bool valid) {
    if (!batch.add(key, algorithm, signature, digest))
        throw std::logic_error("A test signature is not below its modulus");
    attempts.push_back(static_cast<std::uint32_t>(attempts.size()));
    expected.push_back(valid ? 1 : 0);
}

KnownAnswers makeCanaries(Shape shape) {
    KnownAnswers known{shape};
    auto random = randomFor(shape);
    const TestKey signer(shape.sizeClass, 65537, 1);
    addPairs(known, signer, known.batch.addKey(signer.key()), {.scheme = shape.scheme}, 8, random);
    return known;
}

KnownAnswers makeSelfTest(Shape shape, bool forTables) {
    KnownAnswers known{shape};
    auto random = randomFor(shape);
    // Some drivers cut long loops short, which only the longest exponent at the full length shows.
    const TestKey longest(shape.sizeClass, UINT64_MAX - 58, 2);
    addPairs(known, longest, known.batch.addKey(longest.key()), {.scheme = shape.scheme}, 2, random);

    const TestKey shorter(shape.sizeClass - (forTables ? 7 : 71), 3, 3);
    const std::uint32_t key = known.batch.addKey(shorter.key());
    const bool hashed = shape.scheme == Scheme::Pkcs1 || shape.scheme == Scheme::Pss;
    for (const Hash hash : allHashes)
        if (hashed || hash == Hash::Sha256)
            addPairs(known, shorter, key, {shape.scheme, hash, hash, saltMax}, 2, random);
    return known;
}

KnownAnswers makeRandomTrials(unsigned sizeClass, std::span<const KeyRef> keys) {
    KnownAnswers known{{sizeClass, Scheme::Raw}};
    std::mt19937_64 random(std::random_device{}());
    for (const KeyRef& key : keys) {
        const Bytes signature = randomNumber(key->size(), random);
        known.add(known.batch.addKey(key), {.scheme = Scheme::Raw}, signature, recoverBlock(*key, signature), true);
    }
    return known;
}

} // namespace sigmill::opencl
