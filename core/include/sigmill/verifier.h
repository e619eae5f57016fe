// Sigmill's public interface. Link with the CMake target Sigmill::core.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <stop_token>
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

    /// Any option of `sigmill verify`, without its dashes. A flag has no value, and a list takes several settings.
    struct Setting {
        std::string name;
        std::string value = {};
    };

    /// A key file that owns its content, so that it can be sent to another machine.
    struct StoredKeyFile {
        std::string content;
        std::string path = {};
        /// Nobody named it, so it is passed over if it holds no keys.
        bool inFolder = false;
    };

    /// A record as a table has it. One without its message or its signature is "malformed".
    struct Cells {
        std::optional<std::string_view> message;
        std::optional<std::string_view> signature;
        std::string_view key = {};
        /// The signature is in hex or base64.
        bool isText = false;
    };

    /// Records that are fetched as they are needed.
    struct Batch {
        std::size_t size = 0;
        /// Calls `add` with each record from `first` to before `end`. It runs on many threads at once, once for each
        /// record, and the views need only last for the call of `add`.
        std::function<void(std::size_t first, std::size_t end, const std::function<void(const Cells&)>& add)> read;
    };

    /// As `--out` spells them.
    struct Names {
        std::string_view verdict;
        std::string_view reason;
    };

    /// A row of `--out`. Its views last for the call that takes it.
    struct Row {
        std::string_view source;
        /// In a batch, the record's place, from 1.
        std::uint64_t line = 0;
        std::string_view id;
        std::string_view key;
        Names names;
        std::string_view detail;
    };
    /// Gets rows in input order, one call at a time. What it throws ends the run, and comes out of it.
    using TakeRow = std::function<void(const Row&)>;

    struct Report {
        /// The keys vouch for all that was given. It is true exactly for status 0.
        bool ok = false;
        /// The exit status of `sigmill verify`: 130 after a stop.
        int status = 2;
        std::string conclusion;
        /// What `--json` prints.
        std::string json;
        /// What could not be read, trouble with devices, and keys that cannot be used, in English.
        std::vector<std::string> warnings;
        /// Indices into `names()`: one for each record of a batch, or for each row that was taken of files.
        std::vector<std::uint8_t> codes;
    };

    struct Device {
        std::string id;
        std::string name;
        bool isGpu = false;
    };

    /// Throws std::runtime_error for a key file in no known format, no usable key, or an unknown option value.
    explicit Verifier(const std::vector<KeyFile>& keys);
    Verifier(const std::vector<KeyFile>& keys, const Options& options);
    /// Throws likewise. The settings are neither `keys`, `shard` nor outputs. With no keys it verifies only files.
    static Verifier with(const std::vector<StoredKeyFile>& keys, const std::vector<Setting>& settings = {});
    Verifier(Verifier &&) noexcept;
    Verifier& operator=(Verifier&&) noexcept;
    ~Verifier();

    /// Works on all cores, and may be called from several threads. Throws std::runtime_error for an unknown device.
    [[nodiscard]] Outcome verify(std::span<const Record> records) const;

    /// The same, and it also throws soon after `stop`.
    [[nodiscard]] Outcome verify(std::span<const Record> records, const std::stop_token& stop) const;
    /// `takeFailure` gets the records that are not valid.
    [[nodiscard]] Report verifyBatch(const Batch& batch, const TakeRow& takeFailure = {},
                                     const std::stop_token& stop = {}) const;
    /// As `sigmill verify`, with these settings beside its own. The setting `only` limits what `take` gets. Throws
    /// std::runtime_error for wrong usage, a path that does not exist, and an output that cannot be written.
    [[nodiscard]] Report verifyFiles(const std::vector<std::string>& paths, const std::vector<Setting>& settings = {},
                                     const TakeRow& take = {}, const std::stop_token& stop = {}) const;

    /// As `sigmill merge`, with the settings `save` and `report`. Throws where that prints no summary.
    [[nodiscard]] static Report merge(const std::vector<std::string>& savedRuns,
                                      const std::vector<Setting>& settings = {}, const std::stop_token& stop = {});
    /// Reads files and folders as `--keys` does. Throws std::runtime_error.
    static std::vector<StoredKeyFile> readKeyFiles(const std::vector<std::string>& paths);
    /// Those that can be used. It loads the OpenCL drivers.
    static std::vector<Device> devices();
    /// The first is that of a valid record.
    static std::span<const Names> names();

private:
    struct State;
    /// With two parameters, braces in callers' code would fit it as well as the public one.
    Verifier(std::unique_ptr<State> state, const std::vector<StoredKeyFile>& keys,
             const std::vector<Setting>& settings);

    std::unique_ptr<State> state_;
};

} // namespace sigmill
