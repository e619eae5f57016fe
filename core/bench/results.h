#pragma once

#include "base/note.h"
#include "bench/key_type.h"

namespace sigmill {

/// What is timed: data already on the device, host buffers to verdicts, or text to verdicts.
enum class Stage : std::uint8_t { Kernel, Memory, File };
inline constexpr std::array allStages{Stage::Kernel, Stage::Memory, Stage::File};

enum class BenchStatus : std::uint8_t { Ok, Unsupported, Failed };

std::string_view name(Stage stage);
std::string_view name(BenchStatus status);

/// The pool of the documented benchmark: over a million valid signatures, and some invalid ones.
inline constexpr std::size_t fullPoolSize = std::size_t{1} << 20;
/// A pool that gives the first figures within seconds.
inline constexpr std::size_t smallPoolSize = std::size_t{1} << 13;

/// One batch at a time: how long it takes from host buffers to verdicts, and the rate that makes.
struct BatchTiming {
    std::size_t batch = 0;
    double seconds = 0;
    double perSecond() const { return static_cast<double>(batch) / seconds; }
    bool operator==(const BatchTiming&) const = default;
};

/// The records under one kind of key.
struct KeyShare {
    KeyType keyType = KeyType::Rsa;
    unsigned bits = 0;
    std::size_t records = 0;
    bool operator==(const KeyShare&) const = default;
};

/// What the user's own files ask of any machine.
struct InputProfile {
    /// Empty if it was not taken.
    std::vector<KeyShare> mix;
    /// `BenchResult::readSeconds` for a realistic RSA-2048 token on the same machine.
    double tokenReadSeconds = 0;
    bool operator==(const InputProfile&) const = default;
};

struct BenchResult {
    /// The device's id.
    std::string device;
    std::string name;
    std::string driver;
    /// Whether the device is a GPU.
    bool gpu = false;
    KeyType keyType = KeyType::Rsa;
    unsigned bits = 0;
    std::size_t keys = 0;
    Scheme scheme = Scheme::Pkcs1;
    Stage stage = Stage::Memory;
    std::string variant;
    BenchStatus status = BenchStatus::Ok;
    /// Verifications a second: the median, the slowest and the quickest of the repeats.
    double perSecond = 0;
    double min = 0;
    double max = 0;
    unsigned repeats = 0;
    /// The distinct records that the device was given.
    std::size_t pool = 0;
    /// By rising batch size. Only at the `memory` stage, and only if the plan asks for it.
    std::vector<BatchTiming> batches;
    /// Why the status is not `ok`, or a fault that the engine recovered from.
    Note detail;
    /// The device got a verdict, a canary or a self-test wrong.
    bool wrongAnswer = false;
    /// The name of the user's own files, if those were timed. `pool` then counts their records, and the members from
    /// `keyType` to `scheme` mean nothing.
    std::string input;
    /// The pool's records had the size of real ones.
    bool realistic = false;
    /// When it was measured, such as "2026-03-01T14:05:00Z". Release 1 saved none.
    std::string date;
    /// At the `file` stage: the processor time to read and parse a record. 0 if that was not measured.
    double readSeconds = 0;
    /// Only with an `input`.
    InputProfile profile;

    /// Wherever such a result is shown, it is labelled so.
    bool smallPool() const { return input.empty() && pool < fullPoolSize; }
    bool isSameDevice(const BenchResult& other) const { return device == other.device && name == other.name; }
    /// Whether the two measured the same work. A kernel counts as the `memory` stage, which CPU engines have.
    bool isComparableTo(const BenchResult& other) const;
    bool operator==(const BenchResult&) const = default;
};

struct BenchHost {
    std::string cpu;
    unsigned cores = 0;
    std::string system;
    /// Sigmill's.
    std::string version;
    /// Its host name, or what the user calls it. Release 1 saved none.
    std::string name;
    bool operator==(const BenchHost&) const = default;
};

BenchHost thisHost();

struct BenchResults {
    BenchHost host;
    std::vector<BenchResult> results;
    bool operator==(const BenchResults&) const = default;
};

/// OpenSSL's rate for the same work on the same machine, if that was measured.
std::optional<double> openSslRateFor(const BenchResult& result, const BenchResults& machine);

/// The versioned JSON of `sigmill bench --json`.
std::string toJson(const BenchResults& results);
/// Throws Error for text that is not such JSON, or that is of a later format.
BenchResults parseBenchResults(std::string_view json);

} // namespace sigmill
