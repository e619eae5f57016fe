#include "engines/opencl/curves/variants.h"

#include "engines/opencl/runtime/kernel_files.h"

#include <fmt/format.h>

namespace sigmill::opencl {
namespace {

struct CurveFiles {
    unsigned sizeClass;
    std::string_view constants, points, signatures;
};

constexpr std::array curveFiles{CurveFiles{255, "ed25519", "edwards", "eddsa"},
                                CurveFiles{256, "p256", "weierstrass", "ecdsa"},
                                CurveFiles{384, "p384", "weierstrass", "ecdsa"}};

/// One work-item a record. Work-groups of 64 to 256 are within 4% of each other on an H100, but for 256 on P-384.
std::optional<WorkLayout> curveWorkLayout(unsigned sizeClass, bool cpu) {
    if (std::ranges::count(curveFiles, sizeClass, &CurveFiles::sizeClass) == 0)
        return std::nullopt;
    return WorkLayout{.groups = cpu ? std::vector{4U} : std::vector{64U, 128U}};
}

constexpr std::string_view numberFiles = "curves/chains curves/number";

constexpr std::array curveVariantTable{Variant{"curve", numberFiles, {}, curveWorkLayout, {"curve-ptx"}},
                                       Variant{"curve-ptx", numberFiles, {.ptx = true}, curveWorkLayout}};

} // namespace

std::span<const Variant> curveVariants() {
    return curveVariantTable;
}

std::vector<ProgramText> curvePrograms(const KernelConfig& config, Scheme /*scheme*/) {
    const CurveFiles& curve = *std::ranges::find(curveFiles, config.sizeClass, &CurveFiles::sizeClass);
    const std::string files =
        fmt::format("common/prelude common/carry {} curves/{} curves/field curves/scalar curves/launch curves/{} "
                    "curves/table curves/build_tables curves/walk curves/{}",
                    config.variant->files, curve.constants, curve.points, curve.signatures);
    return {{kernelSource(files), fmt::format("-DWORDS={} -DUNROLL={:d} -DPTX={:d} ", config.words(), !config.cpu,
                                              config.variant->needs.ptx)}};
}

} // namespace sigmill::opencl
