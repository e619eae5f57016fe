#include "cli/run_arguments.h"

#include "keys/key_set.h"

#include <fmt/format.h>

namespace sigmill::cli {

void declareRunOptions(Arguments& arguments, RunSpec& spec, const std::function<bool(const OptionRow&)>& wants) {
    for (const OptionRow& row : optionTable()) {
        if (!wants(row))
            continue;
        // A list may be given in several parts.
        const auto take = [&, whole = std::make_shared<std::string>()](const std::string& value) {
            const bool continues = row.values == OptionRow::Values::List && !whole->empty();
            *whole = continues ? *whole + ',' + value : value;
            setOption(spec, row.name, *whole);
            return true;
        };
        // The shell's completion offers what stands in braces.
        const std::string choices = row.choices.empty() ? "" : fmt::format(" {{{}}}", fmt::join(row.choices, " "));
        constexpr std::array groups{"Input", "Input", "Engines", "Output"};
        Argument& option =
            arguments.custom("--" + row.name, row.placeholder, row.placeholder, take, row.help + choices);
        option.group = groups[static_cast<std::size_t>(row.kind)];
        option.repeats = row.values > OptionRow::Values::One;
    }
}

void warnOfPassedOverKeys(const RunSpec& spec, const Context& context) {
    constexpr std::size_t mostNamed = 10;
    const KeySet* keys = spec.reading.keys.get();
    if (keys == nullptr || keys->passedOver().empty())
        return;
    const auto passedOver = keys->passedOver();
    for (const PassedOverKey& key : passedOver.first(std::min(passedOver.size(), mostNamed)))
        context.warn(key.name.empty() || key.name == std::filesystem::path(key.source).filename().string()
                         ? Note("Passed over %1. %2", key.source, key.why.english())
                         : Note("Passed over %1 in %2. %3", key.name, key.source, key.why.english()));
    context.warn(Note("Keys loaded: %1. Passed over: %2.", keys->size(), passedOver.size()));
}

} // namespace sigmill::cli
