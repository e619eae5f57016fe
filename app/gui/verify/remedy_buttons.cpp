#include "verify/remedy_buttons.h"

#include "look/text.h"

namespace sigmill::gui {
namespace {

void takeOver(AlgorithmChoice& options, const AlgorithmChoice& advised) {
    const auto take = [](auto& part, const auto& value) { part = value ? value : part; };
    take(options.scheme, advised.scheme);
    take(options.hash, advised.hash);
    take(options.mgf1, advised.mgf1);
    take(options.salt, advised.salt);
}

} // namespace

std::vector<Banner::Action> remedyButtons(const Remedies& remedies, const RemedyHandlers& handlers, bool again) {
    std::vector<Banner::Action> buttons;
    using Edit = std::function<void(ReadOptions&)>;
    const auto addConcession = [&](const char* name, const QString& text, const QString& cost, const Edit& edit) {
        buttons.push_back({name, text, std::bind_front(handlers.readWith, edit), cost});
    };
    const auto addOption = [&](const char* name, const QString& text, const Edit& edit) {
        addConcession(name, again ? Ui::tr("%1 and run again").arg(text) : text, {}, edit);
    };
    if (const QString advised = choiceLabel(remedies.algorithm); !advised.isEmpty())
        addOption("useAdvised", Ui::tr("Use %1").arg(advised),
                  [algorithm = remedies.algorithm](ReadOptions& reading) { takeOver(reading.algorithm, algorithm); });
    if (remedies.addKeys)
        buttons.push_back({"supplyKeys", Ui::tr("Add keys…"), handlers.addKeys});
    if (remedies.mapColumns)
        buttons.push_back({"mendColumns", Ui::tr("Choose columns…"), handlers.mapColumns});
    if (remedies.padSignatures)
        addOption("usePadding", Ui::tr("Accept any leading zeros"),
                  [](ReadOptions& reading) { reading.padSignatures = true; });
    if (remedies.readAsLog)
        addOption("useLog", Ui::tr("Read as a log"), [](ReadOptions& reading) { reading.format = "log"; });
    if (remedies.nameOrigin)
        buttons.push_back({"nameOrigin", Ui::tr("Name the zone’s origin"), handlers.nameOrigin});

    if (remedies.keysFromInput)
        addConcession("useInputKeys", Ui::tr("Trust the input’s own keys"), Ui::tr("Anyone could then have signed."),
                      [](ReadOptions& reading) { reading.keysFromInput = true; });
    if (const auto count = static_cast<int>(remedies.exclude.size()); count > 0)
        addConcession("useExclude", Ui::tr("Leave out %n unsigned files", nullptr, count),
                      Ui::tr("What is left out stays unchecked."), [globs = remedies.exclude](ReadOptions& reading) {
                          reading.exclude.insert(reading.exclude.end(), globs.begin(), globs.end());
                      });
    if (remedies.signaturesOnly)
        addConcession("useSignaturesOnly", Ui::tr("Judge the signatures alone"),
                      Ui::tr("Dates, revocation, paths and gaps are then ignored."),
                      [](ReadOptions& reading) { reading.signaturesOnly = true; });
    return buttons;
}

} // namespace sigmill::gui
