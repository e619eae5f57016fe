#include "engines/openssl/openssl_engine.h"

#include "engines/runs.h"
#include "engines/simd/coprime.h"

#include <openssl/crypto.h>

#include <algorithm>
#include <mutex>
#include <thread>
#include <unordered_map>

namespace sigmill {
namespace {

/// The verifiers of recent keys, found by their numbers, since every batch may hold its own copy of a key.
class VerifierCache {
public:
    OpenSslVerifier& of(const KeyRef& key) {
        if (entries_.size() >= capacity)
            entries_.clear();
        Entry& entry = entries_[std::hash<std::string_view>()(asText(key->numbers()))];
        if (!entry.key || *entry.key != *key)
            entry = {key, familyRow(key->family()).openSslVerifier(*key)};
        return *entry.verifier;
    }

private:
    struct Entry {
        KeyRef key;
        std::unique_ptr<OpenSslVerifier> verifier;
    };
    static constexpr std::size_t capacity = 512;
    std::unordered_map<std::size_t, Entry> entries_;
};

class OpenSslEngine final : public Engine {
public:
    const Device& device() const override { return device_; }
    bool supports(Shape) const override { return true; }
    void prepare(Shape, std::stop_token) override {}
    std::string variant(const Work&) const override { return "openssl"; }

    BatchHint batchHint(Shape shape) const override {
        if (shape.family() != Family::Rsa)
            return {shape.sizeClass == 0 || shape.sizeClass == 384 ? 64U : 512U, device_.computeUnits};
        const std::size_t kilobits = (shape.sizeClass == 0 ? RsaKey::maxBits : shape.sizeClass) / 1024;
        return {4096 / (kilobits * kilobits), device_.computeUnits};
    }

    void verify(const Work& work, ByteSpan accepted, std::stop_token stop) override {
        VerifierCache cache = borrowCache();
        const Runs runs(work);
        for (const KeyRun& run : runs.all()) {
            OpenSslVerifier& verifier = cache.of(work.batch.keys()[run.key]);
            for (const std::uint32_t place : run.places) {
                throwIfStopped(stop);
                const Attempt& attempt = work.batch[work.attempts[place]];
                accepted[place] =
                    verifier.accepts(attempt.algorithm, work.batch.signature(attempt), work.batch.payload(attempt));
            }
        }
        rejectNonCoprime(work, accepted, Numbers::OpenSslOnly);
        const std::scoped_lock lock(mutex_);
        idleCaches_.push_back(std::move(cache));
    }

private:
    /// Each call has a cache to itself, so that threads never meet on a key's lock.
    VerifierCache borrowCache() {
        const std::scoped_lock lock(mutex_);
        if (idleCaches_.empty())
            return {};
        VerifierCache cache = std::move(idleCaches_.back());
        idleCaches_.pop_back();
        return cache;
    }

    Device device_{.id = openSslId,
                   .name = "OpenSSL",
                   .driver = OpenSSL_version(OPENSSL_VERSION_STRING),
                   .computeUnits = std::max(1U, std::thread::hardware_concurrency())};
    std::mutex mutex_;
    std::vector<VerifierCache> idleCaches_;
};

} // namespace

std::shared_ptr<Engine> makeOpenSslEngine() {
    return std::make_shared<OpenSslEngine>();
}

unsigned openSslCost(const PublicKey& key) {
    if (key.family() == Family::Rsa)
        return 1;
    return key.curve().curve == Curve::P256 || key.curve().curve == Curve::Ed25519 ? 4 : 32;
}

} // namespace sigmill
