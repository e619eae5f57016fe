#pragma once

#include "engines/opencl/runtime/launch.h"
#include "engines/opencl/runtime/text_records.h"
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
    /// The launch must have a work. `program` is where `textProgram` stands among the programs, and `canaries` says how
    /// many checksums to check.
    TextLaunch(std::unique_ptr<Launch> launch, std::size_t program, bool cpu, std::size_t canaries = 4);

    const Work* work() const override { return launch_->work(); }
    /// What must be on the device: the batch's text from the first piece that a record needs to the last. This, `calls`
    /// and the size of the text's buffer are known once `write` has been called.
    std::string_view text() const;

    BufferSizes sizes() const override;
    void write(std::span<std::uint32_t> upload) const override;
    std::vector<KernelCall> calls() const override;
    void read(std::span<const std::uint32_t> verdicts, std::uint32_t round, ByteSpan accepted) const override;
    /// What the kernel leaves for each record, once `write` has been called.
    std::vector<std::uint32_t> rightChecksums() const;

private:
    std::size_t firstRecord() const { return roundedUp(inner_.upload, 32); }
    std::uint32_t checksumOf(TextRecords::Entry entry) const;

    std::unique_ptr<Launch> launch_;
    BufferSizes inner_;
    std::size_t program_;
    std::size_t group_;
    std::size_t canaries_;
    /// Its records are among the work's, and each has a verdict.
    std::size_t mostRecords_ =
        std::min(launch_->work()->attempts.size(), inner_.verdicts > 0 ? inner_.verdicts : SIZE_MAX);
    mutable TextRecords records_;
    /// The other launch chooses it, and shows it in `write`.
    mutable std::uint32_t stamp_ = 0;
};

} // namespace sigmill::opencl
