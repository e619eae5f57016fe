#include "input/findings.h"

#include "input/record_builder.h"
#include "syntax/csv.h"
#include "syntax/signature_text.h"
#include "system/parallel.h"

#include <algorithm>

namespace sigmill {

Note unreadSignature() {
    return Note(PHRASE("core", "This text could hold a signature, but it is not a record in this file's format."));
}

bool Findings::tryPassOver(std::string_view text) {
    if (couldHoldSignature(text))
        return false;
    for (CsvRows lines(text, 0); const auto line = lines.next();)
        passedLines_ += trimmed(*line).empty() ? 0 : 1;
    return true;
}

bool Findings::passOver(RecordBuilder& builder, std::uint64_t line, std::string_view text) {
    if (tryPassOver(text))
        return true;
    const auto linesBefore = std::count(text.begin(), afterTitles(text).begin(), '\n');
    builder.reject({line + static_cast<std::uint64_t>(linesBefore)}, Reason::Malformed, unreadSignature());
    return false;
}

void Findings::passOverTitles(RecordBuilder& builder, const std::string& file, std::uint64_t line,
                              std::string_view text) {
    if (!passOver(builder, line, text))
        return;
    if (strict_)
        fail(Note(PHRASE("core", "%1 has rows above its header, which --strict does not allow."), file));
    else
        remark(Note(PHRASE("core", "%1 has rows above its header that were passed over as titles."), file));
}

void Findings::passOverKey(const std::string& file, std::uint64_t lines) {
    passedLines_ += lines;
    tally(PHRASE("core", "Keys in %1, which are not signed and were passed over: %2."), file, 1);
}

void Findings::passOverLogLines(const std::string& file, std::uint64_t lines) {
    passedLines_ += lines;
    tally(PHRASE("core", "Lines of %1 without a token: %2"), file, lines);
}

void Findings::passOverFile(Note why, bool isFailure) {
    ++passedFiles_;
    if (strict_ || isFailure)
        fail(std::move(why));
}

std::vector<Note> Findings::List::close(const char* further) && {
    if (leftOut > 0)
        notes.emplace_back(further, leftOut);
    return std::move(notes);
}

void Findings::List::add(Note note) {
    constexpr std::size_t mostListed = 100;
    if (std::ranges::find(notes, note) != notes.end())
        return;
    if (notes.size() < mostListed)
        notes.push_back(std::move(note));
    else
        ++leftOut;
}

void Findings::fail(Note note) {
    const std::lock_guard lock(mutex_);
    failures_.add(std::move(note));
}

std::shared_ptr<std::atomic<bool>> Findings::failLater(Note note) {
    const std::lock_guard lock(mutex_);
    return laterFailures_.emplace_back(std::move(note), std::make_shared<std::atomic<bool>>()).second;
}

void Findings::watch(const std::filesystem::path& file, const FileStamp& stamp) {
    const std::lock_guard lock(mutex_);
    watched_.emplace_back(file.string(), stamp);
}

void Findings::remark(Note note) {
    const std::lock_guard lock(mutex_);
    remarks_.add(std::move(note));
}

void Findings::tally(const char* phrase, const std::string& file, std::uint64_t count) {
    const std::lock_guard lock(mutex_);
    tallies_[{file, phrase}] += count;
}

InputReport Findings::report() const {
    const std::lock_guard lock(mutex_);
    List failures{.leftOut = failures_.leftOut};
    // A change comes first, since it may be why the file looked damaged.
    Bytes changed(watched_.size());
    runShortTasks(watched_.size(), [&](std::size_t index) {
        changed[index] = stampOf(watched_[index].first) != watched_[index].second ? 1 : 0;
    });
    for (std::size_t index = 0; index < watched_.size(); ++index)
        if (changed[index] != 0)
            failures.add(changedWhileRead(watched_[index].first));
    for (const auto& [note, happened] : laterFailures_)
        if (*happened)
            failures.add(note);
    for (const Note& note : failures_.notes)
        failures.add(note);
    List remarks = remarks_;
    for (const auto& [subject, count] : tallies_) {
        Note note(subject.second, subject.first, count);
        // What is not counted by file may be met by several shares.
        remarks.add(subject.first.empty() ? std::move(note) : std::move(note).tagged(NoteTag::Tally));
    }
    return {std::move(failures).close(PHRASE("core", "Further failures to read the input: %1")),
            std::move(remarks).close(PHRASE("core", "Further remarks on the input: %1")),
            {passedFiles_, passedLines_}};
}

} // namespace sigmill
