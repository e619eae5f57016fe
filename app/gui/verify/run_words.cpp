#include "verify/run_words.h"

#include "output/conclusion.h"

#include <QDateTime>
#include <QRegularExpression>

namespace sigmill::gui {

namespace {

/// A remark's numbers are counts.
QString remarkSentence(Note remark) {
    for (std::string& value : remark.values)
        if (const qulonglong count = QByteArray::fromStdString(value).toULongLong(); std::to_string(count) == value)
            value = countLabel(count).toStdString();
    return sentence(remark);
}

/// The sidebar shows a device that is still preparing, and the run has lost nothing by it.
bool isAboutADevice(const Note& remark, const Summary& summary) {
    return remark.values.size() == 1 &&
           std::ranges::count(summary.devices, remark.values.front(), &DeviceShare::id) > 0;
}

/// For a run whose records are all valid under the user's keys.
QString withSigners(const QString& conclusion, const RunFacts& run) {
    const std::vector<KeyCounts>& keys = run.summary.byKey;
    if (keys.empty() || keys.size() > 2)
        return conclusion;
    // The detail pane has the fingerprint.
    static const QRegularExpression fingerprint(R"( \((SHA256:\S+|[0-9A-F]{16,})\)$)");
    QStringList names;
    for (const KeyCounts& key : keys)
        names << shown(excerpt(key.key, 200)).remove(fingerprint);
    if (keys.size() == 1 && run.summary.counts.records() <= handful && !hasOption(run.options, "shard"))
        return Ui::tr("Signed with your key “%1”.").arg(names.front());
    return Ui::tr("%1: %2.", "a conclusion, and who signed").arg(conclusion.chopped(1), names.join(", "));
}

} // namespace

bool isOfOneRecord(const Verification& run) {
    const std::shared_ptr<const Summary> summary = run.summary();
    return summary && summary->counts.records() == 1 && run.records().size() == 1 && !summary->interrupted &&
           !summary->wrongAnswer && summary->inputFailures.empty() && !hasOption(run.facts()->options, "shard");
}

std::pair<QString, Tone> conclusionOf(const RunFacts& run) {
    const Conclusion conclusion = conclude(run.summary, run.options,
                                           {[](std::uint64_t count) { return countLabel(count).toStdString(); },
                                            [](const Note& note) { return note.filled(translated(note.pattern)); }});
    constexpr std::array tones{Tone::Good, Tone::Warning, Tone::Bad};
    const QString said = QString::fromStdString(conclusion.sentence);
    const Counts& counts = run.summary.counts;
    const bool vouched = conclusion.ok() && counts.selfKeyed == 0 && counts.of(Verdict::Valid) == counts.records();
    return {vouched ? withSigners(said, run) : said, tones[static_cast<std::size_t>(conclusion.colour)]};
}

std::pair<QString, Tone> conclusionOf(const Verification& run) {
    const std::shared_ptr<const RunFacts> facts = run.facts();
    const Counts& counts = facts->summary.counts;
    if (isOfOneRecord(run) && counts.of(Verdict::Valid) == 0)
        return {dotted({verdictLabel(verdictOf(run.records()[0].reason)), reasonLabel(run.records()[0].reason)}),
                conclusionOf(*facts).second};
    if (!run.request().demo() || facts->summary.wrongAnswer)
        return conclusionOf(*facts);
    const auto [planted, exact] = run.demoScore();
    if (!exact)
        return {Ui::tr("The verdicts do not match what the demo planted: %1 forgeries, and %2 records found invalid.")
                    .arg(countLabel(planted), countLabel(counts.of(Verdict::Invalid))),
                Tone::Bad};
    if (planted == 0)
        return {Ui::tr("Stopped before the first forgery."), Tone::Accent};
    // Not green, which is for an input that is all valid.
    return {Ui::tr("Caught all %1 forgeries that the demo planted among %2 signatures, with no false alarm.", nullptr,
                   plural(planted))
                .arg(countLabel(planted), countLabel(counts.records())),
            Tone::Accent};
}

QStringList warningsOf(const Progress& progress) {
    QStringList named;
    QStringList others;
    for (Note warning : progress.warnings) {
        const auto device = warning.values.empty()
                                ? progress.devices.end()
                                : std::ranges::find(progress.devices, warning.values.front(), &DeviceShare::id);
        if (device != progress.devices.end())
            warning.values.front() = deviceLabel(device->id, device->name).toStdString() + " (" + device->id + ')';
        (device != progress.devices.end() ? named : others) << sentence(warning);
    }
    return named + others;
}

QStringList notesOn(const Verification& run) {
    const Summary& summary = run.facts()->summary;
    QStringList passedOver;
    if (const std::uint64_t files = summary.passedOver.excluded; files > 0)
        passedOver << Ui::tr("%1 files", nullptr, plural(files)).arg(countLabel(files));
    if (const std::uint64_t lines = summary.passedOver.lines; lines > 0)
        passedOver << Ui::tr("%1 lines", nullptr, plural(lines)).arg(countLabel(lines));
    QStringList skipped;
    for (const auto& [algorithm, count] : summary.skippedAlgorithms)
        skipped << countLabel(count) + ' ' + shown(algorithm);

    QStringList notes = sentences(summary.inputFailures) + warningsOf(summary);
    if (isOfOneRecord(run) && summary.counts.of(Verdict::Valid) == 0)
        notes.prepend(sentence(run.records().row(0).detail));
    if (!passedOver.isEmpty())
        notes << Ui::tr("Passed over without a check: %1.").arg(passedOver.join(", "));
    notes += sentences(summary.inputWarnings);
    if (!skipped.isEmpty())
        notes << Ui::tr("Skipped, since Sigmill does not check their algorithm: %1.").arg(skipped.join(", "));
    for (const Note& remark : summary.remarks)
        if (!isAboutADevice(remark, summary))
            notes << remarkSentence(remark);
    return notes;
}

QString outcomeLabel(Reason reason) {
    return reason == Reason::None ? verdictLabel(Verdict::Valid) : reasonLabel(reason);
}

QString doubtOn(const Verification& run) {
    if (run.hadWrongAnswer())
        return sentence(Note(PHRASE("core", "A device gave a wrong answer, so do not rely on this run.")));
    return run.request().knowsSigners() ? QString()
                                        : Ui::tr("The key came with the input, so anyone could have signed.");
}

Tone toneOf(Verdict verdict, const Verification& run) {
    return verdict == Verdict::Valid && !doubtOn(run).isEmpty() ? Tone::Warning : toneOf(verdict);
}

QString dateLabel(const RunFacts& run) {
    const QDateTime time = QDateTime::fromString(QString::fromStdString(run.date), Qt::ISODate);
    return time.toLocalTime().toString("yyyy-MM-dd HH:mm");
}

QStringList circumstancesOf(const RunFacts& run) {
    constexpr std::size_t mostFiles = 20;
    QStringList lines{dotted({dateLabel(run), shown(run.host), shown(run.processor), shown(run.system)}),
                      dotted({"Sigmill " + shown(run.version), shown(run.openSslVersion)}),
                      shown(optionsText(run.options))};
    for (const std::vector<RunFile>* files : {&run.inputs, &run.keyFiles})
        for (const RunFile& file : std::span(*files).first(std::min(files->size(), mostFiles)))
            lines << dotted({shown(file.path.string()), sizeLabel(file.bytes),
                             file.sha256.empty() ? QString() : "SHA-256 " + shown(file.sha256)});
    lines.removeAll(QString());
    return lines;
}

} // namespace sigmill::gui
