#include "files/file_digests.h"

#include "base/encoding.h"

namespace sigmill {

std::optional<FileDigest> FileDigests::find(const std::filesystem::path& path) const {
    const std::lock_guard lock(mutex_);
    const auto found = digests_.find(path.lexically_normal());
    return found == digests_.end() ? std::nullopt : found->second;
}

std::map<std::filesystem::path, FileDigest> FileDigests::all() const {
    const std::lock_guard lock(mutex_);
    std::map<std::filesystem::path, FileDigest> whole;
    for (const auto& [path, digest] : digests_)
        if (digest)
            whole.emplace(path, *digest);
    return whole;
}

void FileDigests::add(const std::filesystem::path& path, const FileDigest& digest) {
    const std::lock_guard lock(mutex_);
    std::optional<FileDigest>& known = digests_.try_emplace(path.lexically_normal(), digest).first->second;
    if (known == digest)
        return;
    known.reset();
    throw Error(changedWhileRead(path));
}

HashedFile::HashedFile(const std::filesystem::path& path, std::shared_ptr<FileDigests> digests)
    : InputFile(path), digests_(std::move(digests)) {
    if (digests_)
        hasher_.emplace(Hash::Sha256);
}

std::size_t HashedFile::read(std::span<char> buffer, const std::stop_token& stop) {
    const std::size_t count = InputFile::read(buffer, stop);
    if (!hasher_)
        return count;
    hasher_->add(asBytes({buffer.data(), count}));
    hashed_ += count;
    if (count == 0 && !buffer.empty())
        finishHash();
    return count;
}

void HashedFile::hashAt(std::uint64_t offset, std::string_view bytes) {
    if (!digests_)
        return;
    std::unique_lock lock(mutex_);
    advanced_.wait(lock, [&] { return hashed_ >= offset; });
    if (!hasher_)
        return;
    const std::string_view fresh = bytes.substr(std::min<std::uint64_t>(hashed_ - offset, bytes.size()));
    hasher_->add(asBytes(fresh));
    hashed_ += fresh.size();
    advanced_.notify_all();
    if (hashed_ >= size())
        finishHash();
}

void HashedFile::finishHash() {
    const FileDigest digest{hashed_, toHex(hasher_->finish().view())};
    hasher_.reset();
    digests_->add(path(), digest);
}

} // namespace sigmill
