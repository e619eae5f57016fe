// The kernel variants, and how each is built for a size class.
#pragma once

#include "engines/engine.h"

namespace sigmill::opencl {

/// What a device offers, or a variant needs.
struct Features {
    bool cpu = false;
    bool fp64 = false;
    /// NVIDIA's inline assembly, with carry chains and warp shuffles.
    bool ptx = false;
    /// 8-bit matrix products through that assembly.
    bool tensor = false;

    bool covers(const Features& needs) const {
        return cpu >= needs.cpu && fp64 >= needs.fp64 && ptx >= needs.ptx && tensor >= needs.tensor;
    }
};

/// How a variant spreads records over work-items.
struct WorkLayout {
    /// Work-items that share a record.
    unsigned lanes = 1;
    /// Limbs of a number in each of them.
    unsigned limbs = 0;
    /// Records that a work-item takes side by side.
    unsigned recordsPerItem = 1;
    /// The work-group sizes for the tuner to try, smallest first.
    std::vector<unsigned> groups;
    std::string buildOptions;
};

struct Variant {
    std::string_view name;
    /// Its files, as `kernelSource` takes them, after those that all programs begin with.
    std::string_view files;
    Features needs;
    /// None where the variant lacks the size class.
    std::optional<WorkLayout> (*form)(unsigned sizeClass, bool cpu);
    /// Variants that do the same work with wider or better instructions. Where one serves, this one is not timed.
    std::array<std::string_view, 2> yieldsTo{};

    /// It reduces by a table for each key, so it takes only keys for which `fitsTable` holds.
    bool usesTables() const { return needs.tensor; }
};

/// All variants, the plainest first.
std::span<const Variant> kernelVariants();

/// Throws UsageError for an unknown name.
const Variant& kernelVariant(std::string_view name);

/// One variant for one size class on one kind of device.
struct KernelConfig {
    const Variant* variant = nullptr;
    unsigned sizeClass = 0;
    bool cpu = false;
    WorkLayout form;
    /// The work-group size of `exponentiate`. It is chosen at launch, from the form's.
    unsigned group = 0;

    static std::optional<KernelConfig> make(const Variant& variant, unsigned sizeClass, bool cpu);

    unsigned words() const { return sizeClass / 32; }
    /// The records of one work-group of `exponentiate`.
    unsigned tileRecords() const { return group / form.lanes * form.recordsPerItem; }
    /// The work-group size of the other kernels.
    unsigned plainGroup() const { return cpu ? 4 : 64; }

    /// The program with `exponentiate`, and `prepare_keys` unless the variant uses tables.
    std::string arithmeticSource() const;
    std::string arithmeticOptions() const;
    /// The program with `check_padding`, which all variants share.
    std::string paddingOptions() const;
    /// Both programs as one, to be built with `arithmeticOptions`.
    std::string standaloneSource(Scheme scheme) const;
};

std::string paddingSource(Scheme scheme);

} // namespace sigmill::opencl
