#include "system/atomic_file.h"

#include "base/note.h"
#include "system/descriptor.h"

#include <array>
#include <atomic>
#include <random>

namespace sigmill {
namespace {

using DraftName = const std::filesystem::path::value_type*;

/// The paths of the open drafts. A signal handler can reach only what is static, and can take no lock.
std::array<std::atomic<DraftName>, 64> openDrafts;

void replaceOpenDraft(DraftName old, DraftName path) {
    for (std::atomic<DraftName>& slot : openDrafts)
        if (DraftName expected = old; slot.compare_exchange_strong(expected, path))
            return;
}

} // namespace

AtomicFile::AtomicFile(std::filesystem::path path, Readers readers) : path_(std::move(path)) {
    if (const auto direct = os::openInPlace(path_)) {
        descriptor_ = *direct;
    } else {
        std::error_code unresolved;
        target_ = std::filesystem::canonical(path_, unresolved);
        if (unresolved)
            target_ = path_;
        draft_ = target_.parent_path() / (".sigmill-" + std::to_string(std::random_device()()) + ".part");
        descriptor_ = os::createDraft(draft_, target_, readers == Readers::OwnerAlone);
        if (descriptor_ >= 0)
            replaceOpenDraft(nullptr, draft_.c_str());
    }
    if (descriptor_ < 0)
        fail();
}

AtomicFile::~AtomicFile() {
    if (descriptor_ >= 0)
        os::close(descriptor_);
    if (!draft_.empty()) {
        os::remove(draft_.c_str());
        replaceOpenDraft(draft_.c_str(), nullptr);
    }
}

void AtomicFile::write(std::string_view text) {
    if (!os::write(descriptor_, text))
        fail();
}

void AtomicFile::commit() {
    if (draft_.empty())
        return;
    if (!os::replaceWithDraft(descriptor_, draft_, target_))
        fail();
    replaceOpenDraft(draft_.c_str(), nullptr);
    draft_.clear();
}

bool AtomicFile::isTerminal() const {
    return os::isTerminal(descriptor_);
}

void AtomicFile::fail() const {
    const std::string cause = os::lastCause();
    if (path_ == "-")
        throw Error(Note(PHRASE("core", "Cannot write to standard output: %1"), cause));
    throw Error(Note(PHRASE("core", "Cannot write %1: %2"), path_.string(), cause));
}

void removeDrafts() {
    for (std::atomic<DraftName>& slot : openDrafts)
        if (DraftName path = slot.exchange(nullptr))
            os::remove(path);
}

void replaceFile(const std::filesystem::path& path, std::string_view content) {
    AtomicFile file(path);
    file.write(content);
    file.commit();
}

} // namespace sigmill
