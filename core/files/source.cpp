#include "files/source.h"

#include "files/decoders.h"
#include "files/file_digests.h"

namespace sigmill {

Source::Source(std::filesystem::path path, std::shared_ptr<FileDigests> digests)
    : path_(std::move(path)), digests_(std::move(digests)) {}
Source::Source(Source&&) noexcept = default;
Source& Source::operator=(Source&&) noexcept = default;
Source::~Source() = default;

void Source::open(const std::stop_token& stop) {
    if (stream_)
        return;
    file_ = std::make_unique<HashedFile>(path_, digests_);
    auto stream = std::make_unique<ByteStream>(std::bind_front(&HashedFile::read, file_.get()));
    const bool compressed = decompress(stream, name(), stop);
    const bool wide = decodeUtf16(stream, name(), stop);
    const std::size_t start = stream->peek(utf8Mark.size(), stop) == utf8Mark ? utf8Mark.size() : 0;
    stream->skip(start);
    const auto size = file_->size();
    storedStart_ = start;
    storedSize_ = size && !compressed && !wide ? std::optional(*size - start) : std::nullopt;
    isLive_ = !compressed && !wide && !file_->size();
    stream_ = std::move(stream);
}

std::string_view Source::head(const std::stop_token& stop, std::size_t size) {
    open(stop);
    return stream_->peek(std::min(size, headLimit_), stop);
}

/// Long enough for a busy pipe to fill whole chunks.
Patience Source::shortPatience() const {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(200);
    return isLive_ ? Patience([this, deadline] { return file_->waitForBytes(deadline); }) : Patience();
}

void Source::settleHead(const std::stop_token& stop, const std::function<bool(std::string_view lines)>& suffice) {
    open(stop);
    for (std::size_t seen = 0; isLive_ && stream_->peek(seen + 1, stop).size() > seen;) {
        const std::string_view text = stream_->peek(headSize, stop, shortPatience());
        seen = text.size();
        if (seen == headSize || stream_->ended())
            return;
        if (const std::size_t lines = text.rfind('\n') + 1; lines > 0 && suffice(text.substr(0, lines))) {
            headLimit_ = lines;
            return;
        }
    }
}

std::size_t Source::readPromptly(std::span<char> buffer, const std::stop_token& stop) {
    open(stop);
    return stream_->read(buffer, stop, shortPatience());
}

std::size_t Source::read(std::span<char> buffer, const std::stop_token& stop) {
    open(stop);
    return stream_->read(buffer, stop);
}

std::string Source::readAll(const std::stop_token& stop, std::size_t limit) {
    std::string content;
    const auto size = storedSize(stop);
    for (std::size_t filled = 0; size.value_or(filled) <= limit && filled <= limit;) {
        if (filled == content.size())
            content.resize(std::min(limit, std::max<std::size_t>(2 * filled, size.value_or(headSize))) + 1);
        const std::size_t count = read(std::span(content).subspan(filled), stop);
        if (count == 0) {
            content.resize(filled);
            close();
            return content;
        }
        filled += count;
    }
    throw Error(Note(PHRASE("core", "%1 is too large: at most %2 MiB of such a file are read."), name(), limit >> 20));
}

void Source::close() {
    if (file_ && file_->size()) {
        stream_.reset();
        file_.reset();
    } else if (kept()) {
        stream_->rewind();
    }
}

void Source::closeAndKeep() {
    if (file_ && file_->isOnDisk() && stream_ && stream_->ended() && storedStart_ == 0 &&
        stream_->peeked().size() == storedSize_)
        file_.reset();
    close();
}

std::optional<std::string_view> Source::kept() const {
    return stream_ && !file_ ? std::optional(stream_->whole()) : std::nullopt;
}

std::optional<std::uint64_t> Source::plainSize(const std::stop_token& stop) {
    open(stop);
    return digests_ || (file_ && !file_->isOnDisk()) ? std::nullopt : storedSize_;
}

std::optional<std::uint64_t> Source::storedSize(const std::stop_token& stop) {
    open(stop);
    return storedSize_;
}

void Source::readAt(std::uint64_t offset, std::span<char> buffer) const {
    // The head is hashed already, and the disk might give other bytes by now.
    const std::string_view head = kept().value_or(digests_ ? stream_->peeked() : std::string_view());
    const std::size_t known = offset < head.size() ? head.copy(buffer.data(), buffer.size(), offset) : 0;
    if (file_)
        file_->readAt(storedStart_ + offset + known, buffer.subspan(known));
    else if (known < buffer.size())
        throw Error(changedWhileRead(path_));
}

void Source::hashAt(std::uint64_t offset, std::string_view bytes) const {
    if (file_)
        file_->hashAt(storedStart_ + offset, bytes);
}

std::uint64_t Source::consumed() const {
    return file_ ? file_->position() : kept().value_or("").size();
}

} // namespace sigmill
