#include "engines/opencl/opencl_engine.h"

#include "engines/hashing.h"
#include "engines/opencl/families.h"
#include "engines/opencl/kernel_preparer.h"
#include "engines/opencl/runtime/text_hashing.h"
#include "system/cores.h"

namespace sigmill::opencl {
namespace {

class OpenClEngine final : public Engine {
public:
    OpenClEngine(std::shared_ptr<Driver> driver, OpenClOptions options)
        : options_(std::move(options)), forced_(options_.variant.empty() ? nullptr : &kernelVariant(options_.variant)),
          launcher_(std::move(driver)), curveBar_(forced_ ? std::nullopt : barOnAll(Family::Ecdsa)),
          preparer_(launcher_, forced_, options_.trialBuild), textKernel_(launcher_, options_.trialBuild) {}

    const Device& device() const override { return launcher_.driver().device(); }

    bool supports(Shape shape) const override {
        // Failing to prepare for a curve would drop the device, which may still be sound for RSA.
        if (curveBar_ && shape.family() != Family::Rsa) {
            std::call_once(curveBarReported_, [this] { launcher_.driver().report({*curveBar_}); });
            return false;
        }
        return std::ranges::any_of(kernelFamily(shape.family()).variants, [&](const Variant& variant) {
            return (!forced_ || forced_ == &variant) && KernelConfig::make(variant, shape.sizeClass, isCpu());
        });
    }

    void prepare(Shape shape, std::stop_token stop) override {
        prepareQuickly(shape, stop);
        textKernel_.wait(stop);
        preparer_.prepare(shape, stop);
    }

    void prepareQuickly(Shape shape, const std::stop_token& stop) override {
        if (!find(shape) && !supports(shape))
            throw EngineFailure(Note(PHRASE("core", "This device has no kernel for keys of that size.")));
        if (hashing_ == Hashing::Auto ? !isCpu() && hashesMessage(shape) : hashing_ == Hashing::Device)
            textKernel_.start(stop);
        preparer_.prepareQuickly(shape, stop);
        if (hashing_ == Hashing::Device)
            textKernel_.wait(stop);
    }

    bool improve(Shape shape, const std::stop_token& stop) override { return preparer_.improve(shape, stop); }
    void verify(const Work& work, ByteSpan accepted, std::stop_token stop) override {
        if (work.attempts.empty())
            return;
        const auto& [runner, choice] = prepared(work.shape, stop);
        runner->verify(choice, work, accepted, stop);
    }

    BatchHint batchHint(Shape shape) const override {
        const Kernels& kernels = find(shape)->choice.general;
        // A CPU device works on all cores already, and a second call only hides the gaps. Any other needs many cores
        // to copy for it.
        if (isCpu())
            return {kernels.recordsIn(0.02, SIZE_MAX), 2};
        constexpr std::size_t callBytes = std::size_t{8} << 20;
        return {kernels.recordsIn(0.01, callBytes / std::max(shape.sizeClass / 8, 128U)),
                std::min(std::clamp(usableCores() * 3 / 2, 4U, 24U), mostLaunches(device()))};
    }

    std::string variant(const Work& work) const override {
        const auto& [runner, choice] = *find(work.shape);
        return runner->variant(choice, work);
    }

    bool wantsText(Shape shape, unsigned cores) const override {
        // A quick core reads and hashes so many records a second. A device that they keep busy gains nothing from
        // four times the upload.
        constexpr double recordsPerCore = 1e6;
        if (!launcher_.hashesText() || !hashesMessage(shape))
            return false;
        const Choice& choice = find(shape)->choice;
        return hashing_ == Hashing::Device ||
               (choice.tabled ? *choice.tabled : choice.general).recordsPerSecond > recordsPerCore * cores;
    }

    std::vector<EngineIncident> takeIncidents() override { return launcher_.driver().takeIncidents(); }

    std::size_t mostResident(Shape shape) const override {
        return recordsWithin(launchBudget(device()), shape.sizeClass);
    }

    std::unique_ptr<Resident> makeResident(const Work& work, const std::stop_token& stop) override {
        const auto& [runner, choice] = prepared(work.shape, stop);
        return runner->makeResident(choice, work, stop);
    }

private:
    using Prepared = KernelPreparer::Prepared;

    bool isCpu() const { return launcher_.isCpu(); }
    static bool hashesMessage(Shape shape) { return signsHash(shape.scheme) || shape.scheme == Scheme::Eddsa; }

    /// Why none of the family's variants may run, if that is so. It does not call the driver.
    std::optional<Note> barOnAll(Family family) const {
        std::optional<Note> why;
        for (const Variant& variant : kernelFamily(family).variants) {
            if (const auto bar = launcher_.driver().barred(std::string(variant.name)))
                why = barredNote(variant.name, *bar);
            else if (!variant.needs.ptx || device().platform.starts_with("NVIDIA"))
                return std::nullopt;
        }
        return why;
    }

    const Prepared* find(Shape shape) const { return preparer_.find(shape); }

    const Prepared& prepared(Shape shape, const std::stop_token& stop) {
        if (!find(shape))
            prepare(shape, stop);
        return *find(shape);
    }

    OpenClOptions options_;
    const Variant* forced_;
    Launcher launcher_;
    std::optional<Note> curveBar_;
    mutable std::once_flag curveBarReported_;
    KernelPreparer preparer_;
    const Hashing hashing_ = hashingSetting();
    TextKernelBuilder textKernel_;
};

} // namespace
} // namespace sigmill::opencl

namespace sigmill {

std::shared_ptr<Engine> makeOpenClEngine(std::shared_ptr<Driver> driver, OpenClOptions options) {
    return std::make_shared<opencl::OpenClEngine>(std::move(driver), std::move(options));
}

std::vector<std::string> openClVariants(const std::shared_ptr<Driver>& driver, const std::stop_token& stop) {
    const opencl::Features features = opencl::Launcher(driver).features(stop);
    std::vector<std::string> names;
    for (const opencl::Variant* variant : opencl::kernelVariants())
        if (features.covers(variant->needs))
            names.emplace_back(variant->name);
    return names;
}

} // namespace sigmill
