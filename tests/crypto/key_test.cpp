#include "crypto/bignum.h"
#include "crypto/rsa/test_key.h"
#include "model/batch.h"
#include "support/suite.h"

#include <openssl/core_names.h>
#include <openssl/x509.h>

#include <set>

namespace sigmill::test {

class KeyTest : public QObject {
    Q_OBJECT

    /// 2^bits - 1.
    static Bytes ones(unsigned bits) {
        Bytes number((bits + 7) / 8, 0xff);
        number.front() = static_cast<std::uint8_t>(0xff >> ((8 - bits % 8) % 8));
        return number;
    }

    static bool isKey(ByteView modulus, ByteView exponent) {
        try {
            return RsaKey(modulus, exponent).bits() > 0;
        } catch (const BadKey&) {
            return false;
        }
    }

private slots:
    void theModulusIsOddAndWithinTheLimits() {
        const Bytes three{3};
        QVERIFY(isKey(ones(512), three));
        QVERIFY(isKey(ones(16384), three));
        QVERIFY(!isKey(ones(511), three));
        QVERIFY(!isKey(ones(16385), three));
        QVERIFY(!isKey({}, three));
        QVERIFY(!isKey(Bytes(256), three));
        QVERIFY(!isKey(Bytes(256, 0xfe), three));
    }

    void theExponentIsOddAndWithinTheLimits() {
        for (const Bytes& exponent : {Bytes{}, Bytes{0}, Bytes{1}, Bytes{0, 1}, Bytes{1, 0}, ones(2048), ones(2049)})
            QVERIFY(!isKey(ones(2048), exponent));
        QVERIFY(isKey(ones(3072), ones(3071)));
        QVERIFY(!isKey(ones(3073), ones(65)));
        QCOMPARE(RsaKey(ones(3073), ones(64)).shortExponent(), UINT64_MAX);
        QCOMPARE(RsaKey(ones(3072), ones(65)).shortExponent(), 0U);
    }

    void leadingZerosChangeNothing() {
        Bytes padded = ones(2047);
        padded.insert(padded.begin(), 2, 0);
        const RsaKey key(padded, Bytes{0, 0, 0, 0, 0, 0, 0, 1, 0, 1});
        QVERIFY(key == RsaKey(ones(2047), 65537));
        QVERIFY(key != RsaKey(ones(2047), 3));
        QCOMPARE(key.bits(), 2047U);
        QCOMPARE(key.size(), 256U);
    }

    void theSpkiIsWhatOpenSslWrites() {
        // These cross each change in the form of a DER length.
        for (const unsigned bits : {512, 768, 800, 944, 1015, 1016, 1024, 1800, 2039, 2040, 2047, 2048, 16384}) {
            const RsaKey key(ones(bits), bits % 16 == 0 ? 65537 : 255);
            const Bytes spki = key.spki();
            const std::uint8_t* next = spki.data();
            const OpenSslHandle<EVP_PKEY, EVP_PKEY_free> read(d2i_PUBKEY(nullptr, &next, std::ssize(spki)));
            QVERIFY(read);
            BigNum modulus;
            BIGNUM* target = modulus;
            QVERIFY(EVP_PKEY_get_bn_param(read.get(), OSSL_PKEY_PARAM_RSA_N, &target));
            QCOMPARE(modulus.bytes(key.size()), ones(bits));
            Bytes written(static_cast<std::size_t>(i2d_PUBKEY(read.get(), nullptr)));
            std::uint8_t* out = written.data();
            i2d_PUBKEY(read.get(), &out);
            QCOMPARE(spki, written);
        }
    }

    void aBatchTakesOnlySignaturesBelowTheModulus() {
        Batch batch;
        Bytes signature(256, 0x81);
        const Bytes digest(32);
        const std::uint32_t key = batch.addKey(makeRsaKey(signature, 3));
        QVERIFY(!batch.add(key, {}, signature, digest));
        ++signature.back();
        QVERIFY(!batch.add(key, {}, signature, digest));
        signature.back() -= 2;
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, batch.add(key, {}, ByteView(signature).first(255), digest));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, batch.add(key, {}, signature, Bytes(20)));
        QVERIFY(batch.add(key, {}, signature, digest));
        QCOMPARE(batch.size(), 1U);
        QCOMPARE(asText(batch.signature(batch[0])), asText(signature));
        QCOMPARE(asText(batch.payload(batch[0])), asText(digest));
    }

    void testKeysHaveTheirExactLengthAndSign() {
        for (unsigned bits = 512; bits < 512 + 120; ++bits) {
            const TestKey signer(bits, bits % 2 == 0 ? 3 : UINT64_MAX, 1);
            QCOMPARE(signer.key()->bits(), bits);
            Bytes block(signer.key()->signatureSize(), 0xa5);
            block.front() = 0;
            QCOMPARE(recoverBlock(signer.key()->rsa(), signer.signBlock(block)), block);
        }
        QVERIFY(*TestKey(1024, 3, 1).key() == *TestKey(1024, 3, 1).key());
        QVERIFY(*TestKey(1024, 3, 1).key() != *TestKey(1024, 3, 2).key());
    }

    void aFamilyGivesDistinctKeysOfOneLength() {
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            const auto bits = static_cast<unsigned>(512 + seed);
            const TestKeyFamily family(bits, 65537, seed);
            std::set<std::string> fingerprints;
            for (const std::uint64_t index : {0U, 1U, 2U, UINT32_MAX}) {
                const TestKey signer = family.key(index);
                QCOMPARE(signer.key()->bits(), bits);
                QVERIFY(fingerprints.insert(signer.key()->fingerprint()).second);
            }
        }
    }
};

SIGMILL_SUITE(KeyTest);

} // namespace sigmill::test

#include "key_test.moc"
