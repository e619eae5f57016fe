#include "files/byte_stream.h"

#include "base/note.h"

#include <array>

namespace sigmill {

std::string_view ByteStream::peek(std::size_t size, const std::stop_token& stop, const Patience& patience) {
    constexpr std::size_t step = std::size_t{64} << 10;
    if (ahead_.size() - taken_ < size && !ended_) {
        ahead_.erase(0, taken_);
        taken_ = 0;
        std::array<char, step> piece;
        while (ahead_.size() < size && !ended_ && (!patience || ahead_.empty() || patience()))
            ahead_.append(piece.data(), produce(piece, stop));
    }
    return std::string_view(ahead_).substr(taken_, size);
}

std::size_t ByteStream::read(std::span<char> buffer, const std::stop_token& stop, const Patience& patience) {
    std::size_t filled = ahead_.copy(buffer.data(), buffer.size(), taken_);
    taken_ += filled;
    try {
        while (filled < buffer.size() && !ended_ && (!patience || filled == 0 || patience()))
            filled += produce(buffer.subspan(filled), stop);
    } catch (const Error&) {
        if (filled == 0)
            throw;
    }
    return filled;
}

std::size_t ByteStream::produce(std::span<char> buffer, const std::stop_token& stop) {
    if (failure_)
        std::rethrow_exception(failure_);
    throwIfStopped(stop);
    try {
        const std::size_t count = producer_(buffer, stop);
        ended_ = count == 0;
        return count;
    } catch (const Error&) {
        failure_ = std::current_exception();
        throw;
    }
}

} // namespace sigmill
