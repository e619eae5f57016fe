#include "base/display.h"
#include "bench/generated_files.h"
#include "cli/command.h"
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

class GenerateCommand : public Command {
public:
    void declare(Arguments& arguments) override {
        constexpr std::size_t most = 1'000'000'000'000;
        arguments.path("--out", "DIR", folder_, "The folder to write to").required();
        arguments.number<std::size_t>("--count", "N", count_, 1, most, "Records (default: 10000)");
        arguments.parsed("--algorithm", "A", "rsa, p256, p384 or ed25519", spec_.keyType, parseKeyType,
                         "rsa (default), p256, p384 or ed25519");
        arguments.number("--bits", "B", bits_, RsaKey::minBits, RsaKey::maxBits, "RSA's key size (default: 2048)");
        arguments.parsed("--key-count", "K", "a number from 1, or each", spec_.keyCount, parseKeyCount,
                         "Keys (default: 16), or each for a new key with every signature");
        arguments.parsed("--scheme", "S", "pkcs1, pss, raw or fdh", scheme_, parseRsaScheme,
                         "RSA's scheme: pkcs1 (default), pss, raw or fdh");
        arguments.number("--invalid", "FRACTION", spec_.invalid, 0.0, 1.0, "The share of bad signatures (default: 0)");
        arguments.parsed("--format", "F", "one of " + generatedFormatNames(), format_, parseGeneratedFormat,
                         generatedFormatNames() + " (default: csv)");
        arguments.flag("--realistic", spec_.realistic, "Records of the size that real ones have");
        arguments.number<std::uint64_t>("--seed", "N", spec_.seed, 0, UINT64_MAX,
                                        "The same seed gives the same files (default: 1)");
        arguments.number<std::size_t>("--distinct", "N", distinct_, 1, most,
                                      "Sign only this many records, and repeat them (not in a zone)");
    }

    ExitStatus run(const Context& context) override {
        if (spec_.keyType != KeyType::Rsa && (bits_ || scheme_))
            throw onlyForRsa();
        spec_.bits = bits_.value_or(spec_.bits);
        spec_.scheme = scheme_.value_or(spec_.scheme);
        // A zone's signatures are over its names, and cannot repeat.
        spec_.size = format_.write == generateZone ? count_ : std::min(count_, distinct_);
        const GeneratedFiles files = writeFiles(context);
        context.out << fmt::format("{}  records: {}, distinct: {}\n", shown(files.signatures), groupedDigits(count_),
                                   groupedDigits(spec_.size))
                    << fmt::format("{}  INSECURE test keys: {}\n", shown(files.keys), groupedDigits(files.keyCount))
                    << fmt::format("{}  the right verdicts\n", shown("expected.txt"));
        return ExitStatus::Success;
    }

private:
    std::string shown(std::string_view file) const { return printable((folder_ / file).string()); }

    GeneratedFiles writeFiles(const Context& context) const {
        std::error_code error;
        std::filesystem::create_directories(folder_, error);
        if (error)
            throw Error(Note("Cannot make the folder %1: %2.", folder_.string(), error.message()));
        ProgressBar bar(context.err);
        const auto progress = [&](double done, std::string_view activity) { bar.show(done, std::string(activity)); };
        return format_.write({spec_, count_, folder_, context.stop, progress});
    }

    std::filesystem::path folder_;
    std::size_t count_ = 10'000;
    std::size_t distinct_ = SIZE_MAX;
    std::optional<unsigned> bits_;
    std::optional<Scheme> scheme_;
    PoolSpec spec_;
    GeneratedFormat format_ = generatedFormats.front();
};

} // namespace

std::unique_ptr<Command> makeGenerateCommand() {
    return std::make_unique<GenerateCommand>();
}

} // namespace sigmill::cli
