// Kernel variants: the ways in which a device can do one family's arithmetic.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <optional>
#include <string>
#include <vector>

namespace sigmill::opencl {

/// The ways other than PTX to read a neighbouring work-item's register. kernels/common/shuffle.cl has their numbers.
enum Shuffle : unsigned { amdShuffle = 1, intelShuffle = 2, khronosShuffle = 4 };

/// What a device offers, or a variant needs.
struct Features {
    bool cpu = false;
    bool fp64 = false;
    /// NVIDIA's inline assembly, with carry chains and warp shuffles.
    bool ptx = false;
    /// 8-bit matrix products through that assembly.
    bool tensor = false;
    /// A set of `Shuffle`s.
    unsigned shuffles = 0;

    bool covers(const Features& needs) const {
        return cpu >= needs.cpu && fp64 >= needs.fp64 && ptx >= needs.ptx && tensor >= needs.tensor &&
               (needs.shuffles & ~shuffles) == 0;
    }
};

/// A work-group size, which is a power of two, lowered to a kernel's own limit. That limit falls with the registers
/// that the compiler gave it.
constexpr unsigned groupWithin(std::size_t wanted, std::size_t limit) {
    return static_cast<unsigned>(std::min(wanted, std::bit_floor(limit)));
}

/// How a variant spreads records over work-items.
struct WorkLayout {
    /// Work-items that share a record.
    unsigned lanes = 1;
    /// Limbs of a number in each of them.
    unsigned limbs = 0;
    unsigned recordsPerItem = 1;
    /// The work-group sizes for the tuner to try, smallest first.
    std::vector<unsigned> groups;
    std::string buildOptions;
};

struct Variant {
    /// Unique among all families.
    std::string_view name;
    /// As `kernelSource` takes them.
    std::string_view files;
    Features needs;
    /// None where the variant lacks the size class.
    std::optional<WorkLayout> (*layout)(unsigned sizeClass, bool cpu);
    /// Variants that do the same work with wider or better instructions. Where one serves, this one is not timed.
    std::array<std::string_view, 5> yieldsTo{};

    /// It takes only keys that have a table, so another variant must stand beside it.
    bool needsTables() const { return needs.tensor; }
};

/// One variant for one size class on one kind of device.
struct KernelConfig {
    const Variant* variant = nullptr;
    unsigned sizeClass = 0;
    bool cpu = false;
    WorkLayout layout;
    /// The main kernel's work-group size: one of the layout's, unless the kernel allows only less.
    unsigned group = 0;

    static std::optional<KernelConfig> make(const Variant& variant, unsigned sizeClass, bool cpu) {
        const auto layout = sizeClass == 0 ? std::nullopt : variant.layout(sizeClass, cpu);
        if (!layout)
            return std::nullopt;
        return KernelConfig{&variant, sizeClass, cpu, *layout, layout->groups.front()};
    }

    /// Keeps `group` within the main kernel's limit. False if that is too small for the work-items that work together.
    bool fitGroup(std::size_t limit) {
        constexpr unsigned warp = 32;
        group = groupWithin(group, limit);
        return group >= (variant->needs.ptx ? warp : layout.lanes);
    }

    unsigned words() const { return (sizeClass + 31) / 32; }
    /// A tile is the records of one work-group of the main kernel.
    unsigned tileRecords() const { return group / layout.lanes * layout.recordsPerItem; }
    /// The work-group size of the other kernels.
    unsigned plainGroup() const { return cpu ? 4 : 64; }
};

struct ProgramText {
    std::string source;
    std::string options;
};

} // namespace sigmill::opencl
