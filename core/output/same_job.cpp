#include "output/same_job.h"

#include "syntax/time.h"

#include <set>

namespace sigmill {
namespace {

/// `--at now` is saved as the time that it stood for, which lies just before the loading of the keys.
bool isAtNow(const RunOption& option, const RunFacts& run) {
    constexpr std::int64_t loadingSeconds = 60;
    const auto at = option.name == "at" ? parseRfc3339(option.value) : std::nullopt;
    const auto start = parseRfc3339(run.date);
    return at && start && *at <= *start && *start - *at <= loadingSeconds;
}

bool hasSameOption(const RunFacts& run, const RunOption& option, const RunFacts& of) {
    return std::ranges::any_of(run.options, [&](const RunOption& own) {
        return own.name == option.name && (own.value == option.value || (isAtNow(own, run) && isAtNow(option, of)));
    });
}

/// Those of `one`'s options that bear on verdicts and that `other` lacks.
RunOptions ownOptions(const RunFacts& one, const RunFacts& other) {
    constexpr std::array<std::string_view, 5> free{"shard", "device", "variant", "threads", "cross-check"};
    RunOptions own = one.options;
    std::erase_if(own, [&](const RunOption& option) {
        return std::ranges::count(free, option.name) > 0 || hasSameOption(other, option, one);
    });
    return own;
}

/// A key file's name counts too, since its keys answer to it. Keys from memory have their digest before the input's.
std::set<std::string> keyIdentity(const RunFacts& run) {
    std::set<std::string> parts{std::to_string(run.keyCount), run.inputDigest.substr(0, run.inputDigest.find(':') + 1)};
    for (const RunFile& file : run.keyFiles)
        if (!file.sha256.empty())
            parts.insert((file.modified != 0 ? file.path.filename().string() : "") + '/' + file.sha256);
    if (run.keyCount <= RunFacts::maxKeys)
        for (const RunKey& key : run.keys)
            parts.insert(key.fingerprint);
    return parts;
}

/// Without the message files that its own rows named.
std::vector<RunFile> givenFiles(const RunFacts& run) {
    std::vector<RunFile> files = run.inputs;
    std::erase_if(files, [&](const RunFile& file) {
        return file.modified == 0 && std::ranges::count(run.signaturePaths, file.path) == 0;
    });
    return files;
}

/// Machines may have the input in different folders, and copies have different times.
Note whyNotSameInput(const RunFacts& one, const RunFacts& other) {
    const bool haveDigests = !one.inputDigest.empty() && !other.inputDigest.empty();
    const auto isSame = [&](const RunFile& left, const RunFile& right) {
        if (left.bytes != right.bytes || (left.modified != 0 && left.path.filename() != right.path.filename()))
            return false;
        if (!left.sha256.empty() && !right.sha256.empty())
            return left.sha256 == right.sha256;
        return haveDigests || (left.modified != 0 && left.modified == right.modified);
    };
    const std::vector<RunFile> files = givenFiles(one);
    const std::vector<RunFile> others = givenFiles(other);
    const auto [left, right] = std::ranges::mismatch(files, others, isSame);
    if (left != files.end() || right != others.end())
        return Note(PHRASE("core", "Their input differs, from %1 on."),
                    (left != files.end() ? left : right)->path.string());
    if (!one.inputDigest.starts_with(other.inputDigest) && !other.inputDigest.starts_with(one.inputDigest))
        return Note(PHRASE("core", "Their input differs in the content of its files."));
    return {};
}

} // namespace

Note whyNotSameJob(const RunFacts& one, const RunFacts& other) {
    // Versions deal the input out differently.
    if (one.version != other.version || one.inputDigest.empty() != other.inputDigest.empty())
        return Note(PHRASE("core", "They are from different versions of Sigmill, or one was stopped."));
    for (const RunOptions& own : {ownOptions(one, other), ownOptions(other, one)})
        if (!own.empty())
            return Note(PHRASE("core", "Their options differ: only one has %1."), optionsText(own));
    if (keyIdentity(one) != keyIdentity(other))
        return Note(PHRASE("core", "Their keys differ."));
    return whyNotSameInput(one, other);
}

RunOptions commonOptions(const RunFacts& one, const RunFacts& other) {
    RunOptions common = one.options;
    std::erase_if(common, [&](const RunOption& option) { return !hasSameOption(other, option, one); });
    return common;
}

} // namespace sigmill
