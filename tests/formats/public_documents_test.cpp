#include "files/source.h"
#include "input/tool_folder.h"
#include "support/suite.h"

namespace sigmill::test {

class PublicDocumentsTest : public QObject {
    Q_OBJECT

    static streams::Outcome read(const QString& name) {
        return streams::readPaths({publicData() / name.toStdString()}, {.signaturesOnly = true},
                                  {.wanted = 100, .threads = 2});
    }

    static QStringList invalidFiles(const streams::Outcome& outcome) {
        QStringList files;
        for (const streams::ReadRecord& record : outcome.records)
            if (verdictOf(record.reason) == Verdict::Invalid)
                files.append(QString::fromStdString(std::filesystem::path(record.source).filename().string()));
        return files;
    }

private slots:
    void init() { SIGMILL_NEEDS_PUBLIC_DATA(); }

    void eachNistCaseHasTheVerdictOfItsResult() {
        for (const char* name : {"nist/SigVer15_186-3.rsp", "nist/SigVerPSS_186-3.rsp", "nist/SigVer15EMTest.txt"}) {
            std::string results;
            const std::string file = Source(publicData() / name).readAll({});
            for (const QString& line : QString::fromStdString(file).split('\n').filter("Result = "))
                results += line.startsWith("Result = P") ? "valid " : "invalid ";
            std::string verdicts;
            for (const streams::ReadRecord& record : read(name).records)
                verdicts.append(sigmill::name(verdictOf(record.reason))).append(" ");
            QVERIFY(!results.empty());
            QVERIFY2(verdicts == results, name);
        }
    }

    void pkitsHasThreeBadSignatures() {
        const streams::Outcome outcome = read("pkits");
        QCOMPARE(tallyOf(outcome), "mismatch 1, not-rsa 6, signature-length 2, valid 569");
        QCOMPARE(invalidFiles(outcome),
                 QStringList({"BadSignedCACert.crt", "InvalidEESignatureTest3EE.crt", "BadCRLSignatureCACRL.crl"}));
    }

    void mozillasRootsSignThemselves() { QCOMPARE(tallyOf(read("ca-bundle/cacert.pem")), "valid 121"); }

    void curveCertificatesVerify() {
        QCOMPARE(tallyOf(read("curves/letsencrypt.pem")), "valid 31");
        QCOMPARE(tallyOf(read("curves/eddsa.pem")), "unknown-key 1, valid 2");
    }

    void eachEcdsaCaseOnOurCurvesHasTheVerdictOfItsResult() {
        QStringList expected;
        bool isOurs = false;
        for (const QString& line :
             QString::fromStdString(Source(publicData() / "curves/SigVer.rsp").readAll({})).split('\n')) {
            if (line.startsWith('['))
                isOurs = QStringList{"P-256", "P-384", "P-521"}.contains(line.mid(1, 5));
            else if (line.startsWith("Result = "))
                expected.append(!isOurs ? "not-rsa" : line.startsWith("Result = P") ? "valid" : "mismatch");
        }
        QCOMPARE(expected.count("valid"), 45);
        QCOMPARE(read("curves/SigVer.rsp").reasons(), expected.join(' '));
    }

    void anRsaPssKeyRefusesPkcs1() {
        const streams::Outcome outcome = read("x509-pss");
        QCOMPARE(tallyOf(outcome), "key-restriction 1, valid 6");
        QCOMPARE(invalidFiles(outcome), QStringList{"ee-pss-wrong1.5-cert.pem"});
    }

    void theRootZoneVerifiesAloneAndFromItsAnchor() {
        const ToolFolder folder;
        create_symlink(absolute(publicData()) / "dnssec/root-2017.zone", folder.path() / "root.zone");
        folder.run("grep -m 1 -P 'DNSKEY\\t257' root.zone >anchor");
        for (const char* keys : {"", "anchor"})
            QCOMPARE(tallyOf(folder.verify("root.zone", keys, {.signaturesOnly = true})), "valid 2950");
    }
};

SIGMILL_SUITE(PublicDocumentsTest);

} // namespace sigmill::test

#include "public_documents_test.moc"
