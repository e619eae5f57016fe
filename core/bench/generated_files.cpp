#include "bench/generated_files.h"

#include "crypto/verdict.h"

namespace sigmill {

GeneratedFiles generatePoolFiles(const GeneratePlan& plan, PoolFormat format, const std::string& name) {
    PoolSpec spec = plan.spec;
    spec.tokens = format == PoolFormat::Jwt || format == PoolFormat::Log;
    spec.certificates = format == PoolFormat::Pem;
    const Pool pool(spec, plan.stop, [&](double done) { plan.progress(done, "Signing"); });
    writeSignatures(pool, format, plan.count, plan.folder / name, plan.stop,
                    [&](double done) { plan.progress(done, "Writing"); });
    return writeKeysAndVerdicts(plan, pool, {name});
}

GeneratedFiles writeKeysAndVerdicts(const GeneratePlan& plan, const Pool& pool, GeneratedFiles files) {
    files.keyCount = pool.keys().size();
    writeKeys(pool, plan.folder / "keys.jwks", plan.stop);
    if (pool.spec().certificates)
        writeSignatures(pool, PoolFormat::Pem, files.keyCount, plan.folder / "keys.pem", plan.stop);
    const auto verdict = [&pool](std::uint64_t number, std::string& text) {
        text.append(name(pool.valid(number % pool.size()) ? Verdict::Valid : Verdict::Invalid)) += '\n';
    };
    writeNumberedText(plan.folder / "expected.txt", "", plan.count, verdict, "", plan.stop);
    return files;
}

} // namespace sigmill
