#pragma once

#include "formats/survey.h"
#include "keys/key_set.h"
#include "run/remedies.h"
#include "work/request.h"
#include "work/table_headings.h"

namespace sigmill::gui {

/// A file or folder that the user added.
struct Source {
    enum class Use : std::uint8_t { Undecided, Keys, Signatures };

    std::filesystem::path path;
    /// `Undecided` leaves it to the content.
    Use use = Use::Undecided;
    bool operator==(const Source&) const = default;
};

struct SortedSource {
    std::filesystem::path path;
    /// Empty if it was not recognised.
    std::string format;
    bool folder = false;
    std::uint64_t bytes = 0;
};

struct KeySummary {
    std::string name;
    KeyRef key;
    std::string fingerprint;
};

/// One of the first records. Its reason means something only if it has no `candidates`.
struct SampleRecord {
    Row row;
    Algorithm algorithm;
    /// The first candidate, or null.
    KeyRef key;
    /// How many keys will be tried. The row names a key only if there is one, or if the record asks for a missing one.
    std::size_t candidates = 0;
};

/// What can be said about some sources before any signature is checked.
struct Preview {
    static constexpr std::size_t maxListed = 200;

    std::vector<SortedSource> keyFiles;
    std::vector<SortedSource> signatureFiles;
    /// Those of `signatureFiles` that were found beside a download.
    Paths foundBeside;
    /// Some signatures do not bring keys of their own, as certificates and zones do.
    bool needsKeys = false;
    std::size_t keyCount = 0;
    std::vector<KeySummary> keys;
    std::vector<SampleRecord> records;
    /// What would make a run fail or leave it incomplete.
    std::vector<Note> problems;
    std::vector<PassedOverKey> passedOver;
    /// The first table whose headings are not understood, or else the first table.
    std::optional<TableHeadings> table;
};

/// Sorts the sources into keys and signatures, loads the keys and reads the first records. Throws only Stopped.
Preview preview(const std::vector<Source>& sources, ReadOptions reading, const std::stop_token& stop);

Paths pathsOf(const std::vector<SortedSource>& sources);

} // namespace sigmill::gui
