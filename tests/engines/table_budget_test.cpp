// What a device really allocates for tables of curve points, however many keys are busy.
#include "crypto/curves/curve_test_key.h"
#include "engines/opencl/curves/table_keeper.h"
#include "engines/opencl/families.h"
#include "probe/catalog.h"
#include "probe/platforms.h"
#include "support/suite.h"

namespace sigmill::test {

class TableBudgetTest : public QObject {
    Q_OBJECT

private slots:
    void aDeviceHoldsNoMoreThanItsShareUnderManyBusyKeys() {
        Catalog catalog({.prober = sigmillProgram()});
        SIGMILL_NEEDS(catalog.list().devices.front().isOpenCl(), "An OpenCL device");
        ListedDevice listed = catalog.locate("opencl:0");
        listed.device.memoryBytes = 64 << 20;
        opencl::Launcher launcher(openDriver(listed, {.cache = cacheFolder()}));
        const bool cpu = listed.device.kind == DeviceKind::Cpu;
        const auto config = opencl::KernelConfig::make(opencl::kernelVariant("curve"), 256, cpu).value();
        const auto kernels = opencl::kernelFamily(Family::Ecdsa).build(launcher, config, Scheme::Ecdsa, {});

        constexpr std::size_t manyKeys = 100'000;
        const CurveTestKeyFamily family(Curve::P256, 1);
        std::vector<KeyRef> keys(manyKeys);
        for (std::size_t index = 0; index < manyKeys; ++index)
            keys[index] = family.key(index).key();
        opencl::TableKeeper keeper(launcher);
        keeper.tables(kernels, {});
        std::vector<std::uint32_t> records(manyKeys, 1000);
        records.back() = 100'000'000;
        keeper.count(kernels, keys, records);
        QTRY_VERIFY_WITH_TIMEOUT(!keeper.tables(kernels, {})->plan().keys.empty(), 600'000);
        const auto set = keeper.tables(kernels, {});
        QVERIFY(set->plan().keys.size() > 1 && set->plan().keys.front().key == keys.back());
        QVERIFY(set->buffer().getInfo<CL_MEM_SIZE>() <= opencl::tableRoom(listed.device));
    }
};

SIGMILL_SUITE(TableBudgetTest);

} // namespace sigmill::test

#include "table_budget_test.moc"
