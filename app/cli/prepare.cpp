#include "base/display.h"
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

struct ShapeToPrepare {
    std::string title;
    Shape shape;
};

std::vector<ShapeToPrepare> shapesToPrepare(std::set<KeyType> keyTypes, std::set<unsigned> sizes,
                                            std::set<Scheme> schemes) {
    const bool narrowed = !sizes.empty() || !schemes.empty();
    if (keyTypes.empty())
        keyTypes.insert(allKeyTypes.begin(), narrowed ? allKeyTypes.begin() + 1 : allKeyTypes.end());
    if (narrowed && !keyTypes.contains(KeyType::Rsa))
        throw onlyForRsa();
    if (sizes.empty())
        sizes = {2048, 3072, 4096};
    if (schemes.empty())
        schemes = {Scheme::Pkcs1, Scheme::Pss};
    std::vector<ShapeToPrepare> shapes;
    for (const KeyType type : keyTypes) {
        if (const auto curve = curveOf(type)) {
            shapes.push_back({std::string(title(type)), shapeOf(*curve)});
            continue;
        }
        for (const unsigned sizeClass : sizes)
            for (const Scheme scheme : schemes)
                shapes.push_back({fmt::format("RSA-{} {}", sizeClass, name(scheme)), {sizeClass, scheme}});
    }
    return shapes;
}

std::vector<Device> devicesToPrepare(const std::vector<std::string>& ids, const Context& context) {
    DeviceList list = context.catalog.list(context.stop);
    const auto named = [&](const std::string& id) { return std::ranges::count(ids, id) > 0; };
    for (const std::string& id : ids)
        if (id != "all" && id != "auto" && std::ranges::count(list.devices, id, &Device::id) == 0)
            context.catalog.locate(id, context.stop);
    const bool automatic = ids.empty() || named("auto");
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

/// Reports a device's failure, so that the rest can still be prepared.
ExitStatus tryOnDevice(const Context& context, const std::function<void()>& step) {
    try {
        step();
        return ExitStatus::Success;
    } catch (const WrongAnswer& wrong) {
        context.fail(wrong.note());
        return ExitStatus::WrongAnswer;
    } catch (const EngineFailure& failure) {
        context.fail(failure.note());
        return ExitStatus::NotAllValid;
    }
}

ExitStatus prepareDevice(const Device& device, const std::vector<ShapeToPrepare>& shapes, const Context& context) {
    context.out << fmt::format("{}  {}\n", device.id, printable(device.name)) << std::flush;
    std::shared_ptr<Engine> engine;
    ExitStatus status = tryOnDevice(context, [&] { engine = context.catalog.open(device.id, {}, context.stop); });
    if (!engine)
        return status;
    for (const ShapeToPrepare& next : shapes) {
        const ExitStatus outcome = tryOnDevice(context, [&] { engine->prepare(next.shape, context.stop); });
        for (const EngineIncident& incident : engine->takeIncidents()) {
            context.warn(incident.note);
            status = incident.wrongAnswer ? ExitStatus::WrongAnswer : status;
        }
        context.out << fmt::format("  {:<6}  {}\n", outcome == ExitStatus::Success ? "ready" : "failed", next.title)
                    << std::flush;
        status = std::max(status, outcome);
    }
    return status;
}

} // namespace

ExitStatus prepareCommand(Arguments& arguments, const Context& context) {
    std::vector<std::string> ids;
    std::set<KeyType> keyTypes;
    std::set<unsigned> sizes;
    std::set<Scheme> schemes;
    arguments.text("--device", "ID", ids, "A device to prepare, or all; by default those that auto would use");
    arguments
        .parsed("--algorithm", "A,...", "rsa, p256, p384 or ed25519", keyTypes, parseKeyType,
                "rsa, p256, p384 or ed25519; all by default")
        .commaSeparated();
    arguments
        .parsed("--bits", "B,...", fmt::format("a number from 512 to {}", sizeClasses.back()), sizes, parseSizeClass,
                "RSA key sizes; 2048, 3072 and 4096 by default")
        .commaSeparated();
    arguments
        .parsed("--scheme", "S,...", "pkcs1, pss, raw or fdh", schemes, parseRsaScheme,
                "RSA schemes; pkcs1 and pss by default")
        .commaSeparated();
    arguments.read();

    const std::vector<ShapeToPrepare> shapes = shapesToPrepare(keyTypes, sizes, schemes);
    ExitStatus status = ExitStatus::Success;
    for (const Device& device : devicesToPrepare(ids, context))
        status = std::max(status, prepareDevice(device, shapes, context));
    return status;
}

} // namespace sigmill::cli
