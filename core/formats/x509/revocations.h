// The serial numbers that CRLs list. OpenSSL's own look-up needs each certificate decoded, and seconds for a large CRL.
#pragma once

#include "formats/x509/breach.h"
#include "formats/x509/certificate_pool.h"
#include "formats/x509/crl.h"
#include "formats/x509/issuer_chooser.h"
#include "input/findings.h"
#include "input/input.h"

#include <deque>

namespace sigmill {

/// Any number of threads may query it.
class Revocations {
public:
    /// What the CRLs of one name and one key say of the certificates of one issuer.
    struct List {
        struct Entry {
            const std::uint8_t* start;
            std::uint32_t size;
            /// Its place in `crls()`.
            std::uint32_t crl;
        };

        const Crl* newest = nullptr;
        bool isIndirect = false;
        bool hasCurrentCrl = false;
        /// One that is current is for all of the issuer's certificates.
        bool isWhole = false;
        std::vector<Entry> entries;
        IndexTable bySerial;

        std::optional<std::uint32_t> find(ByteView serial) const;
    };
    using Lists = std::vector<const List*>;

    /// Takes the CRLs of `options.keys` and of `input`, which must outlive it. Throws only Stopped.
    Revocations(const CertificatePool& input, const IssuerKeys& keys, const ReadOptions& options,
                const std::stop_token& stop);

    /// By their issuers' names, and then the newest first.
    std::span<const Crl> crls() const { return crls_; }
    /// Those with that canonical name, whoever signed them.
    std::span<const Crl> crlsOf(std::string_view issuer) const;
    /// Null for one that it was not given. Of two copies, the loaded one.
    const Crl* find(const X509Object& crl) const;

    /// The lists for the certificates that `key` signs under that canonical name.
    Lists listsFor(std::string_view issuer, const PublicKey& key) const;
    /// Throws Error.
    Breach check(const X509Object& certificate, const Lists& lists) const;

private:
    List& listFor(const std::string& issuer, Crl& crl);
    void index(Crl& crl, bool isSuperseded);

    std::int64_t time_;
    std::vector<Crl> crls_;
    std::map<std::string_view, const Crl*> byDer_;
    std::map<std::string, std::deque<List>, std::less<>> lists_;
};

/// Fails the run for what the key files hold that cannot be read, if it is a CRL by its start or by its file's name.
void reportUnreadCrls(const ReadOptions& options, Findings& findings);

/// A UTCTime or GeneralizedTime as RFC 3339 writes it.
std::string timeText(ByteView time);

} // namespace sigmill
