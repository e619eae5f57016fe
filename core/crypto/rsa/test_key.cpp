#include "crypto/rsa/test_key.h"

#include "crypto/rsa/fdh.h"
#include "crypto/rsa/padding.h"
#include "crypto/word_modulus.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

namespace sigmill {
namespace {

/// A number in 64-bit words, the lowest first.
using TestNumber = std::vector<std::uint64_t>;

TestNumber testNumberOf(ByteView bigEndian) {
    TestNumber number((bigEndian.size() + 7) / 8);
    for (std::size_t place = 0; place < bigEndian.size(); ++place)
        number[place / 8] |= std::uint64_t{bigEndian[bigEndian.size() - 1 - place]} << place % 8 * 8;
    return number;
}

Bytes testNumberBytes(const TestNumber& number, std::size_t size) {
    Bytes bigEndian(size);
    for (std::size_t place = 0; place < std::min(size, number.size() * 8); ++place)
        bigEndian[size - 1 - place] = static_cast<std::uint8_t>(number[place / 8] >> place % 8 * 8);
    return bigEndian;
}

unsigned testNumberBits(const TestNumber& number) {
    return static_cast<unsigned>(number.size() * 64) - static_cast<unsigned>(std::countl_zero(number.back()));
}

/// number = number * factor + addend.
void scaleAndAdd(TestNumber& number, std::uint64_t factor, std::uint64_t addend) {
    for (std::uint64_t& word : number) {
        const WordModulus::Wide sum = WordModulus::Wide{word} * factor + addend;
        word = static_cast<std::uint64_t>(sum);
        addend = static_cast<std::uint64_t>(sum >> 64);
    }
    if (addend != 0)
        number.push_back(addend);
}

std::uint64_t wordResidue(const TestNumber& number, const WordModulus& prime) {
    // Horner's rule gives number / R, since each word enters divided by R.
    std::uint64_t residue = 0;
    for (auto word = number.rbegin(); word != number.rend(); ++word)
        residue = prime.reduced(prime.timesR(residue) + prime.multiply(*word, 1));
    return prime.timesR(residue);
}

/// Miller-Rabin with bases that decide every odd number between 37 and 2^64.
bool isWordPrime(std::uint64_t candidate) {
    constexpr std::array<std::uint64_t, 12> bases{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
    if (std::ranges::any_of(bases, [&](std::uint64_t base) { return candidate % base == 0; }))
        return false;
    const WordModulus modulus(candidate);
    const int twos = std::countr_zero(candidate - 1);
    return std::ranges::all_of(bases, [&](std::uint64_t base) {
        std::uint64_t power = modulus.power(base, (candidate - 1) >> twos);
        if (power == 1)
            return true;
        for (int round = 1; round < twos && power != candidate - 1; ++round)
            power = modulus.multiply(modulus.timesR(power), power);
        return power == candidate - 1;
    });
}

/// 1/number modulo a coprime modulus below 2^62, by Euclid's algorithm.
std::uint64_t wordInverse(std::uint64_t number, std::uint64_t modulus) {
    std::int64_t coefficient = 1;
    std::int64_t previous = 0;
    std::uint64_t larger = modulus;
    for (number %= modulus; number != 0; larger = std::exchange(number, larger % number))
        previous = std::exchange(coefficient, previous - static_cast<std::int64_t>(larger / number) * coefficient);
    return static_cast<std::uint64_t>(previous) + (previous < 0 ? modulus : 0);
}

std::size_t testSaltSize(const Algorithm& algorithm, unsigned bits) {
    Algorithm longest = algorithm;
    longest.salt = saltMax;
    const int usual = std::min(static_cast<int>(digestSize(algorithm.hash)), demandedSalt(longest, bits).value_or(0));
    return static_cast<std::size_t>(std::max(0, demandedSalt(algorithm, bits).value_or(usual)));
}

} // namespace

/// A list that ends in the latest prime, so that a family's keys can share the rest.
struct TestKey::Primes {
    std::shared_ptr<const Primes> earlier;
    WordModulus prime;
    std::uint64_t privateExponent;
    /// R / the product of the earlier primes, modulo this one.
    std::uint64_t earlierInverse;
    TestNumber product;

    /// Null unless `candidate` is a new prime that suits the exponent.
    static std::shared_ptr<const Primes> extend(const std::shared_ptr<const Primes>& earlier, std::uint64_t candidate,
                                                std::uint64_t exponent) {
        if (!isWordPrime(candidate) || std::gcd(exponent, candidate - 1) != 1)
            return nullptr;
        const WordModulus prime(candidate);
        TestNumber product = earlier ? earlier->product : TestNumber{1};
        const std::uint64_t residue = wordResidue(product, prime);
        if (residue == 0)
            return nullptr;
        scaleAndAdd(product, candidate, 0);
        return std::make_shared<Primes>(Primes{earlier, prime, wordInverse(exponent, candidate - 1),
                                               prime.timesR(wordInverse(residue, candidate)), std::move(product)});
    }

