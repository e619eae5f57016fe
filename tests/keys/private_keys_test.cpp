#include "keys/key_samples.h"
#include "keys/private_keys.h"
#include "support/suite.h"

namespace sigmill::test {

class PrivateKeysTest : public QObject {
    Q_OBJECT

    ToolFolder folder_;

private slots:
    void initTestCase() { makeKeySamples(folder_); }

    void aSecretIsSeenInEveryFormThatLoads_data() {
        QTest::addColumn<bool>("isPrivate");
        for (const char* script :
             {"cat k.pem", "base64 k.pem", "sed /-----/d k.pem", "openssl pkey -in k.pem -outform der",
              "openssl rsa -in k.pem -traditional -outform der | hex", "openssl ec -in ec.pem -outform der",
              "openssl rsa -in k.pem -outform msblob", "openssl rsa -in k.pem -outform msblob | base64",
              R"(echo '{"kty": "RSA", "n": "'$n64'", "e": "AQAB", "d" : "AQAB"}')",
              "echo '<RSAKeyValue><D>AQAB</D></RSAKeyValue>'", "cat cert.pem k.pem | base64",
              "openssl x509 -in cert.pem -outform der; openssl pkey -in k.pem -outform der",
              "echo $spki; openssl pkey -in k.pem -outform der | base64 -w0",
              R"sh(echo '{"keys": ["'$(base64 -w0 k.pem)'"]}')sh",
              "echo key,public_key; echo a,$(openssl pkey -in k.pem -outform der | base64 -w0)"})
            QTest::newRow(script) << true;
        for (const char* script :
             {"cat pub.pem", "cat cert.pem", "echo $spki", "openssl x509 -in cert.pem -outform der",
              "openssl rsa -in k.pem -RSAPublicKey_out -outform der", "openssl pkey -in ec.pem -pubout -outform der",
              "openssl rsa -in k.pem -pubout -outform msblob",
              R"(echo '{"kty": "RSA", "kid": "d", "n": "'$n64'", "e": "AQAB"}')"})
            QTest::newRow(script) << false;
    }

    void aSecretIsSeenInEveryFormThatLoads() {
        QFETCH(bool, isPrivate);
        QCOMPARE(holdsPrivateKey(folder_.run(QString(". ./parts; ") + QTest::currentDataTag())), isPrivate);
    }
};

SIGMILL_SUITE(PrivateKeysTest);

} // namespace sigmill::test

#include "private_keys_test.moc"
