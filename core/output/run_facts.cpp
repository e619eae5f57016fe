#include "output/run_facts.h"

#include "base/encoding.h"
#include "files/file_digests.h"
#include "files/file_list.h"
#include "files/stored_file.h"
#include "keys/key_set.h"
#include "output/input_digest.h"
#include "syntax/time.h"
#include "system/host.h"

#include <fmt/format.h>
#include <openssl/crypto.h>

#include <set>

namespace sigmill {
namespace {

RunFile stampedFile(const std::filesystem::path& path) {
    std::error_code error;
    const std::uint64_t bytes = std::filesystem::file_size(path, error);
    if (error || path == "-")
        return {path};
    const auto time = std::chrono::file_clock::to_sys(std::filesystem::last_write_time(path, error));
    const std::int64_t modified = std::chrono::duration_cast<std::chrono::nanoseconds>(time.time_since_epoch()).count();
    // Reproducible builds date their files to 0, which here stands for no time.
    return {path, bytes, modified != 0 ? modified : 1};
}

void addDigests(std::vector<RunFile>& files, const FileDigests& digests) {
    auto unlisted = digests.all();
    for (RunFile& file : files)
        if (const auto digest = digests.find(file.path)) {
            file.bytes = digest->bytes;
            file.sha256 = digest->sha256;
            unlisted.erase(file.path.lexically_normal());
        }
    // Such as the message files that a table names. Their time is unknown, so only the hash can vouch for them.
    for (const auto& [path, digest] : unlisted)
        files.push_back({path, digest.bytes, 0, digest.sha256});
}

std::vector<RunKey> keysToList(const KeySet& keys, const std::vector<KeyCounts>& busiest) {
    std::vector<RunKey> listed;
    std::set<std::uint32_t> seen;
    const auto list = [&](Candidates candidates) {
        for (const Candidate& candidate : candidates.first(std::min(candidates.size(), RunFacts::maxKeys))) {
            if (listed.size() == RunFacts::maxKeys || !seen.insert(candidate.key).second)
                continue;
            const PublicKey& key = *keys.key(candidate);
            listed.push_back(
                {std::string(keys.name(candidate)),
                 key.family() == Family::Rsa ? fmt::format("RSA-{}", key.bits()) : std::string(key.title()),
                 key.fingerprint()});
        }
    };
    for (const KeyCounts& used : busiest)
        list(keys.named(used.key));
    list(keys.all());
    return listed;
}

} // namespace

RunFacts factsAtStart(const Input& input, std::vector<std::filesystem::path> signaturePaths,
                      std::vector<std::filesystem::path> keyPaths) {
    std::error_code ignored;
    RunFacts run{.date = rfc3339(std::time(nullptr)),
                 .host = machineName(),
                 .processor = processorName(),
                 .system = systemName(),
                 .version = SIGMILL_VERSION,
                 .openSslVersion = OpenSSL_version(OPENSSL_VERSION),
                 .folder = std::filesystem::current_path(ignored),
                 .signaturePaths = std::move(signaturePaths),
                 .keyPaths = std::move(keyPaths)};
    for (const std::filesystem::path& path : input.files())
        run.inputs.push_back(stampedFile(path));
    for (const ListedFile& file : listFiles(run.keyPaths))
        run.keyFiles.push_back(stampedFile(file.path));
    return run;
}

void addFactsAtEnd(RunFacts& run, const ReadOptions& reading, const FileDigests& keyDigests,
                   const std::stop_token& stop) {
    try {
        if (reading.shard.count > 1 && !run.summary.interrupted) {
            std::set<std::filesystem::path> given;
            for (const RunFile& file : run.inputs)
                given.insert(file.path);
            run.inputDigest = digestOfInput(run.signaturePaths, given, reading, stop);
        }
    } catch (const Stopped&) {
        run.summary.interrupted = true;
    } catch (const Error& error) {
        run.summary.inputFailures.push_back(error.note());
    }
    if (reading.digests)
        addDigests(run.inputs, *reading.digests);
    addDigests(run.keyFiles, keyDigests);
    if (reading.keys) {
        run.keys = keysToList(*reading.keys, run.summary.byKey);
        run.keyCount = reading.keys->size();
    }
}

bool isQuickToHash(const std::vector<std::filesystem::path>& paths) {
    // One thread hashes this much in about 20 ms.
    constexpr std::uint64_t mostBytes = 16 << 20;
    std::uint64_t bytes = 0;
    for (const ListedFile& file : listFiles(paths))
        bytes += file.size.value_or(mostBytes + 1);
    return bytes <= mostBytes;
}

void requireUnchanged(const RunFacts& run, const std::stop_token& stop) {
    for (const std::vector<RunFile>* files : {&run.inputs, &run.keyFiles})
        for (const RunFile& then : *files) {
            const RunFile now = stampedFile(run.folder / then.path);
            if (now.modified == 0)
                throw Error(Note(PHRASE("core", "%1 is not a file on this machine, so it cannot be read again."),
                                 then.path.string()));
            const auto sha256 = [&] { return toHex(storedDigest(Hash::Sha256, now.path, nullptr, stop).view()); };
            if (now.bytes != then.bytes ||
                (now.modified != then.modified && (then.sha256.empty() || sha256() != then.sha256)))
                throw Error(Note(PHRASE("core", "%1 has changed since this run."), then.path.string()));
        }
}

} // namespace sigmill
