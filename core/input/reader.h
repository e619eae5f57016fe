// What a signature format implements: a `Format` in a file of its own, and a line in format_table.cpp.
#pragma once

#include "files/source.h"
#include "input/findings.h"

#include <functional>

namespace sigmill {

/// Outlives the readers and their work.
struct ReadContext {
    ReadOptions options;
    Findings findings{options.strict};
};

/// Parses one chunk's records into the builder. It runs at once on the thread that asked for it, while other threads
/// run other work of the same reader, which stays alive meanwhile. An Error that it throws becomes a failure, and the
/// records added before it stand.
using ReaderWork = std::function<void(RecordBuilder&)>;

struct Request {
    /// About how many records the work should yield.
    std::size_t wanted = 0;
    std::stop_token stop;
    /// Only the reader's first `fileCount` files may yield records yet: a file of another format follows them.
    std::size_t fileCount = 0;
    /// The one that the work will get. It is here for `textSpace`.
    RecordBuilder& builder;
};

class Reader {
public:
    virtual ~Reader() = default;

    /// Hands out the next records in order, on one thread at a time, leaving all it can to the work. Returns no work
    /// once the first `request.fileCount` files are done. An Error that it throws becomes a failure and ends the
    /// reader, so a reader of several files reports a bad one to the findings instead.
    virtual ReaderWork next(const Request& request) = 0;
};

/// What a file is recognised by.
struct Sample {
    const std::filesystem::path& path;
    /// The start of its content; see `Source::head`.
    std::string_view head;
    std::span<const ColumnName> columns;
};

struct Format {
    /// As `--format` spells it.
    std::string_view name;
    /// Judges by how the file starts, never by what it has further on. The table's first format that says yes reads
    /// the file. Null for a format that must be asked for by name.
    bool (*recognises)(const Sample& sample) = nullptr;
    /// Should leave reading to `Reader::next`, which can be stopped. May throw Error.
    std::unique_ptr<Reader> (*open)(std::vector<Source> files, ReadContext& context) = nullptr;
    /// One reader gets all of the input's files of this format. Otherwise each file has its own.
    bool takesAllFiles = false;
    /// Its files also serve as key files, as certificates do.
    bool holdsKeys = false;
    /// For a format whose file is the signature of another: that other file, or an empty path if `path` is not such a
    /// signature by its name. In a folder, the signed file is then not read as input.
    std::filesystem::path (*signedFile)(const std::filesystem::path& path) = nullptr;
    /// Asked if no format recognises a file: whether it is one of these with a damaged start. Only for a format that
    /// makes an error of that start.
    bool (*resembles)(const Sample& sample) = nullptr;
    /// Its records can be read as a slow pipe gives them, and in little memory, so several files may be open at once.
    bool streams = false;
    /// Its files go to that format's reader, which takes all files. It then has no `open`.
    const Format* readWith = nullptr;
};

} // namespace sigmill
