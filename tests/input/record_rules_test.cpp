#include "base/encoding.h"
#include "input/samples.h"
#include "keys/key_set.h"
#include "support/suite.h"

namespace sigmill::test::streams {

class RecordRulesTest : public QObject {
    Q_OBJECT

    static QString underOption(const std::string& table, const AlgorithmChoice& algorithm) {
        ReadOptions options = withKeys();
        options.algorithm = algorithm;
        return readText(table, options).reasons();
    }

    static std::string rowWithKey(const TestKey& key, const std::string& name) {
        return name + ',' + toHex(key.key()->rsa().modulus()) + ",10001,m," + toHex(signatureOf("m", key)) + '\n';
    }

private slots:
    void anOptionFillsEmptyCellsAndBindsTheOthers() {
        const std::string signature = toHex(signatureOf("m", alice(), {Scheme::Pss, Hash::Sha384, Hash::Sha1, 20}));
        const std::string header = "message,signature,scheme,hash,mgf1,salt\nm," + signature;
        const std::string named = header + ",PSS,SHA-384,sha1,20\n";
        QCOMPARE(underOption(named, {}), "valid");
        QCOMPARE(underOption(header + ",,,,\n", {}), "mismatch");
        QCOMPARE(underOption(header + ",,,,\n", {Scheme::Pss, Hash::Sha384, Hash::Sha1}), "valid");
        QCOMPARE(underOption(named, {.salt = saltAuto}), "valid");
        for (const AlgorithmChoice& other : {AlgorithmChoice{.scheme = Scheme::Pkcs1},
                                             {.hash = Hash::Sha256},
                                             {.mgf1 = Hash::Sha384},
                                             {.salt = saltDigest}})
            QCOMPARE(underOption(named, other), "key-restriction");
    }

    void rawNeedsItsOption() {
        const std::string forged = "scheme,key,message_hex,signature\nraw,alice,1,1\n";
        QCOMPARE(underOption(forged, {}), "key-restriction");
        QCOMPARE(underOption(forged, {Scheme::Raw}), "valid");
    }

    void aSignatureHasItsModulusLengthAndIsBelowIt() {
        std::string message = "0";
        while (signatureOf(message).front() != 0)
            message += '0';
        const std::string hex = toHex(signatureOf(message));
        std::string table = "key,message,signature\n";
        for (const std::string& signature :
             {hex, hex.substr(2), "00" + hex, "01" + hex, toHex(alice().key()->rsa().modulus())})
            table.append("alice,").append(message).append(",").append(signature).append("\n");
        ReadOptions options = withKeys();
        QCOMPARE(readText(table, options).reasons(),
                 "valid signature-length signature-length signature-length signature-range");
        options.padSignatures = true;
        QCOMPARE(readText(table, options).reasons(), "valid valid valid signature-length signature-range");
    }

    void aRowsOwnKeyCountsOnlyWithoutLoadedKeysOrIfItIsLoaded() {
        const std::string table =
            "key,n,e,message,signature\n" + rowWithKey(mallory(), "alice") + rowWithKey(alice(), "bob");
        const Outcome alone = readText(table, {});
        QCOMPARE(alone.reasons(), "valid valid");
        QVERIFY(alone.records[0].selfKeyed);
        const Outcome loaded = readText(table, withKeys());
        QCOMPARE(loaded.reasons(), "unknown-key valid");
        QCOMPARE(loaded.records[1].key, "alice");
        QVERIFY(!loaded.records[1].selfKeyed);
    }

    void aRowMayBringAPublicKey() {
        const std::string pem =
            "\"-----BEGIN PUBLIC KEY-----\n" + toBase64(alice().key()->spki()) + "\n-----END PUBLIC KEY-----\"";
        const Outcome outcome =
            readText(signedText("public_key,message,sig\n" + pem + ",m,<hex:m>\nnonsense,m,<hex:m>\n"), {});
        QCOMPARE(outcome.reasons(), "valid malformed");
        QCOMPARE(outcome.records[0].key, alice().key()->fingerprint());
    }

    void aRowsKeyOutsideTheLimitsIsBad() {
        const std::string modulus = toHex(alice().key()->rsa().modulus());
        for (const std::string& numbers : {modulus + ",1", modulus + ",10000", modulus + "00,3",
                                           std::string(126, 'f') + ",3", std::string(4098, 'f') + ",3"})
            QCOMPARE(readText(signedText("n,e,message,sig\n" + numbers + ",m,<hex:m>\n"), {}).reasons(), "bad-key");
    }

    void aRecordWithoutAKeyIsTriedAgainstSixteenAtMost() {
        const TestKeyFamily family(1024, 65537, 9);
        const std::string table = "message,signature\nm," + toHex(signatureOf("m", family.key(15)));
        for (const std::uint64_t count : {16, 17}) {
            KeySetBuilder keys;
            keys.add(TestKey(512, 3, 1).key());
            for (std::uint64_t index = 0; index < count; ++index)
                keys.add(family.key(index).key());
            QCOMPARE(readText(table, {std::move(keys).finish()}).reasons(), count == 16 ? "valid" : "unknown-key");
        }
    }

    void aKeysRestrictionHoldsEvenForARowThatBringsTheKey() {
        KeySetBuilder keys;
        keys.add(alice().key(), {}, {.algorithm = {Scheme::Pss}});
        const std::string table =
            "key,n,e,message,signature\n" + rowWithKey(alice(), "") + signedText(",,,m,<hex:m>\n");
        QCOMPARE(readText(table, {std::move(keys).finish()}).reasons(), "key-restriction key-restriction");
    }

    void whatAKeyAllowedOneRecordDoesNotPassToTheNext() {
        KeySetBuilder keys;
        keys.add(alice().key(), {}, {.algorithm = {.hash = Hash::Sha256}});
        const ReadOptions restricted{std::move(keys).finish()};
        const std::string good = signedText("m,<hex:m>,,\n");
        const std::string sha512 = "m," + toHex(signatureOf("m", alice(), {.hash = Hash::Sha512})) + ",,sha512\n";
        const std::string table = "message,signature,scheme,hash\n" + good + sha512 + sha512 + good + "m," +
                                  toHex(alice().key()->rsa().modulus()) + ",,\n" + signedText("m,<hex:m>,raw,\n") +
                                  good;
        const QString reasons = "valid key-restriction key-restriction valid signature-range key-restriction valid";
        QCOMPARE(readText(table, restricted).reasons(), reasons);
        KeySetBuilder unrestricted;
        unrestricted.add(alice().key());
        QCOMPARE(readText(packOf(table, {std::move(unrestricted).finish()}), restricted).reasons(), reasons);
    }
};

SIGMILL_SUITE(RecordRulesTest);

} // namespace sigmill::test::streams

#include "record_rules_test.moc"
