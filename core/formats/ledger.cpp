#include "formats/ledger.h"

#include "files/stored_file.h"
#include "formats/recognition.h"
#include "system/parallel.h"

#include <algorithm>

namespace sigmill {

void FileLedger::add(Entry entry) {
    State& state = states_.try_emplace(entry.stamp, State::Unnamed).first->second;
    if (entry.stamp != FileStamp{} && entry.path != "-")
        statesByPath_.emplace(entry.path, &state);
    files_.push_back(std::move(entry));
}

void FileLedger::enter(const Chunk& chunk, std::span<const RecordBuilder::CoveredFile> covered) {
    if (states_.empty())
        return;
    for (const RecordBuilder::CoveredFile& one : covered)
        raise(one.file, chunk.records[one.record].verdict() == Verdict::Skipped ? State::Skipped : State::Covered);
    // A signature that cannot even be read is its file's only record too. An error that depends on the keys must not
    // count: the first share learns what the others cover without any.
    for (std::uint32_t source = noIndex; const Record& record : chunk.records)
        if ((record.reason == Reason::Malformed || record.reason == Reason::Unsupported ||
             record.reason == Reason::TooLarge) &&
            std::exchange(source, record.source) != record.source)
            raise(signedFileInAnyFormat(chunk.sources[source]), State::Covered);
}

void FileLedger::raise(const std::filesystem::path& file, State state) {
    State* known = nullptr;
    if (const auto named = statesByPath_.find(file.string()); named != statesByPath_.end())
        known = named->second;
    else if (const auto same = states_.find(stampOfFile(file)); same != states_.end() && same->first != FileStamp{})
        known = &same->second;
    if (const std::scoped_lock lock(mutex_); known != nullptr)
        *known = std::max(*known, state);
}

FileLedger::State FileLedger::stateOf(const FileStamp& stamp) const {
    const auto known = states_.find(stamp);
    return known != states_.end() ? known->second : State::Unnamed;
}

bool FileLedger::hasUnnamed() const {
    const std::scoped_lock lock(mutex_);
    return std::ranges::any_of(states_, [](const auto& file) { return file.second == State::Unnamed; });
}

void FileLedger::leaveToOtherShares(const FileLedger* whole) {
    const std::scoped_lock lock(mutex_);
    for (auto& [stamp, state] : states_)
        if (state == State::Unnamed && (whole == nullptr || whole->stateOf(stamp) != State::Unnamed))
            state = State::Covered;
}

std::vector<FileLedger::Entry> FileLedger::takeArchives() {
    const std::scoped_lock lock(mutex_);
    const auto stays = [this](const Entry& file) { return !file.archive || stateOf(file.stamp) != State::Unnamed; };
    const auto taken = std::stable_partition(files_.begin(), files_.end(), stays);
    std::vector<Entry> archives(std::make_move_iterator(taken), std::make_move_iterator(files_.end()));
    files_.erase(taken, files_.end());
    return archives;
}

bool FileLedger::addUncovered(RecordBuilder& builder, Findings& findings, std::size_t most, bool inOrder) {
    const std::scoped_lock lock(mutex_);
    std::vector<Entry> uncovered;
    for (; !files_.empty() && uncovered.size() < most; files_.pop_front())
        if (stateOf(files_.front().stamp) != State::Covered)
            uncovered.push_back(std::move(files_.front()));
    const auto examine = [&](std::size_t index) {
        if (Entry& file = uncovered[index]; file.examine)
            file = file.examine(builder.stop());
    };
    runShortTasks(uncovered.size(), examine, builder.stop(), inOrder ? 1 : 0);
    for (const Entry& file : uncovered) {
        const Note why = stateOf(file.stamp) == State::Skipped
                             ? Note(PHRASE("core", "The signature of %1 was skipped, so nothing covers it."), file.path)
                             : file.why;
        builder.setSource(file.path);
        builder.reject({}, file.reason, Note(why).tagged(NoteTag::UncoveredFile));
        findings.passOverFile(why, file.isFailure);
    }
    return !uncovered.empty();
}

} // namespace sigmill
