#include "base/display.h"
#include "base/json_writer.h"
#include "cli/arguments.h"

#include <fmt/format.h>

#include <ostream>

namespace sigmill::cli {
namespace {

std::string_view deviceKindName(DeviceKind kind) {
    if (kind == DeviceKind::Gpu)
        return "gpu";
    return kind == DeviceKind::Cpu ? "cpu" : "other";
}

std::string deviceListJson(const DeviceList& list) {
    JsonWriter json;
    json.beginObject().key("devices").beginArray();
    for (const Device& device : list.devices) {
        json.beginObject().member("id", device.id).member("name", device.name);
        json.member("kind", deviceKindName(device.kind)).member("vendor", device.vendor);
        json.member("platform", device.platform).member("driver", device.driver);
        json.member("compute_units", device.computeUnits).member("memory_bytes", device.memoryBytes);
        json.member("fp64", device.fp64).member("usable", device.usable());
        json.member("problem", device.problem.english()).endObject();
    }
    json.endArray().key("advice").beginArray();
    for (const Note& advice : list.advice)
        json.value(advice.english());
    return json.endArray().endObject().takeLine();
}

std::string deviceListText(const DeviceList& list) {
    std::string text;
    const auto line = [&text](std::string_view id, std::string_view kind, std::string_view rest) {
        text += fmt::format("{:<10} {:<5} {}\n", id, kind, printable(rest));
    };
    for (const Device& device : list.devices) {
        line(device.id, deviceKindName(device.kind), device.name);
        if (device.isOpenCl() && device.computeUnits > 0)
            line("", "",
                 fmt::format("{}, driver {}, compute units: {}, {} MiB{}", device.platform, device.driver,
                             device.computeUnits, groupedDigits(device.memoryBytes >> 20),
                             device.fp64 ? ", FP64" : ""));
        if (!device.usable())
            line("", "", "Not usable: " + device.problem.english());
    }
    for (const Note& advice : list.advice)
        text += '\n' + printable(advice.english()) + '\n';
    return text;
}

} // namespace

ExitStatus devicesCommand(Arguments& arguments, const Context& context) {
    bool json = false;
    arguments.flag("--json", json, "Print one JSON object");
    arguments.read();

    const DeviceList list = context.catalog.list(context.stop);
    context.out << (json ? deviceListJson(list) : deviceListText(list));
    return ExitStatus::Success;
}

} // namespace sigmill::cli
