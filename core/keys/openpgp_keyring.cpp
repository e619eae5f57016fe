#include "keys/openpgp_keyring.h"

#include "base/excerpt.h"
#include "syntax/refusal.h"
#include "system/parallel.h"

namespace sigmill {
namespace {

using openpgp::KeyPacket;
using openpgp::SignatureType;
using openpgp::Tag;
using KeySignature = openpgp::Signature;
using SignedParts = std::initializer_list<ByteView>;

/// The newest signature of those types that the key made.
const KeySignature* newestBy(const PublicKey& key, std::span<const KeySignature> signatures, SignatureType first,
                             SignatureType last, SignedParts parts) {
    const KeySignature* newest = nullptr;
    for (const KeySignature& signature : signatures)
        if (signature.type >= first && signature.type <= last &&
            (newest == nullptr || signature.created >= newest->created) && signature.isBy(key, parts))
            newest = &signature;
    return newest;
}

/// A revocation that cannot be checked is believed.
bool anyRevokes(const PublicKey& key, std::span<const KeySignature> signatures, SignatureType type, SignedParts parts) {
    return std::ranges::any_of(signatures, [&](const KeySignature& signature) {
        return signature.type == type && (!signature.unsupported.empty() || signature.isBy(key, parts));
    });
}

void endBy(Signer& signer, std::optional<std::int64_t> notAfter) {
    if (notAfter)
        signer.notAfter = std::min(signer.notAfter.value_or(*notAfter), *notAfter);
}

void limitLifetime(Signer& signer, std::int64_t lifetime) {
    if (lifetime != 0)
        endBy(signer, signer.notBefore.value_or(0) + lifetime - 1);
}

void refuseSigner(Signer& signer, Reason reason, Note why) {
    if (signer.refusal == Reason::None) {
        signer.refusal = reason;
        signer.why = std::move(why);
    }
}

void requireSigning(Signer& signer, std::optional<bool> flag) {
    if (!flag.value_or(true))
        refuseSigner(signer, Reason::KeyRestriction,
                     Note(PHRASE("core", "The key's flags do not allow it to sign data.")));
}

Signer signerOf(const KeyPacket& packet) {
    Signer signer{.fingerprint = packet.fingerprint, .notBefore = packet.created};
    try {
        signer.key = packet.numbers();
    } catch (const Error& error) {
        refuseSigner(signer, reasonOf(error), error.note());
    }
    return signer;
}

/// 5.2.4.
Bytes framedUserId(std::string_view text) {
    Bytes framed(5 + text.size());
    framed[0] = 0xb4;
    framed[3] = static_cast<std::uint8_t>(text.size() >> 8);
    framed[4] = static_cast<std::uint8_t>(text.size());
    copyBytes(asBytes(text), framed.data() + 5);
    return framed;
}

/// 5.2.1.8: without the subkey's own word, anyone could claim another's signatures by binding that key.
bool isBackSigned(const KeySignature& binding, const PublicKey& subkey, SignedParts parts) {
    return std::ranges::any_of(binding.embedded, [&](const Bytes& body) {
        try {
            const KeySignature back(body);
            return back.type == SignatureType::PrimaryKeyBinding && back.isBy(subkey, parts);
        } catch (const Error&) {
            return false;
        }
    });
}

Signer subkeySigner(const KeyPacket& packet, std::span<const KeySignature> signatures, const KeyPacket& primaryPacket,
                    const Signer& primary) {
    Signer signer = signerOf(packet);
    const SignedParts parts{primaryPacket.framed, packet.framed};
    // That a primary key may only certify is no fault of its subkeys.
    if (primary.refusal != Reason::None && primary.refusal != Reason::KeyRestriction)
        refuseSigner(signer, primary.refusal, primary.why);
    if (signer.refusal != Reason::None)
        return signer;
    const KeySignature* binding =
        newestBy(*primary.key, signatures, SignatureType::SubkeyBinding, SignatureType::SubkeyBinding, parts);
    requireSigning(signer, binding != nullptr ? binding->keySigns : std::nullopt);
    if (binding == nullptr || !isBackSigned(*binding, *signer.key, parts)) {
        refuseSigner(signer, Reason::BadKey,
                     Note(PHRASE("core", "The subkey %1 and its primary key have not signed each other."),
                          openpgp::upperHex(packet.fingerprint)));
        return signer;
    }
    limitLifetime(signer, binding->keyLifetime);
    endBy(signer, binding->notAfter);
    endBy(signer, primary.notAfter);
    signer.isRevoked =
        primary.isRevoked || anyRevokes(*primary.key, signatures, SignatureType::SubkeyRevocation, parts);
    return signer;
}

} // namespace

void OpenPgpKeyring::add(ByteView packets, const std::string& source) {
    // GnuPG's own limit.
    constexpr std::size_t longestUserId = 2048;
    Certificate* certificate = nullptr;
    Signatures* component = nullptr;
    while (!packets.empty()) {
        const auto [tag, body] = openpgp::takePacket(packets);
        if (tag == Tag::SecretKey)
            throw Refusal(Reason::Unsupported, Note(PHRASE("core", "This is an OpenPGP private key. Export its public "
                                                                   "half with: gpg --export NAME > key.gpg")));
        if (tag == Tag::Signature) {
            addSignature(body, certificate, component);
        } else if (tag == Tag::PublicKey) {
            certificate = start(body, source);
            component = certificate != nullptr ? &certificate->direct : nullptr;
        } else if (certificate != nullptr && tag == Tag::UserId && body.size() <= longestUserId) {
            component = &certificate->userIds[std::string(asText(body))];
        } else if (certificate != nullptr && tag == Tag::PublicSubkey) {
            component = &certificate->subkeys[std::string(asText(body))];
        } else if (tag != Tag::Trust && tag != Tag::Marker) {
            component = nullptr;
        }
    }
}

/// Null for a key that cannot be read.
OpenPgpKeyring::Certificate* OpenPgpKeyring::start(ByteView body, const std::string& source) {
    try {
        KeyPacket primary(body);
        Certificate*& known = byFingerprint_[primary.fingerprint];
        if (known == nullptr)
            known = certificates_.emplace_back(std::make_unique<Certificate>(Certificate{std::move(primary), source}))
                        .get();
        return known;
    } catch (const Error& error) {
        unusable_.push_back({source, source, reasonOf(error), error.note()});
        return nullptr;
    }
}

void OpenPgpKeyring::addSignature(ByteView body, const Certificate* certificate, Signatures* component) {
    try {
        KeySignature signature(body);
        if (signature.type == SignatureType::KeyRevocation)
            revocations_[signature.issuerId].push_back(std::move(signature));
        else if (component != nullptr && signature.issuerId == certificate->primary.id())
            component->push_back(std::move(signature));
    } catch (const Error&) {
        // Anyone can attach packets to a key on a key server, so a damaged one must not spoil the key.
    }
}

bool OpenPgpKeyring::isRevokedBy(const Certificate& certificate, const std::string& fingerprint) const {
    const auto revoker = byFingerprint_.find(fingerprint);
    if (revoker == byFingerprint_.end())
        return false;
    const auto revocations = revocations_.find(revoker->second->primary.id());
    const KeyRef key = revocations == revocations_.end() ? nullptr : signerOf(revoker->second->primary).key;
    return key && anyRevokes(*key, revocations->second, SignatureType::KeyRevocation, {certificate.primary.framed});
}

/// As GnuPG does, it takes the flags and the lifetime from a direct signature, or else from the user id with the newest
/// signature that states them.
void OpenPgpKeyring::readSelfSignatures(const Certificate& certificate, Signer& primary) const {
    const ByteView framed = certificate.primary.framed;
    std::vector<const KeySignature*> current;
    const KeySignature* naming = nullptr;
    bool isSelfSigned = false;
    for (const auto& [userId, signatures] : certificate.userIds) {
        const Bytes framedId = framedUserId(userId);
        const KeySignature* newest = newestBy(*primary.key, signatures, SignatureType::GenericCertification,
                                              SignatureType::PositiveCertification, {framed, framedId});
        const KeySignature* revocation = newestBy(*primary.key, signatures, SignatureType::CertificationRevocation,
                                                  SignatureType::CertificationRevocation, {framed, framedId});
        isSelfSigned = isSelfSigned || newest != nullptr;
        if (newest == nullptr || (revocation != nullptr && revocation->created >= newest->created))
            continue;
        current.push_back(newest);
        if (naming == nullptr || std::pair(newest->isOfPrimaryUserId, newest->created) >
                                     std::pair(naming->isOfPrimaryUserId, naming->created)) {
            naming = newest;
            primary.name = excerpt(userId, 200);
        }
    }
    std::ranges::stable_sort(current, std::greater(), &KeySignature::created);
    if (const KeySignature* direct =
            newestBy(*primary.key, certificate.direct, SignatureType::DirectKey, SignatureType::DirectKey, {framed}))
        current.insert(current.begin(), direct);
    if (current.empty())
        return refuseSigner(primary, Reason::BadKey,
                            Note(isSelfSigned ? PHRASE("core", "All user ids of the key %1 are revoked.")
                                              : PHRASE("core", "The key %1 has no valid signature of its own."),
                                 openpgp::upperHex(primary.fingerprint)));

    const auto firstWith = [&](auto member) {
        const auto found = std::ranges::find_if(current, [&](const KeySignature* one) { return !!(one->*member); });
        return (found != current.end() ? *found : current.front())->*member;
    };
    requireSigning(primary, firstWith(&KeySignature::keySigns));
    limitLifetime(primary, firstWith(&KeySignature::keyLifetime));
    const auto end = [](const KeySignature* one) { return one->notAfter.value_or(INT64_MAX); };
    endBy(primary, std::ranges::max(current, {}, end)->notAfter);

    primary.isRevoked = isRevokedBy(certificate, primary.fingerprint);
    for (const KeySignature& direct : certificate.direct)
        for (const std::string& revoker : direct.revokers)
            primary.isRevoked =
                primary.isRevoked || (isRevokedBy(certificate, revoker) && direct.isBy(*primary.key, {framed}));
}

std::vector<Signer> OpenPgpKeyring::signersOf(const Certificate& certificate) const {
    Signer primary = signerOf(certificate.primary);
    if (primary.key)
        readSelfSignatures(certificate, primary);
    const std::string fingerprint = openpgp::upperHex(primary.fingerprint);
    primary.name = primary.name.empty() ? fingerprint : primary.name + " (" + fingerprint + ')';
    std::vector<Signer> signers{primary};
    for (const auto& [body, signatures] : certificate.subkeys) {
        try {
            signers.push_back(subkeySigner(KeyPacket(asBytes(body)), signatures, certificate.primary, primary));
            signers.back().name = primary.name;
        } catch (const Error&) {
            // A subkey of another version has no id that a signature of version 4 could name.
        }
    }
    return signers;
}

void OpenPgpKeyring::settle(KeySetBuilder& keys) const {
    std::vector<std::vector<Signer>> found(certificates_.size());
    runShortTasks(found.size(), [&](std::size_t index) { found[index] = signersOf(*certificates_[index]); });
    for (std::size_t index = 0; index < found.size(); ++index) {
        const Signer primary = found[index].front();
        bool signs = false;
        for (Signer& signer : found[index]) {
            const std::string id = signer.fingerprint.substr(signer.fingerprint.size() - 8);
            if (signer.refusal == Reason::None) {
                const std::array<KeyName, 2> names{
                    {{.text = signer.name}, {.text = openpgp::upperHex(signer.fingerprint)}}};
                keys.add(signer.key, names, Restriction::banned(Restriction::Ban::OwnFormat));
                signs = true;
            }
            keys.addSigner(Signer::Tool::OpenPgp, id, std::move(signer));
        }
        if (!signs)
            keys.passOver({certificates_[index]->source, primary.name,
                           primary.refusal == Reason::KeyRestriction ? Reason::BadKey : primary.refusal, primary.why});
    }
    for (const PassedOverKey& key : unusable_)
        keys.passOver(key);
}

} // namespace sigmill
