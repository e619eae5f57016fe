#include "engines/opencl/rsa/variants.h"

#include "engines/opencl/runtime/kernel_files.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

namespace sigmill::opencl {
namespace {

constexpr std::string_view commonFiles = "common/prelude rsa/launch common/carry ";

/// PoCL keeps a whole work-group's private arrays on one stack, and compiles anew for each work-group size.
WorkLayout cpuForm(unsigned limbs) {
    return {.limbs = limbs, .groups = {4}};
}

/// The fewest lanes that leave each at most `bits` of a number, which is what keeps it in registers.
unsigned lanesFor(unsigned sizeClass, unsigned bits) {
    return std::bit_ceil((sizeClass + bits - 1) / bits);
}

WorkLayout laneForm(unsigned lanes, unsigned limbs) {
    return {.lanes = lanes, .limbs = limbs, .groups = {64, 128, 256}};
}

/// With more than 16 limbs a lane, the plain form takes NVIDIA's compiler a minute, or crashes it.
std::optional<WorkLayout> integerForm(unsigned sizeClass, bool cpu) {
    const unsigned lanes = lanesFor(sizeClass, 512);
    return cpu ? cpuForm(sizeClass / 32) : laneForm(lanes, sizeClass / 32 / lanes);
}

std::optional<WorkLayout> integerPtxForm(unsigned sizeClass, bool /*cpu*/) {
    const unsigned lanes = lanesFor(sizeClass, 768);
    return laneForm(lanes, sizeClass / 32 / lanes);
}

std::optional<WorkLayout> fp64Form(unsigned sizeClass, bool cpu) {
    const unsigned lanes = cpu ? 1 : lanesFor(sizeClass, 768);
    // The radix must be above 4n.
    const unsigned limbs = (sizeClass + 2 + 51 * lanes - 1) / (51 * lanes);
    return cpu ? cpuForm(limbs) : laneForm(lanes, limbs);
}

/// Five limbs by five keep their columns in a CPU's registers. Above 3,072 bits, 28-bit limbs would overflow a column.
std::optional<WorkLayout> vectorForm(unsigned sizeClass, bool /*cpu*/) {
    constexpr unsigned tile = 5;
    constexpr unsigned records = 8;
    const unsigned limbBits = sizeClass <= 3072 ? 28 : 27;
    return WorkLayout{.limbs = (sizeClass + 2 + tile * limbBits - 1) / (tile * limbBits) * tile,
                      .recordsPerItem = records,
                      .groups = {1},
                      .buildOptions = fmt::format("-DLIMB_BITS={} -DTILE={} -DRECORDS={} ", limbBits, tile, records)};
}

/// One work-item holds a whole number: past `longest` bits, what it works on at once leaves the registers.
template <unsigned longest>
std::optional<WorkLayout> tensorForm(unsigned sizeClass, bool /*cpu*/) {
    if (sizeClass > longest)
        return std::nullopt;
    return WorkLayout{.groups = {128, 256}};
}

constexpr std::string_view integerFiles =
    "common/chain rsa/montgomery/lanes rsa/montgomery/integer rsa/montgomery/exponentiate rsa/montgomery/prepare_keys";

constexpr std::array variantTable{
    Variant{"integer", integerFiles, {}, integerForm, {"integer-ptx", "vector"}},
    Variant{"integer-ptx", integerFiles, {.ptx = true}, integerPtxForm},
    Variant{
        "fp64",
        "rsa/fp64_product rsa/montgomery/lanes rsa/montgomery/fp64 rsa/montgomery/exponentiate rsa/montgomery/prepare_keys",
        {.fp64 = true},
        fp64Form,
        {"vector"}},
    Variant{"vector",
            "rsa/vector/arithmetic rsa/vector/exponentiate rsa/montgomery/prepare_keys",
            {.cpu = true},
            vectorForm},
    Variant{
        "tensor-integer",
        "common/chain rsa/tensor/number rsa/tensor/square_integer rsa/tensor/karatsuba rsa/tensor/reduce rsa/tensor/exponentiate",
        {.ptx = true, .tensor = true},
        tensorForm<4096>},
    Variant{
        "tensor-fp64",
        "common/chain rsa/fp64_product rsa/tensor/number rsa/tensor/square_fp64 rsa/tensor/reduce rsa/tensor/exponentiate",
        {.fp64 = true, .ptx = true, .tensor = true},
        tensorForm<2048>},
};

std::string_view paddingFiles(Scheme scheme) {
    if (scheme == Scheme::Pkcs1 || scheme == Scheme::Raw)
        return "rsa/padding/check rsa/padding/exact";
    if (scheme == Scheme::Fdh)
        return "hash/message hash/sha2 rsa/padding/check rsa/padding/fdh";
    return "hash/message hash/sha1 hash/sha2 hash/sha3 hash/any rsa/padding/check rsa/padding/pss";
}

} // namespace

std::span<const Variant> kernelVariants() {
    return variantTable;
}

const Variant& kernelVariant(std::string_view name) {
    if (const auto* found = std::ranges::find(variantTable, name, &Variant::name); found != variantTable.end())
        return *found;
    std::vector<std::string_view> names(variantTable.size());
    std::ranges::transform(variantTable, names.begin(), &Variant::name);
    throw UsageError(Note(PHRASE("core", "There is no kernel variant called %1. The variants are: %2."), name,
                          fmt::format("{}", fmt::join(names, ", "))));
}

std::optional<KernelConfig> KernelConfig::make(const Variant& variant, unsigned sizeClass, bool cpu) {
    const auto form = sizeClass == 0 ? std::nullopt : variant.form(sizeClass, cpu);
    if (!form)
        return std::nullopt;
    return KernelConfig{&variant, sizeClass, cpu, *form, form->groups.front()};
}

std::string KernelConfig::arithmeticSource() const {
    return kernelSource(commonFiles) + kernelSource(variant->files);
}

std::string KernelConfig::arithmeticOptions() const {
    return fmt::format("-DWORDS={} -DUNROLL={:d} -DPTX={:d} -DLARGEST_GROUP={} -DLANES={} {}{}", words(), !cpu,
                       variant->needs.ptx, form.groups.back(), form.lanes,
                       form.limbs == 0 ? "" : fmt::format("-DLIMBS={} ", form.limbs), form.buildOptions);
}

std::string KernelConfig::paddingOptions() const {
    return fmt::format("-DWORDS={} -DUNROLL={:d} -DPTX=0 ", words(), !cpu);
}

std::string KernelConfig::standaloneSource(Scheme scheme) const {
    return arithmeticSource() + kernelSource(paddingFiles(scheme));
}

std::string paddingSource(Scheme scheme) {
    return kernelSource(commonFiles) + kernelSource(paddingFiles(scheme));
}

} // namespace sigmill::opencl
