// A run that can start over looks for CRLs only where they are likely, and must still end as if it had read all first.
#include "engines/openssl/openssl_engine.h"
#include "formats/x509/hierarchy.h"
#include "input/tool_folder.h"
#include "run/run.h"
#include "support/suite.h"

namespace sigmill::test::streams {

class LateCrlTest : public QObject {
    Q_OBJECT

    ToolFolder folder_;
    Party ca_ = certify({.name = "ca", .extensions = caExtensions});
    /// Text that makes a file large, and costs no verification.
    std::string gap_ = "Gap:" + std::string(600'000, '\n');
    std::string listed_ = pemOf(certify({.name = "listed", .serial = 7}, &ca_).der());
    std::string other_ = pemOf(certify({.name = "other", .serial = 8}, &ca_).der());
    int jobs_ = 0;

    Summary verify(RunSpec spec) {
        spec.signatures = {folder_.path() / "in"};
        spec.keys = {folder_.path() / "ca"};
        spec.reading.now = hierarchyTime;
        spec.job.devices = {"openssl"};
        jobs_ = 0;
        return summaryOf(std::move(spec), {[](const std::stop_token&) { return DeviceList(); },
                                           [this](const auto&...) { return ++jobs_, makeOpenSslEngine(); }});
    }

private slots:
    void initTestCase() {
        folder_.write("ca", pemOf(ca_.der()));
        folder_.write("rollover", pemOf(certify({.name = "ca", .serial = 7}, &ca_).der()));
        folder_.write("stranger", pemOf(certify({.name = "stranger", .serial = 7}).der()));
        folder_.write("crl", pemOf(issueCrl({.entries = {{7}}}, ca_), "X509 CRL"));
        folder_.run("openssl crl2pkcs7 -in crl -out bundle");
    }

    void aCrlThatCannotReachACertificateFailsTheRun_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<bool>("fails");
        QTest::newRow("out of an archive") << "cp listed in; tar cf in/a.tar crl" << true;
        QTest::newRow("into an archive") << "cp crl in; tar cf in/a.tar listed" << true;
        QTest::newRow("into an earlier archive") << "tar cf in/a.tar listed; tar cf in/b.tar crl" << true;
        QTest::newRow("of a self-issued certificate") << "cp crl in; tar cf in/a.tar rollover" << true;
        QTest::newRow("each has it") << "cp crl listed in; tar cf in/a.tar crl listed" << false;
        QTest::newRow("no such issuer") << "cp crl listed in; tar cf in/a.tar stranger" << false;
    }
    void aCrlThatCannotReachACertificateFailsTheRun() {
        QFETCH(const QString, script);
        QFETCH(const bool, fails);
        folder_.write("listed", listed_);
        folder_.run("rm -rf in; mkdir in; " + script);
        const Summary summary = verify({});
        QCOMPARE(summary.inputFailures.size(), fails ? 1U : 0U);
        QCOMPARE(summary.counts.of(Reason::Revoked) == 0, fails);

        folder_.run("cp ca bare; cat crl >> ca");
        const Summary remedied = verify({});
        folder_.run("mv bare ca");
        QVERIFY(remedied.inputFailures.empty() && remedied.counts.of(Reason::Revoked) > 0);
    }

    void startingOverForgetsNoWrongAnswer() {
        folder_.write("half", listed_ + gap_ + other_);
        folder_.run("rm -rf in; mkdir in; cat half crl half > in/a");
        jobs_ = 0;
        const auto wrongAtFirst = [this](const std::string& id, const auto&...) {
            if (id == "simd" && ++jobs_ == 1)
                throw WrongAnswer(Note("It failed its self-test."));
            return makeOpenSslEngine();
        };
        const Summary summary = summaryOf({.signatures = {folder_.path() / "in"},
                                           .keys = {folder_.path() / "ca"},
                                           .reading = {.now = hierarchyTime},
                                           .job = {.devices = {"simd"}}},
                                          {[](const std::stop_token&) { return DeviceList(); }, wrongAtFirst});
        QCOMPARE(jobs_, 2);
        QVERIFY(summary.wrongAnswer && summary.warnings.at(0).english().ends_with("It failed its self-test."));
    }

    void aCrlCountsWhereverItStands_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<int>("jobs");
        QTest::newRow("in its own file") << "cat half half > in/a; cp crl in/b" << 1;
        QTest::newRow("at the start") << "cat crl half half > in/a" << 1;
        QTest::newRow("at the end") << "cat half half crl > in/a" << 1;
        QTest::newRow("in the middle") << "cat half crl half > in/a" << 2;
        QTest::newRow("in a bundle") << "cat half bundle half > in/a" << 2;
    }
    void aCrlCountsWhereverItStands() {
        QFETCH(const QString, script);
        QFETCH(const int, jobs);
        folder_.write("half", listed_ + gap_ + other_);
        folder_.run("rm -rf in; mkdir in; " + script);
        const auto revoked = [](const Summary& summary) { return summary.counts.of(Reason::Revoked); };

        // The rows' draft lies among the input when that is listed again.
        const Summary summary = verify({.out = folder_.path() / "in/rows.csv", .save = folder_.path() / "saved"});
        QCOMPARE(jobs_, jobs);
        QCOMPARE(revoked(summary), 2U);
        QCOMPARE(summary.counts.records(), 5U);
        const std::string rows = folder_.run("cat in/rows.csv; rm in/rows.csv");

        verify({.out = folder_.path() / "rows.csv", .list = std::make_shared<RecordList>()});
        QCOMPARE(jobs_, 1);
        QCOMPARE(rows, folder_.run("cat rows.csv"));
        QCOMPARE(revoked(verify({.reading = {.shard = {1, 2}}})) + revoked(verify({.reading = {.shard = {2, 2}}})), 2U);
    }
};

SIGMILL_SUITE(LateCrlTest);

} // namespace sigmill::test::streams

#include "late_crl_test.moc"
