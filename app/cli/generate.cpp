#include "base/display.h"
#include "bench/generated_files.h"
#include "cli/pool_arguments.h"
#include "cli/progress_bar.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <ostream>

namespace sigmill::cli {
namespace {

struct GeneratedFormat {
    std::string_view name;
    GeneratedFiles (*write)(const GeneratePlan& plan);
};

constexpr std::array generatedFormats{
    GeneratedFormat{"csv", [](const auto& plan) { return generatePoolFiles(plan, PoolFormat::Csv, "signatures.csv"); }},
    GeneratedFormat{
        "jsonl", [](const auto& plan) { return generatePoolFiles(plan, PoolFormat::JsonLines, "signatures.jsonl"); }},
    GeneratedFormat{"jwt", [](const auto& plan) { return generatePoolFiles(plan, PoolFormat::Jwt, "signatures.jwt"); }},
    GeneratedFormat{"log", [](const auto& plan) { return generatePoolFiles(plan, PoolFormat::Log, "signatures.log"); }},
    GeneratedFormat{"x509",
                    [](const auto& plan) { return generatePoolFiles(plan, PoolFormat::Pem, "signatures.pem"); }},
    GeneratedFormat{"zone", generateZone},
    GeneratedFormat{"ct-tile", generateLogTiles},
    GeneratedFormat{"pack",
                    [](const auto& plan) { return generatePoolFiles(plan, PoolFormat::Pack, "signatures.sigpack"); }},
};

std::string generatedFormatNames() {
    std::vector<std::string_view> names;
    std::ranges::transform(generatedFormats, std::back_inserter(names), &GeneratedFormat::name);
    return fmt::to_string(fmt::join(names, ", "));
}

std::optional<GeneratedFormat> parseGeneratedFormat(std::string_view text) {
    const auto* found = std::ranges::find(generatedFormats, text, &GeneratedFormat::name);
    return found != generatedFormats.end() ? std::optional(*found) : std::nullopt;
}

} // namespace

ExitStatus generateCommand(Arguments& arguments, const Context& context) {
    GeneratePlan plan{.count = 10'000, .stop = context.stop};
    PoolSpec& spec = plan.spec;
    std::uint64_t distinct = UINT64_MAX;
    std::optional<unsigned> bits;
    std::optional<Scheme> scheme;
    GeneratedFormat format = generatedFormats.front();
    constexpr std::size_t most = 1'000'000'000'000;
    arguments.path("--out", "DIR", plan.folder, "The folder to write to").required();
    arguments.number<std::size_t>("--count", "N", plan.count, 1, most, "Records (default: 10000)");
    arguments.parsed("--algorithm", "A", "rsa, p256, p384 or ed25519", spec.keyType, parseKeyType,
                     "rsa (default), p256, p384 or ed25519");
    arguments.number("--bits", "B", bits, RsaKey::minBits, RsaKey::maxBits, "RSA's key size (default: 2048)");
    arguments.parsed("--key-count", "K", "a number from 1, or each", spec.keyCount, parseKeyCount,
                     "Keys (default: 16), or each for a new key with every signature");
    arguments.parsed("--scheme", "S", "pkcs1, pss, raw or fdh", scheme, parseRsaScheme,
                     "RSA's scheme: pkcs1 (default), pss, raw or fdh");
    arguments.number("--invalid", "FRACTION", spec.invalid, 0.0, 1.0, "The share of bad signatures (default: 0)");
    arguments.parsed("--format", "F", "one of " + generatedFormatNames(), format, parseGeneratedFormat,
                     generatedFormatNames() + " (default: csv)");
    arguments.flag("--realistic", spec.realistic, "Records of the size that real ones have");
    arguments.number<std::uint64_t>("--seed", "N", spec.seed, 0, UINT64_MAX,
                                    "The same seed gives the same files (default: 1)");
    arguments.number<std::size_t>("--distinct", "N", distinct, 1, most,
                                  "Sign only this many records, and repeat them (not in a zone)");
    arguments.read();

    if (spec.keyType != KeyType::Rsa && (bits || scheme))
        throw onlyForRsa();
    spec.bits = bits.value_or(spec.bits);
    spec.scheme = scheme.value_or(spec.scheme);
    // A zone's signatures are over its names, and cannot repeat.
    spec.size = format.write == generateZone ? plan.count : std::min(plan.count, distinct);
    if (std::error_code error; !create_directories(plan.folder, error) && error)
        throw Error(Note("Cannot make the folder %1: %2.", plan.folder.string(), error.message()));
    ProgressBar bar(context.err);
    plan.progress = std::bind_front(&ProgressBar::show, &bar);
    const GeneratedFiles files = format.write(plan);
    bar.clear();

    const auto shown = [&](std::string_view file) { return printable((plan.folder / file).string()); };
    context.out << fmt::format("{}  records: {}, distinct: {}\n", shown(files.signatures), groupedDigits(plan.count),
                               groupedDigits(spec.size))
                << fmt::format("{}  INSECURE test keys: {}\n", shown(files.keys), groupedDigits(files.keyCount))
                << fmt::format("{}  the right verdicts\n", shown("expected.txt"));
    return ExitStatus::Success;
}

} // namespace sigmill::cli
