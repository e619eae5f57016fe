#include "gui/window/odd_device.h"

#include "work/verification.h"

#include <algorithm>
#include <condition_variable>

namespace sigmill::test {
namespace {

Device oddDevice() {
    return {.id = oddDeviceId, .name = "<b>Odd</b> & Co GPU 4090 Ti", .kind = DeviceKind::Gpu};
}

class OddEngine : public Engine {
public:
    explicit OddEngine(Oddity oddity) : oddity_(oddity) {}

    const Device& device() const override { return device_; }
    bool supports(Shape) const override { return true; }
    BatchHint batchHint(Shape) const override { return {100, 1}; }
    std::string variant(const Work&) const override { return "odd"; }

    void prepare(Shape, std::stop_token stop) override {
        if (oddity_ == Oddity::NeverPrepares)
            waitForStop(stop);
    }

    void verify(const Work&, ByteSpan accepted, std::stop_token) override {
        if (oddity_ == Oddity::Breaks)
            throw EngineFailure(Note("The cable came loose."));
        std::ranges::fill(accepted, 1);
    }

private:
    Device device_ = oddDevice();
    Oddity oddity_;
};

} // namespace

void waitForStop(const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait(lock, stop, [] { return false; });
    throw Stopped();
}

gui::Devices::Wiring withOddDevice(Oddity oddity) {
    return [oddity](const std::shared_ptr<Catalog>& catalog) {
        const EngineSource real = gui::enginesOf(catalog);
        return EngineSource{
            [real](std::stop_token stop) {
                DeviceList list = real.list(std::move(stop));
                list.devices.insert(list.devices.begin(), oddDevice());
                return list;
            },
            [=](const std::string& id, const std::string& variant, std::stop_token stop) -> std::shared_ptr<Engine> {
                return id == oddDeviceId ? std::make_shared<OddEngine>(oddity)
                                         : real.open(id, variant, std::move(stop));
            }};
    };
}

} // namespace sigmill::test
