#pragma once

#include "bench/key_type.h"
#include "model/batch.h"
#include "system/parallel.h"

namespace sigmill {

class Pool;

struct PoolSpec {
    /// Distinct records.
    std::size_t size = 1000;
    /// Only RSA has a choice of `bits` and `scheme`.
    unsigned bits = 2048;
    /// Records take the keys in turn. As many as `size`, or more, gives every record a key of its own.
    std::size_t keyCount = 16;
    Scheme scheme = Scheme::Pkcs1;
    /// The share of the records whose signature is wrong, from 0 to 1.
    double invalid = 0;
    std::uint64_t seed = 1;
    /// Each message is the signing input of a JSON Web Token. Not for `raw` and `fdh`.
    bool tokens = false;
    KeyType keyType = KeyType::Rsa;
    /// Each message is the signed part of a certificate. Not for `raw` and `fdh`.
    bool certificates = false;
    /// Messages have the size and the parts that real ones have.
    bool realistic = false;
    /// If set, it makes each record's message, and may look at the pool's keys.
    std::string (*message)(const Pool& pool, std::size_t record) = nullptr;
};

/// "RSA-2048", "P-256".
std::string keyTitle(const PoolSpec& spec);

/// Signed test records under INSECURE keys, each with its expected verdict. The same spec gives the same pool.
class Pool {
public:
    /// Signs on all cores. `progress` is called on the calling thread.
    /// Throws Stopped, and Error for a spec that cannot be met.
    explicit Pool(const PoolSpec& spec, const std::stop_token& stop = {}, const ShareDone& progress = {});

    const PoolSpec& spec() const { return spec_; }
    std::size_t size() const { return spec_.size; }
    const Algorithm& algorithm() const { return algorithm_; }

    std::span<const KeyRef> keys() const { return keys_; }
    std::size_t keyOf(std::size_t record) const { return record % keys_.size(); }
    static std::string keyName(std::size_t key);

    /// Unless it is a certificate's, plain ASCII that needs no quoting in CSV or JSON.
    std::string message(std::size_t record) const;
    ByteView signature(std::size_t record) const { return {&bytes_[record * stride_], signatureSize_}; }
    /// As an attempt holds it. Empty for EdDSA, which signs the message itself.
    ByteView digest(std::size_t record) const {
        return {&bytes_[record * stride_ + signatureSize_], stride_ - signatureSize_};
    }
    bool valid(std::size_t record) const { return valid_[record] != 0; }

    /// Fills an empty batch with `count` records from `first` on, wrapping round at the end, and only their keys.
    /// Returns the place in `keys()` of each of the batch's keys.
    std::vector<std::size_t> fill(Batch& batch, std::uint64_t first, std::size_t count) const;

private:
    template <typename KeyPair>
    class Signer;
    template <typename KeyFamily>
    void signAll(const KeyFamily& family, const std::stop_token& stop, const ShareDone& progress);

    PoolSpec spec_;
    Algorithm algorithm_;
    std::vector<KeyRef> keys_;
    std::size_t signatureSize_ = 0;
    std::size_t stride_ = 0;
    /// Not a vector, which would clear hundreds of megabytes on one core first.
    std::unique_ptr<std::uint8_t[]> bytes_;
    Bytes valid_;
};

} // namespace sigmill
