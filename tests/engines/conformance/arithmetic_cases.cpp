#include "crypto/bignum.h"
#include "crypto/rsa/rsa_family.h"
#include "engines/conformance/cases.h"

#include <algorithm>
#include <set>

namespace sigmill::test {
namespace {

constexpr Algorithm rawAlgorithm{.scheme = Scheme::Raw};
constexpr std::array usualLimbBits{28U, 29U, 32U, 51U, 52U};

/// Runs of ones and zeros. For every other number, they begin and end where the limbs of some arithmetic do.
BigNum carryHeavyNumber(unsigned bits, std::mt19937_64& random) {
    const unsigned step = random() % 2 == 0 ? 1 : usualLimbBits[random() % usualLimbBits.size()];
    const unsigned longestRun = 1 + (bits >> random() % 6) / step;
    BigNum number;
    bool ones = random() % 2 == 0;
    for (unsigned bit = 0; bit < bits; ones = !ones) {
        const unsigned end = std::min(bits, bit + step * static_cast<unsigned>(1 + random() % longestRun));
        for (; bit < end; ++bit)
            if (ones)
                BN_set_bit(number, static_cast<int>(bit));
    }
    return number;
}

KeyRef keyAround(BigNum number, unsigned bits, std::uint64_t exponent) {
    BN_set_bit(number, 0);
    BN_set_bit(number, static_cast<int>(bits - 1));
    return makeRsaKey(number.bytes((bits + 7) / 8), exponent);
}

/// 2^bits - 1, 2^(bits - 1) + 1, and a modulus of runs.
std::vector<KeyRef> carryHeavyKeys(unsigned bits, std::uint64_t exponent, std::mt19937_64& random) {
    BigNum ones;
    BN_set_bit(ones, static_cast<int>(bits));
    BN_sub_word(ones, 1);
    return {keyAround(std::move(ones), bits, exponent), keyAround(BigNum(), bits, exponent),
            keyAround(carryHeavyNumber(bits, random), bits, exponent)};
}

/// 0, 1, 2, n - 1, n - 2, and then carry-heavy numbers and their distances from n.
Bytes edgeOperand(const PublicKey& key, std::size_t index, std::mt19937_64& random) {
    BigNum number = index < 5 ? BigNum(index < 3 ? index : index - 2) : carryHeavyNumber(key.bits(), random);
    const BigNum modulus(key.rsa().modulus());
    if (index < 5 ? index >= 3 : index % 4 == 0)
        BN_set_negative(number, 1);
    BN_nnmod(number, number, modulus, bigNumContext());
    return number.bytes(key.signatureSize());
}

void addPower(Trial& trial, const KeyRef& key, ByteView signature, const std::string& label) {
    const Bytes power = recoverBlock(key->rsa(), signature);
    trial.addPair(key, rawAlgorithm, signature, power, label);
    BigNum congruent(power);
    BN_add(congruent, congruent, BigNum(key->rsa().modulus()));
    if (static_cast<std::size_t>(BN_num_bytes(congruent)) == key->signatureSize())
        trial.add(key, rawAlgorithm, signature, congruent.bytes(key->signatureSize()), false, label + ", with n added");
}

void addEdgeOperands(Trial& trial, const std::vector<KeyRef>& keys, std::size_t count) {
    for (std::size_t key = 0; key < keys.size(); ++key)
        for (std::size_t index = 0; index < count; ++index)
            addPower(trial, keys[key], edgeOperand(*keys[key], index, trial.random),
                     Note("operand %1 under modulus %2", index, key).english());
}

} // namespace

unsigned shortestBits(unsigned sizeClass) {
    const auto* const place = std::ranges::find(sizeClasses, sizeClass);
    return place == sizeClasses.begin() ? RsaKey::minBits : place[-1] + 1;
}

void carryHeavyOperands(Trial& trial) {
    const unsigned bits = trial.shape.sizeClass;
    for (const std::uint64_t exponent : {3, 3, 3, 65537})
        addEdgeOperands(trial, carryHeavyKeys(bits, exponent, trial.random), 65536 / bits + 2);
}

void carryHeavyOperandsUnderFewKeys(Trial& trial) {
    const unsigned bits = trial.shape.sizeClass;
    addEdgeOperands(trial, carryHeavyKeys(bits, 65537, trial.random), 300);
    addEdgeOperands(trial, carryHeavyKeys(bits - 7, 7, trial.random), 300);
}

void edgeResults(Trial& trial) {
    for (const unsigned bits : {trial.shape.sizeClass, trial.shape.sizeClass - 1}) {
        const TestKey signer(bits, 3, trial.random());
        for (std::size_t index = 0; index < (1 << 19) / bits; ++index)
            addPower(trial, signer.key(), signer.signBlock(edgeOperand(*signer.key(), index, trial.random)),
                     "result " + std::to_string(index));
    }
    // Under a square modulus, a power of something other than 0 is 0, which lazy reductions leave as n.
    BigNum root = carryHeavyNumber(trial.shape.sizeClass / 2, trial.random);
    BN_set_bit(root, 0);
    BN_set_bit(root, static_cast<int>(trial.shape.sizeClass / 2 - 1));
    BigNum square;
    BN_sqr(square, root, bigNumContext());
    const auto key = makeRsaKey(square.bytes(trial.shape.sizeClass / 8), 3);
    addPower(trial, key, root.bytes(key->signatureSize()), "the root of the modulus");
}

void boundaryLengths(Trial& trial) {
    const unsigned longest = trial.shape.sizeClass;
    const unsigned shortest = shortestBits(longest);
    std::set lengths{shortest, shortest + 1, longest, longest - 1, longest - 2, longest - 7, longest - 8};
    for (const unsigned limbBits : usualLimbBits) {
        const unsigned boundary = (longest - 1) / limbBits * limbBits;
        lengths.insert({boundary - 1, boundary, boundary + 1});
    }
    for (const unsigned bits : lengths) {
        for (const KeyRef& key : carryHeavyKeys(bits, 3, trial.random)) {
            addPower(trial, key, edgeOperand(*key, 3, trial.random), "n - 1");
            addPower(trial, key, edgeOperand(*key, 5, trial.random), "a carry-heavy signature");
            addPower(trial, key, trial.randomDigest(rawAlgorithm, *key), "a random signature");
        }
    }
}

void exponentLengths(Trial& trial) {
    const unsigned bits = trial.shape.sizeClass;
    std::set<std::uint64_t> exponents{3, 5, 43147, (std::uint64_t{1} << 32) + 1, UINT64_MAX};
    if (bits <= 2048) {
        exponents.insert({UINT32_MAX, (std::uint64_t{1} << 63) + 1});
        for (unsigned length = 2; length <= 64; ++length)
            exponents.insert((trial.random() | std::uint64_t{1} << 63) >> (64 - length) | 1);
    }
    for (const std::uint64_t exponent : exponents) {
        const KeyRef key = keyAround(BigNum(trial.randomBytes(bits / 8)), bits, exponent);
        addPower(trial, key, trial.randomDigest(rawAlgorithm, *key), "a random signature");
        addPower(trial, key, edgeOperand(*key, 3, trial.random), "n - 1");
    }
}

} // namespace sigmill::test
