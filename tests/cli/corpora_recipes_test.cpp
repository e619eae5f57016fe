// Runs the recipes of docs/certificates.md as the page has them, and `--at` through the real program.
#include "cli/desk.h"
#include "formats/cms/pki.h"

namespace sigmill::test {

class CorporaRecipesTest : public QObject {
    Q_OBJECT

    Desk desk_;

private slots:
    void initTestCase() {
        SIGMILL_RUN(made, desk_, 0,
                    pkiFunctions + R"(set -e; mkdir release repository; echo app | tee text > release/app.tar
            for name in root mid signer; do openssl genrsa -out $name.key 2048; done
            issue root root ca; issue mid root ca; issue signer mid leaf; cat signer.pem mid.pem > fullchain.pem
            for name in root mid; do openssl x509 -in $name.pem -outform DER -out repository/$name.cer; done
            sign signer repository/a.roa -nodetach -keyid -econtent_type 1.2.840.113549.1.9.16.1.24
            { printf 'rsync://example.org/root.cer\n\n'; openssl pkey -in root.key -pubout | grep -v ^-; } > ripe.tal)");
    }

    void eachRecipePasses_data() {
        QTest::addColumn<QString>("tally");
        QTest::newRow("CMS and PKCS#7") << "1 valid";
        QTest::newRow("Chains") << "2 valid";
        QTest::newRow("RPKI") << "4 valid";
    }
    void eachRecipePasses() {
        QFETCH(QString, tally);
        SIGMILL_RUN(run, desk_, 0, recipeIn("certificates.md", QTest::currentDataTag()).trimmed() + " --json");
        QCOMPARE(tallyOf(run.json()), tally);
        QCOMPARE(run.json()["self_keyed"].toInt(-1), 0);
    }

    void aSignerFallsWithItsCertificate() {
        SIGMILL_RUN(run, desk_, 1,
                    "sigmill verify --keys ripe.tal --chains --explain --out - repository/a.roa repository/root.cer");
        QCOMPARE(run.out.count(",error,unknown-key,"), 2);
        QVERIFY(run.out.contains("that brings the signer's key is not valid"));
    }

    void aPeriodIsNoDisagreementAndNeedsNoDiagnosis() {
        for (const auto& [time, tally] : {std::pair("2000-01-01", "2 invalid; 2 not-yet-valid"),
                                          std::pair("2999-01-01T00:00:00+01:00", "2 invalid; 2 expired")}) {
            SIGMILL_RUN(run, desk_, 1,
                        QString("sigmill verify --json --explain --cross-check all root.pem mid.pem --at ") + time);
            QCOMPARE(tallyOf(run.json()), tally);
        }
    }

    void aTimeIsRefusedWithoutAZoneOrWithAPack() {
        SIGMILL_RUN(local, desk_, 2, "sigmill verify --at 2026-01-31T12:00:00 root.pem");
        QVERIFY(local.err.contains("2026-01-31T12:00:00Z"));
        SIGMILL_RUN(packed, desk_, 2,
                    "sigmill pack --signatures-only --out p root.pem && sigmill verify --at now root.pem p --out -");
        QVERIFY2(packed.err.contains("--at cannot be used"), packed.account());
    }
};

SIGMILL_SUITE(CorporaRecipesTest);

} // namespace sigmill::test

#include "corpora_recipes_test.moc"
