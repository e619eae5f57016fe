#pragma once

#include "base/name_table.h"
#include "formats/pack/pack_layout.h"
#include "model/record.h"

#include <functional>

namespace sigmill {

/// Writes a `.sigpack` from chunks as `Input::read` fills them. Its bytes do not depend on where the chunks end.
class PackWriter {
public:
    /// `output` takes the pack's next bytes. What it throws passes through.
    explicit PackWriter(std::function<void(ByteView)> output);

    /// All of a chunk's share of the work that any thread can do ahead of its turn. A record with attempts is stored
    /// with them, and any other with its `reason`, which cannot be `None`.
    static void encode(const Chunk& chunk, std::string& piece);
    /// Takes those pieces in order.
    void add(std::string_view piece);

    /// Writes the end mark, without which readers take the pack as cut short.
    void finish();

private:
    void writeBlock();

    std::function<void(ByteView)> output_;
    pack::BlockHead head_;
    /// The open block's keys, each as its stored bytes.
    NameTable keys_;
    std::string content_;
    std::string records_;
};

} // namespace sigmill
