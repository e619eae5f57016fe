#pragma once

#include "crypto/public_key.h"
#include "crypto/rsa/fdh.h"

#include <filesystem>
#include <functional>
#include <stop_token>
#include <unordered_map>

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
        isHeld_ = false;
    }

    /// The payload under the batch's key number `index`. None for a `raw` message that is not below the modulus.
    /// Valid until the next call.
    std::optional<ByteView> under(const PublicKey& key, std::uint32_t index, const Algorithm& algorithm);
    /// The message itself, unless it is longer than `limit`.
    std::optional<ByteView> message(std::size_t limit);

    /// As `readStoredFile`, for any file that a signature is over. Its Error shows no token.
    void readFile(const std::filesystem::path& path, const std::function<bool(ByteView)>& take);
    /// That file was listed as a regular one, so reading it next need not ask again.
    void expectFile(const std::filesystem::path& path) { listedFile_ = path.string(); }
    Digest digestOfFile(const std::filesystem::path& path, Hash hash);
    /// It opens the file only if that has not been read here. False for one that cannot be read.
    bool isChecksumList(const std::filesystem::path& path);
    /// A chunk that holds so much of whole files, as EdDSA needs them, should get no further record.
    static constexpr std::uint64_t fullBytes = std::uint64_t{16} << 20;
    bool isFull() const { return heldBytes_ >= fullBytes; }

private:
    std::filesystem::path path() const { return asText(message_); }
    Digest fullDomainKeyOfFile(const RsaKey& key);
    ByteView whole();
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
    /// That content is the current message's, and is counted in the bytes that the chunk holds.
    bool isHeld_ = false;
    std::uint64_t heldBytes_ = 0;
    std::string listedFile_;
    std::unordered_map<std::string, bool> isList_;
    std::vector<std::optional<FdhHasher>> fdhHashers_;
};

} // namespace sigmill
