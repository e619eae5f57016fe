#include "output/merge.h"

#include "base/name_table.h"
#include "output/report.h"
#include "output/same_job.h"
#include "output/summary_sum.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdio>
#include <set>
#include <unordered_map>

namespace sigmill {
namespace {

Shard shareOf(const RunFacts& run, const std::filesystem::path& path) {
    Shard share;
    const auto option = std::ranges::find(run.options, "shard", &RunOption::name);
    if (option != run.options.end() &&
        (std::sscanf(option->value.c_str(), "%10u/%10u", &share.index, &share.count) != 2 || share.index < 1 ||
         share.index > share.count))
        throw Error(Note(PHRASE("core", "%1 is not a saved run, or it is damaged."), path.string()));
    return share;
}

/// The first records of all shares, in the order of their files and lines.
class FirstRecords {
public:
    explicit FirstRecords(RecordList& list) : list_(list) {}

    void read(const std::filesystem::path& path, const RunFacts& run, Shard share, const std::stop_token& stop) {
        std::unordered_map<std::uint32_t, std::size_t> places;
        for (const RunFile& file : run.inputs)
            places.emplace(pooled(keptText(file.path.string())), places.size());
        const auto take = [&](std::uint64_t position, std::uint64_t line, Reason reason,
                              const RecordList::Texts& texts) {
            const std::uint32_t source = pooled(texts.source);
            const auto place = places.find(source);
            // A pack and an archive name other sources. Those come last, as do the files that nothing covers.
            const bool isPlaced = place != places.end() && (line > 0 || verdictOf(reason) != Verdict::Error ||
                                                            !unpackedNote(texts.detail).has(NoteTag::UncoveredFile));
            const bool isValid = reason == Reason::None;
            std::vector<Kept>& kept = isValid ? valid_ : failures_;
            kept.push_back(
                {{isPlaced ? place->second : SIZE_MAX, isPlaced ? line : 0, position, share.index},
                 line,
                 reason,
                 std::string(texts.id),
                 std::string(texts.subject),
                 {source, pooled(texts.key), pooled(texts.algorithm), pooled(texts.detail), pooled(texts.issuer)}});
            if (const std::size_t most = isValid ? list_.limits().valid : list_.limits().failures;
                kept.size() > most + most / 4) {
                std::ranges::nth_element(kept, kept.begin() + static_cast<std::ptrdiff_t>(most), {}, &Kept::order);
                kept.resize(most);
            }
        };
        readRunRecords(path, take, stop);
    }

    void finish() {
        std::ranges::move(valid_, std::back_inserter(failures_));
        std::ranges::sort(failures_, {}, &Kept::order);
        for (const Kept& record : failures_) {
            const auto& [source, key, algorithm, detail, issuer] = record.texts;
            list_.add(
                list_.size(), record.line, record.reason,
                {pool_[source], record.id, pool_[key], pool_[algorithm], pool_[detail], record.subject, pool_[issuer]});
        }
    }

private:
    struct Kept {
        std::array<std::uint64_t, 4> order{};
        std::uint64_t line = 0;
        Reason reason = Reason::Mismatch;
        std::string id;
        std::string subject;
        std::array<std::uint32_t, 5> texts{};
    };

    std::uint32_t pooled(std::string_view text) { return pool_.add(NameKind::Label, text); }

