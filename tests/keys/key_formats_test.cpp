#include "keys/key_samples.h"
#include "keys/key_scripts.h"
#include "support/suite.h"

namespace sigmill::test {

class KeyFormatsTest : public QObject {
    Q_OBJECT

    ToolFolder folder_;

    void write(const QString& script) const { folder_.write("file", folder_.run(". ./parts; " + script)); }

private slots:
    void initTestCase() { makeKeySamples(folder_); }

    void everySpellingGivesTheSameKey_data() {
        QTest::addColumn<QString>("script");
        for (const auto& [name, script] : spellingsOfOneKey)
            QTest::newRow(name) << script;
    }
    void everySpellingGivesTheSameKey() {
        QFETCH(QString, script);
        write(script);
        const auto keys = folder_.load("file");
        QCOMPARE(keys->size(), 1U);
        QCOMPARE(keys->passedOver().size(), 0U);
        QCOMPARE(keys->key(keys->all()[0])->fingerprint(),
                 folder_.run(". ./parts; base64 -d <<<$spki | sha256sum").substr(0, 64));
        QVERIFY(recogniseKeyFile(folder_.path() / "file"));
    }

    void base64IsAKeyOnlyInAListThatSaysSo() {
        for (const QString name : {"keys", "public_keys"}) {
            write(R"(printf '{"%s": ["%s"]} ["%s"]' )" + name + " $spki $n64");
            QCOMPARE(folder_.load("file")->size(), 1U);
            QCOMPARE(folder_.load("file")->passedOver().size(), 0U);
        }
    }

    void anUnusableKeyIsPassedOverWithItsCause_data() {
        QTest::addColumn<int>("row");
        for (const UnusableKey& key : unusableKeys)
            QTest::newRow(key.name) << static_cast<int>(&key - unusableKeys.begin());
    }
    void anUnusableKeyIsPassedOverWithItsCause() {
        QFETCH(int, row);
        const UnusableKey& expected = unusableKeys.begin()[row];
        write(expected.script);
        const auto keys = folder_.load("file pub.pem");
        QCOMPARE(keys->named("file").size(), 0U);
        QCOMPARE(keys->passedOver().size(), 1U);
        const std::string why = keys->passedOver()[0].why.english();
        QVERIFY2(why.find(expected.says) != std::string::npos, why.c_str());
        QCOMPARE(keys->passedOver()[0].reason, expected.reason);
    }

    void aStrayQuoteInATableCostsOnlyItsKey() {
        write(R"(printf 'key,n,e\n"a,%s,3\nb,%s,5\nc,%s,7\n' $n $n $n)");
        const auto keys = folder_.load("file");
        QCOMPARE(keys->size(), 2U);
        QCOMPARE(keys->key(keys->named("b").front())->rsa().shortExponent(), 5U);
        QCOMPARE(keys->passedOver().size(), 1U);
    }

    void aFileWithoutUsableKeysIsRefusedByName() {
        for (const auto& [says, script] : refusedKeyFiles) {
            write(script);
            try {
                folder_.load("file");
                QFAIL(script);
            } catch (const Error& error) {
                QVERIFY2(QString(error.what()).contains(says), error.what());
                QVERIFY2(QString(error.what()).contains((folder_.path() / "file").string().c_str()), error.what());
            }
        }
    }

    void anOddLengthAndALongExponentAreKept() {
        folder_.run("openssl genpkey -algorithm RSA -pkeyopt rsa_keygen_bits:1023 "
                    "-pkeyopt rsa_keygen_pubexp:4294967297 -out odd.pem");
        const auto keys = folder_.load("odd.pem");
        QCOMPARE(keys->key(keys->all()[0])->bits(), 1023U);
        QCOMPARE(keys->key(keys->all()[0])->rsa().shortExponent(), 4294967297U);
    }

    void thePublicOpenSshKeysLoad() {
        SIGMILL_NEEDS_PUBLIC_DATA();
        const auto keys = loadKeys({publicData() / "openssh"});
        QCOMPARE(keys->size(), 3U);
        QCOMPARE(keys->key(keys->named("RSA test key #1")[0])->bits(), 1024U);
        QCOMPARE(keys->key(keys->named("rsa_2")[0])->bits(), 2048U);
    }
};

SIGMILL_SUITE(KeyFormatsTest);

} // namespace sigmill::test

#include "key_formats_test.moc"
