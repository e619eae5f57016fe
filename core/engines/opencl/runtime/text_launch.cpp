#include "engines/opencl/runtime/text_launch.h"

#include "engines/opencl/runtime/kernel_files.h"

#include <algorithm>
#include <cstring>
#include <functional>
#include <random>

namespace sigmill::opencl {
namespace {

/// As in kernels/hash/text.cl.
struct TextRecord {
    std::uint32_t message, messageBytes, base64, signatureBytes, signature, signatureWords, digest;
    Hash hash;
    std::uint8_t digestWords, prefixWords, unused;
};
constexpr std::size_t textRecordWords = 8;
static_assert(sizeof(TextRecord) == 4 * textRecordWords);

bool isEddsa(const Attempt& attempt) {
    return attempt.algorithm.scheme == Scheme::Eddsa;
}

Hash hashOfText(const Attempt& attempt) {
    return isEddsa(attempt) ? Hash::Sha512 : attempt.algorithm.hash;
}

/// FIPS 186-5, 6.4.2, step 3: a long digest gives its leftmost bits.
std::size_t usedDigestWords(const Attempt& attempt, const TextSlot& slot) {
    return std::min<std::size_t>(digestSize(hashOfText(attempt)) / 4, slot.digestWords);
}

/// RFC 8032, 5.1.7, step 2: R and the key come before the message.
void writeEddsaPrefix(const Batch& batch, const Attempt& attempt, void* to) {
    constexpr std::size_t half = maxDigestSize / 2;
    std::memcpy(to, batch.signature(attempt).data(), half);
    std::memcpy(static_cast<char*>(to) + half, batch.key(attempt).curve().point().data(), half);
}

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

TextLaunch::TextLaunch(std::unique_ptr<Launch> launch, TextSlots places, std::size_t program, bool cpu,
                       std::size_t canaries)
    : launch_(std::move(launch)), inner_(launch_->sizes()), slots_(std::move(places)), program_(program),
      group_(cpu ? 4 : 64), canaries_(canaries) {
    std::uint32_t first = UINT32_MAX;
    std::uint32_t end = 0;
    for (const TextSlot& slot : slots_.all) {
        const AttemptText& text = *slots_.batch->textOf(slot.attempt);
        for (const TextRange piece : {text.message, text.base64.size > 0 ? text.base64 : text.message}) {
            first = std::min(first, piece.offset);
            end = std::max(end, piece.offset + piece.size);
        }
    }
    range_ = {first, end - first};
}

BufferSizes TextLaunch::sizes() const {
    constexpr std::size_t wordsReadBeyond = 3;
    BufferSizes sizes = inner_;
    sizes.upload = firstRecord() + textRecordWords * slots_.all.size();
    sizes.verdicts += slots_.all.size();
    sizes.text = range_.size / 4 + wordsReadBeyond;
    return sizes;
}

[[gnu::flatten]] void TextLaunch::write(std::span<std::uint32_t> upload) const {
    launch_->write(upload);
    stamp_ = upload.front();
    const Batch& batch = *slots_.batch;
    const std::uint32_t start = range_.offset;
    for (auto* record = reinterpret_cast<TextRecord*>(&upload[firstRecord()]); const TextSlot slot : slots_.all) {
        const Attempt attempt = batch[slot.attempt];
        const std::size_t digestWords = usedDigestWords(attempt, slot);
        // Never what an earlier launch left there, which would verify if the kernel passed over this record.
        if (isEddsa(attempt))
            writeEddsaPrefix(batch, attempt, &upload[slot.digest]);
        else if (constexpr std::size_t usual = digestSize(Hash::Sha256) / 4; slot.digestWords == usual)
            std::fill_n(&upload[slot.digest], usual, 0);
        else
            std::fill_n(&upload[slot.digest], slot.digestWords, 0);
        new (record++) TextRecord{attempt.text.message.offset - start,
                                  attempt.text.message.size,
                                  attempt.text.base64.offset - start,
                                  attempt.text.base64.size * 3 / 4,
                                  slot.signature,
                                  slot.signatureWords,
                                  static_cast<std::uint32_t>(slot.digest + slot.digestWords - digestWords),
                                  hashOfText(attempt),
                                  static_cast<std::uint8_t>(digestWords),
                                  static_cast<std::uint8_t>(isEddsa(attempt) ? maxDigestSize / 4 : 0),
                                  0};
    }
}

std::vector<KernelCall> TextLaunch::calls() const {
    using enum Argument;
    const std::size_t count = slots_.all.size();
    KernelCall hashing{"hash_text", roundedUp(count, group_), group_, {Upload, Text, Verdicts}, program_};
    for (const std::size_t value : {firstRecord(), count, inner_.verdicts})
        hashing.values.push_back(static_cast<std::uint32_t>(value));
    std::vector<KernelCall> calls = launch_->calls();
    calls.insert(calls.begin(), std::move(hashing));
    return calls;
}

std::uint32_t TextLaunch::checksumOf(const TextSlot& slot) const {
    const Batch& batch = *slots_.batch;
    const Attempt& attempt = batch[slot.attempt];
    const AttemptText& text = *batch.textOf(slot.attempt);
    Bytes signature;
    fromBase64(batch.text().view(text.base64), signature);
    std::string message(isEddsa(attempt) ? maxDigestSize : 0, '\0');
    if (isEddsa(attempt))
        writeEddsaPrefix(batch, attempt, message.data());
    const Digest digest = digestOf(hashOfText(attempt), asBytes(message.append(batch.text().view(text.message))));
    return withWordsOf(digest.view().first(4 * usedDigestWords(attempt, slot)), withWordsOf(signature, 0));
}

std::vector<std::uint32_t> TextLaunch::rightChecksums() const {
    std::vector<std::uint32_t> checksums(slots_.all.size());
    std::ranges::transform(slots_.all, checksums.begin(),
                           [this](const TextSlot& slot) { return stamp_ + checksumOf(slot); });
    return checksums;
}

void TextLaunch::read(std::span<const std::uint32_t> verdicts, std::uint32_t round, ByteSpan accepted) const {
    launch_->read(verdicts, round, accepted);
    const auto check = [&](std::size_t slot) {
        if (verdicts[inner_.verdicts + slot] != stamp_ + checksumOf(slots_.all[slot]))
            throw WrongAnswer(Note(PHRASE("core", "A record was hashed or decoded wrongly on the device.")));
    };
    forSample(slots_.all.size(), canaries_, check);

    // A wrong digest would otherwise pass for a bad signature.
    constexpr std::size_t mostRefusals = 64;
    std::vector<std::size_t> refused;
    for (std::size_t slot = 0; slot < slots_.all.size() && !accepted.empty(); ++slot)
        if (accepted[slots_.all[slot].place] == 0)
            refused.push_back(slot);
    forSample(refused.size(), mostRefusals, [&](std::size_t drawn) { check(refused[drawn]); });
}

} // namespace sigmill::opencl
