#include "formats/cms/pki.h"
#include "input/tool_folder.h"
#include "support/suite.h"

namespace sigmill::test::streams {

class ManifestsTest : public QObject {
    Q_OBJECT

    ToolFolder folder_;

    /// `manifest NAME...` lists those files of `repo`, and $to overrides its nextUpdate.
    void run(const QString& script) const {
        folder_.run(pkiFunctions + R"(
            manifest() {
                {
                    printf '%s\n' asn1=SEQUENCE:manifest [manifest] a=INTEGER:1 b=GENTIME:20200101000000Z \
                        c=GENTIME:${to:-29990101000000Z} d=OID:sha256 e=SEQUENCE:list [list]
                    for ((i = 1; i <= $#; i++)); do echo f$i=SEQUENCE:file$i; done
                    for ((i = 1; i <= $#; i++)); do
                        printf '%s\n' [file$i] a=IA5:${!i} b=FORMAT:HEX,BITSTRING:$(sha256sum repo/${!i} | cut -c-64)
                    done
                } > plan
                openssl asn1parse -genconf plan -noout -out content
                sign ee repo/ca.mft -in content -nodetach -econtent_type 1.2.840.113549.1.9.16.1.26
            }
            )" + script);
    }

private slots:
    void initTestCase() {
        run(R"(echo route > text; issue ca ca ca; issue ee ca leaf; issue child ca ca; issue next next ca; issue far next leaf
            mkdir whole; sign ee whole/a.roa -nodetach; openssl x509 -in child.pem -outform DER -out whole/child.cer)");
    }

    void aManifestIsHeldAgainstItsFolder_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("reason");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* name, const char* script, const char* reason, const char* words = "") {
            QTest::newRow(name) << script << reason << words;
        };
        row("whole", "", "valid");
        row("replaced", "sign ee repo/a.roa -nodetach", "mismatch", "a.roa does not have the hash");
        row("added", "sign ee repo/b.roa -nodetach", "mismatch", "b.roa is from this manifest's CA");
        row("an added certificate", "openssl x509 -in ee.pem -outform DER -out repo/b.cer", "mismatch", "b.cer");
        row("with another CA's certificate", "sign ee repo/b.roa -nodetach -certfile far.pem", "mismatch", "b.roa");
        row("another CA's", "sign far repo/b.roa -nodetach", "valid");
        row("the anchor", "openssl x509 -in ca.pem -outform DER -out repo/ca.cer", "valid");
        row("renamed", "mv repo/a.roa repo/b.roa", "valid");
        row("absent", "rm repo/a.roa", "valid", "not beside it: 1.");
        row("in another folder", "manifest a.roa child.cer ../text", "valid", "not beside it: 1.");
        row("stale", "to=20200102000000Z manifest a.roa child.cer", "expired", "to 2020-01-02");
        row("listed twice", "manifest a.roa child.cer a.roa", "malformed", "cannot be read");
    }
    void aManifestIsHeldAgainstItsFolder() {
        QFETCH(const QString, script);
        QFETCH(const QString, reason);
        QFETCH(const QString, words);
        run("rm -rf repo; cp -r whole repo; manifest a.roa child.cer\n" + script);
        const Outcome outcome = folder_.verify("repo/ca.mft", "ca.pem", {.chains = true});
        QCOMPARE(outcome.reasons(), "valid " + reason);
        QVERIFY2((outcome.detail(1) + outcome.remarks).contains(words), qPrintable(outcome.detail(1)));
        QCOMPARE(folder_.verify("repo/ca.mft", "ca.pem", {.strict = true, .chains = true}).failures.contains("beside"),
                 words.contains("beside"));
        QCOMPARE(folder_.verify("repo/ca.mft", "ca.pem", {.signaturesOnly = true, .chains = true}).reasons(),
                 "valid valid");
    }
};

SIGMILL_SUITE(ManifestsTest);

} // namespace sigmill::test::streams

#include "manifests_test.moc"
