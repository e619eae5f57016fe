#pragma once

#include "rsa/record.h"

#include <functional>

namespace sigmill {

/// Writes a `.sigpack` from chunks as `Input::read` fills them. The chunks come in order, one call at a time.
class PackWriter {
public:
    /// Takes the pack's next bytes. What it throws passes through.
    using Output = std::function<void(ByteView)>;

    explicit PackWriter(Output output);
    ~PackWriter();

    /// A record with attempts is stored with them, and any other with its `reason`, which cannot be `None`.
    void add(const Chunk& chunk);
    /// Writes the end mark, without which readers take the pack as cut short.
    void finish();

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace sigmill
