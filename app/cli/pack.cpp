#include "base/display.h"
#include "cli/progress_bar.h"
#include "cli/run_arguments.h"
#include "output/summary_words.h"
#include "pipeline/packing.h"
#include "system/atomic_file.h"
#include "system/terminal.h"

#include <ostream>

namespace sigmill::cli {
namespace {

Packed packWithBar(Input& input, PackWriter& writer, const Context& context) {
    ProgressBar bar(context.err);
    const auto total = input.totalBytes();
    return packInput(input, writer, context.stop, [&](const Packed& packed) {
        std::optional<double> share;
        if (total > 0U)
            share = static_cast<double>(packed.inputBytes) / static_cast<double>(*total);
        bar.show(share, countText(packed.records, "record"));
    });
}

} // namespace

ExitStatus packCommand(Arguments& arguments, const Context& context) {
    RunSpec spec;
    std::filesystem::path out;
    arguments.path("PATH", "", spec.signatures, "A file or a folder of signatures, or - for standard input").required();
    declareRunOptions(arguments, spec, [](const OptionRow& row) { return row.kind == OptionRow::Kind::Reading; });
    arguments.path("--out", "FILE.sigpack", out, "The pack to write, or - for standard output").required();
    arguments.read();

    if (out == "-" && standardOutputIsTerminal())
        throw UsageError(Note("A pack is binary. Send it to a file or a pipe."));
    spec.prepare(context.stop);
    warnOfPassedOverKeys(spec, context);
    spec.reading.isForPack = true;
    const auto input = openInput(spec.signatures, spec.reading);
    spec.requireNoInput(out);
    AtomicFile file(out);
    PackWriter writer([&file](ByteView bytes) { file.write(bytes); });
    const Packed packed = packWithBar(*input, writer, context);

    const InputReport report = input->report();
    for (const Note& remark : report.remarks)
        context.warn(remark);
    for (const Note& failure : report.failures)
        context.fail(failure);
    // Whoever verified an incomplete pack could not tell that records are missing.
    if (!report.failures.empty())
        throw Error(Note("No pack was written."));
    if (packed.records == 0)
        throw Error(Note("The input has no records, so no pack was written."));
    writer.finish();
    file.commit();

    std::ostream& stream = out == "-" ? context.err : context.out;
    stream << "Packed " << countText(packed.records, "record") << " into " << printable(out.string()) << ".\n";
    for (const Verdict verdict : everyVerdict)
        if (const std::string reasons = reasonsText(packed.settled, verdict); !reasons.empty())
            stream << "Stored as " << name(verdict) << ", with nothing left to verify: " << reasons << ".\n";
    if (const std::string text = passedOverText(report.passedOver); !text.empty())
        stream << text << '\n';
    return ExitStatus::Success;
}

} // namespace sigmill::cli
