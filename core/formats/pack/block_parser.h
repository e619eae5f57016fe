#pragma once

#include "base/byte_cursor.h"
#include "base/string_cache.h"
#include "formats/pack/pack_layout.h"
#include "input/record_builder.h"

namespace sigmill::pack {

/// Turns blocks into the records of one chunk. It trusts nothing in them, since anyone can compute a checksum.
class BlockParser {
public:
    BlockParser(RecordBuilder& builder, std::uint32_t packVersion) : builder_(builder), version_(packVersion) {}

    /// Returns false for a block that is damaged. The records added before the damage stand. Meanwhile it fetches
    /// as much of `following` into the cache as the block is long.
    bool parse(const BlockHead& head, ByteView content, ByteView following);

private:
    struct StoredKey {
        const PublicKey* numbers = nullptr;
        /// None if other keys are loaded.
        std::optional<ChosenKey> chosen;
    };

    void readKey(ByteCursor& in);
    ByteView readRecords(ByteCursor in, const BlockHead& head, ByteView following);
    bool readUsualRecord(ByteCursor& in, std::uint64_t ordinal);
    ByteView readRecord(ByteCursor in, std::uint64_t ordinal);
    void readVerdict(ByteCursor& in, const Place& place, bool taken);
    std::optional<StoredAttempt> readAttempt(ByteCursor& in);

    RecordBuilder& builder_;
    std::uint32_t version_;
    /// Blocks repeat their keys.
    StringCache<std::pair<KeyRef, StoredKey>> known_;
    std::vector<StoredKey> keys_;
    std::vector<StoredAttempt> attempts_;
};

} // namespace sigmill::pack
