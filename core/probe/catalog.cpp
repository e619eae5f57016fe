#include "probe/catalog.h"

#include "base/note.h"
#include "engines/opencl/opencl_engine.h"
#include "engines/opencl/runtime/driver_thread.h"
#include "engines/openssl/openssl_engine.h"
#include "engines/simd/simd_engine.h"
#include "probe/platforms.h"
#include "probe/trial_build.h"
#include "system/environment.h"

#include <algorithm>

namespace sigmill {
namespace {

constexpr std::chrono::seconds openingLimit{60};

DeviceList withCpuEngines(const Listing& listing) {
    DeviceList list{.advice = listing.advice};
    for (const ListedDevice& listed : listing.devices)
        list.devices.push_back(listed.device);
    list.devices.push_back(simdDevice());
    list.devices.push_back(makeOpenSslEngine()->device());
    return list;
}

const ListedDevice* findListed(const Listing& listing, const std::string& id) {
    const auto found = std::ranges::find(listing.devices, id, [](const auto& listed) { return listed.device.id; });
    return found == listing.devices.end() ? nullptr : &*found;
}

/// Each vendor reads variables of its own, so all count but those that differ from one command to the next.
bool mayMatterToDrivers(std::string_view variable) {
    constexpr std::array passing{"_", "PWD", "OLDPWD", "SHLVL", "HYPERFINE_", "PARALLEL_", "SLURM_ARRAY_"};
    return std::ranges::none_of(passing, [&](std::string_view name) {
        return variable == name || (name.size() > 1 && name.ends_with('_') && variable.starts_with(name));
    });
}

/// A hash of what a listing depends on: the ICD files, the drivers' libraries, the environment, and the machine's boot.
std::string circumstancesOf(const Listing& listing, std::string facts) {
    for (std::error_code error; const std::string& library : listing.libraries)
        facts += packed(std::filesystem::file_size(library, error), std::filesystem::last_write_time(library, error));
    return shortHash(facts);
}

std::string factsOfProcess() {
    std::string facts = packed(SIGMILL_VERSION, bootIdentity(), installedIcds());
    for (const auto& [name, value] : environmentVariables())
        if (mayMatterToDrivers(name))
            facts += packed(name, value);
    return facts;
}

} // namespace

bool suitsAuto(const Device& device) {
    // On the same cores, a driver's build would cost more than it could gain over `simd`.
    return device.isOpenCl() && (device.kind != DeviceKind::Cpu || !simdDevice().usable());
}

struct Catalog::State {
    explicit State(const CatalogOptions& options) : prober(options.prober) {}

    /// Keeps a listing in which every device is usable, and otherwise none. NVIDIA's driver takes 0.45 s to start on an
    /// H100, and without this a job would wait for that twice: in the child that lists, and again to verify.
    void remember(const Listing& listing) {
        const bool isSound = !listing.devices.empty() && listing.devices.back().device.usable();
        store.put("listing", !isSound ? ""
                                      : packed(listing.libraries, circumstancesOf(listing, facts), listing.devices,
                                               listing.advice));
    }

    const Listing& probed(const std::stop_token& stop) {
        // Another thread may be probing, for seconds.
        const auto lock = lockUnlessStopped(probing, stop);
        if (!fresh) {
            fresh = probeDrivers(prober, stop);
            remember(*fresh);
            hasFresh = true;
        }
        return *fresh;
    }

    Listing quick(const std::stop_token& stop) {
        const std::string stored = hasFresh ? "" : store.get("listing").value_or("");
        if (stored.empty())
            return probed(stop);
        ByteCursor in(asBytes(stored));
        Listing listing{.libraries = unpacked<std::vector<std::string>>(in)};
        if (in.text() != circumstancesOf(listing, facts))
            return probed(stop);
        unpackInto(in, listing.devices, listing.advice);
        return listing;
    }

    Listing listingWith(const std::string& id, const std::stop_token& stop) {
        if (engineKind(id) == EngineKind::OpenCl) {
            if (Listing listing = quick(stop); findListed(listing, id))
                return listing;
            const Listing& listing = probed(stop);
            if (findListed(listing, id))
                return listing;
            if (listing.devices.empty())
                throw UsageError(
                    withCause(Note(PHRASE("core", "There is no device called %1."), id), listing.advice.back()));
        }
        throw UsageError(
            Note(PHRASE("core", "There is no device called %1. The command \"sigmill devices\" lists them."), id));
    }

    std::shared_ptr<Driver> open(const Listing& listing, const ListedDevice& listed, const std::stop_token& stop) {
        if (!listed.device.usable())
            throw EngineFailure(listed.device.problem);
        // If the driver now crashes this process, the next one finds no listing and probes it in a child first.
        remember({});
        try {
            auto driver = thread.get(
                [listed, safe = listing.safeIcds] { return openDriver(listed, {.cache = cacheFolder()}, safe); },
                openingLimit, stop);
            remember(listing);
            return driver;
        } catch (const Stopped&) {
            remember(listing);
            throw;
        }
    }

    const Prober prober;
    const std::string facts = factsOfProcess();
    Store store{cacheFolder().empty() ? "" : cacheFolder() / "listing"};
    DriverThread thread;
    std::timed_mutex probing;
    std::optional<Listing> fresh;
    std::atomic<bool> hasFresh = false;
};

Catalog::Catalog(const CatalogOptions& options) : state_(std::make_unique<State>(options)) {}

Catalog::~Catalog() = default;

DeviceList Catalog::list(const std::stop_token& stop) {
    return withCpuEngines(state_->probed(stop));
}

DeviceList Catalog::quickList(const std::stop_token& stop) {
    return withCpuEngines(state_->quick(stop));
}

std::vector<std::string> Catalog::variants(const std::string& id, const std::stop_token& stop) {
    if (engineKind(id) == EngineKind::OpenSsl)
        return {};
    if (engineKind(id) == EngineKind::Simd)
        return simdVariants();
    const Listing listing = state_->listingWith(id, stop);
    return openClVariants(state_->open(listing, *findListed(listing, id), stop), stop);
}

std::shared_ptr<Engine> Catalog::open(const std::string& id, const std::string& variant, const std::stop_token& stop) {
    if (engineKind(id) == EngineKind::OpenSsl)
        return makeOpenSslEngine();
    if (engineKind(id) == EngineKind::Simd)
        return makeSimdEngine(variant);
    const Listing listing = state_->listingWith(id, stop);
    const ListedDevice& listed = *findListed(listing, id);
    const auto driver = state_->open(listing, listed, stop);
    OpenClOptions options{.variant = variant};
    if (state_->prober.isolates())
        options.trialBuild = [prober = state_->prober, listed, driver](const std::string& tried, Shape shape,
                                                                       const std::stop_token& halt) {
            trialBuild(prober, listed, *driver, tried, shape, halt);
        };
    return makeOpenClEngine(driver, std::move(options));
}

ListedDevice Catalog::locate(const std::string& id, const std::stop_token& stop) {
    const Listing listing = state_->listingWith(id, stop);
    return *findListed(listing, id);
}

const Prober& Catalog::prober() const {
    return state_->prober;
}

} // namespace sigmill
