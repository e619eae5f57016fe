#pragma once

#include "syntax/asn1/object_scanner.h"
#include "syntax/asn1/x509.h"

#include <functional>

namespace sigmill {

/// The certificate, CRL or request in `encoded`, as views into it or into `storage`. None for text, and for
/// what may be a key. Throws Error or Refusal.
std::optional<X509Object> decodeX509(const EncodedObject& encoded, Bytes& storage);

/// Calls `take` for each certificate and CRL in `encoded`. Throws Error or Refusal.
void forEachX509In(const EncodedObject& encoded, Bytes& storage, const std::function<void(const X509Object&)>& take);

} // namespace sigmill
