#pragma once

#include "model/record.h"

#include <bitset>
#include <ctime>
#include <filesystem>
#include <functional>
#include <stop_token>

namespace sigmill {

class FileDigests;
class KeySet;

/// The `index`th of `count` shares of the records, counted from 1.
struct Shard {
    unsigned index = 1;
    unsigned count = 1;
};

/// A user's own heading, or dotted path in JSON, for one of the documented columns. See `parseColumnName`.
struct ColumnName {
    std::string role;
    /// If empty, the column that is called `role` is ignored.
    std::string name;
};

/// A piece of the input to show beside a record.
struct TextField {
    enum class Kind : std::uint8_t { LoggedAt, Context, Claim, Column };
    Kind kind = Kind::Context;
    /// Of the claim or the column.
    std::string name;
};

/// Reading has met something that changes earlier verdicts. See `ReadOptions::mayStartOver`.
struct StartOver : std::exception {};

class CrlScopes;

struct ReadOptions {
    /// The only keys that count. Null lets the input bring its own.
    std::shared_ptr<const KeySet> keys;
    /// What is named here binds every record.
    AlgorithmChoice algorithm;
    /// One of `formatNames()`, or empty to recognise each file by its content.
    std::string format;
    bool padSignatures = false;
    /// Fill `Chunk::evidence`, so that invalid records can be diagnosed.
    bool keepEvidence = false;
    Shard shard;
    /// Indexed by Family. Records of the others are skipped.
    std::bitset<allFamilies.size()> families = std::bitset<allFamilies.size()>().set();
    /// Skipped records do not count against the run.
    bool ignoreSkipped = false;
    /// Without `keys`, those that the input brings vouch for it.
    bool keysFromInput = false;
    /// Judge each signature alone: no revocation, no rules for a path, a zone or a log, and periods only under `at`.
    bool signaturesOnly = false;
    /// Globs of the files to leave out.
    std::vector<std::string> exclude;
    /// Files and folders that need no signature: those of `keys`, and the run's own outputs.
    std::vector<std::filesystem::path> exempt;
    /// The origin of a zone file that states none.
    std::string origin;
    /// A zone is cut into blocks of this size, which no verdict depends on.
    std::size_t zoneBlockBytes = std::size_t{512} << 10;
    std::vector<ColumnName> columns;
    /// A file or a row above a header that is passed over is a failure.
    bool strict = false;
    /// Give records their issuer, subject and period of validity.
    bool keepFields = false;
    /// In Unix seconds. A record that states a period is valid only if that includes this time.
    std::optional<std::int64_t> at;
    /// A certificate that is valid under a key that counts makes its own key count.
    bool chains = false;
    /// If set, it receives the SHA-256 of each file that is read.
    std::shared_ptr<FileDigests> digests;
    /// The records go into a pack, which holds signatures alone. Reading throws UsageError if a format has rules
    /// beyond those and `signaturesOnly` is not set.
    bool isForPack = false;
    /// How many cores a reader may use for work of its own. 0 for all.
    unsigned cores = 0;
    /// In Unix seconds.
    std::int64_t now = std::time(nullptr);
    /// Judge each token at the time that its line or row gives.
    bool atLogged = false;
    /// Builds each row's message from its columns. See `parseMessageTemplate`.
    std::string messageTemplate;
    /// What readers put into `Chunk::textFields`.
    std::vector<TextField> textFields;
    /// Whether all verdicts can be taken back. A reader may then skip a first pass that seldom finds anything, and
    /// throw StartOver. The input must then be read anew, without this.
    std::function<bool()> mayStartOver;
    /// Set by `openInput`, and shared with the archives within.
    std::shared_ptr<CrlScopes> crlScopes;
    /// CMS time-stamps and countersignatures are only counted.
    bool ignoreUnsignedAttributes = false;

    /// The time at which certificates, CRLs and RRSIGs are judged, if any.
    std::optional<std::int64_t> documentTime() const { return at || signaturesOnly ? at : now; }
};

/// What was neither a record nor plain syntax.
struct PassedOver {
    std::uint64_t files = 0;
    std::uint64_t lines = 0;
    /// Files that `ReadOptions::exclude` left out.
    std::uint64_t excluded = 0;
};

/// What reading found out besides the records.
struct InputReport {
    /// Files that were unreadable, cut short, damaged or of no known format. Any of them makes the run incomplete.
    std::vector<Note> failures;
    /// Things worth saying that change no verdict, such as log lines without a token.
    std::vector<Note> remarks;
    PassedOver passedOver;
};

/// The records of files, folders and standard input ("-"), in order.
class Input {
public:
    virtual ~Input() = default;

    /// Replaces `chunk` with about `wanted` further records (possibly none), or returns false at the end.
    /// Many threads call this at once, and each parses and hashes its own chunk. Trouble with a file goes to
    /// `report()` and reading goes on with the next; only Stopped and StartOver are thrown.
    virtual bool read(Chunk& chunk, std::size_t wanted, std::stop_token stop) = 0;
    /// The same, but while another thread is busy with the first open part, such as a compressed file, the chunk may be
    /// from a later one. Input order is then that of `Chunk::part`, and within a part that of `Chunk::sequence`.
    virtual bool readAnyPart(Chunk& chunk, std::size_t wanted, std::stop_token stop) {
        return read(chunk, wanted, std::move(stop));
    }

    /// The size on disk of all files, if known.
    virtual std::optional<std::uint64_t> totalBytes() const = 0;
    /// Every file that is read, with folders expanded.
    virtual std::vector<std::filesystem::path> files() const = 0;
    virtual InputReport report() const = 0;
};

/// Throws Error for a path that does not exist or a format name that is unknown.
std::unique_ptr<Input> openInput(const std::vector<std::filesystem::path>& paths, ReadOptions options);

std::vector<std::string_view> formatNames();

} // namespace sigmill
