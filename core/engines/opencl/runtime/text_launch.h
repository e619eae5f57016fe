#pragma once

#include "engines/opencl/runtime/launch.h"
#include "engines/opencl/runtime/variant.h"

namespace sigmill::opencl {

/// The program of `hash_text`, which serves every family and size.
ProgramText textProgram(bool cpu);

/// A family's launch, with a kernel before it that hashes and decodes the records that come as text.
///
/// That kernel returns a checksum of what it wrote for each record, and the host works out some of them itself: a few
/// at random, which also show text that did not reach the device, and those of refused records.
class TextLaunch final : public Launch {
public:
    /// Takes the launch's `textSlots`, of which there must be some. `program` is where `textProgram` stands among the
    /// programs, and `canaries` says how many checksums to check.
    TextLaunch(std::unique_ptr<Launch> launch, TextSlots places, std::size_t program, bool cpu,
               std::size_t canaries = 4);

    /// What must be on the device: the batch's text from the first piece that a record needs to the last.
    std::string_view text() const { return slots_.batch->text().view(range_); }

    BufferSizes sizes() const override;
    void write(std::span<std::uint32_t> upload) const override;
    std::vector<KernelCall> calls() const override;
    void read(std::span<const std::uint32_t> verdicts, std::uint32_t round, ByteSpan accepted) const override;
    /// What the kernel leaves for each record, once `write` has been called.
    std::vector<std::uint32_t> rightChecksums() const;

private:
    std::size_t firstRecord() const { return roundedUp(inner_.upload, 32); }
    std::uint32_t checksumOf(const TextSlot& slot) const;

    std::unique_ptr<Launch> launch_;
    BufferSizes inner_;
    TextSlots slots_;
    std::size_t program_;
    std::size_t group_;
    std::size_t canaries_;
    TextRange range_;
    /// The other launch chooses it, and shows it in `write`.
    mutable std::uint32_t stamp_ = 0;
};

} // namespace sigmill::opencl
