// JWS JSON, detached and unencoded payloads, and SD-JWT.
#include "base/encoding.h"
#include "input/samples.h"
#include "support/suite.h"

namespace sigmill::test::streams {

class JwsFormsTest : public QObject {
    Q_OBJECT

    const std::string plain_ = R"({"alg":"RS256","kid":"alice"})";
    const std::string unencoded_ = R"({"alg":"RS256","kid":"alice","b64":false,"crit":["b64"]})";

    static std::string encoded(std::string_view text) { return toBase64Url(asBytes(text)); }
    /// `payload` is as it stands in the signing input.
    static std::string sign(std::string_view header, const std::string& payload, const TestKey& key = alice()) {
        return toBase64Url(signatureOf(encoded(header) + '.' + payload, key));
    }
    static std::string members(std::string_view header, const std::string& payload, const TestKey& key = alice()) {
        return R"("protected":")" + encoded(header) + R"(","signature":")" + sign(header, payload, key) + '"';
    }
    static std::string digestText(const std::string& disclosure) {
        return toBase64Url(digestOf(Hash::Sha256, asBytes(disclosure)).view());
    }
    static void row(const char* name, const std::string& text, const char* reasons, const char* format = "") {
        QTest::newRow(name) << QByteArray::fromStdString(text) << reasons << format;
    }