    /// Garner's algorithm: adding a multiple of the earlier primes makes the signature right modulo one more.
    TestNumber sign(const TestNumber& message) const {
        const std::uint64_t wanted = prime.power(wordResidue(message, prime), privateExponent);
        if (!earlier)
            return {wanted};
        TestNumber signature = earlier->sign(message);
        const std::uint64_t factor =
            prime.multiply(wanted + prime.value() - wordResidue(signature, prime), earlierInverse);
        signature.resize(earlier->product.size() + 1);
        WordModulus::Wide carry = 0;
        for (std::size_t place = 0; place < earlier->product.size(); ++place, carry >>= 64) {
            carry += WordModulus::Wide{earlier->product[place]} * factor + signature[place];
            signature[place] = static_cast<std::uint64_t>(carry);
        }
        signature.back() = static_cast<std::uint64_t>(carry);
        return signature;
    }
};

TestKey::TestKey(unsigned bits, std::uint64_t exponent, std::uint64_t seed) {
    if (bits < RsaKey::minBits || bits > RsaKey::maxBits || exponent % 2 == 0 || exponent == 1)
        throw BadKey(Note(PHRASE("core", "A test key has %1 to %2 bits and an odd exponent of at least 3."),
                          RsaKey::minBits, RsaKey::maxBits));
    // Keys of one seed but different lengths should not share their primes.
    std::mt19937_64 random(seed ^ std::uint64_t{bits} << 48);
    // The primes share the bits evenly, which leaves each below 2^62. The last must complete the length exactly.
    for (unsigned missing = bits / 58 + 1; missing > 0;) {
        const unsigned primeBits = (bits - (primes_ ? testNumberBits(primes_->product) : 1)) / missing + 1;
        const std::uint64_t topBit = missing > 1 ? std::uint64_t{1} << (primeBits - 1) : 0;
        auto longer = Primes::extend(primes_, random() >> (64 - primeBits) | topBit | 1, exponent);
        if (longer && (missing > 1 || testNumberBits(longer->product) == bits)) {
            primes_ = std::move(longer);
            --missing;
        }
    }
    key_ = makeRsaKey(testNumberBytes(primes_->product, (bits + 7) / 8), exponent);
}

Bytes TestKey::signBlock(ByteView block) const {
    return testNumberBytes(primes_->sign(testNumberOf(block)), key_->signatureSize());
}

Bytes TestKey::sign(const Algorithm& algorithm, ByteView digest, std::mt19937_64& random) const {
    if (algorithm.scheme == Scheme::Raw)
        return signBlock(digest);
    Bytes block(key_->signatureSize());
    bool fits = true;
    if (algorithm.scheme == Scheme::Fdh) {
        expandFdh(key_->rsa(), digest, block);
    } else if (algorithm.scheme == Scheme::Pkcs1) {
        fits = encodePkcs1(digestInfoPrefix(algorithm.hash), digest, block);
    } else {
        Bytes salt(testSaltSize(algorithm, key_->bits()));
        std::ranges::generate(salt, [&] { return static_cast<std::uint8_t>(random()); });
        fits = encodePss(key_->rsa(), algorithm, digest, salt, block);
    }
    if (!fits)
        throw Error(Note(PHRASE("core", "A %1-bit key is too short for %2 with %3."), key_->bits(),
                         name(algorithm.scheme), title(algorithm.hash)));
    return signBlock(block);
}

TestKey TestKeyFamily::key(std::uint64_t index) const {
    const TestKey::Primes& last = *first_.primes_;
    const RsaKey& model = first_.key()->rsa();
    // Each index searches its own stretch of numbers, far longer than any gap between primes. The stretches lead
    // towards the middle of the moduli of this length, so the length stays.
    const unsigned secondBit = model.bits() - 2;
    const bool inUpperHalf = (last.product[secondBit / 64] >> secondBit % 64 & 1) != 0;
    const std::uint64_t distance = (index + 1) << 16;
    std::uint64_t candidate = inUpperHalf ? last.prime.value() - distance : last.prime.value() + distance;
    for (;; candidate += 2)
        if (auto primes = TestKey::Primes::extend(last.earlier, candidate, model.shortExponent())) {
            auto key = makeRsaKey(testNumberBytes(primes->product, model.size()), model.exponent());
            return {std::move(primes), std::move(key)};
        }
}

} // namespace sigmill
