#include "base/display.h"
#include "bench/pool_files.h"
#include "cli/command.h"
#include "cli/pool_arguments.h"
#include "cli/progress_bar.h"

#include <fmt/core.h>

#include <algorithm>
#include <ostream>

namespace sigmill::cli {
namespace {

struct GeneratedFormat {
    std::string_view name;
    PoolFormat format;
    std::string_view file;
};

constexpr std::array generatedFormats{GeneratedFormat{"csv", PoolFormat::Csv, "signatures.csv"},
                                      GeneratedFormat{"jsonl", PoolFormat::JsonLines, "signatures.jsonl"},
                                      GeneratedFormat{"jwt", PoolFormat::Jwt, "signatures.jwt"},
                                      GeneratedFormat{"pack", PoolFormat::Pack, "signatures.sigpack"}};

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
        arguments.parsed("--format", "F", "csv, jsonl, jwt or pack", format_, parseGeneratedFormat,
                         "csv (default), jsonl, jwt or pack");
        arguments.number<std::uint64_t>("--seed", "N", spec_.seed, 0, UINT64_MAX,
                                        "The same seed gives the same files (default: 1)");
        arguments.number<std::size_t>("--distinct", "N", distinct_, 1, most,
                                      "Sign only this many records, and repeat them");
    }

    ExitStatus run(const Context& context) override {
        if (spec_.keyType != KeyType::Rsa && (bits_ || scheme_))
            throw onlyForRsa();
        spec_.bits = bits_.value_or(spec_.bits);
        spec_.scheme = scheme_.value_or(spec_.scheme);
        spec_.size = std::min(count_, distinct_);
        spec_.tokens = format_.format == PoolFormat::Jwt;
        const std::size_t keys = writeFiles(context);
        context.out << fmt::format("{}  records: {}, distinct: {}\n", shown(format_.file), groupedDigits(count_),
                                   groupedDigits(spec_.size))
                    << fmt::format("{}  INSECURE test keys: {}\n", shown("keys.jwks"), groupedDigits(keys))
                    << fmt::format("{}  the right verdicts\n", shown("expected.txt"));
        return ExitStatus::Success;
    }

private:
    std::string shown(std::string_view file) const { return printable((folder_ / file).string()); }

    /// Returns the number of keys.
    std::size_t writeFiles(const Context& context) const {
        std::error_code error;
        std::filesystem::create_directories(folder_, error);
        if (error)
            throw Error(Note("Cannot make the folder %1: %2.", folder_.string(), error.message()));
        ProgressBar bar(context.err);
        const Pool pool(spec_, context.stop, [&](double done) { bar.show(done, "Signing"); });
        writeSignatures(pool, format_.format, count_, folder_ / format_.file, context.stop,
                        [&](double done) { bar.show(done, "Writing"); });
        writeKeys(pool, folder_ / "keys.jwks", context.stop);
        writeExpected(pool, count_, folder_ / "expected.txt", context.stop);
        return pool.keys().size();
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
