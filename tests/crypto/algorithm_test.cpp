#include "base/encoding.h"
#include "crypto/algorithm.h"
#include "support/suite.h"

#include <openssl/evp.h>

namespace sigmill::test {

class AlgorithmTest : public QObject {
    Q_OBJECT

private slots:
    void hashesAreFoundUnderEverySpelling() {
        for (const Hash hash : allHashes) {
            QCOMPARE(parseHash(name(hash)), hash);
            QCOMPARE(parseHash(title(hash)), hash);
        }
        QCOMPARE(parseHash("SHA2-256"), Hash::Sha256);
        QCOMPARE(parseHash("SHA2-512/224"), Hash::Sha512_224);
        QCOMPARE(parseHash("sha3_384"), Hash::Sha3_384);
        for (const char* text : {"", "sha", "sha2", "sha3", "md5", "sha-3", "sha2560", "shake256"})
            QVERIFY2(!parseHash(text), text);
    }

    void digestsAgreeWithOpenSslWholeAndInPieces() {
        const std::string message(1000, 'm');
        for (const Hash hash : allHashes) {
            Digest expected;
            QVERIFY(EVP_Q_digest(nullptr, name(hash).data(), nullptr, message.data(), message.size(),
                                 expected.bytes.data(), &expected.size));
            QCOMPARE(digestSize(hash), expected.size);
            Hasher hasher(hash);
            for (int round = 0; round < 2; ++round) {
                QCOMPARE(toHex(digestOf(hash, asBytes(message)).view()), toHex(expected.view()));
                hasher.add(asBytes(message).first(333));
                hasher.add(asBytes(message).subspan(333));
                QCOMPARE(toHex(hasher.finish().view()), toHex(expected.view()));
            }
        }
    }

    void schemesAndSaltsAreReadWholeOrNotAtAll() {
        QCOMPARE(parseScheme("PSS"), Scheme::Pss);
        QVERIFY(!parseScheme("pkcs"));
        for (const Salt salt : {saltAuto, saltDigest, saltMax, Salt{0}, Salt{222}})
            QCOMPARE(parseSalt(saltName(salt)), salt);
        for (const char* text : {"", "-1", "-2", "32x", "3.0", "65568", "maximum"})
            QVERIFY2(!parseSalt(text), text);
    }

    void theLongestSaltLeavesOutTheModulusTopBit() {
        const Algorithm longest{.scheme = Scheme::Pss, .salt = saltMax};
        QCOMPARE(demandedSalt(longest, 2048), 222);
        QCOMPARE(demandedSalt(longest, 2049), 222);
        QCOMPARE(demandedSalt(longest, 2050), 223);
    }
};

SIGMILL_SUITE(AlgorithmTest);

} // namespace sigmill::test

#include "algorithm_test.moc"
