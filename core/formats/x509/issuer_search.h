#pragma once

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
    /// For the first pass. `seen` starts empty in each of its runs. This and `offer` are thread-safe and throw Error.
    void note(const X509Object& object, NameTable& seen, const ObjectPass& pass);
    /// For both passes.
    void offer(const X509Object& object);
    /// The length of the second: the runs that may have begun before the last name was noted.
    std::size_t runsToRepeat() const { return runsToRepeat_; }
    /// The issuers under their subjects and key identifiers, with their certificates.
    std::shared_ptr<const KeySet> finish() &&;

private:
    struct Found {
        ListedKey listed;
        PassedOverKey unusable;
    };

    void addName(NameKind kind, std::string_view name, const ObjectPass& pass);
    bool isNamed(NameKind kind, std::string_view name);
    std::atomic<bool>& hintFor(std::string_view name);

    /// By a hash of the name: whether `named_` may have it. Most certificates then need no lock.
    std::vector<std::atomic<bool>> hints_ = std::vector<std::atomic<bool>>(std::size_t{1} << 16);
    std::mutex mutex_;
    NameTable named_;
    std::size_t runsToRepeat_ = 0;
    /// By the certificate, which merges copies and gives an order that does not depend on threads.
    std::map<std::string, Found, std::less<>> found_;
};

} // namespace sigmill
