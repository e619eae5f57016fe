#include "engines/opencl/rsa/variants.h"

#include "engines/opencl/runtime/kernel_files.h"
#include "engines/opencl/runtime/shuffle_probe.h"

#include <fmt/format.h>

#include <bit>

namespace sigmill::opencl {
namespace {

constexpr std::string_view commonFiles = "common/prelude rsa/launch common/carry ";

/// PoCL keeps a whole work-group's private arrays on one stack, and compiles anew for each work-group size.
WorkLayout cpuLayout(unsigned limbs) {
    return {.limbs = limbs, .groups = {4}};
}

/// The fewest lanes that leave each at most `bits` of a number, which is what keeps it in registers.
unsigned lanesFor(unsigned sizeClass, unsigned bits) {
    return std::bit_ceil((sizeClass + bits - 1) / bits);
}

WorkLayout laneLayout(unsigned lanes, unsigned limbs) {
    return {.lanes = lanes, .limbs = limbs, .groups = {64, 128, 256}};
}

/// With more than 16 limbs a lane, plain OpenCL C takes NVIDIA's compiler a minute, or crashes it.
std::optional<WorkLayout> integerLayout(unsigned sizeClass, bool cpu) {
    const unsigned lanes = lanesFor(sizeClass, 512);
    return cpu ? cpuLayout(sizeClass / 32) : laneLayout(lanes, sizeClass / 32 / lanes);
}

std::optional<WorkLayout> integerPtxLayout(unsigned sizeClass, bool /*cpu*/) {
    const unsigned lanes = lanesFor(sizeClass, 768);
    return laneLayout(lanes, sizeClass / 32 / lanes);
}

/// With 16 limbs a lane, half as many work-items fit on gfx1030, and the kernel spills on gfx1100.
std::optional<WorkLayout> amdLayout(unsigned sizeClass, bool /*cpu*/) {
    const unsigned lanes = lanesFor(sizeClass, 384);
    return laneLayout(lanes, sizeClass / 32 / lanes);
}

/// Only AMD promises sub-groups of more than eight. Intel's work-items have registers for eight limbs.
std::optional<WorkLayout> subGroupLayout(unsigned sizeClass, bool /*cpu*/) {
    const unsigned lanes = std::min(lanesFor(sizeClass, 256), 8U);
    const unsigned limbs = sizeClass / 32 / lanes;
    return limbs <= 16 ? std::optional(laneLayout(lanes, limbs)) : std::nullopt;
}

/// For a first run. Build time grows with the square of a lane's limbs.
std::optional<WorkLayout> narrowLayout(unsigned sizeClass, bool /*cpu*/) {
    const unsigned lanes = lanesFor(sizeClass, 384);
    return WorkLayout{
        .lanes = lanes, .limbs = sizeClass / 32 / lanes, .groups = {128}, .buildOptions = "-DQUICK_BUILD=1 "};
}

/// With 768 bits a lane, the kernel spills on gfx90a.
template <unsigned laneBits>
std::optional<WorkLayout> fp64Layout(unsigned sizeClass, bool cpu) {
    const unsigned lanes = cpu ? 1 : lanesFor(sizeClass, laneBits);
    // The radix must be above 4n.
    const unsigned limbs = (sizeClass + 2 + 51 * lanes - 1) / (51 * lanes);
    return cpu ? cpuLayout(limbs) : laneLayout(lanes, limbs);
}

/// Five limbs by five keep their columns in a CPU's registers. Above 3,072 bits, 28-bit limbs would overflow a column.
std::optional<WorkLayout> vectorLayout(unsigned sizeClass, bool /*cpu*/) {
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
std::optional<WorkLayout> tensorLayout(unsigned sizeClass, bool /*cpu*/) {
    if (sizeClass > longest)
        return std::nullopt;
    return WorkLayout{.groups = {128, 256}};
}

constexpr std::string_view integerFiles =
    "common/chain common/shuffle rsa/montgomery/lanes rsa/montgomery/integer rsa/montgomery/exponentiate "
    "rsa/montgomery/prepare_keys";
constexpr std::string_view fp64Files =
    "rsa/fp64_product common/shuffle rsa/montgomery/lanes rsa/montgomery/fp64 rsa/montgomery/exponentiate "
    "rsa/montgomery/prepare_keys";

constexpr std::array variantTable{
    Variant{"integer",
            integerFiles,
            {},
            integerLayout,
            {"integer-ptx", "vector", "integer-amd", "integer-intel", "integer-subgroup"}},
    Variant{"integer-amd", integerFiles, {.shuffles = amdShuffle}, amdLayout},
    Variant{"integer-intel", integerFiles, {.shuffles = intelShuffle}, subGroupLayout},
    Variant{"integer-subgroup",
            integerFiles,
            {.shuffles = khronosShuffle},
            subGroupLayout,
            {"integer-amd", "integer-intel"}},
    Variant{"integer-narrow", integerFiles, {.ptx = true}, narrowLayout},
    Variant{
        "tensor-integer",
        "common/chain rsa/tensor/number rsa/tensor/square_integer rsa/tensor/karatsuba rsa/tensor/reduce rsa/tensor/exponentiate",
        {.ptx = true, .tensor = true},
        tensorLayout<4096>},
    Variant{"integer-ptx", integerFiles, {.ptx = true}, integerPtxLayout},
    Variant{
        "tensor-fp64",
        "common/chain rsa/fp64_product rsa/tensor/number rsa/tensor/square_fp64 rsa/tensor/reduce rsa/tensor/exponentiate",
        {.fp64 = true, .ptx = true, .tensor = true},
        tensorLayout<2048>},
    Variant{"fp64", fp64Files, {.fp64 = true}, fp64Layout<768>, {"vector", "fp64-amd", "integer-intel"}},
    Variant{"fp64-amd", fp64Files, {.fp64 = true, .shuffles = amdShuffle}, fp64Layout<384>},
    Variant{"vector",
            "rsa/vector/arithmetic rsa/vector/exponentiate rsa/montgomery/prepare_keys",
            {.cpu = true},
            vectorLayout},
};

std::string_view paddingFiles(Scheme scheme) {
    if (scheme == Scheme::Pkcs1 || scheme == Scheme::Raw)
        return "rsa/padding/check rsa/padding/exact";
    if (scheme == Scheme::Fdh)
        return "hash/message hash/sha2 rsa/padding/check rsa/padding/fdh";
    return "hash/message hash/sha1 hash/sha2 hash/sha3 hash/any rsa/padding/check rsa/padding/pss";
}

} // namespace

std::span<const Variant> rsaVariants() {
    return variantTable;
}

std::vector<ProgramText> rsaPrograms(const KernelConfig& config, Scheme scheme) {
    const WorkLayout& layout = config.layout;
    const std::string common = kernelSource(commonFiles);
    const std::string options = fmt::format("-DWORDS={} -DUNROLL={:d} ", config.words(), !config.cpu);
    std::vector<ProgramText> programs{
        {common + kernelSource(config.variant->files),
         fmt::format("{}-DPTX={:d} {}-DLARGEST_GROUP={} -DLANES={} {}{}", options, config.variant->needs.ptx,
                     shuffleOptions(config.variant->needs.shuffles), layout.groups.back(), layout.lanes,
                     layout.limbs == 0 ? "" : fmt::format("-DLIMBS={} ", layout.limbs), layout.buildOptions)},
        {common + kernelSource(paddingFiles(scheme)), options + "-DPTX=0 "}};
    if (config.variant->needsTables())
        programs.push_back({common + kernelSource(paddingFiles(Scheme::Raw)), programs.back().options});
    return programs;
}

ProgramText standaloneRsaProgram(const KernelConfig& config, Scheme scheme) {
    ProgramText program = rsaPrograms(config, scheme).front();
    program.source += kernelSource(paddingFiles(scheme));
    return program;
}

} // namespace sigmill::opencl
