#pragma once

#include "formats/cms/content_search.h"
#include "input/record_builder.h"
#include "syntax/asn1/cms.h"

#include <functional>
#include <map>

namespace sigmill {

/// For an object without a signer. Throws Error if its file's name promises one, as NAME.p7s and NAME.roa do. Otherwise
/// anyone could put a genuine certificate in the place of a message.
void requireNoSignerByName(const std::filesystem::path& path);

/// What the signers of one SignedData have signed: its own content, or a file beside it. Its calls throw Error or
/// Refusal.
class SignedContent {
public:
    /// `path` is the file that holds `data`, or empty for one within another.
    SignedContent(const SignedData& data, const std::filesystem::path& path, ContentSearch& search,
                  const RecordBuilder& records);

    /// The file beside the signature that a valid signer vouches for. Empty if there is none.
    const std::filesystem::path& file() const { return file_; }

    /// Throws unless it has that digest under the algorithm with that identifier.
    void requireDigest(ByteView algorithm, ByteView wanted);
    /// For a signer without attributes: makes it the claim's message.
    void putInto(Claim& claim);

private:
    void locate();
    const Digest& digest(Hash hash);
    Digest shake256();
    void forEachPiece(const std::function<bool(ByteView)>& take) const;
    std::optional<ByteView> whole();
    bool matchesWithCrLf(Hash hash, ByteView digest);

    const SignedData& data_;
    const RecordBuilder& records_;
    bool isLocated_ = false;
    int signersWithoutAttributes_ = 0;
    std::filesystem::path file_;
    std::string fileName_;
    std::map<Hash, Digest> digests_;
    std::map<Hash, Digest> textDigests_;
    std::optional<Digest> shake256_;
    Bytes joined_;
};

} // namespace sigmill
