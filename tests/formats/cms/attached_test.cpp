// Time-stamps from `openssl ts`, and countersignatures, in a signer's unsigned attributes.
#include "crypto/der_writing.h"
#include "crypto/openssl_handle.h"
#include "formats/cms/pki.h"
#include "input/tool_folder.h"
#include "support/suite.h"
#include "syntax/asn1/cms.h"

#include <openssl/cms.h>

namespace sigmill::test::streams {

class AttachedTest : public QObject {
    Q_OBJECT

    static constexpr const char* timeStamp = "1.2.840.113549.1.9.16.2.14";
    static constexpr const char* countersignature = "1.2.840.113549.1.9.6";

    ToolFolder folder_;

    /// `stamp FILE [OPTION...]` prints the token that `tsa` gives for it.
    std::string run(const QString& script) const {
        return folder_.run(pkiFunctions + R"(
            stamp() {
                openssl ts -query -data "$@" -out query 2>/dev/null
                openssl ts -reply -config tsa.cnf -queryfile query -token_out -out token 2>/dev/null; cat token
            }
            )" + script);
    }
    static std::string signerOf(const std::string& message) {
        return std::string(asText(parseSignedData(asBytes(message)).signers.at(0).whole));
    }
    /// Also writes its signature to the file `signature`.
    std::string message(const QString& script = "sign author /dev/stdout -nodetach") const {
        std::string made = run(script);
        folder_.write("signature", asText(parseSigner(parseSignedData(asBytes(made)).signers.at(0)).signature));
        return made;
    }
    static std::string with(const std::string& message, const char* oid, const std::string& value) {
        const std::uint8_t* next = asBytes(message).data();
        const OpenSslHandle<CMS_ContentInfo, CMS_ContentInfo_free> cms(
            d2i_CMS_ContentInfo(nullptr, &next, static_cast<long>(message.size())));
        CMS_unsigned_add1_attr_by_txt(sk_CMS_SignerInfo_value(CMS_get0_SignerInfos(cms.get()), 0), oid, V_ASN1_SEQUENCE,
                                      value.data(), static_cast<int>(value.size()));
        Bytes der(static_cast<std::size_t>(i2d_CMS_ContentInfo(cms.get(), nullptr)));
        std::uint8_t* end = der.data();
        i2d_CMS_ContentInfo(cms.get(), &end);
        return std::string(asText(der));
    }
    Outcome verify(const std::string& content, const QString& keys, ReadOptions options = {}) const {
        folder_.write("input.p7m", content);
        return folder_.verify("input.p7m", keys, std::move(options));
    }

private slots:
    void initTestCase() {
        run(R"(echo 'pay 10' > text; echo 01 > serial
            issue root root ca; issue author root leaf; issue notary root leaf
            issue clocks clocks ca; issue clockca clocks ca; issue tsa clockca 'extendedKeyUsage=critical,timeStamping'
            printf '%s\n' '[tsa]' default_tsa=one '[one]' serial=serial signer_cert=tsa.pem signer_key=tsa.key \
                certs=clockca.pem signer_digest=sha256 default_policy=1.2.3 digests=sha256,sha512 > tsa.cnf)");
    }

    void aTimeStampNeedsItsAuthority_data() {
        QTest::addColumn<QString>("oid");
        QTest::newRow("RFC 3161") << timeStamp;
        QTest::newRow("Authenticode") << "1.3.6.1.4.1.311.3.3.1";
    }
    void aTimeStampNeedsItsAuthority() {
        QFETCH(const QString, oid);
        const std::string plain = message();
        const std::string stamped = with(plain, qPrintable(oid), run("stamp signature -cert -sha512"));
        run("openssl ts -verify -data signature -in token -token_in -CAfile clocks.pem 2>&1");
        QCOMPARE(verify(stamped, "").reasons(), "valid valid");
        QCOMPARE(verify(stamped, "").ids(), "author tsa");
        for (const bool chains : {false, true}) {
            const QString author = chains ? "root.pem" : "author.pem";
            const QString before = chains ? "valid valid" : "valid";
            const Outcome unknown = verify(stamped, author, {.chains = chains});
            QCOMPARE(unknown.reasons(), before + " unknown-key");
            QVERIFY(unknown.detail(unknown.records.size() - 1).startsWith("The time-stamping authority tsa is not"));
            // Each remedy that the detail names.
            QCOMPARE(verify(stamped, author + " tsa.pem", {.chains = chains}).reasons(), before + " valid");
            const Outcome ignored = verify(stamped, author, {.chains = chains, .ignoreUnsignedAttributes = true});
            QCOMPARE(ignored.reasons(), before);
            QVERIFY(ignored.remarks.contains("Unsigned attributes"));
        }
        QCOMPARE(verify(stamped, "root.pem clocks.pem", {.chains = true}).reasons(), "valid valid valid");
    }

    void aTimeStampWithoutCertificatesFindsThemElsewhere() {
        const std::string plain = message();
        const std::string stamped = with(plain, timeStamp, run("stamp signature"));
        QCOMPARE(verify(stamped, "author.pem").reasons(), "valid unknown-key");
        run("openssl pkey -in author.key -pubout -out author.pub");
        QVERIFY(verify(stamped, "author.pub").detail(1).startsWith("The time-stamping authority"));
        QCOMPARE(verify(stamped, "author.pem tsa.pem").reasons(), "valid valid");
        QCOMPARE(tallyOf(folder_.verify("input.p7m tsa.pem clockca.pem", "root.pem clocks.pem", {.chains = true})),
                 "valid 5");
    }

