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

Note Restriction::whyBanned() const {
    switch (ban) {
    case Ban::Use:
        return Note(
            PHRASE("core", "The key is not for signatures: its \"use\" is \"enc\", or another value than \"sig\"."));
    case Ban::KeyOperations:
        return Note(PHRASE("core", "The key is not for signatures: its \"key_ops\" lacks \"verify\"."));
    case Ban::OtherAlgorithm:
        return Note(PHRASE("core", "The key's \"alg\" names no signature that this key can make."));
    case Ban::Encryption:
        return Note(
            PHRASE("core", "The key is not for signatures: its file marks it for encryption or key agreement."));
    case Ban::OwnFormat:
        // What such a key signs is not the file itself, and must not pass for a file with a bare signature.
        return Note(PHRASE("core", "A key of OpenPGP, minisign or signify verifies only that tool's signatures."));
    case Ban::Revoked:
        return Note(PHRASE("core", "A key file lists the key as @revoked."));
    case Ban::Unstated:
        break;
    }
    return verifies ? Note() : Note(PHRASE("core", "The key's flags do not allow it to verify signatures."));
}

} // namespace sigmill
