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

std::optional<Form> integerForm(unsigned sizeClass, bool cpu) {
    if (cpu)
        return cpuForm(sizeClass / 32);
    const unsigned lanes = lanesFor(sizeClass, 768);
    return Form{.lanes = lanes, .limbs = sizeClass / 32 / lanes, .groups = {64, 128, 256}};
}

std::optional<Form> fp64Form(unsigned sizeClass, bool cpu) {
    const unsigned lanes = cpu ? 1 : lanesFor(sizeClass, 1024);
    // The radix must be above 4n.
    const unsigned limbs = (sizeClass + 2 + 51 * lanes - 1) / (51 * lanes);
    return cpu ? cpuForm(limbs) : Form{.lanes = lanes, .limbs = limbs, .groups = {64, 128, 256}};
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

/// One work-item holds a whole product, which leaves the registers above 2,048 bits.
std::optional<Form> tensorForm(unsigned sizeClass, bool /*cpu*/) {
    if (sizeClass > 4096)
        return std::nullopt;
    return Form{.groups = {128, 256}};
}

constexpr std::string_view integerFiles =
    "chain montgomery/lanes montgomery/integer montgomery/exponentiate montgomery/prepare_keys";
constexpr std::string_view fp64Files =
    "fp64_product montgomery/lanes montgomery/fp64 montgomery/exponentiate montgomery/prepare_keys";

constexpr std::array variantTable{
    Variant{"integer", integerFiles, {}, integerForm, "integer-ptx"},
    Variant{"integer-ptx", integerFiles, {.ptx = true}, integerForm},
    Variant{"fp64", fp64Files, {.fp64 = true}, fp64Form, "fp64-ptx"},
    Variant{"fp64-ptx", fp64Files, {.fp64 = true, .ptx = true}, fp64Form},
    Variant{"vector", "vector/arithmetic vector/exponentiate montgomery/prepare_keys", {.cpu = true}, vectorForm},
    Variant{"tensor-integer",
            "chain tensor/number tensor/square_integer tensor/karatsuba tensor/reduce tensor/exponentiate",
            {.ptx = true, .tensor = true},
            tensorForm},
    Variant{"tensor-fp64",
            "chain fp64_product tensor/number tensor/square_fp64 tensor/karatsuba tensor/reduce tensor/exponentiate",
            {.fp64 = true, .ptx = true, .tensor = true},
            tensorForm},
};

std::string paddingFiles(Scheme scheme) {
    if (scheme == Scheme::Pkcs1 || scheme == Scheme::Raw)
        return "padding/check padding/exact";
    return fmt::format("hash/message hash/sha1 hash/sha2 hash/sha3 hash/any padding/check padding/{}", name(scheme));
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
