#pragma once

#include "formats/x509/object_feed.h"

namespace sigmill {

/// The places where people keep CRLs: all of the files, but of a large one that starts with certificates only the end.
/// A pass over them costs little beside reading all. The files must be regular ones.
class FileEnds {
public:
    explicit FileEnds(std::span<const Source> files);

    /// Whether it would leave out anything.
    static bool areWorthIt(std::span<const Source> files);

    ObjectFeed& feed() { return feed_; }

private:
    ObjectPlan planFor(const Sample& sample, std::size_t index) const;

    /// Of the files that are not compressed.
    std::vector<std::optional<std::uint64_t>> plainSizes_;
    /// What is wrong with a file is said when its records are read.
    Findings ignored_;
    ObjectFeed feed_;
};

} // namespace sigmill
