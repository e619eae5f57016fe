#include "base/display.h"
#include "cli/command.h"
#include "cli/pool_arguments.h"
#include "crypto/rsa/rsa_family.h"
#include "probe/listing.h"

#include <fmt/format.h>

#include <algorithm>
#include <ostream>
#include <set>

namespace sigmill::cli {
namespace {

/// The class of RSA keys of that many bits.
std::optional<unsigned> parseSizeClass(std::string_view text) {
    const auto bits = parseNumber(text, 512U, sizeClasses.back());
    return bits ? std::optional(*std::ranges::lower_bound(sizeClasses, *bits)) : std::nullopt;
}

class PrepareCommand : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.texts("--device", "ID", ids_, "A device to prepare, or all; by default those that auto would use");
        arguments
            .parsed("--algorithm", "A,...", "rsa, p256, p384 or ed25519", keyTypes_, parseKeyType,
                    "rsa, p256, p384 or ed25519; all by default")
            .commaSeparated();
        arguments
            .parsed("--bits", "B,...", fmt::format("a number from 512 to {}", sizeClasses.back()), sizeClasses_,
                    parseSizeClass, "RSA key sizes; 2048, 3072 and 4096 by default")
            .commaSeparated();
        arguments
            .parsed("--scheme", "S,...", "pkcs1, pss, raw or fdh", schemes_, parseRsaScheme,
                    "RSA schemes; pkcs1 and pss by default")
            .commaSeparated();
    }

    ExitStatus run(const Context& context) override {
        const std::vector<Task> tasks = plan();
        ExitStatus status = ExitStatus::Success;
        for (const Device& device : devicesToPrepare(context)) {
            context.out << fmt::format("{}  {}\n", device.id, printable(device.name)) << std::flush;
            status = std::max(status, guarded(context, [&] {
                                  const auto engine = context.catalog.open(device.id, {}, context.stop);
                                  return prepareAll(context, *engine, tasks);
                              }));
        }
        return status;
    }

private:
    struct Task {
        std::string title;
        Shape shape;
    };

    std::vector<Task> plan() {
        const bool narrowed = !sizeClasses_.empty() || !schemes_.empty();
        if (keyTypes_.empty())
            keyTypes_.insert(allKeyTypes.begin(), narrowed ? allKeyTypes.begin() + 1 : allKeyTypes.end());
        if (narrowed && !keyTypes_.contains(KeyType::Rsa))
            throw onlyForRsa();
        if (sizeClasses_.empty())
            sizeClasses_ = {2048, 3072, 4096};
        if (schemes_.empty())
            schemes_ = {Scheme::Pkcs1, Scheme::Pss};
        std::vector<Task> tasks;
        for (const KeyType type : keyTypes_) {
            if (const auto curve = curveOf(type)) {
                tasks.push_back({std::string(title(type)), shapeOf(*curve)});
                continue;
            }
            for (const unsigned sizeClass : sizeClasses_)
                for (const Scheme scheme : schemes_)
                    tasks.push_back({fmt::format("RSA-{} {}", sizeClass, name(scheme)), {sizeClass, scheme}});
        }
        return tasks;
    }

    std::vector<Device> devicesToPrepare(const Context& context) const {
        DeviceList list = context.catalog.list(context.stop);
        const auto named = [&](const std::string& id) { return std::ranges::count(ids_, id) > 0; };
        for (const std::string& id : ids_)
            if (id != "all" && id != "auto" && std::ranges::count(list.devices, id, &Device::id) == 0)
                context.catalog.locate(id, context.stop);
        const bool automatic = ids_.empty() || named("auto");
        std::erase_if(list.devices, [&](const Device& device) {
            return !device.isOpenCl() || !(named(device.id) || named("all") || (automatic && suitsAuto(device)));
        });
        if (list.devices.empty()) {
            std::ranges::for_each(list.advice, std::bind_front(&Context::warn, &context));
            context.out << "Nothing to prepare: the CPU engines are always ready. To prepare OpenCL on the CPU, name "
                           "its device.\n";
        }
        return list.devices;
    }

    static ExitStatus prepareAll(const Context& context, Engine& engine, const std::vector<Task>& tasks) {
        ExitStatus status = ExitStatus::Success;
        for (const auto& [title, shape] : tasks) {
            const ExitStatus outcome = guarded(context, [&, shape = shape] {
                engine.prepare(shape, context.stop);
                return ExitStatus::Success;
            });
            for (const EngineIncident& incident : engine.takeIncidents()) {
                context.warn(incident.note);
                status = incident.wrongAnswer ? ExitStatus::WrongAnswer : status;
            }
            context.out << fmt::format("  {:<6}  {}\n", outcome == ExitStatus::Success ? "ready" : "failed", title)
                        << std::flush;
            status = std::max(status, outcome);
        }
        return status;
    }

    /// Reports a device's failure, so that the rest can still be prepared.
    static ExitStatus guarded(const Context& context, const std::function<ExitStatus()>& step) {
        try {
            return step();
        } catch (const WrongAnswer& wrong) {
            context.fail(wrong.note());
            return ExitStatus::WrongAnswer;
        } catch (const EngineFailure& failure) {
            context.fail(failure.note());
            return ExitStatus::NotAllValid;
        }
    }

    std::vector<std::string> ids_;
    std::set<KeyType> keyTypes_;
    std::set<unsigned> sizeClasses_;
    std::set<Scheme> schemes_;
};

} // namespace

std::unique_ptr<Command> makePrepareCommand() {
    return std::make_unique<PrepareCommand>();
}

} // namespace sigmill::cli
