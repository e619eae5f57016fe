#include "formats/x509/hierarchy.h"
#include "input/tool_folder.h"
#include "support/suite.h"

#include <openssl/cms.h>
#include <sys/stat.h>

#include <fstream>
#include <thread>

namespace sigmill::test::streams {

class RevocationTest : public QObject {
    Q_OBJECT

    ToolFolder folder_;
    Party root_ = certify({.name = "root", .extensions = caExtensions});
    Party ca_ = certify({.name = "ca", .serial = 2, .extensions = caExtensions}, &root_);
    Party leaf_ = certify({.name = "leaf", .serial = 7}, &ca_);

    Outcome verify(const QString& names, const QString& keys, ReadOptions options = {}) const {
        options.now = hierarchyTime;
        return folder_.verify(names, keys, options);
    }
    void writeCrl(const char* name, const CrlPlan& plan, const Party& issuer) const {
        folder_.write(name, pemOf(issueCrl(plan, issuer), "X509 CRL"));
    }
    static std::string messageOf(const Party& signer, unsigned flags = 0, const std::string& crl = {}) {
        const OpenSslHandle<BIO, BIO_free> text(BIO_new_mem_buf("text", 4));
        const OpenSslHandle<CMS_ContentInfo, CMS_ContentInfo_free> cms(
            CMS_sign(signer.certificate.get(), signer.key.get(), nullptr, text.get(), flags));
        if (!crl.empty())
            CMS_add1_crl(cms.get(), decodeCrl(asBytes(crl)).get());
        Bytes der(static_cast<std::size_t>(i2d_CMS_ContentInfo(cms.get(), nullptr)));
        std::uint8_t* end = der.data();
        i2d_CMS_ContentInfo(cms.get(), &end);
        return std::string(asText(der));
    }

private slots:
    void initTestCase() {
        for (const Party& party : {root_, ca_, leaf_})
            folder_.write(party.name, pemOf(party.der()));
        writeCrl("listing", {.entries = {{7}}}, ca_);
        writeCrl("empty", {}, ca_);
        folder_.run("openssl x509 -in ca -pubkey -noout > ca.pub");
    }

    void aListedCertificateIsRevokedWhereverItsCrlIs() {
        QCOMPARE(verify("leaf listing", "ca").reasons(), "revoked valid");
        QCOMPARE(verify("leaf listing", "ca.pub").reasons(), "revoked valid");
        QCOMPARE(verify("leaf", "ca listing").reasons(), "revoked");
        QCOMPARE(verify("leaf listing ca root", "").reasons(), "revoked valid valid valid");
        QCOMPARE(verify("leaf listing ca", "root", {.chains = true}).reasons(), "revoked valid valid");
        QCOMPARE(verify("leaf ca", "root listing", {.chains = true}).reasons(), "revoked valid");
        QCOMPARE(verify("leaf listing", "ca", {.shard = {1, 2}}).reasons(), "revoked");
        QCOMPARE(verify("leaf listing", "ca", {.signaturesOnly = true}).reasons(), "valid valid");
        QCOMPARE(
            verify("leaf listing", "ca").detail(0),
            "The certificate was revoked on 2027-01-09T08:00:01Z, by the CRL that ca issued on 2027-01-10T08:00:01Z.");
    }

    void issuersWithoutACrlAreCounted() {
        QVERIFY(verify("leaf leaf ca root", "ca root").remarks.contains("unknown: 2."));
        QVERIFY(verify("leaf ca empty", "ca root").remarks.contains("unknown: 1."));
        QVERIFY(!verify("leaf empty", "ca").remarks.contains("unknown"));
    }

    void onlyItsOwnIssuerRevokesIt() {
        const Party namesake = certify({.name = "ca", .extensions = caExtensions});
        folder_.write("namesake", namesake.der());
        writeCrl("foreign", {.entries = {{7}}}, namesake);
        QCOMPARE(verify("leaf foreign", "ca").reasons(), "valid unknown-key");
        QCOMPARE(verify("leaf foreign", "ca namesake").reasons(), "valid valid");
        writeCrl("foreign", {.entries = {{7}}}, {"ca", root_.key, root_.certificate});
        QCOMPARE(verify("leaf foreign", "ca root").reasons(), "valid valid");
    }

