// Sigmill's public interface. Link with the CMake target Sigmill::core.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sigmill {

/// Verifies RSA, ECDSA and EdDSA signatures in bulk under a fixed set of keys. Keep one for many batches: it holds the
/// devices open.
class [[gnu::visibility("default")]] Verifier {
public:
    /// What a key file holds, in any format that `sigmill verify --keys` takes. Its keys also answer to `name`.
    struct KeyFile {
        std::string_view content;
        std::string_view name = {};
    };

    /// The values are those of the same options of `sigmill verify`. An empty one means the default.
    struct Options {
        std::vector<std::string> devices = {};
        std::string crossCheck = {};
        std::string scheme = {};
        std::string hash = {};
        std::string mgf1 = {};
        std::string salt = {};
    };

    struct Record {
        /// Plain bytes, as is the signature. For ECDSA that is r and s at the curve's length, or DER.
        std::string_view message;
        std::string_view signature;
        /// The key's name. Without one, each key of the signature's size is tried, if there are at most 16.
        std::string_view key = {};
    };

    enum class Verdict : std::uint8_t { Invalid, Valid, Error };

    struct Result {
        Verdict verdict = Verdict::Invalid;
        /// Such as "mismatch" or "unknown-key", and empty for a valid record. The text lives as long as the program.
        std::string_view reason;
    };

    struct Outcome {
        /// One for each record, in order.
        std::vector<Result> results;
        /// The verdicts of other engines that OpenSSL checked.
        std::uint64_t crossChecked = 0;
        /// A device was caught giving a wrong answer, so its unchecked verdicts cannot be relied on.
        bool wrongAnswer = false;
        /// Trouble with devices and keys that cannot be used, in English.
        std::vector<std::string> warnings;
    };

    /// Throws std::runtime_error for a key file in no known format, no usable key, or an unknown option value.
    explicit Verifier(const std::vector<KeyFile>& keys);
    Verifier(const std::vector<KeyFile>& keys, const Options& options);
    Verifier(Verifier &&) noexcept;
    Verifier& operator=(Verifier&&) noexcept;
    ~Verifier();

    /// Works on all cores, and may be called from several threads. Throws std::runtime_error for an unknown device.
    [[nodiscard]] Outcome verify(std::span<const Record> records) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace sigmill
