#pragma once

#include "syntax/asn1/cms.h"

#include <functional>

namespace sigmill {

/// Whether a file starts with signed CMS in binary or bare base64, or with a PEM block of CMS.
bool startsAsCmsFile(std::string_view head);

/// For the text after "-----BEGIN ".
bool startsWithCmsLabel(std::string_view text);

using TakeSignedData = std::function<void(const SignedData&)>;

/// Calls `take` with each message that is the content of `data`, as when a signed file is signed again. A plain bundle
/// is only content. Throws Error or Refusal.
void forEachMessageIn(const SignedData& data, const TakeSignedData& take);

/// The same with each countersignature, time-stamp and further signature in its signers' unsigned attributes.
void forEachAttachedTo(const SignedData& data, const TakeSignedData& take);

} // namespace sigmill
