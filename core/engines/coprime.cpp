#include "engines/coprime.h"

#include "rsa/bignum.h"

#include <unordered_map>

namespace sigmill {
namespace {

/// Looks for the signatures under one key that share a factor with it.
class FactorSearch {
public:
    FactorSearch(const Work& work, const Key& key)
        : work_(work), modulus_(key.modulus()), montgomery_(makeMontgomeryContext(modulus_)) {}

    /// `places` index the work's attempts.
    void reject(std::span<const std::uint32_t> places, ByteSpan accepted) const {
        if (areCoprime(product(places), modulus_))
            return;
        if (places.size() == 1) {
            accepted[places.front()] = 0;
            return;
        }
        reject(places.first(places.size() / 2), accepted);
        reject(places.subspan(places.size() / 2), accepted);
    }

private:
    /// The product of the signatures, times a power of two that no odd modulus shares a factor with.
    BigNum product(std::span<const std::uint32_t> places) const {
        BigNum result(1);
        BigNum signature;
        for (const std::uint32_t place : places) {
            signature.assign(work_.batch.signature(work_.batch[work_.attempts[place]]));
            requireOpenSsl(BN_mod_mul_montgomery(result, result, signature, montgomery_.get(), bigNumContext()) == 1);
        }
        return result;
    }

    const Work& work_;
    BigNum modulus_;
    MontgomeryContext montgomery_;
};

} // namespace

void rejectNonCoprime(const Work& work, ByteSpan accepted) {
    if (work.shape.scheme != Scheme::Fdh)
        return;
    std::unordered_map<std::uint32_t, std::vector<std::uint32_t>> acceptedByKey;
    for (std::uint32_t place = 0; place < work.attempts.size(); ++place)
        if (accepted[place] != 0)
            acceptedByKey[work.batch[work.attempts[place]].key].push_back(place);
    for (const auto& [key, places] : acceptedByKey)
        FactorSearch(work, *work.batch.keys()[key]).reject(places, accepted);
}

} // namespace sigmill
