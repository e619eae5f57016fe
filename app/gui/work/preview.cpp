#include "work/preview.h"

#include "keys/load_keys.h"

#include <algorithm>

namespace sigmill::gui {
namespace {

struct Surveyed {
    Source source;
    Survey survey;

    bool is(Source::Use use, Survey::Role role) const {
        return source.use == use || (source.use == Source::Use::Undecided && survey.role == role);
    }
    bool holdsKeys() const { return is(Source::Use::Keys, Survey::Role::Keys); }
    /// Certificates and zones, whose keys are part of what is signed.
    bool selfContained() const { return survey.format == "x509" || survey.format == "zone"; }
    bool needsKeys() const { return !holdsKeys() && !survey.format.empty() && !selfContained(); }
};

SortedSource describeSource(const std::filesystem::path& path, std::string format) {
    std::error_code error;
    const std::uint64_t bytes = std::filesystem::file_size(path, error);
    const bool sized = !error;
    return {path, std::move(format), std::filesystem::is_directory(path, error), sized ? bytes : 0, {path}};
}

/// Loading the whole folder would complain of every other file, and would trust the keys that its rows bring.
Paths keyFilesIn(const std::filesystem::path& folder, const std::stop_token& stop) {
    Paths paths;
    std::error_code error;
    for (std::filesystem::recursive_directory_iterator entry(folder, error), end; entry != end;
         entry.increment(error)) {
        if (entry->path().filename().string().starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (entry->is_regular_file(error)) {
            const Surveyed one{{entry->path()}, survey(entry->path(), stop)};
            if (one.holdsKeys() || one.selfContained())
                paths.push_back(entry->path());
        }
    }
    std::ranges::sort(paths);
    return paths;
}

void sortSources(const std::vector<Surveyed>& all, Preview& preview, const std::stop_token& stop) {
    const bool haveKeys = std::ranges::any_of(all, &Surveyed::holdsKeys);
    const bool needKeys = std::ranges::any_of(all, &Surveyed::needsKeys);
    for (const Surveyed& one : all) {
        const std::filesystem::path& path = one.source.path;
        const bool either = one.source.use == Source::Use::Undecided && one.survey.role == Survey::Role::Either;
        const bool onlyKeys = one.holdsKeys() || (either && one.selfContained() && needKeys);
        // A folder of signatures supplies its own keys only if the user named none.
        const bool mixed = either && !one.selfContained() && !haveKeys;
        if (onlyKeys || mixed) {
            const auto format = canBeReadTwice(path) ? recogniseKeyFile(path) : std::nullopt;
            preview.keyFiles.push_back(describeSource(path, format ? std::string(format->title) : ""));
            if (Paths parts = mixed ? keyFilesIn(path, stop) : Paths(); !parts.empty())
                preview.keyFiles.back().parts = std::move(parts);
        }
        if (!onlyKeys)
            preview.signatureFiles.push_back(describeSource(path, one.survey.format));
    }
}

void listKeys(const KeySet& keys, Preview& preview) {
    preview.keyCount = keys.size();
    for (const Candidate& key : keys.all().first(std::min(keys.size(), Preview::maxListed)))
        preview.keys.push_back({std::string(keys.name(key)), keys.key(key), keys.key(key)->fingerprint()});
    const auto passedOver = keys.passedOver().first(std::min(keys.passedOver().size(), Preview::maxListed));
    preview.passedOver.assign(passedOver.begin(), passedOver.end());
}

void sampleRecords(Input& input, Preview& preview, const std::stop_token& stop) {
    Chunk chunk;
    while (preview.records.size() < Preview::maxListed && input.read(chunk, Preview::maxListed, stop)) {
        for (const Record& record :
             std::span(chunk.records)
                 .first(std::min(chunk.records.size(), Preview::maxListed - preview.records.size()))) {
            SampleRecord sample{.row = rowOf(chunk, record), .settled = record.attemptCount == 0};
            sample.candidates = record.attemptCount;
            if (sample.candidates != 1)
                sample.row.key =
                    record.reason == Reason::UnknownKey ? missingKeyName(packedNote(sample.row.detail)) : "";
            if (!sample.settled) {
                sample.algorithm = chunk.batch[record.firstAttempt].algorithm;
                sample.key = chunk.batch.keys()[chunk.batch[record.firstAttempt].key];
            }
            preview.records.push_back(std::move(sample));
        }
    }
    preview.problems = input.report().failures;
}

void findTable(Preview& preview, const std::stop_token& stop) {
    constexpr std::size_t mostTried = 20;
    for (const SortedSource& file :
         std::span(preview.signatureFiles).first(std::min(preview.signatureFiles.size(), mostTried))) {
        const std::string& format = file.format;
        if (file.folder || !canBeReadTwice(file.path) ||
            !(format.empty() || format == "csv" || format == "tsv" || format == "json" || format == "jsonl"))
            continue;
        if (auto table = headingsOf(file.path, stop);
            table && (!preview.table || (preview.table->understood && !table->understood)))
            preview.table = std::move(table);
    }
}

} // namespace

Preview preview(const std::vector<Source>& sources, ReadOptions reading, const std::stop_token& stop) {
    std::vector<Surveyed> all;
    all.reserve(sources.size());
    for (const Source& source : sources)
        all.push_back({source, survey(source.path, stop)});
    Preview found;
    try {
        sortSources(all, found, stop);
        findTable(found, stop);
        const Paths keys = pathsOf(found.keyFiles);
        const Paths signatures = pathsOf(found.signatureFiles);
        if (!std::ranges::all_of(keys, canBeReadTwice))
            return found;
        if (!keys.empty()) {
            reading.keys = loadKeys(keys, stop);
            listKeys(*reading.keys, found);
        }
        if (!signatures.empty() && std::ranges::all_of(signatures, canBeReadTwice))
            sampleRecords(*openInput(signatures, std::move(reading)), found, stop);
    } catch (const Error& error) {
        found.problems.push_back(error.note());
    }
    return found;
}

Paths pathsOf(const std::vector<SortedSource>& sources) {
    Paths paths;
    for (const SortedSource& source : sources)
        paths.insert(paths.end(), source.parts.begin(), source.parts.end());
    return paths;
}

} // namespace sigmill::gui
