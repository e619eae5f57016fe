#include "formats/openpgp/openpgp_records.h"

#include "files/stored_file.h"
#include "syntax/openpgp/message.h"
#include "syntax/refusal.h"

namespace sigmill {
namespace {

using openpgp::SignatureType;

/// Throws Refusal.
const Signer& openPgpSigner(const openpgp::Signature& signature, const KeyChooser& keys) {
    const Signer* best = nullptr;
    for (const Signer& signer : keys.signers(Signer::Tool::OpenPgp, signature.issuerId))
        if ((signature.issuerFingerprint.empty() || signature.issuerFingerprint == signer.fingerprint) &&
            (best == nullptr || best->refusal != Reason::None || signer.isRevoked))
            best = &signer;
    if (best == nullptr)
        throw Refusal(Reason::UnknownKey,
                      Note(PHRASE("core", "No loaded key is named %1."),
                           openpgp::upperHex(signature.issuerFingerprint.empty() ? signature.issuerId
                                                                                 : signature.issuerFingerprint)));
    if (best->refusal != Reason::None)
        throw Refusal(best->refusal, best->why);
    return *best;
}

/// The rule that a right signature breaks, if any.
std::pair<Reason, Note> brokenRuleOf(const openpgp::Signature& signature, const Signer& signer,
                                     const ReadOptions& options) {
    if (signer.isRevoked)
        return {Reason::Revoked, Note(PHRASE("core", "The signature is right, but its key has been revoked."))};
    if (signature.created < signer.notBefore)
        return {Reason::KeyRestriction, Note(PHRASE("core", "The signature is dated before its key was made."))};
    const auto time = options.documentTime();
    if (time && signer.notAfter && *signer.notAfter < *time)
        return {Reason::Expired, Note(PHRASE("core", "The signature is right, but its key has expired. Load a renewed "
                                                     "key, or judge it at an earlier time with --at."))};
    if (time && signature.notAfter && *signature.notAfter < *time)
        return {Reason::Expired, Note(PHRASE("core", "The signature is right, but it has expired."))};
    if (time && *time < signer.notBefore)
        return {Reason::NotYetValid, Note(PHRASE("core", "The signature is right, but its key was made later."))};
    return {};
}

void addOpenPgpRecord(const SignatureFile& file, const openpgp::Message& message, const openpgp::Signature& signature,
                      Place place, RecordBuilder& builder) {
    if (!signature.unsupported.empty())
        throw Refusal(Reason::Unsupported, signature.unsupported);
    if (signature.type != SignatureType::Binary && signature.type != SignatureType::Text)
        throw Error(Note(PHRASE("core", "This OpenPGP signature is over a key, and not over data.")));
    const Signer& signer = openPgpSigner(signature, builder.keys());

    Hasher hasher(signature.hash);
    if (message.content)
        hasher.add(asBytes(*message.content));
    else if (signature.type == SignatureType::Text)
        hashStoredText(file.signedFile(), builder.options().digests, builder.stop(), hasher);
    else
        builder.messages().readFile(file.signedFile(), [&](ByteView piece) {
            hasher.add(piece);
            return true;
        });
    const openpgp::Equation equation = signature.equation(hasher, *signer.key);

    const auto [reason, rule] = brokenRuleOf(signature, signer, builder.options());
    const RecordFields fields{signer.name, {}, signature.created, signature.notAfter};
    place.ifAccepted = reason;
    place.brokenRule = rule.empty() ? nullptr : &rule;
    place.fields = builder.options().keepFields ? &fields : nullptr;
    const bool isEddsa = equation.algorithm.scheme == Scheme::Eddsa;
    builder.add({.place = place,
                 .signature = equation.signature,
                 .ecdsaForm = SignatureForm::Fixed,
                 .kind = isEddsa ? Claim::Content::Message : Claim::Content::Digest,
                 .content = equation.digest.view(),
                 .algorithm = {equation.algorithm.scheme, isEddsa ? std::nullopt : std::optional(signature.hash)},
                 .keys = keyOfSigner(builder, signer)});
}

/// As `gpg --decrypt` writes it.
std::string plainText(const openpgp::Message& message) {
    std::string content = message.content.value_or("");
    if (!message.isClearsigned)
        return content;
    std::size_t size = 0;
    for (std::size_t at = 0; at < content.size(); ++at)
        if (content[at] != '\r' || content[at + 1] != '\n')
            content[size++] = content[at];
    content.resize(size);
    return content += '\n';
}

} // namespace

void addOpenPgpRecords(const SignatureFile& file, RecordBuilder& builder) {
    const openpgp::Message message = openpgp::parseMessage(file.content);
    const std::string id = (message.content ? file.path : file.signedFile()).filename().string();
    const auto text = std::make_shared<const std::string>(plainText(message));
    for (const auto& [signature, line] : message.signatures) {
        try {
            addOpenPgpRecord(file, message, signature, {line, id}, builder);
        } catch (const Error& error) {
            // A skipped record's detail names its algorithm.
            if (reasonOf(error) == Reason::NotRsa)
                builder.skip({line, id}, error.note().values.at(0));
            else
                builder.reject({line, id}, reasonOf(error), error.note());
        }
        if (message.content)
            file.coverMessage(builder, text, message.contentLine);
        else
            builder.covers(file.beside);
    }
    if (message.strayLine != 0)
        builder.reject({message.strayLine, id}, Reason::Unsigned,
                       Note(PHRASE("core", "The file has text outside its OpenPGP block, which no signature covers.")));
}

} // namespace sigmill
