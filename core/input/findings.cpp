#include "input/reader.h"

#include <algorithm>

namespace sigmill {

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
    List failures = failures_;
    for (const auto& [note, happened] : laterFailures_)
        if (*happened)
            failures.add(note);
    List remarks = remarks_;
    for (const auto& [subject, count] : tallies_)
        remarks.add(Note(subject.second, subject.first, count));
    InputReport report{std::move(failures.notes), std::move(remarks.notes)};
    if (failures.leftOut > 0)
        report.failures.emplace_back(PHRASE("core", "Further failures to read the input: %1"), failures.leftOut);
    if (remarks.leftOut > 0)
        report.remarks.emplace_back(PHRASE("core", "Further remarks on the input: %1"), remarks.leftOut);
    return report;
}

} // namespace sigmill
