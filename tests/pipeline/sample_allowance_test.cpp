#include "pipeline/sample_allowance.h"
#include "support/suite.h"

namespace sigmill::test {

using pipeline::SampleAllowance;

class SampleAllowanceTest : public QObject {
    Q_OBJECT

    /// The seconds that go to the sample during `milliseconds` of other work.
    static double sampled(SampleAllowance& allowance, int milliseconds, double roundSeconds) {
        double seconds = 0;
        for (int parcel = 0; parcel < milliseconds; ++parcel)
            for (allowance.earn(1e-3); allowance.isLeft(); allowance.spend(roundSeconds))
                seconds += roundSeconds;
        return seconds;
    }

private slots:
    void theShareStaysUnderATenthWhateverARoundCosts() {
        SampleAllowance allowance;
        for (const double roundSeconds : {5e-5, 5e-3, 3e-4, 2e-2}) {
            const double share = sampled(allowance, 10'000, roundSeconds) / 10;
            QVERIFY2(share > 0.02 && share < 0.1, qPrintable(QString::number(roundSeconds)));
        }
    }

    void aPauseDuringARoundDoesNotStopTheSample() {
        SampleAllowance allowance;
        const double before = sampled(allowance, 1000, 3e-4);
        allowance.spend(3600);
        QVERIFY(sampled(allowance, 1000, 3e-4) > 0.9 * before);
    }

    void aLongWaitDoesNotTurnIntoALongCheck() {
        SampleAllowance allowance;
        allowance.earn(3600);
        QVERIFY(sampled(allowance, 1, 3e-4) < 0.02);
    }
};

SIGMILL_SUITE(SampleAllowanceTest);

} // namespace sigmill::test

#include "sample_allowance_test.moc"
