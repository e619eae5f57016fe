#include "input/algorithm_options.h"

namespace sigmill {

Algorithm resolveAlgorithm(const AlgorithmChoice& named, const AlgorithmChoice& options, const Algorithm& fallback) {
    Algorithm algorithm;
    algorithm.scheme = named.scheme.value_or(options.scheme.value_or(fallback.scheme));
    if (signsHash(algorithm.scheme))
        algorithm.mgf1 = algorithm.hash = named.hash.value_or(options.hash.value_or(fallback.hash));
    if (algorithm.scheme == Scheme::Pss) {
        algorithm.mgf1 = named.mgf1.value_or(options.mgf1.value_or(algorithm.hash));
        algorithm.salt = named.salt.value_or(saltAuto);
        if (algorithm.salt == saltAuto)
            algorithm.salt = options.salt.value_or(saltAuto);
    }
    return algorithm;
}

Note conflictWithOptions(const Algorithm& algorithm, const AlgorithmChoice& bound) {
    const auto conflict = [](std::string_view named, std::string_view option, std::string_view value) {
        return Note(PHRASE("core", "The record names %1, but %2 demands %3."), named, option, value);
    };
    if (bound.scheme && bound.scheme != algorithm.scheme)
        return conflict(name(algorithm.scheme), "--scheme", name(*bound.scheme));
    if (bound.hash && bound.hash != algorithm.hash && signsHash(algorithm.scheme))
        return conflict(name(algorithm.hash), "--hash", name(*bound.hash));
    if (bound.mgf1 && bound.mgf1 != algorithm.mgf1 && algorithm.scheme == Scheme::Pss)
        return conflict(name(algorithm.mgf1), "--mgf1", name(*bound.mgf1));
    if (algorithm.scheme == Scheme::Raw && !bound.scheme)
        return Note(PHRASE(
            "core", "The record asks for raw RSA, which anyone can forge. It is checked only under --scheme raw."));
    return {};
}

} // namespace sigmill
