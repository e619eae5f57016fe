#pragma once

#include "crypto/algorithm.h"

namespace sigmill {

/// What RS256 to RS512 and PS256 to PS512 stand for (RFC 7518, 3.3 and 3.5). None for any other name.
inline std::optional<AlgorithmChoice> joseAlgorithm(std::string_view alg) {
    const bool isPss = alg.starts_with("PS");
    if (!isPss && !alg.starts_with("RS"))
        return std::nullopt;
    const std::string_view bits = alg.substr(2);
    if (bits != "256" && bits != "384" && bits != "512")
        return std::nullopt;
    const Hash hash = bits == "256" ? Hash::Sha256 : bits == "384" ? Hash::Sha384 : Hash::Sha512;
    return isPss ? AlgorithmChoice{Scheme::Pss, hash, hash, saltDigest} : AlgorithmChoice{Scheme::Pkcs1, hash};
}

} // namespace sigmill
