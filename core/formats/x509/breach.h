#pragma once

#include "base/note.h"
#include "crypto/public_key.h"
#include "crypto/verdict.h"
#include "syntax/asn1/x509.h"

namespace sigmill {

/// The rule that an object breaks although its signature is right. `None` if there is no such rule.
struct Breach {
    Reason reason = Reason::None;
    Note detail;

    explicit operator bool() const { return reason != Reason::None; }
};

/// The rules for certificates and CRLs beyond a signature and a period.
class ObjectRules {
public:
    virtual ~ObjectRules() = default;

    /// Supposing that `key`, which must outlive this, has signed it. Null if no rule is broken, and valid until the
    /// next call. Throws Error.
    virtual const Breach* breachOf(const X509Object& object, const PublicKey& key) = 0;
    /// Whether periods count only under `ReadOptions::at`.
    virtual bool judgesHistory() const { return false; }
};

} // namespace sigmill