    void jsonRows() const {
        const std::string body = encoded("pay 10");
        const std::string start = R"({"payload":")" + body + "\",";
        const std::string good = members(plain_, body);
        row("flattened", start + good + '}', "valid");
        row("flattened, changed", R"({"payload":")" + encoded("pay 99") + "\"," + good + '}', "mismatch");
        row("in an array", "[\n" + start + good + "},\n" + start + good + "}]", "valid valid");
        row("among rows", signedText("{\"message\":\"m\",\"signature\":\"<hex:m>\"}\n") + start + good + '}',
            "valid valid");
        row("general",
            start + R"("signatures":[{)" + members(plain_, body, mallory()) + "},{" + good + "},7,{" +
                members(R"({"alg":"RS256","kid":"carol"})", body) + "}]}",
            "mismatch valid malformed unknown-key");
        row("both forms at once", start + good + R"(,"signatures":[{)" + good + "}]}", "malformed");
        row("a token beside it", start + good + R"(,"token":"a.b.c"})", "malformed");
        row("two payloads", start + good + R"(,"payload":"e30"})", "malformed");
        row("the row's key", start + good + R"(,"key":"bob"})", "mismatch");

        const std::string bare = members(R"({"alg":"RS256"})", body, bob());
        row("unprotected kid", start + bare + R"(,"header":{"kid":"bob"}})", "valid");
        row("unprotected kid of another", start + bare + R"(,"header":{"kid":"alice"}})", "mismatch");
        row("alg in both headers", start + bare + R"(,"header":{"alg":"RS256"}})", "malformed");
        row("unprotected b64", start + bare + R"(,"header":{"b64":false}})", "malformed");
        row("no protected header", start + R"("header":)" + plain_ + R"(,"signature":")" + sign("", body) + "\"}",
            "valid");
        row("alg none", start + R"("header":{"alg":"none"},"signature":""})", "key-restriction");
        row("unencoded in JSON", R"({"payload":"$.02\n",)" + members(unencoded_, "$.02\n") + '}', "valid");
        row("detached in JSON", R"({"message":"pay 10",)" + good + '}', "valid");
        row("detached in JSON, changed", R"({"message":"pay 99",)" + good + '}', "mismatch");
        row("detached in JSON, absent", '{' + good + '}', "malformed");
    }

    void compactRows() const {
        const std::string detached = encoded(plain_) + ".." + sign(plain_, encoded("pay 10"));
        row("detached", "token,message\n" + detached + ",pay 10\n" + detached + ",pay 99\n" + detached + ",\n",
            "valid mismatch malformed");
        row("detached, in hex", "token,message_hex\n" + detached + ",706179203130\n" + detached + ",xyz\n",
            "valid malformed");
        const std::string line = R"({"token":")" + detached + R"(","message":)";
        row("detached, in lines",
            line + "\"pay 10\"}\n" + line + "\"pay 10\"}\n" + line + "\"pay 99\"}\n" + line + "7}\n",
            "valid valid mismatch malformed");
        row("detached and alone", detached, "malformed");
        row("an empty payload", tokenOf(plain_, ""), "valid");
        row("an empty payload is no other message", "token,message\n" + tokenOf(plain_, "") + ",pay 99\n", "mismatch");
        row("a message beside a whole token", "token,message,message_hex\n" + tokenOf(plain_) + ",logged in,zz\n",
            "valid");
        row("unencoded", encoded(unencoded_) + R"(.{"a": "~"}.)" + sign(unencoded_, R"({"a": "~"})"), "valid");
        const std::string both = encoded(unencoded_) + ".." + sign(unencoded_, "$.02");
        row("unencoded and detached", "token,message\n" + both + ",$.02\n" + both + ",$.03\n", "valid mismatch");
        row("b64 true", tokenOf(R"({"alg":"RS256","b64":true,"crit":["b64"]})"), "valid");
        row("b64 is critical and absent", tokenOf(R"({"alg":"RS256","crit":["b64"]})"), "unsupported");
        row("another extension", tokenOf(R"({"alg":"RS256","b64":true,"crit":["b64","x"],"x":1})"), "unsupported");
    }

    void disclosureRows() const {
        const std::string town = encoded(R"(["salt","town","Ulm"])");
        const std::string address = encoded(R"(["salt","address",{"_sd":[")" + digestText(town) + "\"]}]");
        const std::string country = encoded(R"(["salt","DE"])");
        const std::string claims =
            R"({"_sd":[")" + digestText(address) + R"("],"in":[{"...":")" + digestText(country) + "\"}]}";
        const std::string issued = tokenOf(plain_, claims);
        const std::string all = issued + '~' + town + '~' + address + '~' + country + '~';
        const std::string binding = tokenOf(R"({"alg":"RS256","typ":"kb+jwt"})", "{}", mallory());
        row("SD-JWT", all + '\n' + issued + "~\n" + all + binding, "valid valid valid");
        row("SD-JWT of another", tokenOf(plain_, claims, mallory()) + '~' + address + '~', "mismatch");
        row("a forged disclosure", issued + '~' + encoded(R"(["salt","admin",true])") + '~', "mismatch");
        row("a disclosure without its parent", issued + '~' + town + '~', "mismatch");
        row("another token after the tilde", all + tokenOf(plain_, "{}", mallory()), "malformed");
        row("SD-JWT in a log", "got " + all + binding + " and " + all + ", " + issued + '~' + town + "~ 200",
            "valid valid mismatch", "log");
        row("tokens with a tilde in a log", issued + '~' + tokenOf(plain_, "{}", mallory()), "valid mismatch", "log");
        const std::string json = R"({"payload":")" + encoded(claims) + "\"," + members(plain_, encoded(claims)) +
                                 R"(,"header":{"disclosures":[")";
        row("SD-JWT in JSON", json + address + "\"]}}\n" + json + town + "\"]}}\n", "valid mismatch");
    }

private slots:
    void eachFormGivesItsVerdicts_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("reasons");
        QTest::addColumn<QString>("format");
        jsonRows();
        compactRows();
        disclosureRows();
    }
    void eachFormGivesItsVerdicts() {
        QFETCH(QByteArray, text);
        QFETCH(QString, reasons);
        QFETCH(QString, format);
        const Outcome outcome = readText(text.toStdString(), withKeys(format.toStdString()));
        QCOMPARE(outcome.reasons().replace("signature-range", "mismatch"), reasons);
    }

    void aDetachedPayloadMayBeAFile() {
        const Folder folder;
        folder.write("body", "pay 10");
        const std::string token = encoded(plain_) + ".." + sign(plain_, encoded("pay 10"));
        const auto table = folder.write("t.csv", "token,message_file\n" + token + ",body\n" + token + ",absent\n");
        QCOMPARE(readPaths({table}, withKeys()).reasons(), "valid malformed");
    }
};

SIGMILL_SUITE(JwsFormsTest);

} // namespace sigmill::test::streams

#include "jws_forms_test.moc"
