#include "engines/openssl/openssl_engine.h"

#include "engines/coprime.h"
#include "engines/key_order.h"
#include "engines/openssl/verifier.h"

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
        const std::size_t hash = std::hash<std::string_view>()(asText(key->modulus()));
        if (const auto found = verifiers_.find(hash); found != verifiers_.end() && found->second.key() == *key)
            return found->second;
        if (verifiers_.size() >= capacity)
            verifiers_.clear();
        return verifiers_.insert_or_assign(hash, OpenSslVerifier(key)).first->second;
    }

private:
    static constexpr std::size_t capacity = 512;
    std::unordered_map<std::size_t, OpenSslVerifier> verifiers_;
};

class OpenSslEngine final : public Engine {
public:
    const Device& device() const override { return device_; }
    bool supports(Shape) const override { return true; }
    void prepare(Shape, std::stop_token) override {}
    std::string variant(const Work&) const override { return "openssl"; }

    Appetite appetite(Shape shape) const override {
        const std::size_t kilobits = (shape.sizeClass == 0 ? Key::maxBits : shape.sizeClass) / 1024;
        return {4096 / (kilobits * kilobits), device_.computeUnits};
    }

    void verify(const Work& work, ByteSpan accepted, std::stop_token stop) override {
        VerifierCache cache = borrowCache();
        for (const std::uint32_t place : placesByKey(work)) {
            if (stop.stop_requested())
                throw Stopped();
            const Attempt& attempt = work.batch[work.attempts[place]];
            accepted[place] =
                cache.of(work.batch.keys()[attempt.key])
                    .accepts(attempt.algorithm, work.batch.signature(attempt), work.batch.digest(attempt));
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

    Device device_{.id = "openssl",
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

} // namespace sigmill
