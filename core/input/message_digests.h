#pragma once

#include "crypto/public_key.h"
#include "crypto/rsa/fdh.h"

#include <stop_token>

namespace sigmill {

class FileDigests;

/// Makes what attempts take as their payloads from one message at a time. With `inFile`, the message's bytes are the
/// path of a file that is streamed, and the calls throw Error if it cannot be read.
class MessageDigests {
public:
    /// Each file that it reads is added to `files`, unless that is null.
    MessageDigests(std::shared_ptr<FileDigests> files, std::stop_token stop)
        : files_(std::move(files)), stop_(std::move(stop)) {}

    void start(ByteView message, bool inFile) {
        message_ = message;
        inFile_ = inFile;
        hashed_.reset();
    }

    /// The payload under the batch's key number `index`. None for a `raw` message that is not below the modulus.
    /// Valid until the next call.
    std::optional<ByteView> under(const PublicKey& key, std::uint32_t index, const Algorithm& algorithm);
    /// The message itself, unless it is longer than `limit`.
    std::optional<ByteView> message(std::size_t limit);

private:
    template <typename Take>
    void streamFile(const Take& take) const;
    Digest fullDomainKeyOfFile(const RsaKey& key) const;
    ByteView hashed(Hash hash);
    ByteView fullDomainKey(const RsaKey& key, std::uint32_t index);
    std::optional<ByteView> asNumber(const RsaKey& key);

    std::shared_ptr<FileDigests> files_;
    std::stop_token stop_;
    ByteView message_;
    bool inFile_ = false;
    std::optional<Hash> hashed_;
    Digest digest_;
    Bytes number_;
    Bytes fileContent_;
    std::vector<std::optional<FdhHasher>> fdhHashers_;
};

} // namespace sigmill
