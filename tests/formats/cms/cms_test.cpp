// CMS as OpenSSL signs it, changed in many ways, with OpenSSL's verification as the oracle.
#include "crypto/openssl_handle.h"
#include "formats/cms/pki.h"
#include "input/samples.h"
#include "input/tool_folder.h"
#include "support/suite.h"
#include "syntax/asn1/cms.h"
#include "syntax/asn1/openssl_objects.h"

#include <openssl/cms.h>
#include <openssl/err.h>

#include <random>

namespace sigmill::test::streams {

class CmsTest : public QObject {
    Q_OBJECT

    ToolFolder folder_;

    std::string run(const QString& script) const { return folder_.run(pkiFunctions + script); }
    QString reasons(const QString& names, const QString& keys = {}, bool chains = false) const {
        return folder_.verify(names, keys, {.chains = chains}).reasons();
    }
    static bool isAllValid(const QString& reasons) {
        return !reasons.isEmpty() && QString(reasons).remove(' ') == QString("valid").repeated(reasons.count(' ') + 1);
    }

    /// As `openssl cms -verify -binary -CAfile root.pem`, without a process for each call.
    bool openSslVerifies(const std::string& message) const {
        const std::uint8_t* next = asBytes(message).data();
        const OpenSslHandle<CMS_ContentInfo, CMS_ContentInfo_free> cms(
            d2i_CMS_ContentInfo(nullptr, &next, static_cast<long>(message.size())));
        const OpenSslHandle<X509_STORE, X509_STORE_free> roots(X509_STORE_new());
        X509_STORE_load_file(roots.get(), (folder_.path() / "root.pem").string().c_str());
        const bool verifies = cms && CMS_verify(cms.get(), nullptr, roots.get(), nullptr, nullptr, CMS_BINARY) == 1;
        ERR_clear_error();
        return verifies;
    }

    /// As `openssl cms -verify -binary -noverify -certfile NAME.pem`.
    static bool openSslVerifiesUnder(X509* signer, const std::string& message) {
        const std::uint8_t* next = asBytes(message).data();
        const OpenSslHandle<CMS_ContentInfo, CMS_ContentInfo_free> cms(
            d2i_CMS_ContentInfo(nullptr, &next, static_cast<long>(message.size())));
        STACK_OF(X509)* certificates = sk_X509_new_null();
        sk_X509_push(certificates, signer);
        const bool verifies = cms && CMS_verify(cms.get(), certificates, nullptr, nullptr, nullptr,
                                                CMS_BINARY | CMS_NO_SIGNER_CERT_VERIFY) == 1;
        sk_X509_free(certificates);
        ERR_clear_error();
        return verifies;
    }

    static std::string mutated(std::string message, std::mt19937& random) {
        for (auto count = 1 + random() % 8 / 7; count > 0; --count) {
            // The headers at the start decide what the rest is taken for.
            const std::size_t at = random() % (random() % 4 == 0 ? 70 : message.size());
            const auto byte = static_cast<char>(random());
            switch (random() % 8) {
            case 0:
                message.erase(at, 1 + random() % (random() % 2 == 0 ? 4 : message.size() / 3));
                break;
            case 1:
                message.insert(at, 1, byte);
                break;
            case 2:
            case 3:
                message[at] = byte;
                break;
            default:
                message[at] = static_cast<char>(message[at] ^ 1 << random() % 8);
            }
        }
        return message;
    }

    static std::string element(char tag, const std::string& content) {
        const auto size = content.size();
        return std::string{tag, '\x82', static_cast<char>(size >> 8), static_cast<char>(size)} + content;
    }
    static std::string sha256Identifier() { return element('\x30', "\x06\x09\x60\x86\x48\x01\x65\x03\x04\x02\x01"); }
    /// A SignedData of plain data, from the elements of its lists.
    static std::string assembled(const std::string& content, const std::string& certificates,
                                 const std::string& signers, const std::string& digests = sha256Identifier()) {
        const std::string pkcs7 = "\x06\x09\x2a\x86\x48\x86\xf7\x0d\x01\x07";
        const std::string fields = "\x02\x01\x01" + element('\x31', digests) +
                                   element('\x30', pkcs7 + '\x01' + element('\xa0', element('\x04', content))) +
                                   element('\xa0', certificates) + element('\x31', signers);
        return element('\x30', pkcs7 + '\x02' + element('\xa0', element('\x30', fields)));
    }
    std::string derOf(const QString& name) const { return run("openssl x509 -outform DER -in " + name + ".pem"); }
    std::string signerOf(const QString& options) const {
        const std::string message = run("sign rsa /dev/stdout -nodetach " + options);
        return std::string(asText(parseSignedData(asBytes(message)).signers.at(0).whole));
    }

private slots:
    void initTestCase() {
        run(R"(printf 'pay 10\n' > text; openssl genrsa -out rsa.key 1024; openssl genrsa -out other.key 1024
            issue root root ca; issue rsa root leaf -set_serial 77; issue ec root leaf; issue other root leaf
            openssl pkey -in rsa.key -pubout -out rsa.pub)");
    }

