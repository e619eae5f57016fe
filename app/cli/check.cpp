#include "probe/check/check.h"

#include "base/display.h"
#include "base/json_writer.h"
#include "cli/arguments.h"
#include "probe/listing.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <limits>
#include <ostream>

namespace sigmill::cli {
namespace {

std::string checkLine(const CheckResult& result) {
    return fmt::format("  {:<7}  {:<41}  {}\n", name(result.status), printable(result.name),
                       printable(result.detail.english()));
}

std::string checkConclusion(const DeviceCheck& outcome) {
    const auto failed = std::ranges::count(outcome.checks, CheckStatus::Failed, &CheckResult::status);
    std::string text =
        failed == 0 ? fmt::format("{} passed.", outcome.device.id)
                    : fmt::format("{} failed {} of {} checks.", outcome.device.id, failed, outcome.checks.size());
    if (!outcome.barred.empty())
        text += fmt::format(" Kernel variants barred on it: {}.", fmt::join(outcome.barred, ", "));
    return text + '\n';
}

bool ranNothing(const DeviceCheck& outcome) {
    return outcome.passed() &&
           std::ranges::all_of(outcome.checks, [](const CheckResult& result) { return result.name == "open"; });
}

/// Refuses an unknown id before minutes are spent on the others.
std::vector<Device> devicesToCheck(const std::vector<std::string>& ids, bool isReplay, const Context& context) {
    DeviceList list = context.catalog.list(context.stop);
    const auto named = [&](const std::string& id) { return std::ranges::count(ids, id) > 0; };
    for (const std::string& id : ids)
        if (id != "all" && std::ranges::count(list.devices, id, &Device::id) == 0)
            context.catalog.locate(id, context.stop);
    const bool all = ids.empty() || named("all");
    std::erase_if(list.devices, [&](const Device& device) {
        return !named(device.id) && !(all && (device.isOpenCl() || (device.usable() && !isReplay)));
    });
    if (all)
        for (const Note& advice : list.advice)
            context.warn(advice);
    if (list.devices.empty())
        throw Error(Note("There is no OpenCL device to replay on."));
    return list.devices;
}

struct ReproducerFolders {
    /// Empty if none are to be written.
    std::filesystem::path parent;
    /// By the device's id and the check's name.
    std::map<std::string, std::string> saved;
    bool anyUnsaved = false;

    /// The folder that the result's reproducer went to, if any.
    std::string save(const Device& device, const CheckResult& result, const Context& context) {
        if (result.reproducer.empty())
            return {};
        try {
            if (!parent.empty())
                return saved[device.id + result.name] = exportReproducer(result, parent).string();
        } catch (const Error& error) {
            context.fail(error.note());
        }
        anyUnsaved = true;
        return {};
    }
};

std::string checksJson(const std::vector<DeviceCheck>& outcomes, std::uint64_t seed,
                       const std::map<std::string, std::string>& saved) {
    JsonWriter json;
    json.beginObject().member("seed", seed).key("devices").beginArray();
    for (const DeviceCheck& outcome : outcomes) {
        json.beginObject().member("id", outcome.device.id).member("name", outcome.device.name);
        json.member("driver", outcome.device.driver).member("passed", outcome.passed()).key("barred").beginArray();
        for (const std::string& variant : outcome.barred)
            json.value(variant);
        json.endArray().key("checks").beginArray();
        for (const CheckResult& result : outcome.checks) {
            json.beginObject().member("name", result.name).member("status", name(result.status));
            json.member("detail", result.detail.english());
            if (const auto folder = saved.find(outcome.device.id + result.name); folder != saved.end())
                json.member("reproducer", folder->second);
            json.endObject();
        }
        json.endArray().endObject();
    }
    return json.endArray().endObject().takeLine();
}

} // namespace

ExitStatus checkCommand(Arguments& arguments, const Context& context) {
    std::vector<std::string> ids;
    CheckOptions options;
    ReproducerFolders reproducers;
    std::filesystem::path replay;
    bool json = false;
    arguments.text("--device", "ID", ids, "A device to check; all of them by default");
    arguments.number<std::uint64_t>("--seed", "N", options.seed, 0, std::numeric_limits<std::uint64_t>::max(),
                                    "Chooses the rewrites and the operands; 1 by default");
    arguments.text("--only", "TEXT", options.only, "Run only the checks whose names hold this text");
    arguments.path("--reproducer", "DIR", reproducers.parent, "Write a reproducer for each failure into this folder");
    arguments.path("--replay", "DIR", replay, "Run a reproducer, or a folder of them, instead of the checks");
    arguments.flag("--json", json, "Print one JSON object");
    arguments.read();

    if (!replay.empty() && !reproducers.parent.empty())
        throw UsageError(Note("--replay writes no reproducer, so it cannot be combined with --reproducer."));
    const auto say = [&](const std::string& text) { context.out << (json ? "" : text) << std::flush; };
    std::vector<DeviceCheck> outcomes;
    for (const Device& device : devicesToCheck(ids, !replay.empty(), context)) {
        options.onResult = [&](const CheckResult& result) {
            say(checkLine(result));
            if (const auto folder = reproducers.save(device, result, context); !folder.empty())
                say(fmt::format("{:11}Reproducer: {}\n", "", printable(folder)));
        };
        const std::string heading = fmt::format("{}  {}\n", device.id, printable(device.name));
        if (replay.empty()) {
            say(heading);
            outcomes.push_back(checkDevice(context.catalog, device.id, options, context.stop));
        } else {
            outcomes.push_back(replayReproducer(context.catalog, device.id, replay, context.stop));
            say(heading);
            std::ranges::for_each(outcomes.back().checks, options.onResult);
        }
        say(checkConclusion(outcomes.back()));
    }
    if (!options.only.empty() && std::ranges::all_of(outcomes, ranNothing))
        throw UsageError(Note("No check has a name that --only matches."));
    if (json)
        context.out << checksJson(outcomes, options.seed, reproducers.saved);
    if (reproducers.anyUnsaved && reproducers.parent.empty())
        context.warn(Note("Run the check again with --reproducer DIR to get a folder for the driver's vendor."));
    if (std::ranges::any_of(outcomes, &DeviceCheck::wrongAnswer))
        return ExitStatus::WrongAnswer;
    if (reproducers.anyUnsaved && !reproducers.parent.empty())
        return ExitStatus::Trouble;
    return std::ranges::all_of(outcomes, &DeviceCheck::passed) ? ExitStatus::Success : ExitStatus::NotAllValid;
}

} // namespace sigmill::cli
