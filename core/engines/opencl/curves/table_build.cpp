#include "engines/opencl/curves/table_build.h"

#include "crypto/curves/curve_group.h"

#include <cstring>

namespace sigmill::opencl {

KeyRef generatorKey(Curve curve) {
    return makeCurveKey(curve, groupOf(curve).encode(groupOf(curve).generator()));
}

void TableBuild::write(std::span<std::uint32_t> upload) const {
    const std::array<std::uint32_t, 4> header{0, static_cast<std::uint32_t>(keys_.size()),
                                              tableName(firstEntry_, window_), curveHeaderWords};
    std::ranges::copy(header, upload.begin());
    for (std::size_t index = 0; index < keys_.size(); ++index)
        std::memcpy(&upload[curveHeaderWords + index * curve_.keyWords()], keys_[index]->curve().point().data(),
                    4 * curve_.keyWords());
}

std::vector<KernelCall> TableBuild::calls() const {
    using enum Argument;
    const std::size_t runs = keys_.size() * curve_.entries(window_) >> (narrowestWindow - 1);
    return {{"start_rows", roundedUp(keys_.size(), group_), group_, {Upload, Tables}},
            {"fill_rows", roundedUp(runs, group_), group_, {Upload, Tables}}};
}

} // namespace sigmill::opencl
