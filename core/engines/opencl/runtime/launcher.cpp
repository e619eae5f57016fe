#include "engines/opencl/runtime/launcher.h"

#include "engines/opencl/runtime/device_features.h"
#include "engines/opencl/runtime/driver.h"

namespace sigmill::opencl {
namespace {

constexpr std::chrono::seconds compilingLimit{300};
constexpr std::chrono::seconds slotLimit{60};

} // namespace

std::size_t Kernels::recordsIn(double seconds, std::size_t most) const {
    constexpr std::size_t untunedTiles = 16;
    const std::size_t tile = config.tileRecords();
    const auto records =
        recordsPerSecond > 0 ? static_cast<std::size_t>(recordsPerSecond * seconds) : untunedTiles * tile;
    return std::max<std::size_t>(std::min(records, most) / tile, 1) * tile;
}

Launcher::Launcher(std::shared_ptr<Driver> driver, std::string buildOptions)
    : driver_(std::move(driver)), buildOptions_(std::move(buildOptions)) {}

Launcher::~Launcher() {
    discard(std::move(idle_));
}

void Launcher::discard(std::vector<std::shared_ptr<LaunchBuffers>> slots) noexcept {
    try {
        thread_.run([doomed = std::move(slots)] {}, std::chrono::seconds(2), {});
    } catch (const std::exception&) {
        // The driver hangs, and keeps the memory.
    }
}

Features Launcher::features(const std::stop_token& stop) {
    return thread_.get([driver = driver_] { return probeFeatures(*driver); }, compilingLimit, stop);
}

cl::Program Launcher::program(const std::string& source, const std::string& options, const std::stop_token& stop) {
    const std::string key = options + source;
    if (const std::scoped_lock lock(mutex_); programs_.contains(key))
        return programs_.at(key);
    const cl::Program built = thread_.get(
        [driver = driver_, source, all = options + " " + buildOptions_] { return driver->build(source, all); },
        compilingLimit, stop);
    const std::scoped_lock lock(mutex_);
    return programs_.emplace(key, built).first->second;
}

Kernels Launcher::build(const KernelConfig& config, Scheme scheme, const std::stop_token& stop) {
    Kernels kernels{.config = config,
                    .programs = {program(config.arithmeticSource(), config.arithmeticOptions(), stop),
                                 program(paddingSource(scheme), config.paddingOptions(), stop)},
                    .canaries = std::make_shared<KnownAnswers>(makeCanaries({config.sizeClass, scheme}))};
    if (config.variant->usesTables())
        kernels.rawPadding = program(paddingSource(Scheme::Raw), config.paddingOptions(), stop);
    kernels.largestGroup = thread_.get(
        [arithmetic = kernels.programs.arithmetic, device = driver_->handle()] {
            return cl::Kernel(arithmetic, "exponentiate").getWorkGroupInfo<CL_KERNEL_WORK_GROUP_SIZE>(device);
        },
        slotLimit, stop);
    return kernels;
}

void Launcher::selfTest(const Kernels& kernels, const std::stop_token& stop) {
    const KnownAnswers known = makeSelfTest(kernels.canaries->shape, kernels.config.variant->usesTables());
    const Work work = known.work();
    Bytes accepted(known.expected.size());
    verify(kernels, work, Runs(work).all(), accepted, stop);
    if (accepted != known.expected)
        throw WrongAnswer(Note(PHRASE("core", "The self-test for %1 at %2 bits gave a wrong verdict."),
                               name(known.shape.scheme), known.shape.sizeClass));
}

std::shared_ptr<LaunchBuffers> Launcher::takeSlot(const std::stop_token& stop) {
    if (const std::scoped_lock lock(mutex_); !idle_.empty()) {
        auto slot = std::move(idle_.back());
        idle_.pop_back();
        return slot;
    }
    return thread_.get([driver = driver_] { return std::make_shared<LaunchBuffers>(*driver); }, slotLimit, stop);
}

void Launcher::verify(const Kernels& kernels, const Work& work, std::span<const Run> runs, ByteSpan accepted,
                      const std::stop_token& stop) {
    // A display's watchdog ends launches near 2 s, and the longest exponent takes seven times as long as the usual one.
    constexpr double longestLaunch = 0.05;
    constexpr std::size_t mostPinnedBytes = std::size_t{32} << 20;
    const std::size_t records = kernels.recordsIn(longestLaunch, mostPinnedBytes / (kernels.config.sizeClass / 8));
    for (const std::vector<Run>& part : splitIntoLaunches(kernels.config, runs, records))
        StagedLaunch(*this, kernels, work, part, stop).run(accepted, stop);
}

Launcher::StagedLaunch::StagedLaunch(Launcher& launcher, const Kernels& kernels, const Work& work,
                                     std::span<const Run> runs, const std::stop_token& stop)
    : launcher_(launcher), launch_(kernels.config, work, runs, kernels.canaries.get()),
      usesTables_(kernels.config.variant->usesTables()), slot_(launcher.takeSlot(stop)),
      order_(orderFor(launch_, kernels.programs)) {
    if (!slot_->holds(launch_.layout()))
        onSlot([layout = launch_.layout()](LaunchBuffers& slot) { slot.reserve(layout); }, stop);
    if (usesTables_)
        sendTables(kernels, stop);
    else
        launch_.write(slot_->upload());
}

Launcher::StagedLaunch::~StagedLaunch() {
    const std::scoped_lock lock(launcher_.mutex_);
    if (slot_)
        launcher_.idle_.push_back(std::move(slot_));
}

LaunchOrder Launcher::StagedLaunch::orderFor(const Launch& launch, Programs programs) const {
    return {std::move(programs), launch.layout(), launch.calls(), usesTables_};
}

void Launcher::StagedLaunch::onSlot(std::function<void(LaunchBuffers&)> call, const std::stop_token& stop) {
    try {
        launcher_.thread_.run([slot = slot_, call = std::move(call)] { call(*slot); }, slotLimit, stop);
    } catch (...) {
        std::vector<std::shared_ptr<LaunchBuffers>> broken;
        broken.push_back(std::move(slot_));
        launcher_.discard(std::move(broken));
        throw;
    }
}

void Launcher::StagedLaunch::sendTables(const Kernels& kernels, const std::stop_token& stop) {
    const std::size_t words = launch_.layout().words;
    std::vector<TableRef> tables;
    for (std::size_t key = 0; key < launch_.layout().keys; ++key)
        tables.push_back(launcher_.tables_.table(launch_.key(key)->rsa()));

    const auto sent = std::make_shared<std::vector<std::size_t>>();
    if (!std::ranges::all_of(tables,
                             [&](const TableRef& table) { return slot_->tablePlace(words, table).has_value(); }))
        onSlot([=](LaunchBuffers& slot) { *sent = slot.shelve(words, tables); }, stop);
    std::vector<std::uint32_t> places(tables.size());
    std::ranges::transform(tables, places.begin(),
                           [&](const TableRef& table) { return slot_->tablePlace(words, table).value(); });

    if (!sent->empty()) {
        // Canaries have their own key, so they say nothing about another key's table.
        std::vector<KeyRef> keys;
        for (const std::size_t key : *sent)
            keys.push_back(launch_.key(key));
        const KnownAnswers known = makeRandomTrials(kernels.config.sizeClass, keys);
        const Work work = known.work();
        const Runs runs(work);
        const Launch trial(kernels.config, work, runs.all());
        std::vector<std::uint32_t> trialPlaces;
        for (const Run& run : runs.all())
            trialPlaces.push_back(places[(*sent)[run.key]]);
        onSlot([layout = trial.layout()](LaunchBuffers& slot) { slot.reserve(layout); }, stop);
        trial.write(slot_->upload(), trialPlaces);
        onSlot([order = orderFor(trial, {kernels.programs.arithmetic, kernels.rawPadding})](
                   LaunchBuffers& slot) { slot.run(order); },
               stop);
        Bytes accepted(keys.size());
        trial.read(slot_->verdicts(), 0, accepted);
        if (accepted != known.expected)
            throw WrongAnswer(Note(PHRASE("core", "A key's reduction table gave a wrong result on the device.")));
    }
    launch_.write(slot_->upload(), places);
}

double Launcher::StagedLaunch::run(ByteSpan accepted, const std::stop_token& stop, bool timed) {
    order_.timed = timed;
    const auto seconds = std::make_shared<double>();
    onSlot([seconds, order = order_](LaunchBuffers& slot) { *seconds = slot.run(order); }, stop);
    launch_.read(slot_->verdicts(), order_.round, accepted);
    order_.upload = false;
    order_.round += Launch::roundStep;
    return *seconds;
}

} // namespace sigmill::opencl
