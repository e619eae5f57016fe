// The records of a pool with `PoolSpec::certificates`. Each key's first record is its own, self-signed certificate.
#pragma once

#include "bench/pool.h"

namespace sigmill {

/// The DER of a TBSCertificate.
Bytes poolSignedPart(const Pool& pool, std::size_t record);
/// The DER of the whole certificate.
Bytes poolCertificate(const Pool& pool, std::size_t record);
void appendPemCertificate(ByteView der, std::string& text);

} // namespace sigmill
