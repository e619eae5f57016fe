#pragma once

#include "formats/x509/object_decoding.h"
#include "formats/x509/object_pass.h"
#include "keys/key_encodings.h"

namespace sigmill {

/// Finds the certificates of an input that are issuers of something in it, in memory that grows with the issuers and
/// not with the input.
///
/// One pass notes the issuers that are named, and takes the key of each certificate whose name is noted by then. A
/// second goes over the input again as far as the last new name, which in most files is near the start.
class IssuerSearch {
public:
    /// The first pass also shows each certificate and CRL to `take` and each SignedData to `takeSignedData`, from many
    /// threads.
    IssuerSearch(ObjectFeed& feed, std::function<void(const X509Object&)> take, TakeSignedData takeSignedData)
        : feed_(feed), take_(std::move(take)), takeSignedData_(std::move(takeSignedData)),
          firstPass_(feed, visit(true)) {}

    /// The next part of the search, which yields no records, or no work once all parts have run. Waits for those that
    /// are still running when a pass ends. Throws only Stopped.
    ReaderWork next(const Request& request);
    /// Under their subjects and key identifiers, with their certificates. Null until the search is done.
    const KeySet* issuers() const { return issuers_.get(); }

private:
    struct Found {
        ListedKey listed;
        PassedOverKey unusable;
    };

    ObjectPass::Visit visit(bool notesNames);
    void noteIssuer(const X509Object& object, NameTable& seen);
    void addName(NameKind kind, std::string_view name);
    bool isNamed(NameKind kind, std::string_view name);
    std::atomic<bool>& hintFor(std::string_view name);
    void collectKey(const X509Object& object);
    void finish();

    ObjectFeed& feed_;
    std::function<void(const X509Object&)> take_;
    TakeSignedData takeSignedData_;
    ObjectPass firstPass_;
    std::optional<ObjectPass> secondPass_;
    std::shared_ptr<const KeySet> issuers_;

    /// By a hash of the name: whether `named_` may have it. Most certificates then need no lock.
    std::vector<std::atomic<bool>> hints_ = std::vector<std::atomic<bool>>(std::size_t{1} << 16);
    std::mutex mutex_;
    NameTable named_;
    /// The runs that may have begun before the last name was added.
    std::size_t runsToRepeat_ = 0;
    /// By the certificate, which merges copies and gives an order that does not depend on threads.
    std::map<std::string, Found, std::less<>> found_;
};

} // namespace sigmill