    void whatOpenSslSignsIsValidUntilItsContentChanges_data() {
        QTest::addColumn<QString>("signer");
        for (const char* options : {"", "-noattr", "-keyid", "-cades", "-md sha1", "-md sha3-256", "-md sha512 -cades",
                                    "-stream", "-stream -noattr", "-keyopt rsa_padding_mode:pss", "-nocerts",
                                    "-nocerts -keyid", "-certfile root.pem", "-econtent_type 1.2.3"})
            QTest::newRow(options) << "rsa";
        for (const char* options : {"-md sha256", "-md sha384 -noattr", "-nocerts -noattr"})
            QTest::newRow(options) << "ec";
    }
    void whatOpenSslSignsIsValidUntilItsContentChanges() {
        QFETCH(QString, signer);
        const QString options = QTest::currentDataTag();
        run(QString(R"(sign %1 whole.p7m -nodetach %2; cp text same; sign %1 same.p7s %3
            LC_ALL=C sed 's/pay 10/pay 99/' whole.p7m > changed.p7m; echo 'pay 99' > changed; cp same.p7s changed.p7s)")
                .arg(signer, options, QString(options).remove("-stream")));
        for (const QString file : {"whole.p7m", "changed.p7m", "same.p7s", "changed.p7s"}) {
            const QString content = file.endsWith("p7s") ? "-content " + file.chopped(4) : "";
            const std::string oracle =
                run(QString("openssl cms -verify -binary -inform DER -in %1 %2 -CAfile root.pem -certfile %3.pem "
                            ">/dev/null && printf valid || printf mismatch")
                        .arg(file, content, signer));
            QCOMPARE(oracle == "valid", !file.startsWith("changed"));
            QCOMPARE(reasons(file, signer + ".pem"), oracle.c_str());
            QCOMPARE(reasons(signer + ".pem " + file, "root.pem", true).section(' ', -1), oracle.c_str());
            QCOMPARE(reasons(signer + ".pem " + file).section(' ', -1), oracle.c_str());
        }
    }

    void noChangedByteThatIsSignedStaysValid_data() {
        QTest::addColumn<QString>("script");
        QTest::newRow("DER") << "sign rsa /dev/stdout -nodetach -nosmimecap";
        QTest::newRow("BER") << "sign ec /dev/stdout -nodetach -stream -noattr -keyid";
    }
    void noChangedByteThatIsSignedStaysValid() {
        QFETCH(QString, script);
        const std::string message = run(script);
        const ReadOptions options{.keys = folder_.load("root.pem"), .chains = true};
        QVERIFY(openSslVerifies(message));
        QCOMPARE(readText(message, options).reasons(), "valid valid");
        for (std::size_t at = 0; at < message.size(); ++at) {
            std::string changed = message;
            changed[at] = static_cast<char>(changed[at] ^ 1 << at % 8);
            if (isAllValid(readText(changed, options).reasons()))
                QVERIFY2(openSslVerifies(changed),
                         qPrintable(QString::number(at) + ' ' + QByteArray::fromStdString(changed).toHex()));
            if (at % 7 == 0)
                QVERIFY(!isAllValid(readText(message.substr(0, at), options).reasons()));
        }
    }

