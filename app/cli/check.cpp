#include "probe/check/check.h"

#include "base/display.h"
#include "base/json_writer.h"
#include "cli/command.h"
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

class CheckCommand : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.texts("--device", "ID", ids_, "A device to check; all of them by default");
        arguments.number<std::uint64_t>("--seed", "N", seed_, 0, std::numeric_limits<std::uint64_t>::max(),
                                        "Chooses the rewrites and the operands; 1 by default");
        arguments.texts("--only", "TEXT", only_, "Run only the checks whose names hold this text");
        arguments.path("--reproducer", "DIR", reproducers_, "Write a reproducer for each failure into this folder");
        arguments.path("--replay", "DIR", replay_, "Run a reproducer, or a folder of them, instead of the checks");
        arguments.flag("--json", json_, "Print one JSON object");
    }

    ExitStatus run(const Context& context) override {
        if (!replay_.empty() && !reproducers_.empty())
            throw UsageError(Note("--replay writes no reproducer, so it cannot be combined with --reproducer."));
        std::vector<DeviceCheck> outcomes;
        for (const Device& device : chosenDevices(context))
            outcomes.push_back(checkOne(context, device));
        if (!only_.empty() && std::ranges::all_of(outcomes, ranNothing))
            throw UsageError(Note("No check has a name that --only matches."));
        if (json_)
            context.out << jsonOf(outcomes);
        if (unwritten_)
            context.warn(Note("Run the check again with --reproducer DIR to get a folder for the driver's vendor."));
        if (std::ranges::any_of(outcomes, &DeviceCheck::wrongAnswer))
            return ExitStatus::WrongAnswer;
        return std::max(status_, std::ranges::all_of(outcomes, &DeviceCheck::passed) ? ExitStatus::Success
                                                                                     : ExitStatus::NotAllValid);
    }

private:
    /// Refuses an unknown id before minutes are spent on the others.
    std::vector<Device> chosenDevices(const Context& context) const {
        DeviceList list = context.catalog.list(context.stop);
        const auto named = [&](const std::string& id) { return std::ranges::count(ids_, id) > 0; };
        for (const std::string& id : ids_)
            if (id != "all" && std::ranges::count(list.devices, id, &Device::id) == 0)
                context.catalog.locate(id, context.stop);
        const bool all = ids_.empty() || named("all");
        std::erase_if(list.devices, [&](const Device& device) {
            return !named(device.id) && !(all && (device.isOpenCl() || (device.usable() && replay_.empty())));
        });
        if (all)
            for (const Note& advice : list.advice)
                context.warn(advice);
        if (list.devices.empty())
            throw Error(Note("There is no OpenCL device to replay on."));
        return list.devices;
    }

    DeviceCheck checkOne(const Context& context, const Device& device) {
        const auto say = [&](const std::string& text) {
            if (!json_)
                context.out << text << std::flush;
        };
        const auto onResult = [&](const CheckResult& result) {
            say(checkLine(result));
            if (const auto folder = save(context, device, result); !folder.empty())
                say(fmt::format("{:11}Reproducer: {}\n", "", printable(folder)));
        };
        const std::string heading = fmt::format("{}  {}\n", device.id, printable(device.name));
        DeviceCheck outcome;
        if (replay_.empty()) {
            say(heading);
            outcome = checkDevice(context.catalog, device.id, {.seed = seed_, .only = only_, .onResult = onResult},
                                  context.stop);
        } else {
            outcome = replayReproducer(context.catalog, device.id, replay_, context.stop);
            say(heading);
            std::ranges::for_each(outcome.checks, onResult);
        }
        say(checkConclusion(outcome));
        return outcome;
    }

    /// The folder that the result's reproducer went to, if any.
    std::string save(const Context& context, const Device& device, const CheckResult& result) {
        unwritten_ = unwritten_ || (!result.reproducer.empty() && reproducers_.empty());
        if (result.reproducer.empty() || reproducers_.empty())
            return {};
        try {
            return saved_[device.id + result.name] = exportReproducer(result, reproducers_).string();
        } catch (const Error& error) {
            context.fail(error.note());
            status_ = ExitStatus::Trouble;
            return {};
        }
    }

    std::string jsonOf(const std::vector<DeviceCheck>& outcomes) const {
        JsonWriter json;
        json.beginObject().member("seed", seed_).key("devices").beginArray();
        for (const DeviceCheck& outcome : outcomes) {
            json.beginObject().member("id", outcome.device.id).member("name", outcome.device.name);
            json.member("driver", outcome.device.driver).member("passed", outcome.passed()).key("barred").beginArray();
            for (const std::string& variant : outcome.barred)
                json.value(variant);
            json.endArray().key("checks").beginArray();
            for (const CheckResult& result : outcome.checks) {
                json.beginObject().member("name", result.name).member("status", name(result.status));
                json.member("detail", result.detail.english());
                if (const auto folder = saved_.find(outcome.device.id + result.name); folder != saved_.end())
                    json.member("reproducer", folder->second);
                json.endObject();
            }
            json.endArray().endObject();
        }
        return json.endArray().endObject().takeLine();
    }

    std::vector<std::string> ids_;
    std::uint64_t seed_ = 1;
    std::vector<std::string> only_;
    std::filesystem::path reproducers_;
    std::filesystem::path replay_;
    bool json_ = false;

    std::map<std::string, std::string> saved_;
    bool unwritten_ = false;
    ExitStatus status_ = ExitStatus::Success;
};

} // namespace

std::unique_ptr<Command> makeCheckCommand() {
    return std::make_unique<CheckCommand>();
}

} // namespace sigmill::cli