    RecordList& list_;
    NameTable pool_;
    std::vector<Kept> valid_;
    std::vector<Kept> failures_;
};

/// Each share has hashed only the files that it read.
void addFiles(std::vector<RunFile>& files, const std::vector<RunFile>& more,
              std::set<std::filesystem::path>& messages) {
    for (std::size_t index = 0; index < more.size(); ++index) {
        const RunFile& file = more[index];
        if (file.modified == 0 && messages.insert(file.path).second)
            files.push_back(file);
        else if (file.modified != 0 && index < files.size() && files[index].sha256.empty() &&
                 files[index].path.filename() == file.path.filename())
            files[index].sha256 = file.sha256;
    }
}

Note missingShares(const std::map<unsigned, std::filesystem::path>& found, unsigned count) {
    constexpr std::size_t mostNamed = 20;
    std::string numbers;
    for (std::uint64_t index = 1, named = 0; index <= count && named <= mostNamed; ++index)
        if (!found.contains(static_cast<unsigned>(index)))
            numbers += (numbers.empty() ? "" : ", ") + (named++ < mostNamed ? std::to_string(index) : "...");
    return Note(count - found.size() == 1 ? PHRASE("core", "Share %1 of %2 is missing.")
                                          : PHRASE("core", "Shares %1 of %2 are missing."),
                numbers, count);
}

/// A saved run has them only in its list.
void listFailures(Summary& summary, const RecordList& records) {
    for (std::size_t index = 0; index < records.size() && summary.failures.size() < Summary::maxFailures; ++index)
        if (const Verdict verdict = verdictOf(records[index].reason);
            verdict == Verdict::Invalid || verdict == Verdict::Error)
            summary.failures.push_back(records.row(index));
}

void requireNotMerged(const std::filesystem::path& output, const std::vector<std::filesystem::path>& savedRuns,
                      const RunFacts& merged) {
    if (std::error_code missing; !is_regular_file(output, missing))
        return;
    std::vector<std::filesystem::path> needed = savedRuns;
    for (const std::vector<RunFile>* files : {&merged.inputs, &merged.keyFiles})
        for (const RunFile& file : *files)
            needed.push_back(merged.folder / file.path);
    for (const std::filesystem::path& file : needed)
        if (std::error_code missing; equivalent(file, output, missing))
            throw UsageError(
                Note(PHRASE("core", "Cannot write to %1, which is one of the files to read. Choose another place."),
                     output.string()));
}

} // namespace

RunFacts mergeRuns(const std::vector<std::filesystem::path>& savedRuns, RecordList& records,
                   const std::stop_token& stop) {
    if (savedRuns.empty())
        throw UsageError(Note(PHRASE("core", "There is no saved run to merge.")));
    RunFacts first = readRunFacts(savedRuns.front());
    const unsigned count = shareOf(first, savedRuns.front()).count;
    RunFacts whole = first;
    if (savedRuns.size() == 1 && count == 1) {
        readRunRecords(savedRuns.front(), records, stop);
        listFailures(whole.summary, records);
        return whole;
    }

    whole.summary = {};
    whole.samples.clear();
    whole.inputDigest.clear();
    std::map<unsigned, std::filesystem::path> found;
    std::set<std::filesystem::path> messages;
    for (const RunFile& file : first.inputs)
        if (file.modified == 0)
            messages.insert(file.path);
    std::set<std::string> hosts;
    FirstRecords firstRecords(records);
    for (const std::filesystem::path& path : savedRuns) {
        const RunFacts run = readRunFacts(path);
        const Shard share = shareOf(run, path);
        const Note why =
            share.count != count
                ? Note(PHRASE("core", "One has the input in %1 shares, and the other in %2."), count, share.count)
                : whyNotSameJob(first, run);
        if (!why.empty())
            throw Error(withCause(
                Note(PHRASE("core", "%1 and %2 are not shares of one run."), savedRuns.front().string(), path.string()),
                why));
        if (const auto [earlier, isNew] = found.emplace(share.index, path); !isNew)
            throw Error(Note(PHRASE("core", "Share %1 of %2 is repeated: it is in %3 and in %4."), share.index, count,
                             earlier->second.string(), path.string()));
        // Only some shares have the second part.
        first.inputDigest = std::max(first.inputDigest, run.inputDigest);
        addShare(whole.summary, run);
        addFiles(whole.inputs, run.inputs, messages);
        whole.options = commonOptions(whole, run);
        hosts.insert(run.host);
        firstRecords.read(path, run, share, stop);
    }
    firstRecords.finish();
    listFailures(whole.summary, records);
    closeShares(whole.summary);
    whole.shares = found.size();
    whole.host = fmt::to_string(fmt::join(hosts, ", "));
    if (found.size() < count)
        whole.summary.inputFailures.insert(whole.summary.inputFailures.begin(), missingShares(found, count));
    return whole;
}

RunFacts mergeInto(const std::vector<std::filesystem::path>& savedRuns, const std::filesystem::path& report,
                   const std::filesystem::path& save, const std::stop_token& stop) {
    RecordList records;
    RunFacts whole = mergeRuns(savedRuns, records, stop);
    for (const std::filesystem::path& output : {report, save})
        requireNotMerged(output, savedRuns, whole);
    if (!report.empty())
        replaceFile(report, reportOf(whole, &records));
    if (!save.empty())
        RunWriter(save).commit(whole, records);
    return whole;
}

} // namespace sigmill
