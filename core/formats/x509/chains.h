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

    /// Keeps it if it is a CA's certificate. Thread-safe.
    void add(const X509Object& object);

    /// What IssuerChooser takes as `vouched`: the CAs that `options.keys`, which must be set, lead to. The others are
    /// its `passedOver`. Throws only Stopped.
    std::shared_ptr<const KeySet> finish(const ReadOptions& options, const std::stop_token& stop) const;

private:
    CertificatePool cas_;
};

/// For each certificate, whether it is valid under a loaded key or one of `vouched`. Throws only Stopped.
std::vector<std::uint8_t> whichAreValid(std::span<const X509Object* const> certificates, const KeySet& vouched,
                                        const ReadOptions& options, const std::stop_token& stop);

} // namespace sigmill
