#pragma once

#include "formats/x509/object_feed.h"
#include "keys/key_encodings.h"

#include <condition_variable>

namespace sigmill {

/// The certificate, CRL or request in `encoded`, as views into it or into `storage`. None for text, and for
/// what may be a key. Throws Error or Refusal.
std::optional<X509Object> decodeX509(const EncodedObject& encoded, Bytes& storage);

/// Finds the certificates of an input that are issuers of something in it. It goes over the input twice, first for the
/// issuers that are named and then for their keys, so that memory grows with the issuers and not with the input.
class IssuerSearch {
public:
    explicit IssuerSearch(ObjectFeed& feed) : feed_(feed) {}

    /// The next part of the search, which yields no records, or no work once all parts have run. Waits for those that
    /// are still running when a pass ends. Throws only Stopped.
    ReaderWork next(const Request& request);
    /// Under their subjects and key identifiers. Null until the search is done.
    const KeySet* issuers() const { return issuers_.get(); }

private:
    struct Found {
        ListedKey listed;
        PassedOverKey unusable;
    };

    void noteIssuers(const ObjectRun& run);
    void collectKeys(const ObjectRun& run);
    std::shared_ptr<void> countAsRunning();
    void endPass(const std::stop_token& stop);

    ObjectFeed& feed_;
    bool knowsNames_ = false;
    std::shared_ptr<const KeySet> issuers_;

    std::mutex mutex_;
    std::condition_variable idle_;
    std::size_t running_ = 0;
    NameTable named_;
    /// By a hash of name and key, which merges copies and gives an order that does not depend on threads.
    std::map<std::string, Found> found_;
};

} // namespace sigmill