    void onlyAHoldCanBeLifted() {
        writeCrl("hold", {.entries = {{7, 6}}}, ca_);
        writeCrl("removal", {.entries = {{7, 8}}, .number = 2, .base = 1, .from = -2}, ca_);
        writeCrl("later", {.number = 2, .from = -2}, ca_);
        QCOMPARE(verify("leaf", "ca hold").reasons(), "revoked");
        for (const QString newer : {"removal", "later"}) {
            QCOMPARE(verify("leaf", "ca hold " + newer).reasons(), "valid");
            QCOMPARE(verify("leaf", "ca listing " + newer).reasons(), "revoked");
        }
    }

    void aCertificateIsNotRevokedBeforeItsDate() {
        writeCrl("old", {.from = -9}, ca_);
        QCOMPARE(verify("leaf", "ca old listing", {.at = hierarchyTime - 8 * std::int64_t{86400}}).reasons(), "valid");
    }

    void aLoadedCrlThatIsOfNoUseFailsTheRun() {
        writeCrl("stale", {.to = -1}, ca_);
        writeCrl("forged", {}, {"ca", root_.key, ca_.certificate});
        for (const QString crl : {"stale", "forged"}) {
            QCOMPARE(verify("leaf", "ca " + crl).reasons(), "valid FAILED");
            QCOMPARE(verify("leaf", "ca empty " + crl).reasons(), "valid");
            QCOMPARE(verify("leaf", "ca " + crl, {.chains = true}).reasons(), "bad-path");
        }
    }

    void aLoadedCrlThatCannotBeReadFailsTheRun() {
        for (const QString damage :
             {"head -c 200 listing > keys/a", "openssl crl -in listing -outform DER | head -c -9 > keys/a",
              "sed '3s/./!/' listing >> keys/ca", "echo '<html>Not found</html>' > keys/CA.CRL", ": > keys/crl.pem"}) {
            folder_.run("rm -rf keys; mkdir keys; cp ca keys; echo 1 > keys/crlnumber");
            QCOMPARE(verify("leaf", "keys").reasons(), "valid");
            folder_.run(damage);
            QCOMPARE(verify("leaf", "keys").reasons() + damage, "valid FAILED" + damage);
            QCOMPARE(verify("leaf", "keys", {.signaturesOnly = true}).reasons(), "valid");
        }
    }

    void aLoadedSignerEscapesNoLoadedCrl() {
        folder_.write("bare", messageOf(leaf_, CMS_NOCERTS));
        writeCrl("stale", {.to = -1}, ca_);
        for (const bool chains : {false, true}) {
            QCOMPARE(verify("bare", "leaf listing", {.chains = chains}).reasons(), "valid FAILED");
            QCOMPARE(verify("bare", "leaf ca empty", {.chains = chains}).reasons(), "valid");
            QCOMPARE(verify("bare", "leaf ca listing", {.chains = chains}).reasons(), "revoked");
            QCOMPARE(verify("bare", "leaf ca stale", {.chains = chains}).reasons(), "valid FAILED");
        }
    }

    void aLoadedSignerCannotPointToAnotherCertificate() {
        const Party alias = certify({.name = "alias", .key = leaf_.key, .serial = 8});
        folder_.write("alias", alias.der());
        folder_.write("aliased", messageOf(alias, CMS_NOCERTS));
        QCOMPARE(verify("aliased alias", "leaf ca listing", {.chains = true}).reasons(), "revoked bad-path");
        QCOMPARE(verify("aliased alias", "leaf ca", {.chains = true}).ids(), "leaf alias");
    }

