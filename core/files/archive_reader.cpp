#include "files/archive_reader.h"

#include "files/zip_layout.h"

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <utility>

namespace sigmill {

bool startsAsTarOrZip(std::string_view head) {
    using namespace std::string_view_literals;
    constexpr std::size_t tarMagicAt = 257;
    const std::string_view tarMagic = head.substr(std::min(tarMagicAt, head.size()));
    return head.starts_with("PK\3\4") || tarMagic.starts_with("ustar\0"sv) || tarMagic.starts_with("ustar  \0"sv);
}

ArchiveReader::ArchiveReader(std::shared_ptr<Source> source, std::string shown, std::stop_token stop, Spend spend)
    : source_(std::move(source)), shown_(std::move(shown)), stop_(std::move(stop)), spend_(std::move(spend)),
      reader_(archive_read_new(), archive_read_free) {
    if (!reader_)
        throw std::bad_alloc();
    const bool isZip = source_->head(stop_).starts_with("PK\3\4");
    size_ = source_->storedSize(stop_);
    if (isZip) {
        if (spend_)
            prepareZip();
        archive_read_support_format_zip_seekable(reader_.get());
    } else {
        archive_read_support_format_tar(reader_.get());
        // Nothing may hide behind the end mark.
        archive_read_set_format_option(reader_.get(), "tar", "read_concatenated_archives", "1");
    }
    // On macOS these would take AppleDouble members for attributes, and not list them.
    archive_read_set_option(reader_.get(), nullptr, "mac-ext", nullptr);

    const auto read = [](archive*, void* data, const void** bytes) -> la_ssize_t {
        ArchiveReader& self = *static_cast<ArchiveReader*>(data);
        *bytes = self.buffer_.data();
        try {
            return static_cast<la_ssize_t>(self.load());
        } catch (...) {
            self.failure_ = std::current_exception();
            return ARCHIVE_FATAL;
        }
    };
    const auto seek = [](archive*, void* data, la_int64_t offset, int whence) -> la_int64_t {
        ArchiveReader& self = *static_cast<ArchiveReader*>(data);
        const auto size = static_cast<la_int64_t>(self.size_.value_or(0));
        const la_int64_t from = whence == SEEK_SET   ? 0
                                : whence == SEEK_CUR ? static_cast<la_int64_t>(self.offset_)
                                                     : size;
        const la_int64_t reached = from + std::clamp<la_int64_t>(offset, -from, size - from);
        self.offset_ = static_cast<std::uint64_t>(reached);
        return reached;
    };
    if (size_)
        archive_read_set_seek_callback(reader_.get(), seek);
    require(archive_read_open(reader_.get(), this, nullptr, read, nullptr) == ARCHIVE_OK);
}

void ArchiveReader::prepareZip() {
    if (!size_)
        while (const std::size_t count = source_->read(buffer_, stop_)) {
            spend_(count);
            copy_.append({buffer_.data(), count});
        }
    size_ = size_.value_or(copy_.size());
    if (!zipHasOneReading(*size_, std::bind_front(&ArchiveReader::readAt, this)))
        throw Error(Note(PHRASE("core", "The zip file %1 is cut short, or does not match its own directory."), shown_));
}

void ArchiveReader::readAt(std::uint64_t offset, std::span<char> buffer) const {
    throwIfStopped(stop_);
    isCopied() ? copy_.readAt(offset, buffer) : source_->readAt(offset, buffer);
}

std::size_t ArchiveReader::load() {
    throwIfStopped(stop_);
    if (!size_) {
        const std::size_t count = source_->read(buffer_, stop_);
        cost_ += count;
        return count;
    }
    const std::size_t count = std::min<std::uint64_t>(*size_ - offset_, buffer_.size());
    readAt(offset_, {buffer_.data(), count});
    offset_ += count;
    return count;
}

std::optional<ArchiveReader::Entry> ArchiveReader::next() {
    archive_entry* header = nullptr;
    const int status = archive_read_next_header(reader_.get(), &header);
    // A name that is not UTF-8 gets a warning, and is still a name.
    require(status == ARCHIVE_OK || status == ARCHIVE_EOF ||
            (status == ARCHIVE_WARN && archive_errno(reader_.get()) == EILSEQ));
    if (status == ARCHIVE_EOF)
        return std::nullopt;
    const char* name = archive_entry_pathname(header);
    const char* linked = archive_entry_hardlink(header);
    const la_int64_t size = archive_entry_size(header);
    // A link with data would replace the content of the file that it names.
    require(name != nullptr && size >= 0 && (linked == nullptr || size == 0));
    const auto type = archive_entry_filetype(header);
    return Entry{type == AE_IFDIR && size == 0           ? Entry::Kind::Folder
                 : type == AE_IFREG || linked != nullptr ? Entry::Kind::File
                                                         : Entry::Kind::Special,
                 name, linked != nullptr ? std::optional<std::string>(linked) : std::nullopt,
                 static_cast<std::uint64_t>(size)};
}

void ArchiveReader::advance() {
    archive_entry* header = nullptr;
    const int status = archive_read_next_header(reader_.get(), &header);
    require(status == ARCHIVE_OK || status == ARCHIVE_WARN);
    cost_ += headerCost;
}

std::size_t ArchiveReader::read(std::span<char> buffer) {
    std::size_t filled = 0;
    for (la_ssize_t count = 1; count > 0 && filled < buffer.size(); filled += static_cast<std::size_t>(count)) {
        count = archive_read_data(reader_.get(), &buffer[filled], buffer.size() - filled);
        require(count >= 0);
    }
    cost_ += size_ ? filled : 0;
    return filled;
}

void ArchiveReader::drain() {
    if (!source_->plainSize(stop_))
        while (const std::size_t count = source_->read(buffer_, stop_))
            spend_(size_ ? 0 : count);
}

void ArchiveReader::require(bool succeeded) const {
    if (failure_)
        std::rethrow_exception(failure_);
    if (const char* why = archive_error_string(reader_.get()); !succeeded)
        throw Error(Note(PHRASE("core", "The archive %1 is damaged, cut short or encrypted: %2"), shown_,
                         why != nullptr ? why : "?"));
}

std::uint64_t ArchiveReader::takeCost() {
    return std::exchange(cost_, 0);
}

} // namespace sigmill
