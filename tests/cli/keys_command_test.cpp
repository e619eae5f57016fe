#include "cli/desk.h"

#include <QJsonArray>

namespace sigmill::test {

class KeysCommandTest : public QObject {
    Q_OBJECT

private slots:
    void listsKeysAndWhyOthersAreUnusable() {
        Desk desk;
        SIGMILL_RUN(made, desk, 0, R"sh(openssl genpkey -algorithm ed25519 | openssl pkey -pubout -outform der >key.der
            printf '{"keys":[{"kid":"a\\u001b[2J","crv":"Ed25519","x":"%s","use":"enc"},{"kid":"b","kty":"oct"}]}' \
                $(tail -c 32 key.der | base64) >set.jwks
            sha256sum key.der | head -c 64)sh");
        SIGMILL_RUN(listed, desk, 0, "sigmill keys --json set.jwks");
        const QJsonObject key = listed.json().value("keys")[0].toObject();
        QCOMPARE(key["kind"], "Ed25519");
        QCOMPARE(key["fingerprint"], made.out);
        QCOMPARE(key["names"], QJsonArray({"a\x1b[2J", "set.jwks", "set"}));
        QVERIFY(key["restrictions"][0].toString().contains("enc"));
        QCOMPARE(listed.json().value("unusable")[0]["name"], "b");
        QCOMPARE(listed.json().value("unusable")[0]["reason"], "not-rsa");

        SIGMILL_RUN(text, desk, 0, "sigmill keys set.jwks");
        QVERIFY(text.out.contains(made.out) && text.out.contains("oct keys") && !text.out.contains('\x1b'));
    }

    void whatWouldEndARunIsListedAndFails() {
        Desk desk;
        SIGMILL_RUN(listed, desk, 2, "openssl genpkey -algorithm x25519 -out x.pem; sigmill keys --json x.pem");
        QVERIFY(listed.json().value("unusable")[0]["detail"].toString().contains("X25519"));
        SIGMILL_RUN(mixed, desk, 2,
                    "openssl genpkey -algorithm ed448 -out good.pem; echo a >a; sigmill keys --json a good.pem");
        QCOMPARE(mixed.json().value("keys")[0]["kind"], "Ed448");
        QCOMPARE(mixed.json().value("unusable")[0]["name"], "a");
    }
};

SIGMILL_SUITE(KeysCommandTest);

} // namespace sigmill::test

#include "keys_command_test.moc"
