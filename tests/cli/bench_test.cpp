#include "cli/desk.h"

namespace sigmill::test {

class BenchTest : public QObject {
    Q_OBJECT

    const QString briefBench = "sigmill bench --pool 100 --seconds 0.05 ";

    /// One line for each result, with the given members.
    static QStringList linesOf(const Ending& ending, const QStringList& members) {
        QStringList lines;
        for (const auto& result : ending.json()["results"].toArray()) {
            QStringList values;
            for (const QString& member : members)
                values << result.toObject()[member].toVariant().toString();
            lines << values.join(' ');
        }
        return lines;
    }

private slots:
    void everyCombinationIsMeasuredAndSaved() {
        Desk desk;
        SIGMILL_RUN(run, desk, 0,
                    briefBench + "--device openssl --bits 768 --scheme pss,fdh --key-count 2,each --stage memory " +
                        "--json --out saved.json");
        QCOMPARE(linesOf(run, {"scheme", "keys", "status"}),
                 (QStringList{"pss 2 ok", "pss 100 ok", "fdh 2 ok", "fdh 100 ok"}));
        QCOMPARE(run.json()["format"].toInt(), 1);
        QCOMPARE(desk.read("saved.json"), run.out);
    }

    void anOpenClDeviceHasThreeStages() {
        Desk desk;
        SIGMILL_RUN(run, desk, 0, briefBench + "--device opencl:0 --variant integer --bits 1024 --json");
        QCOMPARE(linesOf(run, {"stage", "variant", "status", "repeats"}),
                 (QStringList{"kernel integer ok 5", "memory integer ok 5", "file integer ok 5"}));
    }

    void aKeyThatADeviceLacksIsNoFailure() {
        Desk desk;
        SIGMILL_RUN(run, desk, 0, briefBench + "--device simd --bits 8200 --stage memory --json");
        QCOMPARE(linesOf(run, {"status", "per_second"}), QStringList{"unsupported 0"});
    }

    void theTableOwnsUpToASmallPool() {
        Desk desk;
        SIGMILL_RUN(run, desk, 0, briefBench + "--device openssl --bits 512 --stage memory");
        QVERIFY2(run.out.contains("small pool: 100"), run.account());
    }

    void wrongUsageNamesItsCause_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("cause");
        for (const auto& [options, cause] : {std::pair{"--device gpu", "no device called gpu"},
                                             {"--device simd --variant quick", "no variant called quick"},
                                             {"--device openssl --stage kernel", "nothing to measure"},
                                             {"--bits 2048,many", "--bits"},
                                             {"--out missing/saved.json", "missing/saved.json"}})
            QTest::newRow(options) << options << cause;
    }

    void wrongUsageNamesItsCause() {
        QFETCH(QString, options);
        QFETCH(QString, cause);
        Desk desk;
        SIGMILL_RUN(refused, desk, 2, briefBench + options);
        QVERIFY2(refused.err.contains(cause), refused.account());
    }
};

SIGMILL_SUITE(BenchTest);

} // namespace sigmill::test

#include "bench_test.moc"
