#pragma once

#include "formats/recognition.h"
#include "input/record_builder.h"

#include <map>

namespace sigmill {

/// The checksum lists that a run's signatures cover, whatever the signatures' format.
///
/// A listed file whose checksum matches gets the list's own attempt, so that only an engine's yes makes it valid.
class SignedLists {
public:
    /// Notes the lists among what a chunk's records cover. Thread-safe.
    void enter(Chunk& chunk, RecordBuilder& builder);

    /// Once all chunks are entered: the reader of the listed files that are among `given`. Null if there is no list.
    /// It takes no further lists, so a listed list is only a file. Files that are read `inOrder` keep the order of an
    /// archive's members, and the others that of their list.
    std::unique_ptr<Reader> open(std::span<const GivenFile> given, bool inOrder, ReadContext& context);

    /// The attempt that OpenSSL found to make a list valid.
    struct Proof {
        KeyRef key;
        std::string keyName;
        Algorithm algorithm;
        Bytes signature;
        Bytes payload;
    };

    struct List {
        /// As its signature's record spells it. After a link, `..` may lead elsewhere than the normal form does.
        std::filesystem::path path;
        /// Of a list within its signature's file.
        std::shared_ptr<const std::string> text;
        std::uint64_t firstLine = 1;
        std::optional<Proof> proof;
        /// The proof's record. The first counts, so that the key does not depend on the threads.
        std::pair<std::string, std::uint64_t> place;
    };

private:
    std::mutex mutex_;
    std::map<std::filesystem::path, List> lists_;
    std::atomic<bool> isOpen_ = false;
};

} // namespace sigmill
