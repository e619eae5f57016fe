#include "engines/opencl/variants.h"

#include "engines/opencl/kernel_files.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

namespace sigmill::opencl {
namespace {

constexpr std::string_view commonFiles = "prelude launch carry ";

/// PoCL keeps a whole work-group's private arrays on one stack, and compiles anew for each work-group size.
Form cpuForm(unsigned limbs) {
    return {.limbs = limbs, .groups = {4}};
}

/// The fewest lanes that leave each at most `bits` of a number, which is what keeps it in registers.
unsigned lanesFor(unsigned sizeClass, unsigned bits) {
    return std::bit_ceil((sizeClass + bits - 1) / bits);
}

Form laneForm(unsigned lanes, unsigned limbs) {
    return {.lanes = lanes, .limbs = limbs, .groups = {64, 128, 256}};
}

/// With more than 16 limbs a lane, the plain form takes NVIDIA's compiler a minute, or crashes it.
std::optional<Form> integerForm(unsigned sizeClass, bool cpu) {
    const unsigned lanes = lanesFor(sizeClass, 512);
    return cpu ? cpuForm(sizeClass / 32) : laneForm(lanes, sizeClass / 32 / lanes);
}

std::optional<Form> integerPtxForm(unsigned sizeClass, bool /*cpu*/) {
    const unsigned lanes = lanesFor(sizeClass, 768);
    return laneForm(lanes, sizeClass / 32 / lanes);
}

std::optional<Form> fp64Form(unsigned sizeClass, bool cpu) {
    const unsigned lanes = cpu ? 1 : lanesFor(sizeClass, 768);
    // The radix must be above 4n.
    const unsigned limbs = (sizeClass + 2 + 51 * lanes - 1) / (51 * lanes);
    return cpu ? cpuForm(limbs) : laneForm(lanes, limbs);
}

/// Five limbs by five keep their columns in a CPU's registers. Above 3,072 bits, 28-bit limbs would overflow a column.
std::optional<Form> vectorForm(unsigned sizeClass, bool /*cpu*/) {
    constexpr unsigned tile = 5;
    constexpr unsigned records = 8;
    const unsigned limbBits = sizeClass <= 3072 ? 28 : 27;
    return Form{.limbs = (sizeClass + 2 + tile * limbBits - 1) / (tile * limbBits) * tile,
                .recordsPerItem = records,
                .groups = {1},
                .buildOptions = fmt::format("-DLIMB_BITS={} -DTILE={} -DRECORDS={} ", limbBits, tile, records)};
}

/// One work-item holds a whole number: past `longest` bits, what it works on at once leaves the registers.
template <unsigned longest>
std::optional<Form> tensorForm(unsigned sizeClass, bool /*cpu*/) {
    if (sizeClass > longest)
        return std::nullopt;
    return Form{.groups = {128, 256}};
}

constexpr std::string_view integerFiles =
    "chain montgomery/lanes montgomery/integer montgomery/exponentiate montgomery/prepare_keys";

constexpr std::array variantTable{
    Variant{"integer", integerFiles, {}, integerForm, {"integer-ptx", "vector"}},
    Variant{"integer-ptx", integerFiles, {.ptx = true}, integerPtxForm},
    Variant{"fp64",
            "fp64_product montgomery/lanes montgomery/fp64 montgomery/exponentiate montgomery/prepare_keys",
            {.fp64 = true},
            fp64Form,
            {"vector"}},
    Variant{"vector", "vector/arithmetic vector/exponentiate montgomery/prepare_keys", {.cpu = true}, vectorForm},
    Variant{"tensor-integer",
            "chain tensor/number tensor/square_integer tensor/karatsuba tensor/reduce tensor/exponentiate",
            {.ptx = true, .tensor = true},
            tensorForm<4096>},
    Variant{"tensor-fp64",
            "chain fp64_product tensor/number tensor/square_fp64 tensor/reduce tensor/exponentiate",
            {.fp64 = true, .ptx = true, .tensor = true},
            tensorForm<2048>},
};

std::string_view paddingFiles(Scheme scheme) {
    if (scheme == Scheme::Pkcs1 || scheme == Scheme::Raw)
        return "padding/check padding/exact";
    if (scheme == Scheme::Fdh)
        return "hash/message hash/sha2 padding/check padding/fdh";
    return "hash/message hash/sha1 hash/sha2 hash/sha3 hash/any padding/check padding/pss";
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
    throw Error(Note(PHRASE("core", "There is no kernel variant called %1. The variants are: %2."), name,
                     fmt::format("{}", fmt::join(names, ", "))));
}

std::optional<Recipe> Recipe::make(const Variant& variant, unsigned sizeClass, bool cpu) {
    const auto form = sizeClass == 0 ? std::nullopt : variant.form(sizeClass, cpu);
    if (!form)
        return std::nullopt;
    return Recipe{&variant, sizeClass, cpu, *form, form->groups.front()};
}

std::string Recipe::arithmeticSource() const {
    return kernelSource(commonFiles) + kernelSource(variant->files);
}

std::string Recipe::arithmeticOptions() const {
    return fmt::format("-DWORDS={} -DUNROLL={:d} -DPTX={:d} -DLARGEST_GROUP={} -DLANES={} {}{}", words(), !cpu,
                       variant->needs.ptx, form.groups.back(), form.lanes,
                       form.limbs == 0 ? "" : fmt::format("-DLIMBS={} ", form.limbs), form.buildOptions);
}

std::string Recipe::paddingOptions() const {
    return fmt::format("-DWORDS={} -DUNROLL={:d} -DPTX=0 ", words(), !cpu);
}

std::string Recipe::standaloneSource(Scheme scheme) const {
    return arithmeticSource() + kernelSource(paddingFiles(scheme));
}

std::string paddingSource(Scheme scheme) {
    return kernelSource(commonFiles) + kernelSource(paddingFiles(scheme));
}

} // namespace sigmill::opencl
