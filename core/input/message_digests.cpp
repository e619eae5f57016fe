#include "input/message_digests.h"

#include "base/excerpt.h"
#include "crypto/openssl_handle.h"
#include "files/source.h"
#include "files/stored_file.h"
#include "syntax/checksum_list.h"
#include "syntax/refusal.h"
#include "syntax/token_search.h"

#include <openssl/evp.h>

#include <algorithm>
#include <utility>

namespace sigmill {

void MessageDigests::readFile(const std::filesystem::path& path, const std::function<bool(ByteView)>& take) try {
    const std::string name = path.string();
    const auto noteAndTake = [&, isFirst = true](ByteView piece) mutable {
        if (std::exchange(isFirst, false))
            isList_[name] = startsAsChecksumList(asText(piece));
        return take(piece);
    };
    readStoredFile(path, files_, stop_, noteAndTake, name == listedFile_);
} catch (const Error& unreadable) {
    Note why = unreadable.note();
    for (std::string& value : why.values)
        value = excerpt(withoutTokens(value), 500);
    throw Error(std::move(why));
}

Digest MessageDigests::digestOfFile(const std::filesystem::path& path, Hash hash) {
    Hasher hasher(hash);
    readFile(path, [&](ByteView piece) {
        hasher.add(piece);
        return true;
    });
    return hasher.finish();
}

bool MessageDigests::isChecksumList(const std::filesystem::path& path) try {
    const std::string name = path.string();
    if (!isList_.contains(name))
        readFile(path, [](ByteView) { return false; });
    return isList_[name];
} catch (const Error&) {
    // Its signature's record says so.
    return false;
}

/// As FdhHasher, which needs its message in one piece.
Digest MessageDigests::fullDomainKeyOfFile(const RsaKey& key) {
    const OpenSslHandle<EVP_MAC, EVP_MAC_free> hmac(EVP_MAC_fetch(openSslLibrary(), "HMAC", nullptr));
    requireOpenSsl(hmac != nullptr);
    const OpenSslHandle<EVP_MAC_CTX, EVP_MAC_CTX_free> context(EVP_MAC_CTX_new(hmac.get()));
    std::string hash = "SHA512";
    const std::array parameters{OSSL_PARAM_construct_utf8_string("digest", hash.data(), 0), OSSL_PARAM_construct_end()};
    const Bytes secret = gnunetEncoding(key);
    requireOpenSsl(context && EVP_MAC_init(context.get(), secret.data(), secret.size(), parameters.data()) == 1);
    readFile(path(), [&](ByteView piece) {
        requireOpenSsl(EVP_MAC_update(context.get(), piece.data(), piece.size()) == 1);
        return true;
    });
    Digest digest;
    requireOpenSsl(EVP_MAC_final(context.get(), digest.bytes.data(), &digest.size, digest.bytes.size()) == 1);
    return digest;
}

std::optional<ByteView> MessageDigests::under(const PublicKey& key, std::uint32_t index, const Algorithm& algorithm) {
    if (signsHash(algorithm.scheme))
        return hashed(algorithm.hash);
    if (algorithm.scheme == Scheme::Raw)
        return asNumber(key.rsa());
    if (algorithm.scheme == Scheme::Fdh)
        return fullDomainKey(key.rsa(), index);
    return whole();
}

/// OpenSSL takes an EdDSA message only in one piece.
ByteView MessageDigests::whole() {
    // Readers end a chunk long before this, unless nothing at a file's start shows that it names others.
    if (inFile_ && !isHeld_ && heldBytes_ > maxDocumentBytes)
        throw Refusal(
            Reason::TooLarge,
            Note(PHRASE("core", "EdDSA needs its messages in memory, and those just before this one take over "
                                "%1 MiB. Verify it on its own."),
                 maxDocumentBytes >> 20));
    const auto content = message(inFile_ ? maxDocumentBytes : UINT32_MAX);
    if (!content)
        throw Refusal(Reason::TooLarge,
                      Note(PHRASE("core", "EdDSA needs its message in memory, and this one is over %1 MiB."),
                           maxDocumentBytes >> 20));
    if (inFile_ && !std::exchange(isHeld_, true))
        heldBytes_ += content->size();
    return *content;
}

std::optional<ByteView> MessageDigests::message(std::size_t limit) {
    if (inFile_ && !isHeld_) {
        fileContent_.clear();
        readFile(path(), [&](ByteView piece) {
            fileContent_.insert(fileContent_.end(), piece.begin(), piece.end());
            return fileContent_.size() <= limit;
        });
    }
    const ByteView content = inFile_ ? ByteView(fileContent_) : message_;
    return content.size() <= limit ? std::optional(content) : std::nullopt;
}

ByteView MessageDigests::hashed(Hash hash) {
    if (hashed_ == hash)
        return digest_.view();
    digest_ = inFile_ ? digestOfFile(path(), hash) : digestOf(hash, message_);
    hashed_ = hash;
    return digest_.view();
}

ByteView MessageDigests::fullDomainKey(const RsaKey& key, std::uint32_t index) {
    if (index >= fdhHashers_.size())
        fdhHashers_.resize(index + 1);
    std::optional<FdhHasher>& slot = fdhHashers_[index];
    const FdhHasher& hasher = slot ? *slot : slot.emplace(key);
    hashed_.reset();
    digest_ = inFile_ ? fullDomainKeyOfFile(key) : hasher.digest(message_);
    return digest_.view();
}

std::optional<ByteView> MessageDigests::asNumber(const RsaKey& key) {
    const auto content = message(maxRecordBytes);
    if (!content || withoutLeadingZeros(*content).size() > key.size())
        return std::nullopt;
    number_.assign(key.size(), 0);
    std::ranges::copy_backward(withoutLeadingZeros(*content), number_.end());
    if (!std::ranges::lexicographical_compare(number_, key.modulus()))
        return std::nullopt;
    return number_;
}

} // namespace sigmill
