#pragma once

#include "base/name_table.h"
#include "crypto/public_key.h"
#include "crypto/verdict.h"
#include "keys/restriction.h"
#include "keys/signers.h"

#include <map>
#include <mutex>
#include <set>

namespace sigmill {

class OpenPgpKeyring;

/// One answer to a look-up: a key with the name and the restrictions under which it was found. A look-up gives each
/// key once.
struct Candidate {
    /// The key's place in `KeySet::all()`.
    std::uint32_t key = 0;
    std::uint32_t name = 0;
    std::uint32_t restrictions = 0;
};
using Candidates = std::span<const Candidate>;

/// A certificate's serial number names its key if it has this many bytes. Shorter ones would clash with other names.
inline constexpr std::size_t shortestSerialName = 8;

struct KeyName {
    NameKind kind = NameKind::Label;
    std::string text;
    /// Its file calls it the key's id, so a token with another `kid` means another key.
    bool isKid = false;
};

/// A key that a file lists and that cannot be used.
struct PassedOverKey {
    std::string source;
    /// Its own name, or else its place in the file.
    std::string name;
    /// `NotRsa`, `BadKey`, `Malformed`, or `Unsupported` for an encrypted key.
    Reason reason = Reason::Malformed;
    Note why;
    /// It is a whole file that a run must not go on without.
    bool isFatal = false;
    /// It starts as a CRL does, and may have revoked a certificate.
    bool isCrl = false;
};

/// Distinct certificates or CRLs, in DER.
using DerSet = std::set<std::string, std::less<>>;

/// Public keys with their names and restrictions. Any number of threads may query it, and views stay valid for as
/// long as the set. Every list of candidates but `all()` is sorted by family, signature size and curve.
class KeySet {
public:
    /// Distinct keys, in the order in which they were first listed.
    Candidates all() const { return all_; }
    std::size_t size() const { return all_.size(); }
    bool empty() const { return all_.empty(); }

    /// DS records, which stand for keys that a zone brings. Each is as a zone file has it, with its digest in lower
    /// case.
    const std::set<std::string>& digests() const { return digests_; }
    /// The CRLs that stood among the keys.
    const DerSet& crls() const { return crls_; }
    /// The certificates that the key was loaded from. None for a bare key.
    const DerSet& certificates(const Candidate& candidate) const;
    /// Each listing of the key with that id.
    std::span<const Signer> signers(Signer::Tool tool, std::string_view id) const;

    Candidates bySize() const { return bySize_; }
    /// The keys with that label. A hash or a long serial number matches in any spelling of hex or base64, and so does
    /// the key's JWK thumbprint.
    Candidates named(std::string_view label) const;
    Candidates named(NameKind kind, std::string_view name) const;
    /// The RSA keys whose modulus is `bytes` long.
    Candidates sized(std::size_t bytes) const { return sized(ofFamily(bySize_, Family::Rsa), bytes); }

    // Parts of a sorted list, found by bisection. The last two take keys of one family.
    Candidates ofFamily(Candidates sorted, Family family) const;
    Candidates sized(Candidates sorted, std::size_t signatureSize) const;
    Candidates onCurve(Candidates sorted, Curve curve) const;
    /// The same key in a sorted list, or null.
    const Candidate* find(const Candidate& candidate, Candidates sorted) const;
    /// The loaded key with the same numbers, or null.
    const Candidate* find(const PublicKey& key) const;

    const KeyRef& key(const Candidate& candidate) const { return keys_[candidate.key]; }
    /// The name to show.
    std::string_view name(const Candidate& candidate) const { return names_[candidate.name]; }
    /// Every label of the key, its fingerprint included.
    std::vector<std::string_view> labels(const Candidate& candidate) const;
    /// Whether some listing of the key gave it a name of that kind.
    bool hasName(const Candidate& candidate, NameKind kind) const;
    bool hasKid(const Candidate& candidate) const { return hasKid_[candidate.key]; }

    /// One for each different way in which the key was listed under the name that found it.
    std::span<const Restriction> restrictions(const Candidate& candidate) const {
        return restrictions_[candidate.restrictions];
    }
    /// The algorithm to verify with, if one of the restrictions permits `wanted`. Otherwise it is `key-restriction`.
    std::optional<Algorithm> permit(const Candidate& candidate, const Algorithm& wanted) const;

    std::span<const PassedOverKey> passedOver() const { return passedOver_; }
    /// The unusable key with that name, or null.
    const PassedOverKey* passedOver(std::string_view name, NameKind kind = NameKind::Label) const;

private:
    friend class KeySetBuilder;

    /// Made at the first look-up that needs them, since they cost more than loading a key does.
    struct Thumbprints {
        std::once_flag made;
        /// Name i is that of key i.
        NameTable names;
    };

    /// The key's place in sorted lists.
    std::uint64_t rank(const Candidate& candidate) const;
    Candidates withHash(ByteView hash) const;

    std::vector<KeyRef> keys_;
    std::vector<bool> hasKid_;
    std::set<std::string> digests_;
    DerSet crls_;
    std::map<std::pair<Signer::Tool, std::string>, std::vector<Signer>> signers_;
    std::map<std::uint32_t, DerSet> certificates_;
    std::unique_ptr<Thumbprints> thumbprints_ = std::make_unique<Thumbprints>();
    IndexTable byNumbers_;
    std::vector<Candidate> all_;
    std::vector<Candidate> bySize_;
    NameTable names_;
    /// Name i has the candidates from `nameStarts_[i]` to `nameStarts_[i + 1]`; likewise key i and its names.
    std::vector<Candidate> byName_;
    std::vector<std::uint32_t> nameStarts_{0};
    std::vector<std::uint32_t> keyNames_;
    std::vector<std::uint32_t> keyStarts_{0};
    std::vector<std::vector<Restriction>> restrictions_;
    std::vector<PassedOverKey> passedOver_;
    NameTable passedOverNames_;
    std::vector<std::uint32_t> passedOverByName_;
};

/// Collects listings of keys. Identical keys merge and keep all their names; a restriction stays with the names that it
/// was listed with.
class KeySetBuilder {
public:
    /// The first label is the name to show, and the fingerprint serves where there is none. Empty names are left out.
    /// Returns the key's place in `KeySet::all()`.
    std::uint32_t add(KeyRef key, std::span<const KeyName> names = {}, const Restriction& restriction = {});
    void addDigest(std::string digest) { set_.digests_.insert(std::move(digest)); }
    /// `key` is what `add` returned.
    void addCertificate(std::uint32_t key, std::string der) { set_.certificates_[key].insert(std::move(der)); }
    void addCrl(std::string der) { set_.crls_.insert(std::move(der)); }
    void addSigner(Signer::Tool tool, std::string_view id, Signer signer);
    /// OpenPGP keys wait here until `finish`, since one file may renew or revoke another's key.
    OpenPgpKeyring& keyring();
    void passOver(PassedOverKey key, std::span<const KeyName> names = {});
    std::shared_ptr<const KeySet> finish() &&;

private:
    struct Listing {
        std::uint32_t name;
        Candidate candidate;
    };

    std::uint32_t restrictionsIndex(const std::vector<Restriction>& restrictions);
    void mergeInto(Candidate& known, const Candidate& other);
    void spreadRevocations();
    void mergeListings();
    void indexNames();

    KeySet set_;
    std::shared_ptr<OpenPgpKeyring> keyring_;
    std::vector<Listing> listings_;
    std::size_t mergeAt_ = 4096;
    std::vector<std::uint32_t> fingerprints_;
};

} // namespace sigmill
