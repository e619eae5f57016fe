#pragma once

#include "crypto/rsa/test_key.h"
#include "engines/engine.h"

#include <map>

namespace sigmill::test {

/// `SIGMILL_TEST_SEED`, or 1.
std::uint64_t testSeed();

/// Whether `SIGMILL_TEST_ALL_SHAPES` asks that the other sizes be tested as thoroughly as 2048 bits, which is slow.
bool testsAllShapes();

/// Attempts of one shape, each with the answer that it was built to have.
class Trial {
public:
    explicit Trial(Shape shape);

    const Shape shape;
    /// Seeded by `testSeed` and the shape.
    std::mt19937_64 random;

    Bytes randomBytes(std::size_t size);
    /// Below the modulus under `raw`.
    Bytes randomDigest(const Algorithm& algorithm, const PublicKey& key);

    /// Throws std::logic_error for an attempt that no engine may be given.
    void add(const KeyRef& key, const Algorithm& algorithm, ByteView signature, ByteView digest, bool valid,
             std::string label);
    /// Adds a valid attempt, and the same with one bit of the digest changed.
    void addPair(const KeyRef& key, const Algorithm& algorithm, ByteView signature, ByteView digest,
                 const std::string& label);
    /// The same for a signature over a random digest.
    void addPair(const TestKey& signer, const Algorithm& algorithm, const std::string& label);

    std::size_t size() const { return batch_.size(); }
    /// Every attempt's index, in a seeded random order.
    std::vector<std::uint32_t> shuffled() const;
    Work work(std::span<const std::uint32_t> attempts) const { return {batch_, shape, attempts}; }

    /// Describes the first wrong answers. Empty if there is none.
    std::string faults(std::span<const std::uint32_t> attempts, ByteView accepted) const;
    /// The same after verifying. An exception or an incident is a fault too.
    std::string faultsOf(Engine& engine, std::span<const std::uint32_t> attempts) const;
    std::string faultsOf(Engine& engine) const { return faultsOf(engine, shuffled()); }

private:
    Batch batch_;
    std::map<const PublicKey*, std::uint32_t> keyIndices_;
    std::vector<bool> valid_;
    std::vector<std::string> labels_;
};

/// Counts bits from the lowest of a big-endian number.
Bytes withBitFlipped(ByteView number, std::size_t bit);

/// For a number of the modulus' length.
bool isBelowModulus(ByteView number, const PublicKey& key);

} // namespace sigmill::test