    void theCertificateOfAJwkIsLoadedWithIt() {
        folder_.write("jwk", R"({"x5c": [")" + toBase64(asBytes(leaf_.der())) + R"("]})");
        for (const unsigned flags : {0U, unsigned{CMS_NOCERTS}}) {
            folder_.write("signed", messageOf(leaf_, flags));
            QCOMPARE(verify("signed", "jwk").reasons(), "valid");
            QCOMPARE(verify("signed", "jwk ca listing").reasons(), "revoked");
        }
    }

    void anotherIssuerRevokesOnlyWhatNamesIt() {
        const Party proxy = certify({.name = "proxy", .serial = 3, .extensions = {"keyUsage=cRLSign"}}, &root_);
        folder_.write("proxy", proxy.der());
        folder_.write(
            "naming",
            certify({.name = "naming", .serial = 7, .extensions = {"crlDistributionPoints=byProxy"}}, &ca_).der());
        writeCrl("indirect",
                 {.entries = {{7, 1, "ca"}}, .extensions = {"issuingDistributionPoint=critical,indirectCRL:TRUE"}},
                 proxy);
        QCOMPARE(verify("naming leaf indirect", "ca proxy").reasons(), "revoked valid valid");
        QCOMPARE(verify("naming leaf indirect ca proxy", "root", {.chains = true}).reasons(),
                 "revoked valid valid valid valid");
        folder_.run("tar cf naming.tar naming");
        QCOMPARE(verify("naming.tar indirect", "ca proxy").reasons(), "valid valid FAILED");
        QCOMPARE(verify("naming.tar indirect", "ca proxy indirect").reasons(), "valid revoked");
        folder_.write("below", certify({.name = "below"}, &proxy).der());
        QCOMPARE(verify("below proxy", "root", {.chains = true}).reasons(), "bad-path valid");
    }

    void allBelowARevokedCaHasNoKey() {
        writeCrl("above", {.entries = {{2}}}, root_);
        QCOMPARE(verify("leaf empty ca above", "root", {.chains = true}).reasons(),
                 "unknown-key unknown-key revoked valid");
        const Outcome loaded = verify("leaf", "root ca above", {.chains = true});
        QCOMPARE(loaded.reasons(), "unknown-key");
        QVERIFY(loaded.detail(0).contains("was revoked on"));
    }

    void aCrlInAMessageUnderAnotherLabelIsNeverMissed() {
        const std::string der = messageOf(ca_, 0, issueCrl({.entries = {{7}}}, ca_));
        folder_.write("message", pemOf(der, "CMS"));
        QCOMPARE(verify("leaf message", "ca").reasons(), "revoked valid");
        folder_.write("message", pemOf(der));
        QCOMPARE(verify("leaf message", "ca").reasons(), "valid unsupported valid");
    }

    void aCrlInAPipeIsNeverMissed_data() {
        QTest::addColumn<int>("mebibytes");
        QTest::addColumn<QString>("expected");
        QTest::newRow("short") << 0 << "revoked revoked valid";
        QTest::newRow("long") << 34 << "valid valid unsupported";
    }
    void aCrlInAPipeIsNeverMissed() {
        QFETCH(int, mebibytes);
        QFETCH(QString, expected);
        const std::string gap(std::size_t{1} << 20, '\n');
        std::string content = pemOf(leaf_.der());
        for (int count = 0; count < mebibytes; ++count)
            content.append("Gap:").append(gap);
        content += pemOf(leaf_.der()) + pemOf(issueCrl({.entries = {{7}}}, ca_), "X509 CRL");
        const std::filesystem::path pipe = folder_.path() / QTest::currentDataTag();
        QVERIFY(mkfifo(pipe.c_str(), 0600) == 0);
        const std::jthread writer([&] { std::ofstream(pipe) << content; });
        QCOMPARE(verify(QTest::currentDataTag(), "ca").reasons(), expected);
    }
};

SIGMILL_SUITE(RevocationTest);

} // namespace sigmill::test::streams

#include "revocation_test.moc"
