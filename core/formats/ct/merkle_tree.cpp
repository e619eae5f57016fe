#include "formats/ct/merkle_tree.h"

#include "files/stored_file.h"
#include "formats/ct/bookkeeping.h"
#include "formats/ct/log_folder.h"
#include "input/record_builder.h"

#include <algorithm>
#include <bit>
#include <set>

namespace sigmill {
namespace {

LogTree::Node nodeOf(std::initializer_list<ByteView> parts, std::uint64_t entries) {
    thread_local Hasher hasher(Hash::Sha256);
    for (const ByteView part : parts)
        hasher.add(part);
    LogTree::Node node{.entries = entries};
    std::ranges::copy(hasher.finish().view(), node.hash.begin());
    return node;
}

/// RFC 6962, 2.1, for one node or more. The last may be the root of a smaller tree than the others.
LogTree::Node rootOf(std::span<const LogTree::Node> nodes) {
    if (nodes.size() == 1)
        return nodes.front();
    const std::size_t split = std::bit_floor(nodes.size() - 1);
    const LogTree::Node left = rootOf(nodes.first(split));
    const LogTree::Node right = rootOf(nodes.subspan(split));
    return nodeOf({asBytes("\x01"), left.hash, right.hash}, left.entries + right.entries);
}

} // namespace

bool LogTree::hasProofs(const std::filesystem::path& log) {
    return readCheckpoint(log) || anyFileIn(log / "tile/0", FolderDepth::All, [](const auto&) { return true; });
}

LogTree::Node LogTree::leafOf(ByteView timestamped) {
    // The mark of a leaf, and then the version and the type of its MerkleTreeLeaf (RFC 6962, 3.4).
    constexpr std::array<std::uint8_t, 3> start{};
    return nodeOf({start, timestamped}, 1);
}

LogTree::Tile LogTree::stored(unsigned level, std::uint64_t number) const {
    const auto widest = widestTile(log_, std::to_string(level), number);
    const std::string hashes = widest ? readHashTile(widest->first, widest->second) : "";
    Tile tile(hashes.size() / sizeof(Node::hash));
    for (std::size_t place = 0; place < tile.size(); ++place)
        copyBytes(asBytes(hashes).subspan(place * sizeof(Node::hash), sizeof(Node::hash)), tile[place].hash.data());
    return tile;
}

void LogTree::add(unsigned level, std::uint64_t number, const Tile& tile) {
    const auto root = tile.size() == fullTileWidth ? std::optional(rootOf(tile)) : std::nullopt;
    const std::size_t edgeWidth = nodesAt(level) % fullTileWidth;
    const std::scoped_lock lock(mutex_);
    if (root)
        roots_[level + 1][number] = *root;
    if (number == nodesAt(level) / fullTileWidth && tile.size() >= edgeWidth)
        edges_[level].emplace(tile.data(), tile.data() + edgeWidth);
    for (const Node& node : tile)
        entries_ += level == 0 ? node.entries : 0;
}

/// Adds the tiles of a level that stand above those of the last, and the one at the tree's edge. Says which differs.
Note LogTree::climb(unsigned level, const std::stop_token& stop) {
    const std::map<std::uint64_t, Node>& roots = roots_[level];
    std::set<std::uint64_t> numbers;
    if (!edges_[level])
        numbers.insert(nodesAt(level) / fullTileWidth);
    for (const auto& root : roots)
        numbers.insert(root.first / fullTileWidth);
    for (const std::uint64_t number : numbers) {
        throwIfStopped(stop);
        Tile tile = stored(level, number);
        for (auto next = roots.lower_bound(number * fullTileWidth);
             next != roots.end() && next->first / fullTileWidth == number; ++next) {
            const std::size_t place = next->first % fullTileWidth;
            if (place == tile.size())
                tile.push_back(next->second);
            else if (place < tile.size() && std::exchange(tile[place], next->second).hash != next->second.hash)
                return Note(PHRASE("core", "The log's hash tile %1 disagrees with the tile %2 of the level below."),
                            std::to_string(level) + '/' + tileName(number), tileName(next->first));
        }
        add(level, number, tile);
    }
    return {};
}

void LogTree::finish(RecordBuilder& records, Findings& findings) {
    Note difference;
    for (unsigned level = 0; level < levels && difference.empty(); ++level)
        difference = climb(level, records.stop());
    std::optional<Node> root;
    if (checkpoint_ && difference.empty() && std::count(edges_.begin(), edges_.end(), std::nullopt) == 0) {
        for (const std::optional<Tile>& edge : edges_) {
            Tile nodes = edge.value_or(Tile());
            if (root)
                nodes.push_back(*root);
            root = nodes.empty() ? std::nullopt : std::optional(rootOf(nodes));
        }
        if (root && !std::ranges::equal(root->hash, checkpoint_->root))
            difference = Note(PHRASE("core", "The log's tiles do not have the root hash that its checkpoint gives."));
    }
    if (!difference.empty()) {
        records.setSource(log_.string());
        if (records.takes(0))
            records.reject({}, Reason::Mismatch, std::move(difference));
    } else if (const std::uint64_t loose = entries_ - (root ? root->entries : 0); checkpoint_ && loose > 0) {
        Note note(PHRASE("core",
                         "Entries in %1 that are newer than its checkpoint, or that it cannot vouch for without "
                         "more hash tiles: %2."),
                  log_.string(), loose);
        const bool wantsProof = records.options().strict || !logKeysOf(records.options()).empty();
        wantsProof ? findings.fail(std::move(note)) : findings.remark(std::move(note));
    }
}

} // namespace sigmill
