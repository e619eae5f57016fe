// `--chains`: which of an input's certificates make their keys count. OpenSSL decides that before any record is read,
// under the rules of RecordBuilder. Each certificate is still a record, whose verdict is an engine's.
#pragma once

#include "formats/x509/certificate_pool.h"
#include "input/input.h"

namespace sigmill {

class ChainBuilder {
public:
    /// The most certificates that may stand between a loaded key and an object.
    static constexpr int longestChain = 100;

    /// If it takes the keys of CRLs' signers, `Authorities` must keep those from signing certificates.
    explicit ChainBuilder(bool takesCrlSigners = false) : takesCrlSigners_(takesCrlSigners) {}

    /// Keeps it if it is a CA's certificate. Thread-safe.
    void add(const X509Object& object);

    /// What IssuerChooser takes as `vouched`: the CAs that `options.keys`, which must be set, lead to, with their
    /// certificates. The others are its `passedOver`. Throws only Stopped.
    std::shared_ptr<const KeySet> finish(const ReadOptions& options, const std::stop_token& stop) const;

private:
    bool takesCrlSigners_;
    CertificatePool cas_;
};

} // namespace sigmill
