#include "work/preview.h"

#include "formats/given_files.h"
#include "keys/load_keys.h"
#include "output/record_list.h"
#include "work/downloads.h"
#include "work/mapped.h"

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
    bool signsFiles() const {
        return !holdsKeys() && (survey.format == "detached" || survey.format == "openpgp" ||
                                !signedFileInAnyFormat(source.path).empty());
    }
    bool isUndecidedFile() const {
        std::error_code missing;
        return source.use == Source::Use::Undecided && is_regular_file(source.path, missing);
    }
    bool needsKeys() const {
        return !holdsKeys() && (!survey.format.empty() || survey.problem.has(NoteTag::MapColumns)) && !selfContained();
    }
};

SortedSource describeSource(const std::filesystem::path& path, std::string format) {
    std::error_code error;
    const std::uint64_t bytes = std::filesystem::file_size(path, error);
    const bool sized = !error;
    return {path, std::move(format), std::filesystem::is_directory(path, error), sized ? bytes : 0};
}

/// A download is a file without records of its own, unless it both holds keys and is named as they are.
void addSignaturesOfDownloads(std::vector<Surveyed>& all, Preview& preview, const std::stop_token& stop) {
    // Each lists its folder.
    constexpr std::size_t mostSearched = 50;
    Paths given;
    Paths downloads;
    for (const Surveyed& one : all) {
        given.push_back(one.source.path);
        if (one.isUndecidedFile() && one.survey.format.empty() && !(one.holdsKeys() && isNamedAsKeys(one.source.path)))
            downloads.push_back(one.source.path);
    }
    for (const auto& download : std::span(downloads).first(std::min(downloads.size(), mostSearched)))
        for (const std::filesystem::path& signature : signaturesBeside(download, given, stop))
            if (std::ranges::count(preview.foundBeside, signature) == 0) {
                preview.foundBeside.push_back(signature);
                all.push_back({{signature, Source::Use::Signatures}, survey(signature, stop)});
            }
}

/// Anyone can put a key into a download, but cannot choose the name under which the user expects it.
void keepDownloadsFromKeys(std::vector<Surveyed>& all, const std::stop_token& stop) {
    const auto isGuess = [](const Surveyed& one) {
        return (one.holdsKeys() || one.selfContained()) && one.isUndecidedFile();
    };
    if (std::ranges::none_of(all, isGuess))
        return;
    std::vector<SignedNames> signatures;
    for (const Surveyed& one : all)
        if (one.signsFiles())
            signatures.emplace_back(one.source.path, stop);
    for (Surveyed& one : all) {
        const std::filesystem::path& file = one.source.path;
        const auto signsIt = [&](const SignedNames& names) { return names.isOwn(file) || names.lists(file); };
        if (!signatures.empty() && isGuess(one) && (!isNamedAsKeys(file) || std::ranges::any_of(signatures, signsIt)))
            one.source.use = Source::Use::Signatures;
    }
}

/// A folder that holds signatures never supplies keys by itself, since whoever made it could have put them there.
void sortSources(const std::vector<Surveyed>& all, Preview& preview) {
    preview.needsKeys = std::ranges::any_of(all, &Surveyed::needsKeys);
    for (const Surveyed& one : all) {
        SortedSource sorted = describeSource(one.source.path, one.survey.format);
        const bool either = one.source.use == Source::Use::Undecided && one.survey.role == Survey::Role::Either;
        if (!one.holdsKeys() && !(either && one.selfContained() && preview.needsKeys && !sorted.folder)) {
            preview.signatureFiles.push_back(std::move(sorted));
            continue;
        }
        const auto format = canBeReadTwice(sorted.path) ? recogniseKeyFile(sorted.path) : std::nullopt;
        sorted.format = format ? format->title : "";
        preview.keyFiles.push_back(std::move(sorted));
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
            SampleRecord sample{.row = rowOf(chunk, record), .candidates = record.attemptCount};
            if (sample.candidates != 1)
                sample.row.key = record.reason == Reason::UnknownKey ? keptText(missingKeyName(sample.row.detail)) : "";
            if (sample.candidates > 0) {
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
    std::vector<Surveyed> all = mapped(sources, [&](const Source& one) {
        return Surveyed{one, survey(one.path, stop)};
    });
    Preview found;
    try {
        addSignaturesOfDownloads(all, found, stop);
        keepDownloadsFromKeys(all, stop);
        sortSources(all, found);
        findTable(found, stop);
        RunSpec spec{.signatures = pathsOf(found.signatureFiles),
                     .keys = pathsOf(found.keyFiles),
                     .reading = std::move(reading)};
        if (!std::ranges::all_of(spec.keys, canBeReadTwice))
            return found;
        spec.reading.keysFromInput = false;
        spec.prepare(stop);
        if (spec.reading.keys)
            listKeys(*spec.reading.keys, found);
        if (!spec.signatures.empty() && spec.isRepeatable())
            sampleRecords(*openInput(spec.signatures, spec.reading), found, stop);
    } catch (const Error& error) {
        found.problems.push_back(error.note());
    }
    return found;
}

Paths pathsOf(const std::vector<SortedSource>& sources) {
    return mapped(sources, &SortedSource::path);
}

} // namespace sigmill::gui
