#include "cli/desk.h"

#include <QDateTime>
#include <QRegularExpression>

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
    void ownFilesAreTimedOnEachDevice() {
        Desk desk;
        SIGMILL_RUN(made, desk, 0, "sigmill generate --out . --format jwt --count 120 --bits 1024 --invalid 0.1");
        const QString bench = "sigmill bench --seconds 0.05 --device openssl --keys keys.jwks ";
        SIGMILL_RUN(run, desk, 0, bench + "--json signatures.jwt");
        QCOMPARE(linesOf(run, {"input", "pool", "stage", "status", "repeats"}),
                 QStringList{"signatures.jwt 120 file ok 5"});
        QVERIFY(linesOf(run, {"per_second"}).at(0).toDouble() > 0);
        for (const auto& [arguments, cause] : {std::pair{"--bits 1024 signatures.jwt", "describe test signatures"},
                                               {"", "Name the files"},
                                               {"- < signatures.jwt", "cannot be a pipe"},
                                               {"expected.txt", "expected.txt"},
                                               {"--format jwt expected.txt", "nothing to measure"},
                                               {"signatures.jwt --out signatures.jwt", "one of the files to read"}}) {
            SIGMILL_RUN(refused, desk, 2, bench + arguments);
            QVERIFY2(refused.err.contains(cause), refused.account());
        }
    }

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

    void realisticResultsNameTheirMachineAndDate() {
        SIGMILL_NEEDS_SIMD();
        Desk desk;
        SIGMILL_RUN(run, desk, 0,
                    briefBench + "--device simd --realistic --machine 'Rack 7' --bits 1024 --key-count 2,each " +
                        "--stage file --json");
        QCOMPARE(linesOf(run, {"realistic", "status"}), QStringList(2, "true ok"));
        QCOMPARE(run.json().value("host")["name"], "Rack 7");
        const QDateTime date = QDateTime::fromString(linesOf(run, {"date"}).front(), Qt::ISODate);
        QVERIFY(date.isValid() && date <= QDateTime::currentDateTimeUtc());
    }

    void eachAlgorithmIsMeasuredOnceUnderFewKeysAndNewOnes() {
        Desk desk;
        SIGMILL_RUN(run, desk, 0,
                    briefBench +
                        "--device openssl --algorithm p256,rsa,ed25519 --bits 512,768 --key-count 2,each --json");
        QStringList expected;
        for (const char* workload : {"p256 256 ecdsa", "rsa 512 pkcs1", "rsa 768 pkcs1", "ed25519 255 eddsa"})
            for (const char* way : {" 2 memory ok", " 2 file ok", " 100 memory ok", " 100 file ok"})
                expected << QString(workload) + way;
        QCOMPARE(linesOf(run, {"algorithm", "bits", "scheme", "keys", "stage", "status"}), expected);
    }

    void openSslsRateForTheSameAlgorithmStandsBesideAResult() {
        SIGMILL_NEEDS_SIMD();
        Desk desk;
        SIGMILL_RUN(run, desk, 0, briefBench + "--device simd --device openssl --algorithm rsa,p256 --stage memory");
        for (const QString algorithm : {"rsa", "p256"}) {
            const auto rates = [&](const QString& device) {
                const QStringList lines =
                    run.out.split('\n').filter(QRegularExpression('^' + device + " +" + algorithm));
                return lines.isEmpty() ? QStringList()
                                       : lines.back().section("memory", 1).split("  ", Qt::SkipEmptyParts);
            };
            QVERIFY2(run.out.contains("Speed-up") && !rates("openssl").isEmpty(), run.account());
            QCOMPARE(rates("simd").value(1).trimmed(), rates("openssl").front().trimmed());
        }
    }

    void anOpenClDeviceHasThreeStages() {
        SIGMILL_NEEDS_OPENCL();
        Desk desk;
        SIGMILL_RUN(run, desk, 0, briefBench + "--device opencl:0 --variant integer --bits 1024 --json");
        QCOMPARE(linesOf(run, {"stage", "variant", "status", "repeats"}),
                 (QStringList{"kernel integer ok 5", "memory integer ok 5", "file integer ok 5"}));
    }

    void aKeyThatADeviceLacksIsNoFailure() {
        SIGMILL_NEEDS_SIMD();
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
                                             {"--device openssl --variant quick", "no variant called quick"},
                                             {"--device openssl --stage kernel", "nothing to measure"},
                                             {"--bits 2048,many", "--bits"},
                                             {"--algorithm p521", "--algorithm"},
                                             {"--algorithm p256 --bits 3072", "only to --algorithm rsa"},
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