    void aWrongTimeStampIsNeverValid() {
        const std::string plain = message();
        const auto reasonOf = [&](const std::string& token, const char* oid = timeStamp) {
            return verify(with(plain, oid, token), "root.pem clocks.pem", {.chains = true}).reasons().section(' ', 2);
        };
        QCOMPARE(reasonOf(run("stamp text -cert")), "mismatch");
        std::string token = run("stamp signature -cert");
        QCOMPARE(reasonOf(token), "valid");
        QCOMPARE(reasonOf(token, "1.2.840.113549.1.9.16.2.48"), "unsupported");
        token.back() ^= 1;
        QCOMPARE(reasonOf(token), "mismatch");
        QCOMPARE(reasonOf(plain), "malformed");
        QCOMPARE(reasonOf(run("openssl crl2pkcs7 -nocrl -certfile tsa.pem -outform DER")), "malformed");

        const QString signAgain = "openssl cms -verify -noverify -inform DER -in token -out info 2>/dev/null\n"
                                  "sign %1 /dev/stdout -in info -nodetach -econtent_type 1.2.840.113549.1.9.16.1.4 ";
        QCOMPARE(reasonOf(run(signAgain.arg("notary") + "-cades")), "bad-path");
        QCOMPARE(reasonOf(run(signAgain.arg("tsa") + "-certfile clockca.pem")), "malformed");
        run("cp tsa.key old.key; issue old clockca 'extendedKeyUsage=critical,timeStamping' -days 0; sleep 1");
        QCOMPARE(reasonOf(run(signAgain.arg("old") + "-cades -certfile clockca.pem")), "expired");
    }

    void aTimeStampCoversNoFile() {
        run("stamp text -cert > app.p7s; openssl cms -verify -noverify -inform DER -in token -out app 2>/dev/null");
        QCOMPARE(folder_.verify("token", "tsa.pem").reasons(), "valid");
        QCOMPARE(folder_.verify("app.p7s", "tsa.pem").reasons(), "mismatch");
    }

    void aCountersignatureIsAboutTheSignature() {
        const std::string plain = message("sign author /dev/stdout -nodetach -certfile notary.pem");
        const auto countersigned = [&](const QString& options) {
            return with(plain, countersignature, signerOf(run("sign notary /dev/stdout " + options)));
        };
        for (const QString options : {"", "-noattr", "-keyid"}) {
            const std::string right = countersigned("-in signature " + options);
            QCOMPARE(verify(right, "author.pem notary.pem").reasons(), "valid valid");
            QCOMPARE(tallyOf(verify(right, "root.pem", {.chains = true})), "valid 4");
            QVERIFY(verify(right, "author.pem").detail(1).startsWith("The countersigner notary is not loaded"));
            QCOMPARE(verify(countersigned(options), "author.pem notary.pem").reasons(), "valid mismatch");
        }

        const std::string first = message("sign notary /dev/stdout -in signature");
        const std::string twice = with(first, countersignature, signerOf(run("sign author /dev/stdout -in signature")));
        const Outcome nested = verify(with(plain, countersignature, signerOf(twice)), "author.pem notary.pem");
        QCOMPARE(nested.reasons(), "valid valid valid");
        QCOMPARE(nested.ids(), "author notary author");
    }

    /// OpenSSL cannot write these, which is how RFC 5652, 11.4 has them.
    void onlyACountersignatureMayLackItsType() {
        const std::string plain = message("sign author /dev/stdout -nodetach -certfile notary.pem");
        const auto element = [](std::uint8_t tag, const std::string& content) {
            return std::string(asText(derElement(tag, asBytes(content))));
        };
        const std::string attribute =
            element(0x30, "\x06\x09\x2a\x86\x48\x86\xf7\x0d\x01\x09\x04" +
                              element(0x31, element(0x04, run("openssl dgst -sha256 -binary signature"))));
        folder_.write("attributes", element(0x31, attribute));
        const std::string model = signerOf(run("sign notary /dev/stdout -noattr"));
        DerReader fields = DerReader(asBytes(model)).enter();
        std::string signer;
        for (int place = 0; place < 4; ++place)
            signer += (place == 3 ? element(0xa0, attribute) : "") + std::string(asText(fields.take().whole));
        signer += element(0x04, run("openssl dgst -sha256 -sign notary.key attributes"));
        QCOMPARE(verify(with(plain, countersignature, element(0x30, signer)), "author.pem notary.pem").reasons(),
                 "valid valid");
        QCOMPARE(verify(run("sign notary /dev/stdout -nodetach -noattr -in attributes"), "notary.pem").reasons(),
                 "mismatch");
    }

    void aSecondSignatureIsAMessage() {
        const std::string both = with(message(), "1.3.6.1.4.1.311.2.4.1", run("sign notary /dev/stdout -nodetach"));
        QCOMPARE(verify(both, "author.pem").reasons(), "valid unknown-key");
        QCOMPARE(tallyOf(verify(both, "root.pem", {.chains = true})), "valid 4");
    }
};

SIGMILL_SUITE(AttachedTest);

} // namespace sigmill::test::streams

#include "attached_test.moc"
