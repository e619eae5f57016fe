#pragma once

#include "syntax/asn1/object_scanner.h"
#include "system/large_buffer.h"

namespace sigmill {

class ObjectFeed;

/// Consecutive objects of one or more files, still encoded. It must not outlive its feed.
class ObjectRun {
public:
    struct Item {
        EncodedObject::Form form;
        std::uint64_t line;
        /// Counts the objects of all files from 0. Text has the number of the object after it.
        std::uint64_t ordinal;
        const Source* file;
        std::size_t labelOffset;
        std::size_t labelSize;
        std::size_t bodyOffset;
        std::size_t bodySize;
        std::shared_ptr<const Bytes> held;
    };

    /// Without a turn it waits for no other run, and its lines and ordinals mean nothing.
    ObjectRun(ObjectFeed& feed, std::optional<std::uint64_t> turn);
    ObjectRun(const ObjectRun&) = delete;
    ObjectRun& operator=(const ObjectRun&) = delete;
    ~ObjectRun();

    /// Reads and scans what the feed has left to the work, and then waits for the runs before it to do so, since they
    /// decide its lines and ordinals. Call it once, before the other members. Throws only Stopped.
    void load(const std::stop_token& stop);

    std::span<const Item> items() const { return items_; }
    EncodedObject operator[](const Item& item) const;
    /// How much it took from the files.
    std::uint64_t fileBytes() const { return fileBytes_; }

private:
    friend class ObjectFeed;

    /// A part of a PEM file that ends with an END line, or with the file.
    struct Slice {
        /// Keeps the file open.
        std::shared_ptr<Source> file;
        bool isWholeFile = false;
        /// Where `text_` is to be loaded from, unless it is loaded already.
        std::optional<std::uint64_t> offset;
        std::span<char> bytes;
    };

    void scanSlice();
    void scanWholeFile(Source& file, const std::stop_token& stop);
    /// Copies the object's text unless that is `inPlace` in `text_`.
    void add(const EncodedObject& object, const Source& file, bool inPlace = false);
    void fail(const Source& file, const Note& why);
    void failAsEmpty(const Source& file);
    void takeTurn();
    void reportFailures();

    ObjectFeed& feed_;
    /// Until it has had it.
    std::optional<std::uint64_t> turn_;
    std::span<Source> wholeFiles_;
    Slice slice_;

    /// Until its turn, lines count from the end of the slice before, if it `followsSlice_`, and ordinals from its
    /// start.
    std::vector<Item> items_;
    bool followsSlice_ = false;
    std::uint64_t sliceLines_ = 0;
    std::uint64_t objects_ = 0;
    std::vector<Note> failures_;
    LargeBuffer text_;
    std::uint64_t fileBytes_ = 0;
    std::size_t heldBytes_ = 0;
};

} // namespace sigmill
