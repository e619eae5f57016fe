// A static log's Merkle tree (RFC 6962, 2.1), which its tiles hold in layers of eight levels (C2SP's tlog-tiles).
#pragma once

#include "formats/ct/checkpoint.h"
#include "input/reader.h"

#include <map>

namespace sigmill {

/// Holds the data tiles of one log against its hash tiles and its checkpoint, as far as the folder has those.
class LogTree {
public:
    struct Node {
        std::array<std::uint8_t, 32> hash{};
        /// How many of the entries below it were read.
        std::uint64_t entries = 0;
    };
    using Tile = std::vector<Node>;

    explicit LogTree(std::filesystem::path log) : log_(std::move(log)), checkpoint_(readCheckpoint(log_)) {}

    /// Whether the folder has a checkpoint or hash tiles.
    static bool hasProofs(const std::filesystem::path& log);
    /// For an entry's TimestampedEntry.
    static Node leafOf(ByteView timestamped);

    /// The widest hash tile of that number, if there is any.
    Tile stored(unsigned level, std::uint64_t number) const;
    /// Takes a tile's nodes, which must agree with `stored` and may go on beyond. Thread-safe.
    void add(unsigned level, std::uint64_t number, const Tile& tile);
    /// After the last data tile: adds a record if the tiles above them or the checkpoint disagree. Throws only Stopped.
    void finish(RecordBuilder& records, Findings& findings);

private:
    static constexpr unsigned levels = 8;

    /// How many nodes the checkpoint's tree has at the bottom of that layer.
    std::uint64_t nodesAt(unsigned level) const { return checkpoint_ ? checkpoint_->size >> 8 * level : 0; }
    Note climb(unsigned level, const std::stop_token& stop);

    const std::filesystem::path log_;
    const std::optional<Checkpoint> checkpoint_;
    std::mutex mutex_;
    std::uint64_t entries_ = 0;
    /// For each level, by their index: the roots of the full tiles below.
    std::array<std::map<std::uint64_t, Node>, levels + 1> roots_;
    /// For each level: the nodes of the checkpoint's tree that are in no full tile.
    std::array<std::optional<Tile>, levels> edges_;
};

} // namespace sigmill
