#include "engines/opencl/curves/table_set.h"

#include "crypto/curves/curve_test_key.h"
#include "engines/opencl/curves/table_build.h"

namespace sigmill::opencl {

namespace {

/// Makes valid attempts under keys whose secrets are unknown, on the host's own arithmetic. The scalars are chosen at
/// random and the digest is solved for, so it is that of no known message. For EdDSA the payload is the hash.
struct TableTrials {
    Curve curve;
    const CurveGroup& group = groupOf(curve);
    const PrimeField& scalars = group.scalars();
    std::mt19937_64 random{std::random_device{}()};
    /// All its attempts share the generator's multiple, which halves their cost.
    BigNum generatorScalar = scalars.random(random);
    CurvePoint generatorMultiple = group.multiplyGenerator(generatorScalar);

    KnownAnswer under(const KeyRef& key) {
        const std::size_t size = factsOf(curve).size;
        const BigNum keyScalar = scalars.random(random);
        CurvePoint multiple = group.multiply(keyScalar, group.decode(key->curve().point()).value());
        if (curve == Curve::Ed25519) {
            // R = S B - k A
            multiple.x = group.field().negate(multiple.x);
            const Bytes sum = group.encode(group.add(generatorMultiple, multiple));
            return {key, usualAlgorithm(curve), joined(sum, toLittleEndian(generatorScalar, size)),
                    toLittleEndian(keyScalar, maxDigestSize), true};
        }
        // R = (e / s) G + (r / s) Q
        const BigNum r = scalars.reduce(group.add(generatorMultiple, multiple).x);
        const BigNum s = scalars.divide(r, keyScalar);
        return {key, usualAlgorithm(curve), joined(r.bytes(size), s.bytes(size)),
                scalars.multiply(generatorScalar, s).bytes(size), true};
    }
};

} // namespace

TableSet::TableSet(Launcher& launcher, const Kernels& kernels, TablePlan plan, const TableSet* earlier,
                   const std::stop_token& stop)
    : plan_(std::move(plan)), memory_{launcher, {}} {
    TableTrials trials{kernels.canaries->shape.curve()};
    for (const KeyUse& use : plan_.keys) {
        throwIfStopped(stop);
        const std::string_view point = asText(use.key->curve().point());
        const bool known = earlier && earlier->tables_.contains(point);
        tables_[point].trial = known ? earlier->tables_.at(point).trial : trials.under(use.key);
    }
    memory_.buffer =
        launcher.get([size = plan_.entries() * plan_.curve.entryBytes()](
                         const Driver& driver) { return cl::Buffer(driver.context(), CL_MEM_READ_WRITE, size); },
                     stop);
    build(kernels, stop);
    tryTables(kernels, trials.under(kernels.canaries->batch.keys().front()), stop);
}

void TableSet::build(const Kernels& kernels, const std::stop_token& stop) {
    const KeyRef& canaryKey = kernels.canaries->batch.keys().front();
    std::vector<KeyUse> all{{generatorKey(kernels.canaries->shape.curve()), 0, plan_.generatorWindow}};
    all.insert(all.end(), plan_.keys.begin(), plan_.keys.end());
    all.push_back({canaryKey, 0, narrowestWindow});

    // The tuner's records take as long as 25 entries each.
    const std::size_t launchEntries = 25 * std::max<std::size_t>(kernels.recordsIn(longestLaunch, SIZE_MAX), 1024);
    std::vector<std::uint32_t> names;
    StagedLaunch staged(memory_.launcher, stop);
    for (std::size_t entry = 0; names.size() < all.size();) {
        const unsigned window = all[names.size()].window;
        const std::size_t first = entry;
        std::vector<KeyRef> keys;
        while (names.size() < all.size() && all[names.size()].window == window && entry - first < launchEntries) {
            keys.push_back(all[names.size()].key);
            names.push_back(tableName(entry, window));
            entry += plan_.curve.entries(window);
        }
        staged.stage(std::make_unique<TableBuild>(kernels.config, std::move(keys), window, first), kernels.programs,
                     buffer(), stop);
        staged.run({}, stop);
    }
    fixed_ = {names.front(), names.back(), {}};
    for (std::size_t index = 1; const KeyUse& use : plan_.keys)
        tables_.at(asText(use.key->curve().point())).name = names[index++];
}

/// Each trial reads a random entry from every row of its key's table and of the generator's. Canaries would say nothing
/// about another key's table.
void TableSet::tryTables(const Kernels& kernels, const KnownAnswer& ofCanaryKey, const std::stop_token& stop) const {
    KnownAnswers trials{kernels.canaries->shape};
    LaunchTables names = fixed_;
    const auto add = [&](const KnownAnswer& trial, std::uint32_t name) {
        trials.add(trials.batch.addKey(trial.key), trial.algorithm, trial.signature, trial.payload, true);
        names.keys.push_back(name);
    };
    add(ofCanaryKey, fixed_.canaryKey);
    for (const auto& [point, table] : tables_)
        add(table.trial, table.name);

    Bytes accepted(trials.expected.size());
    StagedLaunch staged(memory_.launcher, stop);
    staged.stage(std::make_unique<CurveLaunch>(kernels.config, trials.work(), 0, accepted.size(), names, nullptr,
                                               EddsaPayload::Hash),
                 kernels.programs, buffer(), stop);
    staged.run(accepted, stop);
    if (accepted != trials.expected)
        throw WrongAnswer(Note(PHRASE("core", "A table of a key's multiples gave a wrong result on the device.")));
}

LaunchTables TableSet::tablesOf(std::span<const KeyRef> keys, std::span<const std::uint32_t> counts) const {
    LaunchTables names = fixed_;
    names.keys.resize(keys.size(), noTable);
    for (std::size_t index = 0; index < keys.size() && !tables_.empty(); ++index)
        if (counts[index] != 0)
            if (const auto found = tables_.find(asText(keys[index]->curve().point())); found != tables_.end())
                names.keys[index] = found->second.name;
    return names;
}

} // namespace sigmill::opencl
