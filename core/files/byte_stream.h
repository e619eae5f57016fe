#pragma once

#include <exception>
#include <functional>
#include <span>
#include <stop_token>
#include <string>

namespace sigmill {

/// Puts some further bytes into a buffer that is not empty, and returns how many: 0 only at the end.
using Producer = std::function<std::size_t(std::span<char> buffer, const std::stop_token& stop)>;

/// Asked before each wait for further bytes, once there are some: whether to wait. Empty to wait always.
using Patience = std::function<bool()>;

/// A producer's bytes, with a look ahead.
class ByteStream {
public:
    explicit ByteStream(Producer producer) : producer_(std::move(producer)) {}

    /// The next `size` bytes, or all if there are fewer, without taking them. Valid until the next peek or read.
    std::string_view peek(std::size_t size, const std::stop_token& stop, const Patience& patience = {});
    /// All that has been produced and not taken.
    std::string_view peeked() const { return std::string_view(ahead_).substr(taken_); }
    /// Takes bytes that `peek` has shown.
    void skip(std::size_t size) { taken_ += size; }
    /// Fills `buffer` unless the bytes end. After some bytes, an Error is deferred to the next call.
    std::size_t read(std::span<char> buffer, const std::stop_token& stop, const Patience& patience = {});
    bool ended() const { return ended_; }
    /// Once a first `peek` has shown all the bytes: they, and the way back to their start.
    std::string_view whole() const { return ahead_; }
    void rewind() { taken_ = 0; }

private:
    std::size_t produce(std::span<char> buffer, const std::stop_token& stop);

    Producer producer_;
    std::string ahead_;
    std::size_t taken_ = 0;
    bool ended_ = false;
    std::exception_ptr failure_;
};

} // namespace sigmill
