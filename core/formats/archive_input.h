#pragma once

#include "formats/recognition.h"

namespace sigmill {

/// The input of some files, which leaves unread the archives among them.
class FolderInput : public Input {
public:
    /// Once all is read: those that no signature covers, and that this share answers for.
    virtual std::vector<FileLedger::Entry> takeArchives() = 0;
};

/// For an archive's files. `unread` are its other members. If they are to be read `inOrder`, one thread at a time
/// recognises and hashes them.
std::unique_ptr<FolderInput> openMembers(std::vector<ListedFile> files, bool inOrder,
                                         std::vector<FileLedger::Entry> unread, ReadOptions options);

/// The records of `files`, and then those of its archives, whose members are shown as ARCHIVE/NAME.
std::unique_ptr<Input> withArchives(std::unique_ptr<FolderInput> files, ReadOptions options);

} // namespace sigmill
