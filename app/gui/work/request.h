#pragma once

#include "bench/key_type.h"
#include "run/run_spec.h"
#include "system/memory_file.h"

namespace sigmill::gui {

/// Text from the clipboard, which is read as files are. It may be a credential, so nothing of it is stored.
struct Pasted {
    std::shared_ptr<const MemoryFile> signatures;
    std::shared_ptr<const MemoryFile> keys;

    bool any() const { return signatures || keys; }
};

/// What the user asked to have verified.
struct Request : RunSpec {
    /// If above 0, the demo's pool is repeated for that long, in place of any file.
    double demoSeconds = 0;
    KeyType demoKeys = KeyType::Rsa;
    /// A column of the input that an export with fields repeats. May be empty.
    std::string keptColumn;

    /// Those of its files that were pasted.
    Pasted pasted;

    /// For a run at that time. A pasted token is judged then, whereas tokens in files are history.
    ReadOptions readingAt(std::int64_t now) const;
    bool demo() const { return demoSeconds > 0; }
    /// False if any key that the input brings would do, and the user has not said that it shall.
    bool knowsSigners() const { return demo() || !keys.empty() || reading.keysFromInput; }
    bool repeatable() const { return !demo() && isRepeatable(); }
};

/// A catalog's engines, which keep it alive.
EngineSource enginesOf(const std::shared_ptr<Catalog>& catalog);

} // namespace sigmill::gui
