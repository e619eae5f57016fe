#include "engines/opencl/runtime/text_hashing.h"

#include <algorithm>
#include <numeric>
#include <random>

namespace sigmill::opencl {
namespace {

/// Places for the hashing kernel to fill, with no verification after it.
class BareSlots final : public Launch {
public:
    BareSlots(const Batch& batch, std::size_t first, std::size_t count)
        : attempts_(count), work_{batch, {}, attempts_, true} {
        std::iota(attempts_.begin(), attempts_.end(), static_cast<std::uint32_t>(first));
    }

    const Work* work() const override { return &work_; }
    BufferSizes sizes() const override { return {.upload = slotOf(attempts_.size()).signature}; }
    void write(std::span<std::uint32_t> upload) const override {
        upload.front() = guard_.stamp();
        for (std::size_t place = 0; place < attempts_.size(); ++place)
            textRecords->add(work_.batch, work_.batch[attempts_[place]], place, slotOf(place));
    }
    std::vector<KernelCall> calls() const override { return {}; }
    void read(std::span<const std::uint32_t>, std::uint32_t, ByteSpan) const override {}

private:
    static TextSlot slotOf(std::size_t place) {
        constexpr std::size_t signatureWords = 68;
        constexpr std::size_t digestWords = maxDigestSize / 4;
        const std::size_t start = 1 + place * (signatureWords + digestWords);
        return {start, signatureWords, start + signatureWords, digestWords};
    }

    std::vector<std::uint32_t> attempts_;
    Work work_;
    LaunchGuard guard_{nullptr};
};

} // namespace

void addHashingCases(Batch& batch, std::uint64_t seed) {
    constexpr std::size_t moduli = 12;
    constexpr std::size_t lengths = 260;
    std::mt19937_64 random(seed);
    const auto randomBytes = [&random](std::size_t size) {
        Bytes bytes(size);
        std::ranges::generate(bytes, [&random] { return static_cast<std::uint8_t>(random()); });
        return bytes;
    };
    for (std::size_t key = 0; key < moduli; ++key)
        batch.addKey(makeRsaKey(Bytes(250 + key, 0xff), 3U));
    const KnownAnswer eddsa = familyRow(Family::Eddsa).canaries(shapeOf(Curve::Ed25519)).front();
    const std::uint32_t eddsaKey = batch.addKey(eddsa.key);

    for (std::size_t length = 1; length <= lengths; ++length) {
        const Bytes message = randomBytes(length == lengths ? Batch::longestTextMessage : length);
        for (const Hash hash : {Hash::Sha256, Hash::Sha384, Hash::Sha512}) {
            const auto key = static_cast<std::uint32_t>(random() % moduli);
            const Bytes signature = randomBytes(batch.keys()[key]->signatureSize());
            const std::string digits = length % 2 == 0 ? toBase64Url(signature) : toBase64(signature);
            batch.addAsText(key, {.hash = hash}, std::string_view(digits).substr(0, digits.find('=')), message);
        }
        batch.addAsText(eddsaKey, eddsa.algorithm, eddsa.signature, message);
    }
}

std::unique_ptr<TextLaunch> hashingLaunch(const Batch& batch, std::size_t first, std::size_t count, bool cpu) {
    return std::make_unique<TextLaunch>(std::make_unique<BareSlots>(batch, first, count), 0, cpu, count);
}

void buildTextKernel(Launcher& launcher, const std::stop_token& stop) {
    const cl::Program program = launcher.program(textProgram(launcher.isCpu()), stop);
    Batch cases;
    addHashingCases(cases, 1);
    StagedLaunch selfTest(launcher, stop);
    selfTest.stageText(hashingLaunch(cases, 0, cases.size(), launcher.isCpu()), {program}, {}, stop);
    selfTest.run({}, stop);
    launcher.setTextProgram(program);
}

void TextKernelBuilder::start(const std::stop_token& stop) {
    const std::scoped_lock lock(mutex_);
    if (state_ != State::Due)
        return;
    thread_ = std::jthread([this, stop](const std::stop_token& destroyed) {
        std::stop_source either;
        const std::stop_callback onStop(stop, [&either] { either.request_stop(); });
        const std::stop_callback onDestruction(destroyed, [&either] { either.request_stop(); });
        const State next = build(either.get_token());
        const std::scoped_lock ending(mutex_);
        state_ = next;
        ended_.notify_all();
    });
    state_ = State::Building;
}

void TextKernelBuilder::wait(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    if (!ended_.wait(lock, stop, [this] { return state_ != State::Building; }))
        throw Stopped();
}

TextKernelBuilder::State TextKernelBuilder::build(const std::stop_token& stop) {
    Driver& driver = launcher_.driver();
    const Note failed(PHRASE("core", "The device's hashing kernel failed, so the CPU hashes for it:"));
    try {
        if (driver.barred(textKernelName))
            return State::Over;
        const ProgramText text = textProgram(launcher_.isCpu());
        if (const std::string tried = "tried " + shortHash(text.options + text.source);
            trialBuild_ && !driver.recall(tried)) {
            trialBuild_(textKernelName, {}, stop);
            driver.remember(tried, "done");
        }
        buildTextKernel(launcher_, stop);
    } catch (const WrongAnswer& wrong) {
        driver.report({withCause(failed, wrong.note()), true});
    } catch (const TrialImpossible&) {
        // The device's other builds fail in the same way, and say so.
    } catch (const std::exception& error) {
        if (stop.stop_requested())
            return State::Due;
        driver.report({withCause(failed, error)});
    }
    return State::Over;
}

} // namespace sigmill::opencl
