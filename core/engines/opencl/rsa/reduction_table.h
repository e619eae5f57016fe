// The tables by which the tensor variants reduce (kernels/rsa/tensor/reduce.cl).
#pragma once

#include "crypto/public_key.h"
#include "engines/opencl/runtime/launch.h"

#include <map>
#include <mutex>

namespace sigmill::opencl {

/// Whether the modulus reaches into the top byte of the size class, which bounds the kernel's last quotient.
inline bool fitsTable(unsigned bits, unsigned sizeClass) {
    return bits + 8 > sizeClass;
}

/// For a key that fits.
std::vector<std::uint32_t> makeReductionTable(const RsaKey& key);

/// Keeps the tables of the keys in use, up to a bound. Thread-safe.
class TableCache {
public:
    TableRef table(const RsaKey& key);

    /// Counts more attempts under the key, and says whether there have been enough to pay for making its table.
    bool earnsTable(const RsaKey& key, std::size_t attempts);

private:
    struct Entry {
        std::size_t attempts = 0;
        TableRef table;
    };
    Entry& entry(const RsaKey& key);

    std::mutex mutex_;
    /// By modulus.
    std::map<std::string, Entry, std::less<>> entries_;
};

} // namespace sigmill::opencl
