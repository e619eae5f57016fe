#include "engines/opencl/families.h"

#include "engines/opencl/curves/variants.h"
#include "engines/opencl/rsa/rsa_runner.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace sigmill::opencl {

const KernelFamily& kernelFamily(Family family) {
    return family == Family::Rsa ? rsaKernels() : curveKernels();
}

std::vector<const Variant*> kernelVariants() {
    std::vector<const Variant*> variants;
    for (const KernelFamily* family : {&rsaKernels(), &curveKernels()})
        for (const Variant& variant : family->variants)
            variants.push_back(&variant);
    return variants;
}

const Variant& kernelVariant(std::string_view name) {
    std::vector<std::string_view> names;
    for (const Variant* variant : kernelVariants()) {
        if (variant->name == name)
            return *variant;
        names.push_back(variant->name);
    }
    throw UsageError(Note(PHRASE("core", "There is no kernel variant called %1. The variants are: %2."), name,
                          fmt::format("{}", fmt::join(names, ", "))));
}

} // namespace sigmill::opencl
