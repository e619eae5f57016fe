#pragma once

#include "crypto/algorithm.h"

namespace sigmill {

/// The scheme and the hash in a signature algorithm's name, as Java (SHA256withRSA), OpenSSL and Node (RSA-SHA256),
/// JOSE (PS256) and AWS KMS (RSASSA_PSS_SHA_256) spell it. Neither is set for a name that is not known.
AlgorithmChoice parseAlgorithmName(std::string_view text);

} // namespace sigmill
