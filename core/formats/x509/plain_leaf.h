// Most certificates of one CA differ only in parts that no rule of a path reads, so OpenSSL need judge only one of
// them.
#pragma once

#include "syntax/asn1/x509.h"

namespace sigmill {

/// Whether OpenSSL's verdict on it as the end of a path is the same with any other sound key in it. Throws Error.
bool hasPlainKey(const X509Object& certificate);

/// Appends all of a certificate that OpenSSL's verdict depends on, apart from its issuer, its serial number and its
/// period, provided that no name constraints are above it. False if it is not plain enough to tell.
bool appendLeafProfile(const X509Object& certificate, std::string& profile);

} // namespace sigmill
