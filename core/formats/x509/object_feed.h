#pragma once

#include "input/reader.h"
#include "syntax/asn1/object_scanner.h"

namespace sigmill {

/// Consecutive objects of one or more files, still encoded.
class ObjectRun {
public:
    struct Item {
        EncodedObject::Form form;
        std::uint64_t line;
        /// Counts the objects of all files from 0. Text has the number of the object after it.
        std::uint64_t ordinal;
        const Source* file;
        std::size_t offset;
        std::size_t labelSize;
        std::size_t bodySize;
        std::shared_ptr<const Bytes> held;
    };

    std::span<const Item> items() const { return items_; }
    EncodedObject operator[](const Item& item) const {
        if (item.held)
            return {item.form, item.line, {}, asText(*item.held)};
        const char* const label = text_.data() + item.offset;
        return {item.form, item.line, {label, item.labelSize}, {label + item.labelSize, item.bodySize}};
    }
    /// How much it took from the files.
    std::uint64_t fileBytes() const { return fileBytes_; }

private:
    friend class ObjectFeed;

    std::vector<Item> items_;
    std::string text_;
    std::uint64_t fileBytes_ = 0;
    std::size_t heldBytes_ = 0;
};

/// Goes over the PEM blocks and DER elements of many files, and reports the files that fail.
class ObjectFeed {
public:
    /// If it `repeats`, it holds in memory what cannot be opened again.
    ObjectFeed(std::vector<Source> files, Findings& findings, bool repeats)
        : files_(std::move(files)), findings_(findings), repeats_(repeats) {}

    std::size_t fileCount() const { return files_.size(); }
    /// Null once the first `fileCount` files are done. Throws only Stopped.
    std::shared_ptr<const ObjectRun> next(std::size_t wanted, std::size_t fileCount, const std::stop_token& stop);
    void rewind() { file_ = ordinal_ = 0; }

private:
    void open(const std::stop_token& stop);
    bool takeObject(ObjectRun& run, const std::stop_token& stop);

    std::vector<Source> files_;
    Findings& findings_;
    bool repeats_;
    std::map<std::size_t, std::string> held_;
    std::size_t file_ = 0;
    std::uint64_t ordinal_ = 0;
    std::uint64_t firstOfFile_ = 0;
    std::optional<TextWindow> window_;
    std::optional<ObjectScanner> scanner_;
};

} // namespace sigmill
