#pragma once

#include "syntax/asn1/cms_file.h"
#include "syntax/asn1/object_scanner.h"

#include <functional>
#include <variant>

namespace sigmill {

/// Neither for text, and for what may be a key.
using DecodedObject = std::variant<std::monostate, X509Object, SignedData>;

/// As views into `encoded` or into `storage`. Throws Error or Refusal.
DecodedObject decodeObject(const EncodedObject& encoded, Bytes& storage);

/// Calls `take` for each certificate and CRL in `encoded`, also within CMS, and then `takeSignedData`, if that is set,
/// for each CMS message, nested ones too. Neither may call this again. Throws Error or Refusal.
void forEachX509In(const EncodedObject& encoded, const std::function<void(const X509Object&)>& take,
                   const TakeSignedData& takeSignedData = {});

} // namespace sigmill
