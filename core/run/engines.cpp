#include "run/engines.h"

#include <map>
#include <mutex>

namespace sigmill {

EngineSource enginesOf(Catalog& catalog) {
    return {std::bind_front(&Catalog::quickList, &catalog), std::bind_front(&Catalog::open, &catalog)};
}

struct KeptEngines::State {
    EngineSource engines;
    std::mutex mutex;
    /// Null for a device that is refused.
    std::map<std::string, std::shared_ptr<Engine>> byId;
    /// What those that were opened here were opened with.
    std::map<std::string, std::string> variantById;

    std::shared_ptr<Engine> open(const std::string& id, const std::string& variant, const std::stop_token& stop) {
        std::unique_lock lock(mutex);
        if (const auto kept = byId.find(id);
            kept != byId.end() && kept->second && variantById.contains(id) && variantById[id] != variant)
            byId.erase(kept);
        if (!byId.contains(id)) {
            lock.unlock();
            auto engine = engines.open(id, variant, stop);
            lock.lock();
            if (byId.try_emplace(id, std::move(engine)).second)
                variantById[id] = variant;
        }
        if (!byId[id])
            throw EngineFailure(Note("It gave a wrong answer in an earlier batch."));
        return byId[id];
    }
};

KeptEngines::KeptEngines(EngineSource engines) : state_(std::make_shared<State>()) {
    state_->engines = std::move(engines);
}

EngineSource KeptEngines::source() const {
    return {state_->engines.list, std::bind_front(&State::open, state_)};
}

void KeptEngines::keep(const std::shared_ptr<Engine>& engine) const {
    const std::scoped_lock lock(state_->mutex);
    state_->byId[engine->device().id] = engine;
}

void KeptEngines::learnFrom(const Summary& summary) const {
    const std::scoped_lock lock(state_->mutex);
    for (const DeviceShare& share : summary.devices) {
        if (share.state == DeviceState::Wrong)
            state_->byId[share.id] = nullptr;
        else if (share.state == DeviceState::Failed)
            std::erase_if(state_->byId, [&](const auto& kept) { return kept.first == share.id && kept.second; });
    }
}

} // namespace sigmill
