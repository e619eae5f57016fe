#include "input/tool_folder.h"

#include "system/folders.h"

#include <QMap>

#ifdef _WIN32
#include "system/child_process.h"
#else
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

#include <algorithm>
#include <fstream>
#include <sstream>

namespace sigmill::test {
namespace {

std::vector<std::filesystem::path> pathsIn(const std::filesystem::path& folder, const QString& names) {
    std::vector<std::filesystem::path> paths;
    for (const QString& name : names.split(' '))
        paths.push_back(folder / name.toStdString());
    return paths;
}

int statusOfBash(std::vector<std::string> words) {
#ifdef _WIN32
    // Under Wine, one in some hundred calls of QProcess crashes in a callback that comes too late.
    ChildProcess bash(thisProgram().replace_filename("bash"), std::move(words), environmentVariables());
    for (TimeLimit limit(std::chrono::hours(1)); bash.readLine(limit, {});) {
    }
    return bash.end() ? bash.end()->status : -1;
#else
    // ThreadSanitizer takes the parent of QProcess's clone for the child, and then allows it no threads.
    words.insert(words.begin(), "bash");
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
    pid_t child = 0;
    int status = -1;
    if (::posix_spawnp(&child, arguments[0], nullptr, nullptr, arguments.data(), environ) == 0)
        ::waitpid(child, &status, 0);
    return status;
#endif
}

} // namespace

std::string ToolFolder::run(const QString& script) const {
    const QString functions = R"(
        hex() { od -An -v -tx1 | tr -d ' \n'; }
        bytes() { tr a-f A-F | basenc --base16 -d; }
        base64url() { basenc --base64url -w0 | tr -d =; }
    )";
    const TemporaryFolder streams;
    const int status = statusOfBash({"-c", R"(cd "$0" && timeout 600 bash -euc "$1" </dev/null >"$2/out" 2>"$2/err")",
                                     path().string(), (functions + script).toStdString(), streams.path().string()});
    std::ostringstream text;
    text << std::ifstream(streams.path() / (status == 0 ? "out" : "err"), std::ios::binary).rdbuf();
    if (status != 0)
        throw std::runtime_error(script.toStdString() + '\n' + text.str());
    return text.str();
}

std::shared_ptr<const KeySet> ToolFolder::load(const QString& names) const {
    return loadKeys(pathsIn(path(), names));
}

streams::Outcome ToolFolder::verify(const QString& names, const QString& keys, ReadOptions options) const {
    if (!keys.isEmpty())
        options.keys = load(keys);
    return streams::readPaths(pathsIn(path(), names), options, {.wanted = 3, .threads = 3});
}

QString tallyOf(const streams::Outcome& outcome) {
    QMap<QString, int> counts;
    for (const QString& word : outcome.reasons().split(' ', Qt::SkipEmptyParts))
        ++counts[word];
    QStringList parts;
    for (auto count = counts.begin(); count != counts.end(); ++count)
        parts.append(QString("%1 %2").arg(count.key()).arg(count.value()));
    return parts.join(", ");
}

} // namespace sigmill::test
