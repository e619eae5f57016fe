#include "crypto/bignum.h"
#include "crypto/rsa/fdh.h"
#include "crypto/rsa/padding.h"
#include "crypto/rsa/rsa_family.h"
#include "engines/conformance/cases.h"

#include <algorithm>

namespace sigmill::test {
namespace {

int longestSalt(Hash hash, unsigned bits) {
    return demandedSalt({Scheme::Pss, hash, hash, saltMax}, bits).value_or(0);
}

bool fitsModulus(const Algorithm& algorithm, const PublicKey& key) {
    if (algorithm.scheme == Scheme::Pkcs1)
        return digestInfoPrefix(algorithm.hash).size() + digestSize(algorithm.hash) + 11 <= key.signatureSize();
    return algorithm.scheme != Scheme::Pss || longestSalt(algorithm.hash, key.bits()) >= 0;
}

void addBitChanges(Trial& trial, const TestKey& signer) {
    const KeyRef& key = signer.key();
    const Algorithm algorithm{.scheme = trial.shape.scheme};
    Bytes digest;
    Bytes signature;
    Bytes block;
    // The modulus' top bit, which both paddings leave clear, can be set only in a small enough block.
    for (int tries = 0; tries < 100; ++tries) {
        digest = trial.randomDigest(algorithm, *key);
        signature = signer.sign(algorithm, digest, trial.random);
        block = recoverBlock(key->rsa(), signature);
        if (isBelowModulus(withBitFlipped(block, key->bits() - 1), *key))
            break;
    }
    // The cost grows with the cube of the length. A sample still takes several bits of every word, and the top ones.
    const unsigned step = key->bits() <= 2048 || testsAllShapes() ? 1 : key->bits() / 1024 * 2 - 1;
    for (unsigned bit = 0; bit<key->bits(); bit += key->bits() - bit> 32 ? step : 1) {
        if (const Bytes changed = withBitFlipped(block, bit); isBelowModulus(changed, *key))
            trial.add(key, algorithm, signer.signBlock(changed), digest, false, "block bit " + std::to_string(bit));
        if (bit / step % 37 == 0)
            trial.add(key, algorithm, signature, digest, true, "unchanged");
    }
    for (unsigned bit = 0; bit < 8 * std::min(digest.size(), maxDigestSize); bit += step)
        trial.add(key, algorithm, signature, withBitFlipped(digest, bit), false, "digest bit " + std::to_string(bit));
}

void addForgedPkcs1(Trial& trial, const TestKey& signer, Hash hash) {
    const Algorithm algorithm{Scheme::Pkcs1, hash, hash};
    const Bytes digest = trial.randomDigest(algorithm, *signer.key());
    const Bytes prefix(digestInfoPrefix(hash).begin(), digestInfoPrefix(hash).end());
    const auto add = [&](ByteView front, ByteView back, bool valid, const char* label) {
        Bytes block(signer.key()->signatureSize());
        encodePkcs1(front, back, block);
        trial.add(signer.key(), algorithm, signer.signBlock(block), digest, valid, label);
    };
    add(prefix, digest, true, "a proper block");
    add({}, digest, false, "no DigestInfo");
    Bytes trailing = digest;
    trailing.resize(digest.size() + 8);
    add(prefix, trailing, false, "bytes after the digest");
    Bytes withoutNull = prefix;
    withoutNull.erase(withoutNull.end() - 4, withoutNull.end() - 2);
    withoutNull[1] -= 2;
    withoutNull[3] -= 2;
    add(withoutNull, digest, false, "no NULL parameters");
    for (const Hash other : allHashes)
        if (other != hash && digestSize(other) == digest.size())
            add(digestInfoPrefix(other), digest, false, "another hash's DigestInfo");
}

/// Signs with one salt length, and verifies under each rule.
void addSaltRules(Trial& trial, const TestKey& signer, int length) {
    Algorithm algorithm{.scheme = Scheme::Pss, .salt = static_cast<Salt>(length)};
    const Bytes digest = trial.randomDigest(algorithm, *signer.key());
    const Bytes signature = signer.sign(algorithm, digest, trial.random);
    const int longest = longestSalt(algorithm.hash, signer.key()->bits());
    for (const auto& [rule, valid] : std::initializer_list<std::pair<int, bool>>{{saltAuto, true},
                                                                                 {saltDigest, length == 32},
                                                                                 {saltMax, length == longest},
                                                                                 {0, length == 0},
                                                                                 {31, length == 31},
                                                                                 {longest + 1, false},
                                                                                 {INT16_MAX, false}}) {
        algorithm.salt = static_cast<Salt>(rule);
        trial.add(signer.key(), algorithm, signature, digest, valid, "a salt of " + std::to_string(length));
    }
}

void addPssRules(Trial& trial, const TestKey& signer) {
    const KeyRef& key = signer.key();
    const int longest = longestSalt(Hash::Sha256, key->bits());
    for (const int length : {0, 1, 31, 32, 33, longest - 1, longest})
        addSaltRules(trial, signer, length);
    for (const Hash hash : allHashes) {
        const Algorithm open{Scheme::Pss, hash, hash};
        // Each length ends the hashed salt at another place in the hash's block.
        const int step = key->bits() <= 2048 ? 1 : 29;
        for (int length = longestSalt(hash, key->bits()); length >= 0; length -= step) {
            const Bytes digest = trial.randomDigest(open, *key);
            const Bytes signature =
                signer.sign({Scheme::Pss, hash, hash, static_cast<Salt>(length)}, digest, trial.random);
            trial.add(key, open, signature, digest, true, "a salt of " + std::to_string(length));
        }
        const std::size_t shift = 1 + trial.random() % (allHashes.size() - 1);
        const Algorithm mixed{Scheme::Pss, hash,
                              allHashes[(static_cast<std::size_t>(hash) + shift) % allHashes.size()]};
        const Bytes digest = trial.randomDigest(mixed, *key);
        const Bytes signature = signer.sign(mixed, digest, trial.random);
        trial.addPair(key, mixed, signature, digest, "MGF1 over another hash");
        trial.add(key, open, signature, digest, false, "an unexpected MGF1");
    }
    // Clearing the 01 before an empty salt leaves nothing but zeros to search.
    const Algorithm unsalted{.scheme = Scheme::Pss, .salt = 0};
    const Bytes digest = trial.randomDigest(unsalted, *key);
    const Bytes block = recoverBlock(key->rsa(), signer.sign(unsalted, digest, trial.random));
    const Bytes signature = signer.signBlock(withBitFlipped(block, 8 * (digest.size() + 1)));
    for (const Algorithm& algorithm : {unsalted, Algorithm{.scheme = Scheme::Pss}})
        trial.add(key, algorithm, signature, digest, false, "no separator");
}

/// Under 3n, a third of the signatures satisfy the equation and still share a factor with the modulus.
void addFdhFactors(Trial& trial) {
    const TestKey signer(trial.shape.sizeClass - 2, 5, trial.random());
    const BigNum cofactor(signer.key()->rsa().modulus());
    BigNum modulus(signer.key()->rsa().modulus());
    BN_mul_word(modulus, 3);
    const auto key = makeRsaKey(modulus.bytes(trial.shape.sizeClass / 8), 5);
    for (int index = 0; index < 40; ++index) {
        const Bytes digest = trial.randomBytes(maxDigestSize);
        Bytes block(key->signatureSize());
        expandFdh(key->rsa(), digest, block);
        // An odd power changes nothing modulo 3.
        const BN_ULONG residue = BN_mod_word(BigNum(block), 3);
        BigNum signature(signer.signBlock(block));
        while (BN_mod_word(signature, 3) != residue)
            BN_add(signature, signature, cofactor);
        trial.add(key, {.scheme = Scheme::Fdh}, signature.bytes(key->signatureSize()), digest, residue != 0,
                  residue != 0 ? "coprime" : "a multiple of 3");
    }
}

} // namespace

void everyHashAndLength(Trial& trial) {
    const auto [longest, scheme] = trial.shape;
    const bool hashed = scheme == Scheme::Pkcs1 || scheme == Scheme::Pss;
    const unsigned shortest = shortestBits(longest);
    std::vector lengths{shortest, longest - 7, longest};
    if (longest <= 2048)
        lengths.insert(lengths.end(), {shortest + 9, shortest + 10, longest - 24, longest - 14, longest - 1});
    // SHA-512's DigestInfo fits from 745 bits on.
    if (longest == sizeClasses.front())
        lengths.insert(lengths.end(), {744, 745});
    for (const unsigned bits : lengths) {
        const TestKey signer(bits, 3, trial.random());
        const KeyRef& key = signer.key();
        for (const Hash hash : allHashes) {
            const Algorithm algorithm = hashed ? Algorithm{scheme, hash, hash} : Algorithm{.scheme = scheme};
            if (fitsModulus(algorithm, *key))
                trial.addPair(signer, algorithm, "a random digest");
            else
                trial.add(key, algorithm, signer.sign({scheme, Hash::Sha1, Hash::Sha1}, Bytes(20), trial.random),
                          Bytes(digestSize(hash)), false, "a modulus too short for the hash");
            if (hashed)
                trial.add(key, algorithm, Bytes(key->signatureSize()), Bytes(digestSize(hash)), false,
                          "nothing but zeros");
        }
    }
}

void singleBitChanges(Trial& trial) {
    addBitChanges(trial, TestKey(trial.shape.sizeClass, 3, trial.random()));
    // At 1 modulo 8 bits, a PSS encoding is a byte shorter than its block.
    if (trial.shape.sizeClass <= 2048)
        addBitChanges(trial, TestKey(trial.shape.sizeClass - 7, 3, trial.random()));
}

void fewKeys(Trial& trial) {
    const auto [longest, scheme] = trial.shape;
    for (const unsigned bits : {longest, longest, longest - 7}) {
        const TestKey signer(bits, 65537, trial.random());
        for (unsigned index = 0; index < (longest == 2048 ? 400 : (1U << 16) / longest); ++index)
            trial.addPair(signer, {.scheme = scheme}, "a random digest");
    }
}

void manyKeys(Trial& trial) {
    const auto [bits, scheme] = trial.shape;
    const TestKeyFamily family(bits, bits <= 2048 ? 65537 : 3, trial.random());
    for (unsigned index = 0; index <= (bits <= 2048 ? 256 : (1U << 17) / bits); ++index)
        trial.addPair(family.key(index), {.scheme = scheme}, "key " + std::to_string(index));
}

void schemeRules(Trial& trial) {
    const TestKey signer(trial.shape.sizeClass, 3, trial.random());
    if (trial.shape.scheme == Scheme::Pkcs1) {
        for (const Hash hash : allHashes)
            addForgedPkcs1(trial, signer, hash);
    } else if (trial.shape.scheme == Scheme::Pss) {
        addPssRules(trial, signer);
    } else {
        addFdhFactors(trial);
    }
}

} // namespace sigmill::test