    void nothingPassesThatOpenSslRefuses_data() {
        QTest::addColumn<QString>("script");
        QTest::newRow("DER") << "sign rsa /dev/stdout -nodetach -certfile root.pem";
        QTest::newRow("BER") << "sign rsa /dev/stdout -nodetach -stream -noattr -keyid -certfile ec.pem";
        QTest::newRow("CAdES") << "sign rsa /dev/stdout -nodetach -cades -keyid -keyopt rsa_padding_mode:pss";
        QTest::newRow("alone") << "sign rsa /dev/stdout -nodetach -nocerts -econtent_type 1.2.3";
    }
    /// SIGMILL_MUTATIONS sets how many are tried.
    void nothingPassesThatOpenSslRefuses() {
        QFETCH(QString, script);
        const std::string message = run(script);
        const OpenSslCertificate signer = decodeCertificate(asBytes(derOf("rsa")));
        const ReadOptions underSigner{.keys = folder_.load("rsa.pem root.pem")};
        const ReadOptions underRoot{.keys = folder_.load("root.pem"), .chains = true};
        QCOMPARE(readText(message, underSigner).reasons(), "valid");
        std::mt19937 random(1);
        QStringList passed;
        for (int left = std::max(qEnvironmentVariableIntValue("SIGMILL_MUTATIONS"), 200); left > 0; --left) {
            const std::string changed = mutated(message, random);
            if ((isAllValid(readText(changed, underSigner).reasons()) &&
                 !openSslVerifiesUnder(signer.get(), changed)) ||
                (isAllValid(readText(changed, underRoot).reasons()) && !openSslVerifies(changed)))
                passed.append(QString("%1 %2").arg(QByteArray::fromStdString(message).toHex(),
                                                   QByteArray::fromStdString(changed).toHex()));
        }
        for (const QString& pair : passed)
            qWarning("%s", qPrintable(pair));
        QVERIFY(passed.empty());
    }

