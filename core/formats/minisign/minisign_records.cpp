#include "formats/minisign/minisign_records.h"

#include "crypto/openssl_handle.h"
#include "input/trial.h"
#include "syntax/minisign.h"
#include "syntax/refusal.h"

#include <openssl/evp.h>

namespace sigmill {
namespace {

constexpr std::string_view trustedMark = "trusted comment: ";

Bytes blake2bOfFile(const std::filesystem::path& path, RecordBuilder& builder) {
    const OpenSslHandle<EVP_MD, EVP_MD_free> hash(EVP_MD_fetch(openSslLibrary(), "BLAKE2B-512", nullptr));
    const OpenSslHandle<EVP_MD_CTX, EVP_MD_CTX_free> context(EVP_MD_CTX_new());
    requireOpenSsl(hash && context && EVP_DigestInit_ex2(context.get(), hash.get(), nullptr) == 1);
    builder.messages().readFile(path, [&](ByteView piece) {
        requireOpenSsl(EVP_DigestUpdate(context.get(), piece.data(), piece.size()) == 1);
        return true;
    });
    Bytes digest(maxDigestSize);
    requireOpenSsl(EVP_DigestFinal_ex(context.get(), digest.data(), nullptr) == 1);
    return digest;
}

[[noreturn]] void throwDamagedMinisign(std::uint64_t line) {
    throw Error(Note(PHRASE("core", "Line %1 is not as in a signature of minisign or signify."), line));
}

/// minisign signs its first signature together with a comment. That second signature only decides whether the file's
/// record may be valid, so OpenSSL checks it here.
std::string_view takeTrustedComment(LineCursor& lines, const minisign::Item& item, const PublicKey& key) {
    std::string_view comment = lines.take();
    if (!comment.starts_with(trustedMark))
        throwDamagedMinisign(lines.line());
    comment.remove_prefix(trustedMark.size());
    Bytes signature;
    if (!fromBase64(trimmed(lines.take()), signature) || !trimmed(lines.rest()).empty())
        throwDamagedMinisign(lines.line());
    if (!isSignedBy(key, {Scheme::Eddsa}, SignatureForm::Fixed, signature,
                    asBytes(std::string(asText(item.value)).append(comment))))
        throw Refusal(Reason::Mismatch, Note(PHRASE("core", "The signature of the trusted comment does not match.")));
    return comment;
}

void addMinisignClaim(const SignatureFile& file, const minisign::Item& item, LineCursor lines, bool holdsMessage,
                      Place place, RecordBuilder& builder) {
    const auto signers = builder.keys().signers(Signer::Tool::Minisign, item.keyId);
    if (signers.empty())
        throw Refusal(Reason::UnknownKey, Note(PHRASE("core", "No loaded key is named %1."), item.keyIdText()));
    RecordFields shown{.issuer = signers.front().name};
    if (!holdsMessage && (item.algorithm == "ED" || !trimmed(lines.rest()).empty()))
        shown.subject = takeTrustedComment(lines, item, *signers.front().key);
    place.fields = builder.options().keepFields ? &shown : nullptr;

    const Bytes digest = item.algorithm == "ED" ? blake2bOfFile(file.signedFile(), builder) : Bytes();
    const bool isInFile = !holdsMessage && digest.empty();
    const std::string path = isInFile ? file.signedFile().string() : "";
    builder.add({.place = place,
                 .signature = item.value,
                 .kind = isInFile ? Claim::Content::File : Claim::Content::Message,
                 .content = isInFile       ? asBytes(path)
                            : holdsMessage ? asBytes(lines.rest())
                                           : digest,
                 .algorithm = {Scheme::Eddsa},
                 .keys = keyOfSigner(builder, signers.front())});
}

} // namespace

bool startsAsMinisignSignature(std::string_view head) {
    return minisign::isComment(head);
}

void addMinisignRecord(const SignatureFile& file, RecordBuilder& builder) {
    const auto item = minisign::firstItem(file.content, minisign::signatureSize);
    if (!item)
        throwDamagedMinisign(2);
    LineCursor lines(file.content);
    lines.take();
    lines.take();
    // `signify -e` puts the message after the signature.
    const bool isSignify = item->algorithm == "Ed" && !lines.rest().starts_with(trustedMark);
    const bool holdsMessage = isSignify && !trimmed(lines.rest()).empty();
    if (isSignify && file.path.extension() == ".minisig")
        throwDamagedMinisign(3);
    const std::string id = (holdsMessage ? file.path : file.signedFile()).filename().string();
    try {
        addMinisignClaim(file, *item, lines, holdsMessage, {1, id}, builder);
    } catch (const Error& error) {
        builder.reject({1, id}, reasonOf(error), error.note());
    }
    if (holdsMessage)
        file.coverMessage(builder, std::make_shared<std::string>(lines.rest()), 3);
    else
        builder.covers(file.beside);
}

} // namespace sigmill
