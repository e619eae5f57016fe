#include "engines/opencl/rsa/reduction_table.h"

#include "crypto/bignum.h"

namespace sigmill::opencl {

std::vector<std::uint32_t> makeReductionTable(const RsaKey& key) {
    const std::size_t size = key.size();
    const std::size_t strips = size / 16;
    const std::size_t steps = size / 32 + 1;

    // Row i is 2^(8 size + 8i) mod n, lowest byte first.
    Bytes rows(32 * steps * size);
    const BigNum modulus(key.modulus());
    BigNum power(1);
    requireOpenSsl(BN_mod_lshift(power, power, static_cast<int>(8 * size), modulus, bigNumContext()) == 1);
    for (std::size_t row = 0; row < 32 * steps; ++row) {
        requireOpenSsl(BN_bn2lebinpad(power, &rows[row * size], static_cast<int>(size)) > 0);
        requireOpenSsl(BN_mod_lshift_quick(power, power, 8, modulus) == 1);
    }

    // A lane's vector is its share of two B operands of mma.m16n8k32. The columns are dealt out so that the sums that
    // come back to one lane are the four bytes of one word.
    std::vector<std::uint32_t> table(strips * steps * 32 * 4);
    for (std::size_t word = 0; word < table.size(); ++word) {
        const std::size_t component = word % 4;
        const std::size_t lane = word / 4 % 32;
        const std::size_t row = 32 * (word / 128 % steps) + 16 * (component % 2) + 4 * (lane % 4);
        const std::size_t column = 16 * (word / 128 / steps) + 4 * (lane / 8) + 2 * (component / 2) + lane / 4 % 2;
        for (std::size_t byte = 0; byte < 4; ++byte)
            table[word] |= std::uint32_t{rows[(row + byte) * size + column]} << 8 * byte;
    }
    return table;
}

TableCache::Entry& TableCache::entry(const RsaKey& key) {
    constexpr std::size_t mostKeys = 512;
    if (const auto found = entries_.find(asText(key.modulus())); found != entries_.end())
        return found->second;
    if (entries_.size() == mostKeys)
        entries_.clear();
    return entries_[std::string(asText(key.modulus()))];
}

TableRef TableCache::table(const RsaKey& key) {
    // Made under the lock: the other callers are about to want the same table.
    const std::scoped_lock lock(mutex_);
    TableRef& table = entry(key).table;
    if (!table)
        table = std::make_shared<const std::vector<std::uint32_t>>(makeReductionTable(key));
    return table;
}

bool TableCache::earnsTable(const RsaKey& key, std::size_t attempts) {
    // A table costs the host as long as it saves the device on about this many attempts.
    constexpr std::size_t breakEven = 32768;
    const std::scoped_lock lock(mutex_);
    return (entry(key).attempts += attempts) >= breakEven;
}

} // namespace sigmill::opencl
