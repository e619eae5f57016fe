#pragma once

#include "engines/opencl/curves/layout.h"
#include "engines/opencl/runtime/launch.h"
#include "engines/opencl/runtime/variant.h"

namespace sigmill::opencl {

KeyRef generatorKey(Curve curve);

/// A launch that writes a table for each key into the buffer of tables, back to back from `firstEntry`. It has no
/// verdicts: whether it ran, and rightly, shows only when the tables are tried.
class TableBuild final : public Launch {
public:
    TableBuild(const KernelConfig& config, std::vector<KeyRef> keys, unsigned window, std::size_t firstEntry)
        : curve_(CurveSizes::of(config.sizeClass)), group_(config.plainGroup()), keys_(std::move(keys)),
          window_(window), firstEntry_(firstEntry) {}

    BufferSizes sizes() const override { return {.upload = curveHeaderWords + keys_.size() * curve_.keyWords()}; }
    void write(std::span<std::uint32_t> upload) const override;
    std::vector<KernelCall> calls() const override;
    void read(std::span<const std::uint32_t>, std::uint32_t, ByteSpan) const override {}

private:
    CurveSizes curve_;
    std::size_t group_;
    std::vector<KeyRef> keys_;
    unsigned window_;
    std::size_t firstEntry_;
};

} // namespace sigmill::opencl