    void eachLayoutGivesItsVerdicts_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* script, const char* keys, const char* expected) {
            QTest::newRow(name) << script << keys << expected;
        };
        row("PEM", "sign rsa in/m -nodetach -outform PEM", "rsa.pem", "valid");
        row("PEM after a title", "echo Order > in/m; sign rsa m -nodetach -outform PEM; cat m m >> in/m", "",
            "valid valid");
        row("bare base64", "sign rsa m -nodetach; base64 m > in/m", "rsa.pem", "valid");
        row("BER in bare base64", "sign rsa m -nodetach -stream; base64 -w0 m > in/m", "rsa.pem", "valid");
        row("BER twice, gzipped", "sign rsa m -nodetach -stream; cat m m | gzip > in/m", "rsa.pem", "valid valid");
        row("more after it", "sign rsa in/m -nodetach; echo junk >> in/m", "", "valid malformed FAILED");
        row("PKCS#7", "openssl smime -sign -nodetach -in text -signer rsa.pem -inkey rsa.key -outform PEM -out in/m",
            "rsa.pub", "valid");
        row("content in many pieces", "head -c 17000000 /dev/zero | sign rsa in/m -nodetach -stream -in /dev/stdin",
            "rsa.pem", "valid");
        row("a key without its certificate", "sign rsa in/m -nodetach -nocerts", "rsa.pub", "valid");
        row("no certificate at all", "sign rsa in/m -nodetach -nocerts", "", "unknown-key");
        row("another signer", "sign other in/m -nodetach", "rsa.pem", "unknown-key");
        row("only its CA is loaded", "sign rsa in/m -nodetach", "root.pem", "unknown-key");
        row("two signers", "sign rsa in/m -nodetach -signer other.pem -inkey other.key", "rsa.pem",
            "valid unknown-key");
        row("MD5", "sign rsa in/m -nodetach -md md5", "", "unsupported");
        row("as NAME.sig", "cp text in/m; sign rsa in/m.sig", "rsa.pem", "valid");
        row("as NAME.sig in PEM", "echo no > in/m; sign rsa in/m.sig -outform PEM", "rsa.pem", "mismatch");
        row("as in a JAR", "cp text in/A.SF; sign rsa in/A.RSA -noattr", "rsa.pem", "valid");
        row("changed in a JAR", "echo no > in/A.SF; sign rsa in/A.RSA", "rsa.pem", "mismatch");
        row("beside its content under any name", "cp text in/list; sign rsa in/signature.p7s", "rsa.pem", "valid");
        row("named after another file", "cp text in/list; echo no > in/m; sign rsa in/m.p7s", "rsa.pem",
            "mismatch unsigned");
        row("without its content", "sign rsa in/m.p7s", "rsa.pem", "malformed");
        row("attached beside its content", "cp text in/m; sign rsa in/m.p7s -nodetach", "rsa.pem", "valid");
        row("attached beside another file", "echo no > in/m; sign rsa in/m.sig -nodetach", "rsa.pem", "mismatch");
        row("a bundle as a signature", "echo no > in/m; openssl crl2pkcs7 -nocrl -certfile root.pem -out in/m.sig",
            "root.pem", "malformed");
        row("a certificate as a signature", "echo no > in/m; cp root.pem in/m.p7s", "root.pem", "malformed");
        row("a certificate labelled as CMS", "echo no > in/m; sed s/CERTIFICATE/CMS/ root.pem > in/m.sig", "root.pem",
            "malformed");
        row("a key as a signature", "echo no > in/m; cp rsa.pub in/m.p7s; cp root.pem in", "root.pem",
            "malformed valid");
        row("a bundle", "openssl crl2pkcs7 -nocrl -certfile rsa.pem -certfile root.pem -outform DER -out in/m", "",
            "valid valid");
        row("a bundle as a ROA", "openssl crl2pkcs7 -nocrl -certfile root.pem -outform DER -out in/m.roa", "root.pem",
            "malformed");
        row("a certificate as a message", "cp root.pem in/m.p7m", "root.pem", "malformed");
        row("padded with zeros", "sign rsa in/m -nodetach; truncate -s 4096 in/m", "rsa.pem", "valid");
        row("padded in base64", "sign rsa m -nodetach; truncate -s 4096 m; base64 m > in/m; base64 m >> in/m",
            "rsa.pem", "valid valid");
        row("signed again", "sign rsa m -nodetach; sign rsa in/m -nodetach -in m", "rsa.pem", "valid valid");
        row("a stranger's within", "sign other m -nodetach -outform PEM; sign rsa in/m -nodetach -stream -in m",
            "rsa.pem", "valid unknown-key");
        row("a changed one within",
            "sign rsa m -nodetach; LC_ALL=C sed -i 's/pay 10/pay 99/' m; sign rsa in/m -nodetach -in m", "rsa.pem",
            "valid mismatch");
        row("a bare SignedData within",
            "sign other m -nodetach; tail -c +20 m > bare; sign rsa in/m -nodetach -in bare -econtent_type pkcs7-signedData",
            "rsa.pem", "valid unknown-key");
        row("a signed bundle", "openssl crl2pkcs7 -nocrl -certfile ec.pem -out m; sign rsa in/m -nodetach -in m",
            "rsa.pem", "valid");
        row("signed too often", "cp text m; for i in {1..10}; do sign rsa in/m -nodetach -in m; cp in/m m; done",
            "rsa.pem", "valid valid valid valid valid valid valid valid valid too-large");
        row("an empty bundle", "openssl crl2pkcs7 -nocrl -out in/m", "", "malformed");
        row("encrypted", "openssl cms -encrypt -in text -outform PEM -out in/m rsa.pem", "", "unsupported");
    }
    void eachLayoutGivesItsVerdicts() {
        QFETCH(QString, script);
        QFETCH(QString, keys);
        QFETCH(QString, expected);
        run("rm -rf in; mkdir in; " + script);
        QCOMPARE(reasons("in", keys), expected);
        if (!script.contains(".sig") && !script.contains("in/A.") && !script.contains("in/list"))
            QCOMPARE(folder_.verify("in", keys, {.format = "cms"}).reasons(), expected);
    }

    void textThatWasSignedWithCrLfIsToldSo() {
        run("cp text lines; openssl cms -sign -in lines -signer rsa.pem -inkey rsa.key -outform DER -out lines.p7s");
        const Outcome outcome = folder_.verify("lines.p7s");
        QCOMPARE(outcome.reasons(), "mismatch");
        QVERIFY(outcome.detail(0).contains("-binary"));
    }

    void cmsInATableIsToldHowToBeRead() {
        run(R"sh(printf 'message_hex,signature\n%s,%s\n' $(hex < text) $(sign rsa /dev/stdout | hex) > rows.csv
            tail -n 1 rows.csv | cut -d, -f1 | bytes > row; tail -n 1 rows.csv | cut -d, -f2 | bytes > row.p7s)sh");
        const Outcome outcome = folder_.verify("rows.csv", "rsa.pem");
        QCOMPARE(outcome.reasons(), "unsupported");
        QVERIFY(outcome.detail(0).contains("NAME.p7s"));
        QCOMPARE(reasons("row.p7s", "rsa.pem"), "valid");
    }

    void aSwappedCertificateIsNeverValid() {
        run(R"(cp other.key impostor.key; cn=rsa issue impostor root leaf -set_serial 77
            cp rsa.key renamed.key; issue renamed root leaf -set_serial 77)");
        const auto swapped = [&](const QString& certificate, const QString& options = "") {
            folder_.write("swapped", assembled("pay 10\n", derOf(certificate), signerOf(options)));
        };
        swapped("rsa");
        QCOMPARE(reasons("swapped", "rsa.pem"), "valid");
        swapped("impostor");
        QVERIFY(!isAllValid(reasons("swapped")));
        QVERIFY(!isAllValid(reasons("swapped", "root.pem", true)));
        QCOMPARE(reasons("swapped", "rsa.pem"), "unknown-key");
        swapped("renamed");
        QCOMPARE(reasons("swapped", "rsa.pem"), "unknown-key");
        swapped("renamed", "-cades");
        QCOMPARE(reasons("swapped", "root.pem", true), "valid mismatch");
    }

    void onlyNamesThatAreLoadedOrSignedAreShown() {
        run("cp rsa.key chief.key; issue chief root leaf; sign chief chief.p7m -nodetach; "
            "sign chief bound.p7m -nodetach -cades; sign chief bare.p7m -nodetach -nocerts");
        QCOMPARE(folder_.verify("chief.p7m", "chief.pem").ids(), "chief");
        QCOMPARE(folder_.verify("chief.p7m", "rsa.pem").ids(), "rsa");
        QCOMPARE(folder_.verify("bound.p7m", "rsa.pub").ids(), "chief");
        for (const char* name : {"chief.p7m", "bare.p7m"}) {
            const Outcome outcome = folder_.verify(name, "rsa.pub");
            QCOMPARE(outcome.reasons(), "valid");
            QCOMPARE(outcome.records[0].id, "");
        }
    }

    void theSignedHashPicksAmongRenewedCertificates() {
        run("cp rsa.key renewed.key; issue renewed root leaf");
        folder_.write("renewed", assembled("pay 10\n", derOf("renewed") + derOf("rsa"), signerOf("-keyid -cades")));
        QCOMPARE(reasons("renewed", "rsa.pem"), "valid");
    }

    void aSignerMayNameRsaAsItsDigest() {
        const std::string message = run("sign rsa /dev/stdout -nodetach -nocerts -nosmimecap");
        const std::string sha256 = "\x60\x86\x48\x01\x65\x03\x04\x02\x01";
        std::string renamed = message;
        renamed.replace(message.rfind(sha256), sha256.size(), "\x2a\x86\x48\x86\xf7\x0d\x01\x01\x0b");
        QCOMPARE(readText(renamed, {.keys = folder_.load("rsa.pem")}).reasons(), "valid");
    }

    void strippingForgesNothing() {
        folder_.write("stripped", assembled("pay 99\n", derOf("root"), ""));
        QCOMPARE(reasons("stripped", "root.pem"), "malformed");

        // A signature over attributes is also a signature, without attributes, over their encoding.
        const std::string honest = signerOf("");
        const SignerInfo signer = parseSigner(DerReader(asBytes(honest)).take());
        const std::string attributes(asText(signer.signedAttributes->whole));
        const std::string bare =
            replaced(std::string(asText(DerReader(asBytes(honest)).take().content)), attributes, "");
        const std::string forged = assembled('\x31' + attributes.substr(1), derOf("rsa"), element('\x30', bare));
        QVERIFY(openSslVerifies(forged));
        folder_.write("stripped", forged);
        QCOMPARE(reasons("stripped", "rsa.pem"), "mismatch");
    }

    /// OpenSSL 3.0 does not write these, so the signer is put together here (RFC 8419, 3.2).
    void ed25519SignsTheContentItself() {
        const std::string signature = run("openssl genpkey -algorithm ed25519 -out ed.key; issue ed root leaf; "
                                          "openssl pkeyutl -sign -rawin -inkey ed.key -in text");
        const std::string certificate = derOf("ed");
        const std::string keyId(asText(parseX509(asBytes(certificate)).subjectKeyId));
        const std::string signer =
            element('\x30', "\x02\x01\x03" + element('\x80', keyId) + sha256Identifier() +
                                element('\x30', "\x06\x03\x2b\x65\x70") + element('\x04', signature));
        folder_.write("ed", assembled("pay 10\n", certificate, signer) + assembled("pay 99\n", certificate, signer));
        QCOMPARE(reasons("ed", "root.pem", true), "valid valid valid mismatch");

        std::string many;
        for (int count = 0; count < 10; ++count)
            many += signer;
        folder_.write("ed", assembled("pay 10\n", certificate, many));
        QCOMPARE(tallyOf(folder_.verify("ed", "ed.pem")), "too-large 2, valid 8");
    }

    void eddsaTakesOnlyItsOwnDigests_data() {
        QTest::addColumn<QString>("curve");
        QTest::addColumn<QString>("digest");
        QTest::addColumn<QString>("identifier");
        QTest::addColumn<QString>("expected");
        QTest::newRow("SHA-512") << "ed25519"
                                 << "-sha512"
                                 << "0609608648016503040203"
                                 << "valid";
        QTest::newRow("SHA-1") << "ed25519"
                               << "-sha1"
                               << "06052b0e03021a"
                               << "mismatch";
        QTest::newRow("SHAKE256") << "ed448"
                                  << "-shake256 -xoflen 64"
                                  << "060960864801650304021202020200"
                                  << "valid";
    }
    void eddsaTakesOnlyItsOwnDigests() {
        QFETCH(QString, curve);
        QFETCH(QString, digest);
        QFETCH(QString, identifier);
        QFETCH(QString, expected);
        const std::string pkcs9 = "\x06\x09\x2a\x86\x48\x86\xf7\x0d\x01\x09";
        const std::string attributes =
            element('\x30', pkcs9 + '\3' + element('\x31', "\x06\x09\x2a\x86\x48\x86\xf7\x0d\x01\x07\x01")) +
            element('\x30',
                    pkcs9 + '\4' + element('\x31', element('\4', run("openssl dgst -binary " + digest + " text"))));
        folder_.write("attributes", element('\x31', attributes));
        const std::string signature = run("openssl genpkey -algorithm " + curve +
                                          " -out ed.key; issue ed root leaf; "
                                          "openssl pkeyutl -sign -rawin -inkey ed.key -in attributes");
        const std::string certificate = derOf("ed");
        const std::string hash = element('\x30', QByteArray::fromHex(identifier.toLatin1()).toStdString());
        // The signature is a string in pieces, as BER allows.
        const std::string signer = element(
            '\x30', "\x02\x01\x03" +
                        element('\x80', std::string(asText(parseX509(asBytes(certificate)).subjectKeyId))) + hash +
                        element('\xa0', attributes) +
                        element('\x30', curve == "ed448" ? "\x06\x03\x2b\x65\x71" : "\x06\x03\x2b\x65\x70") +
                        element('\x24', element('\4', signature.substr(0, 9)) + element('\4', signature.substr(9))));
        folder_.write("ed", assembled("pay 10\n", certificate, signer, hash));
        QCOMPARE(reasons("ed", "ed.pem"), expected);
    }

    void aRequestIsNoCertificate() {
        const std::string request = run("openssl req -new -key rsa.key -subj /CN=rsa -outform DER");
        folder_.write("request", assembled("", request, ""));
        QCOMPARE(reasons("request", "root.pem"), "malformed");
    }

    void bundlesAndLocatorsAreKeys() {
        run(R"(bundle() { openssl crl2pkcs7 -nocrl -certfile ec.pem -certfile rsa.pem "$@"; }
            bundle -out k.p7b; bundle -outform DER -out k.p7c; base64 k.p7c > k.txt; sign rsa k.p7m -nodetach -nocerts
            { printf '# Ours\r\nhttps://example.org/ta.cer\r\nrsync://example.org/ta.cer\r\n\r\n'; grep -v ^- rsa.pub; } > k.tal
            sign rsa signed.p7m -nodetach)");
        for (const QString keys : {"k.p7b", "k.p7c", "k.txt", "k.tal"}) {
            QCOMPARE(folder_.load(keys)->size(), keys == "k.tal" ? 1U : 2U);
            QCOMPARE(reasons("k.p7m", keys), "valid");
        }
        QVERIFY_THROWS_EXCEPTION(Error, folder_.load("signed.p7m"));
    }
};

SIGMILL_SUITE(CmsTest);

} // namespace sigmill::test::streams

#include "cms_test.moc"
