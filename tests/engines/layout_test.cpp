#include "engines/conformance/trial.h"
#include "engines/opencl/curves/layout.h"
#include "engines/opencl/rsa/layout.h"
#include "support/suite.h"

namespace sigmill::test {

class LayoutTest : public QObject {
    Q_OBJECT

    std::mt19937_64 random_{testSeed()};

    std::size_t count() { return 1 + random_() % 700; }
    opencl::Layout randomLayout() {
        return {sizeClasses.at(random_() % sizeClasses.size()) / 32, count(), count(), count(), count(), count()};
    }

private slots:
    void whatTheKernelsLoadAsVectorsIsAligned() {
        for (int round = 0; round < 20000; ++round) {
            const opencl::Layout rsa = randomLayout();
            const opencl::CurveLayout curve{opencl::CurveSizes::of(factsOf(fastCurves.at(count() % 3)).bits), count(),
                                            count()};
            const std::size_t at = count();
            for (const std::size_t offset : {rsa.modulus(at), rsa.signature(at), rsa.keyConstants(at), rsa.table(at),
                                             2 * rsa.kind(at), curve.key(at), curve.record(at), curve.sizes.words})
                QCOMPARE(offset % 4, 0U);
        }
    }

    void theSectionsDoNotOverlap() {
        for (int round = 0; round < 2000; ++round) {
            const opencl::Layout layout = randomLayout();
            QVERIFY(std::ranges::is_sorted(std::array{
                opencl::headerWords, layout.kind(0), layout.kind(layout.kinds), layout.tileKinds(),
                layout.tileKinds() + layout.tiles, layout.recordKeys(), layout.recordKeys() + layout.records,
                layout.keyTables(), layout.keyTables() + layout.keys, layout.modulus(0), layout.modulus(layout.keys),
                layout.signature(0), layout.signature(layout.records), layout.digest(0)}));
        }
    }
};

SIGMILL_SUITE(LayoutTest);

} // namespace sigmill::test

#include "layout_test.moc"
