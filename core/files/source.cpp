#include "files/source.h"

#include "files/decoders.h"
#include "system/input_file.h"

namespace sigmill {

Source::Source(std::filesystem::path path) : path_(std::move(path)) {}
Source::Source(Source&&) noexcept = default;
Source& Source::operator=(Source&&) noexcept = default;
Source::~Source() = default;

void Source::open(const std::stop_token& stop) {
    if (stream_)
        return;
    file_ = std::make_unique<InputFile>(path_);
    auto stream = std::make_unique<ByteStream>(std::bind_front(&InputFile::read, file_.get()));
    const bool compressed = decompress(stream, name(), stop);
    const bool wide = decodeUtf16(stream, name(), stop);
    const std::size_t start = stream->peek(utf8Mark.size(), stop) == utf8Mark ? utf8Mark.size() : 0;
    stream->skip(start);
    plainStart_ = compressed || wide || !file_->size() ? std::nullopt : std::optional<std::uint64_t>(start);
    stream_ = std::move(stream);
}

std::string_view Source::head(const std::stop_token& stop, std::size_t size) {
    open(stop);
    return stream_->peek(size, stop);
}

std::size_t Source::read(std::span<char> buffer, const std::stop_token& stop) {
    open(stop);
    return stream_->read(buffer, stop);
}

std::string Source::readAll(const std::stop_token& stop, std::size_t limit) {
    std::string content;
    const auto size = plainSize(stop);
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
    }
}

std::optional<std::uint64_t> Source::plainSize(const std::stop_token& stop) {
    open(stop);
    const auto size = file_->size();
    return size && plainStart_ ? std::optional(*size - *plainStart_) : std::nullopt;
}

void Source::readAt(std::uint64_t offset, std::span<char> buffer) const {
    file_->readAt(plainStart_.value_or(0) + offset, buffer);
}

std::uint64_t Source::consumed() const {
    return file_ ? file_->position() : 0;
}

} // namespace sigmill
