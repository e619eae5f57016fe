#include "keys/restriction.h"

namespace sigmill {

std::optional<Algorithm> Restriction::permit(Algorithm wanted, unsigned bits) const {
    if (!verifies || algorithm.scheme.value_or(wanted.scheme) != wanted.scheme ||
        algorithm.hash.value_or(wanted.hash) != wanted.hash)
        return std::nullopt;
    if (wanted.scheme != Scheme::Pss)
        return wanted;
    if (algorithm.mgf1.value_or(wanted.mgf1) != wanted.mgf1)
        return std::nullopt;

    Algorithm own = wanted;
    own.salt = algorithm.salt.value_or(saltAuto);
    if (own.salt == saltAuto)
        return wanted;
    if (wanted.salt == saltAuto)
        return own;
    const auto length = demandedSalt(wanted, bits);
    const bool allowed = own.salt >= 0 ? length >= own.salt : length == demandedSalt(own, bits);
    return allowed ? std::optional(wanted) : std::nullopt;
}

} // namespace sigmill
