#include "probe/prober.h"

#include "base/encoding.h"
#include "system/child_process.h"
#include "system/paths.h"

#include <algorithm>
#include <fstream>
#include <iostream>
#include <sstream>

namespace sigmill {
namespace {

std::filesystem::path loadersIcdFolder() {
    for (const char* variable : {icdFolderVariable, "OPENCL_VENDOR_PATH"})
        if (const char* value = std::getenv(variable); value && *value)
            return value;
    return "/etc/OpenCL/vendors";
}

using MessageHandler = std::function<void(ByteCursor&)>;
enum class ProbeLine : std::uint8_t { Reply, Done, WrongAnswer, Failure };

/// Starts each line of a child's output that is a message, and so tells it from whatever the driver prints. The number
/// is the protocol's version.
constexpr std::string_view probeMark = "sigmill-probe-3 ";

/// `send` gets the service's messages, then one line that says how it ended.
void answerProbe(const Service& service, ByteCursor request, const Reply& send) {
    const Reply reply = [&send](const std::string& answer) { send(packed(ProbeLine::Reply) + answer); };
    try {
        withDriverErrorsNamed([&] { service.serve(request, reply); });
        send(packed(ProbeLine::Done));
    } catch (const WrongAnswer& error) {
        send(packed(ProbeLine::WrongAnswer, error.note()));
    } catch (const Error& error) {
        send(packed(ProbeLine::Failure, error.note()));
    } catch (const std::exception& error) {
        send(packed(ProbeLine::Failure, Note(PHRASE("core", "The driver could not be tried: %1"), error.what())));
    }
}

/// Handles one of `answerProbe`'s lines, and returns whether it was the last.
bool handleProbeLine(ByteCursor line, const MessageHandler& onMessage) {
    const auto kind = line.value<ProbeLine>();
    if (kind == ProbeLine::WrongAnswer)
        throw WrongAnswer(unpacked<Note>(line));
    if (kind == ProbeLine::Failure)
        throw EngineFailure(unpacked<Note>(line));
    if (kind == ProbeLine::Reply)
        onMessage(line);
    return kind == ProbeLine::Done;
}

[[noreturn]] void failForSilentChild(const std::optional<ChildProcess::End>& end, std::chrono::milliseconds limit,
                                     const std::string& lastWords) {
    if (!end)
        throw DriverHung(silenceNote(limit));
    if (end->killed)
        throw EngineFailure(
            Note(PHRASE("core", "The process that tried the driver was ended from outside (%1)."), end->signal));
    const std::string cause = end->signal.empty() ? "exit " + std::to_string(end->status) : end->signal;
    if (lastWords.empty())
        throw DriverDied(Note(PHRASE("core", "The driver crashed (%1)."), cause));
    throw DriverDied(Note(PHRASE("core", "The driver crashed (%1) after printing: %2"), cause, lastWords));
}

void probeInChild(const std::filesystem::path& program, const Probe& probe, const MessageHandler& onMessage,
                  const std::stop_token& stop) {
    std::optional<IcdFolder> folder;
    std::optional<ChildProcess> child;
    try {
        Variables variables = environmentVariables();
        if (!probe.icds.empty()) {
            variables[icdFolderVariable] = folder.emplace(probe.icds).setting();
            variables.erase(icdListVariable);
        }
        const std::vector<std::string> words{"probe", std::string(probe.service.name), toHex(asBytes(probe.request))};
        child.emplace(program, words, variables);
    } catch (const Error& error) {
        throw EngineFailure(error.note());
    }
    const auto limit = withPatience(probe.limit);
    TimeLimit silence(limit);
    std::string lastWords;
    while (const auto line = child->readLine(silence, stop)) {
        if (Bytes bytes; line->starts_with(probeMark) && fromBase64(line->substr(probeMark.size()), bytes)) {
            if (handleProbeLine(ByteCursor(bytes), onMessage))
                return;
            silence = TimeLimit(limit);
        } else if (!line->empty()) {
            lastWords = line->substr(0, 300);
        }
    }
    failForSilentChild(child->end(), limit, lastWords);
}

void probeOnThread(const Probe& probe, const MessageHandler& onMessage, const std::stop_token& stop) {
    const auto answer = [probe] {
        std::vector<std::string> lines;
        answerProbe(probe.service, ByteCursor(asBytes(probe.request)), [&](const auto& one) { lines.push_back(one); });
        return lines;
    };
    for (const std::string& line : DriverThread().get(answer, probe.limit, stop))
        handleProbeLine(ByteCursor(asBytes(line)), onMessage);
}

} // namespace

std::vector<Icd> listedIcds() {
    if (!loaderReadsIcdFiles)
        return {};
    std::vector<Icd> icds;
    const char* list = std::getenv(icdListVariable);
    std::istringstream libraries(list ? list : "");
    for (std::string library; std::getline(libraries, library, ':');)
        if (!library.empty())
            icds.push_back({std::string(icdListVariable) + '-' + std::to_string(icds.size() + 1) + ".icd", library});
    return icds;
}

bool usesListedIcds() {
    const char* folder = std::getenv(icdFolderVariable);
    return (!folder || !*folder) && !listedIcds().empty();
}

std::vector<Icd> installedIcds() {
    if (!loaderReadsIcdFiles)
        return {};
    std::vector<Icd> icds;
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator(loadersIcdFolder(), error)) {
        if (entry.path().extension() != ".icd")
            continue;
        Icd& icd = icds.emplace_back(Icd{.fileName = entry.path().filename().string()});
        std::getline(std::ifstream(entry.path()), icd.library);
    }
    std::ranges::sort(icds, {}, &Icd::fileName);
    if (usesListedIcds())
        for (const Icd& listed : listedIcds())
            if (std::ranges::count(icds, listed.library, &Icd::library) == 0)
                icds.push_back(listed);
    return icds;
}

IcdFolder::IcdFolder(const std::vector<Icd>& icds) {
    for (const Icd& icd : icds)
        std::ofstream(folder_.path() / icd.fileName) << icd.library << '\n';
}

void Prober::run(const Probe& probe, const MessageHandler& onMessage, const std::stop_token& stop) const {
    if (isolates())
        probeInChild(program_, probe, onMessage, stop);
    else
        probeOnThread(probe, onMessage, stop);
}

void serveProbe(std::span<const Service> services, std::string_view name, std::string_view request) {
    const auto service = std::ranges::find(services, name, &Service::name);
    Bytes bytes;
    if (service == services.end() || !fromHex(request, bytes))
        throw UsageError(Note(PHRASE("core", "The command \"probe\" is only for Sigmill's own use.")));
    becomeDisposable();
    // A line of its own, whatever the driver has printed.
    answerProbe(*service, ByteCursor(bytes), [](const std::string& line) {
        std::cout << '\n' + std::string(probeMark) + toBase64(asBytes(line)) + '\n' << std::flush;
    });
    // Drivers also crash and hang while they are unloaded.
    std::_Exit(0);
}

} // namespace sigmill
