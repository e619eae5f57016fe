#pragma once

#include "input/findings.h"

#include <deque>
#include <set>
#include <unordered_set>

namespace sigmill {

/// An input's CRL revokes only within its scope: the run's own certificates, those of one archive, or a CT log's
/// entries. This fails a run in which one could have revoked a certificate of another scope. Thread-safe.
class CrlScopes {
public:
    using Scope = std::size_t;

    /// One that has entries and is not loaded.
    struct Crl {
        ByteView der;
        /// The canonical names of those whose certificates it lists.
        std::set<std::string> issuers;
        std::string shownIssuer;
    };

    /// For a reader with those CRLs, before its first certificate. A CT log `hasAnyIssuer`.
    Scope open(std::span<const Crl> crls, bool hasAnyIssuer, Findings& findings);
    void addIssuer(Scope scope, std::string_view issuer, Findings& findings);

private:
    struct Members {
        bool hasAnyIssuer = false;
        /// Hashes of the names.
        std::unordered_set<std::size_t> issuers;
    };
    struct InputCrl {
        std::string shownIssuer;
        std::set<Scope> scopes;
    };

    static void requireReach(const InputCrl& crl, Scope scope, Findings& findings);

    std::mutex mutex_;
    std::deque<Members> scopes_;
    /// By the hash of each such name, and then by their own.
    std::map<std::size_t, std::map<std::string, InputCrl>> crls_;
};

} // namespace sigmill
