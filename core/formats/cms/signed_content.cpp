#include "formats/cms/signed_content.h"

#include "crypto/openssl_handle.h"
#include "files/stored_file.h"
#include "formats/cms/manifests.h"
#include "formats/format_table.h"
#include "formats/recognition.h"
#include "syntax/asn1/identifiers.h"
#include "syntax/refusal.h"

#include <openssl/evp.h>

#include <algorithm>

namespace sigmill {
namespace {

bool readsAsSignedAttributes(ByteView content) {
    if (!DerReader(content).nextIs(DerTag::Set))
        return false;
    try {
        DerReader whole(content);
        parseSignedAttributes(whole.take().content);
        return whole.atEnd();
    } catch (const Error&) {
        return false;
    }
}

/// NAME, if `path` is called as its signature and it exists. Otherwise empty.
std::filesystem::path coveredFile(const std::filesystem::path& path) {
    std::filesystem::path named = signedFileInAnyFormat(path);
    return !named.empty() && isFile(named) ? named : std::filesystem::path();
}

} // namespace

void requireNoSignerByName(const std::filesystem::path& path) {
    if (const std::filesystem::path covered = coveredFile(path); !covered.empty())
        throw Error(Note(PHRASE("core", "This is named as the signature of %1, but has no CMS signer."),
                         covered.filename().string()));
    // RFC 8551, 3.2.2.
    if (const std::string extension = contentExtension(path);
        extension == ".p7m" || extension == ".p7s" || isRpkiMessageExtension(extension))
        throw Error(Note(PHRASE("core", "A %1 file is a signed message, but this has no CMS signer."), extension));
}

SignedContent::SignedContent(const SignedData& data, const std::filesystem::path& path, ContentSearch& search,
                             const RecordBuilder& records)
    : data_(data), records_(records), file_(coveredFile(path)) {
    if (!file_.empty() || data.content)
        return;
    const std::filesystem::path stem = std::filesystem::path(path).replace_extension();
    file_ = stem != path && isFile(stem) ? stem : search.find(data, path, records.stop());
}

void SignedContent::locate() {
    if (isLocated_)
        return;
    if (!data_.content && file_.empty())
        throw Error(Note(PHRASE("core", "The signed content is detached and was not found. Call the signature "
                                        "NAME.p7s and put it beside NAME.")));
    // An authority stamps whatever it is sent, and the sender chooses some of the bytes.
    if (data_.holdsTimeStamp() && !file_.empty())
        throw Refusal(Reason::Mismatch,
                      Note(PHRASE("core", "This is a time-stamp, and no signature of %1."), file_.filename().string()));
    if (data_.content && !file_.empty() &&
        !std::ranges::equal(storedDigest(Hash::Sha256, file_, records_.options().digests, records_.stop()).view(),
                            digest(Hash::Sha256).view()))
        throw Refusal(Reason::Mismatch, Note(PHRASE("core", "The signature holds its own content, which is not %1."),
                                             file_.filename().string()));
    isLocated_ = true;
}

/// For as long as `take` returns true.
void SignedContent::forEachPiece(const std::function<bool(ByteView)>& take) const {
    if (data_.content)
        std::ranges::for_each(*data_.content, take);
    else
        readStoredFile(file_, records_.options().digests, records_.stop(), take);
}

const Digest& SignedContent::digest(Hash hash) {
    if (const auto known = digests_.find(hash); known != digests_.end())
        return known->second;
    const Digest made = data_.content ? digestOf(hash, data_.joinedContent(joined_))
                                      : storedDigest(hash, file_, records_.options().digests, records_.stop());
    return digests_[hash] = made;
}

Digest SignedContent::shake256() {
    if (shake256_)
        return *shake256_;
    const OpenSslHandle<EVP_MD_CTX, EVP_MD_CTX_free> context(EVP_MD_CTX_new());
    requireOpenSsl(context && EVP_DigestInit_ex(context.get(), EVP_shake256(), nullptr) == 1);
    forEachPiece([&](ByteView piece) {
        requireOpenSsl(EVP_DigestUpdate(context.get(), piece.data(), piece.size()) == 1);
        return true;
    });
    Digest made{.size = maxDigestSize};
    requireOpenSsl(EVP_DigestFinalXOF(context.get(), made.bytes.data(), made.size) == 1);
    return shake256_.emplace(made);
}

/// None for a file of more than `maxRecordBytes`.
std::optional<ByteView> SignedContent::whole() {
    if (data_.content)
        return data_.joinedContent(joined_);
    if (joined_.empty())
        forEachPiece([this](ByteView piece) {
            joined_.insert(joined_.end(), piece.begin(), piece.end());
            return joined_.size() <= maxRecordBytes;
        });
    return joined_.size() <= maxRecordBytes ? std::optional<ByteView>(joined_) : std::nullopt;
}

bool SignedContent::matchesWithCrLf(Hash hash, ByteView digest) {
    if (!textDigests_.contains(hash)) {
        Hasher hasher(hash);
        hashStoredText(file_, nullptr, records_.stop(), hasher);
        textDigests_[hash] = hasher.finish();
    }
    return std::ranges::equal(textDigests_[hash].view(), digest);
}

void SignedContent::requireDigest(ByteView algorithm, ByteView wanted) {
    const bool isShake = namesShake256(algorithm);
    locate();
    if (std::ranges::equal((isShake ? shake256() : digest(digestAlgorithmOf(algorithm))).view(), wanted))
        return;
    throw Refusal(Reason::Mismatch,
                  Note(!data_.content && !isShake && matchesWithCrLf(digestAlgorithmOf(algorithm), wanted)
                           ? PHRASE("core", "The messageDigest is that of the file with CR LF at its lines' ends. "
                                            "OpenSSL signs text so unless it is given -binary.")
                           : PHRASE("core", "The content does not have the signer's messageDigest.")));
}

void SignedContent::putInto(Claim& claim) {
    locate();
    if (!data_.holdsPlainData())
        throw Error(Note(PHRASE("core", "The signer has no signed attributes, which this type of content needs.")));
    // Each needs the content hashed anew, or under EdDSA a copy of it.
    constexpr int mostWithoutAttributes = 8;
    if (++signersWithoutAttributes_ > mostWithoutAttributes)
        throw Refusal(Reason::TooLarge,
                      Note(PHRASE("core", "The message has more than %1 signers without signed attributes."),
                           mostWithoutAttributes));
    const auto content = whole();
    // Otherwise anyone could strip a signer's attributes and pass them off as what was signed.
    if (content && readsAsSignedAttributes(*content))
        throw Refusal(Reason::Mismatch,
                      Note(PHRASE("core", "The content is the signed attributes of another message.")));
    claim.kind = content ? Claim::Content::Message : Claim::Content::File;
    claim.content = content.value_or(asBytes(fileName_ = file_.string()));
}

} // namespace sigmill
