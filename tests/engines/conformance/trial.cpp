#include "engines/conformance/trial.h"
#include "engines/runs.h"

#include <algorithm>
#include <cstdlib>
#include <numeric>

namespace sigmill::test {

std::uint64_t testSeed() {
    const char* seed = std::getenv("SIGMILL_TEST_SEED");
    return seed != nullptr ? std::stoull(seed) : 1;
}

bool testsAllShapes() {
    return std::getenv("SIGMILL_TEST_ALL_SHAPES") != nullptr;
}

Trial::Trial(Shape shape)
    : shape(shape), random(testSeed() << 16 | shape.sizeClass | static_cast<unsigned>(shape.scheme)) {}

Bytes Trial::randomBytes(std::size_t size) {
    Bytes bytes(size);
    std::ranges::generate(bytes, [&] { return static_cast<std::uint8_t>(random()); });
    return bytes;
}

Bytes Trial::randomDigest(const Algorithm& algorithm, const PublicKey& key) {
    Bytes digest = randomBytes(payloadSize(algorithm, key));
    if (algorithm.scheme == Scheme::Raw)
        digest.front() %= key.rsa().modulus().front();
    return digest;
}

void Trial::add(const KeyRef& key, const Algorithm& algorithm, ByteView signature, ByteView digest, bool valid,
                std::string label) {
    const auto [entry, isNew] = keyIndices_.try_emplace(key.get());
    if (isNew)
        entry->second = batch_.addKey(key);
    if (shapeOf(*key, algorithm.scheme) != shape || !batch_.add(entry->second, algorithm, signature, digest))
        throw std::logic_error("this attempt does not belong in the trial: " + label);
    valid_.push_back(valid);
    labels_.push_back(std::move(label));
}

void Trial::addPair(const KeyRef& key, const Algorithm& algorithm, ByteView signature, ByteView digest,
                    const std::string& label) {
    add(key, algorithm, signature, digest, true, label);
    const std::size_t bit = random() % (8 * digest.size());
    add(key, algorithm, signature, withBitFlipped(digest, bit), false,
        label + ", with bit " + std::to_string(bit) + " of the digest changed");
}

void Trial::addPair(const TestKey& signer, const Algorithm& algorithm, const std::string& label) {
    const Bytes digest = randomDigest(algorithm, *signer.key());
    addPair(signer.key(), algorithm, signer.sign(algorithm, digest, random), digest, label);
}

std::vector<std::uint32_t> Trial::shuffled() const {
    std::vector<std::uint32_t> attempts(size());
    std::iota(attempts.begin(), attempts.end(), 0);
    std::ranges::shuffle(attempts, std::mt19937_64(testSeed()));
    return attempts;
}

std::string Trial::faults(std::span<const std::uint32_t> attempts, ByteView accepted) const {
    constexpr std::size_t described = 4;
    std::size_t wrong = 0;
    std::string lines;
    for (std::size_t place = 0; place < attempts.size(); ++place) {
        const std::uint32_t index = attempts[place];
        if (accepted[place] == (valid_[index] ? 1 : 0) || ++wrong > described)
            continue;
        const Algorithm& algorithm = batch_[index].algorithm;
        const PublicKey& key = batch_.key(batch_[index]);
        lines += Note("\n  place %1 got %2: %3 (%4 bits, e = %5, %6, MGF1 %7, salt %8)", place, accepted[place],
                      labels_[index], key.bits(), kindOf(key, algorithm).exponent, name(algorithm.hash),
                      name(algorithm.mgf1), saltName(algorithm.salt))
                     .english();
    }
    return wrong == 0 ? ""
                      : Note("%1 of %2 answers are wrong under SIGMILL_TEST_SEED=%3:%4", wrong, attempts.size(),
                             testSeed(), lines)
                            .english();
}

std::string Trial::faultsOf(Engine& engine, std::span<const std::uint32_t> attempts) const {
    // Neither yes nor no, so that an answer that was never written shows.
    Bytes accepted(attempts.size(), 2);
    std::string found;
    try {
        engine.verify(work(attempts), accepted, {});
        found = faults(attempts, accepted);
    } catch (const Error& error) {
        found = error.what();
    }
    for (const EngineIncident& incident : engine.takeIncidents())
        found += "\n  incident: " + incident.note.english();
    return found;
}

Bytes withBitFlipped(ByteView number, std::size_t bit) {
    Bytes changed(number.begin(), number.end());
    changed.at(changed.size() - 1 - bit / 8) ^= static_cast<std::uint8_t>(1 << bit % 8);
    return changed;
}

bool isBelowModulus(ByteView number, const PublicKey& key) {
    return asText(number) < asText(key.rsa().modulus());
}

} // namespace sigmill::test
