#include "files/file_digests.h"

#include "base/encoding.h"
#include "files/archive.h"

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

HashedFile::HashedFile(const std::filesystem::path& path, std::shared_ptr<FileDigests> digests) {
    const Archive* archive = Archive::holding(path);
    if (const auto member = archive != nullptr ? archive->member(path) : std::nullopt) {
        size_ = member->content->size(member->data);
        readMember_ = std::bind_front(&ArchiveContent::readAt, member->content, member->data);
        return;
    }
    size_ = file_.emplace(path).size();
    digests_ = std::move(digests);
    if (digests_)
        hasher_.emplace(Hash::Sha256);
}

void HashedFile::readAt(std::uint64_t offset, std::span<char> buffer) const {
    if (file_)
        return file_->readAt(offset, buffer);
    if (offset > size_ || buffer.size() > size_.value_or(0) - offset)
        throw std::out_of_range("a member is read past its end");
    readMember_(offset, buffer);
}

std::size_t HashedFile::read(std::span<char> buffer, const std::stop_token& stop) {
    throwIfStopped(stop);
    const std::size_t count = hasEnded_ ? 0
                              : file_   ? file_->read(buffer, stop)
                                        : std::min<std::uint64_t>(buffer.size(), size_.value_or(0) - position_);
    if (!file_)
        readMember_(position_, buffer.first(count));
    position_ += count;
    // This saves a small file the system call that only finds its end.
    hasEnded_ = hasEnded_ || (count < buffer.size() && position_ == size_);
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
    if (file_)
        digests_->add(file_->path(), digest);
}

} // namespace sigmill
