#include "engines/opencl/runtime/text_launch.h"

#include "engines/opencl/runtime/kernel_files.h"

#include <algorithm>
#include <functional>
#include <random>

namespace sigmill::opencl {
namespace {

constexpr std::size_t textRecordWords = 8;
static_assert(sizeof(TextRecord) == 4 * textRecordWords);

/// Adds a big-endian number's words, the highest first.
std::uint32_t withWordsOf(ByteView number, std::uint32_t checksum) {
    std::uint32_t word = 0;
    for (std::size_t at = 0; at < number.size(); ++at) {
        word = word << 8 | number[at];
        if ((number.size() - at) % 4 == 1)
            checksum = checksum * 0x01000193 + word;
    }
    return checksum;
}

/// Calls `use` with numbers below `count`: a random one from each of at most so many equal parts.
void forSample(std::size_t count, std::size_t most, const std::function<void(std::size_t)>& use) {
    thread_local std::minstd_rand random(std::random_device{}());
    const std::size_t parts = std::min(most, count);
    for (std::size_t part = 0; part < parts; ++part) {
        const std::size_t first = part * count / parts;
        use(first + random() % ((part + 1) * count / parts - first));
    }
}

} // namespace

ProgramText textProgram(bool cpu) {
    return {kernelSource("common/prelude hash/message hash/sha2 hash/text"),
            cpu ? "-DUNROLL=0 -DPTX=0 " : "-DUNROLL=1 -DPTX=0 "};
}

TextLaunch::TextLaunch(std::unique_ptr<Launch> launch, std::size_t program, bool cpu, std::size_t canaries)
    : launch_(std::move(launch)), inner_(launch_->sizes()), program_(program), group_(cpu ? 4 : 64),
      canaries_(canaries) {}

std::string_view TextLaunch::text() const {
    return records_.entries.empty() ? "" : work()->batch.text().view({records_.start, records_.end - records_.start});
}

BufferSizes TextLaunch::sizes() const {
    constexpr std::size_t wordsReadBeyond = 3;
    BufferSizes sizes = inner_;
    sizes.upload = firstRecord() + textRecordWords * mostRecords_;
    sizes.verdicts += mostRecords_;
    sizes.text = text().size() / 4 + wordsReadBeyond;
    return sizes;
}

void TextLaunch::write(std::span<std::uint32_t> upload) const {
    records_ = {upload, reinterpret_cast<TextRecord*>(&upload[firstRecord()])};
    records_.entries.reserve(mostRecords_);
    launch_->textRecords = &records_;
    launch_->write(upload);
    stamp_ = upload.front();
}

std::vector<KernelCall> TextLaunch::calls() const {
    using enum Argument;
    const std::size_t count = records_.entries.size();
    KernelCall hashing{"hash_text", roundedUp(count, group_), group_, {Upload, Text, Verdicts}, program_};
    for (const std::size_t value : {firstRecord(), count, inner_.verdicts, std::size_t{records_.start}})
        hashing.values.push_back(static_cast<std::uint32_t>(value));
    std::vector<KernelCall> calls = launch_->calls();
    if (count > 0)
        calls.insert(calls.begin(), std::move(hashing));
    return calls;
}

std::uint32_t TextLaunch::checksumOf(TextRecords::Entry entry) const {
    const Batch& batch = work()->batch;
    const Attempt& attempt = batch[work()->attempts[entry.place]];
    Bytes signature;
    fromBase64(batch.text().view(attempt.text.base64), signature);
    std::string message(attempt.algorithm.scheme == Scheme::Eddsa ? maxDigestSize : 0, '\0');
    if (!message.empty())
        writeEddsaPrefix(batch, attempt, message.data());
    const Digest digest =
        digestOf(hashOfText(attempt), asBytes(message.append(batch.text().view(attempt.text.message))));
    return stamp_ + withWordsOf(digest.view().first(4 * entry.digestWords), withWordsOf(signature, 0));
}

std::vector<std::uint32_t> TextLaunch::rightChecksums() const {
    std::vector<std::uint32_t> checksums(records_.entries.size());
    std::ranges::transform(records_.entries, checksums.begin(), std::bind_front(&TextLaunch::checksumOf, this));
    return checksums;
}

void TextLaunch::read(std::span<const std::uint32_t> verdicts, std::uint32_t round, ByteSpan accepted) const {
    launch_->read(verdicts, round, accepted);
    const auto check = [&](std::size_t record) {
        if (verdicts[inner_.verdicts + record] != checksumOf(records_.entries[record]))
            throw WrongAnswer(Note(PHRASE("core", "A record was hashed or decoded wrongly on the device.")));
    };
    forSample(records_.entries.size(), canaries_, check);

    // A wrong digest would otherwise pass for a bad signature.
    constexpr std::size_t mostRefusals = 64;
    std::vector<std::size_t> refused;
    for (std::size_t record = 0; record < records_.entries.size() && !accepted.empty(); ++record)
        if (accepted[records_.entries[record].place] == 0)
            refused.push_back(record);
    forSample(refused.size(), mostRefusals, [&](std::size_t drawn) { check(refused[drawn]); });
}

} // namespace sigmill::opencl
