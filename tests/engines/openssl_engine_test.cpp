// What only OpenSSL takes. The conformance suite has the rest.
#include "crypto/bignum.h"
#include "crypto/rsa/rsa_family.h"
#include "engines/conformance/cases.h"
#include "engines/openssl/openssl_engine.h"
#include "support/suite.h"

namespace sigmill::test {

class OpenSslEngineTest : public QObject {
    Q_OBJECT

    const std::shared_ptr<Engine> engine_ = makeOpenSslEngine();

private slots:
    void theLongestModuliWork() {
        for (const Scheme scheme : rsaSchemes) {
            Trial trial({0, scheme});
            for (const unsigned bits : {sizeClasses.back() + 1, RsaKey::maxBits})
                trial.addPair(TestKey(bits, UINT64_MAX, 1), {.scheme = scheme}, "a random digest");
            QCOMPARE(trial.faultsOf(*engine_).c_str(), "");
        }
    }

    void exponentsOfMoreThan64BitsWork() {
        // Signing twice under e gives a signature under e^2.
        const TestKey signer(3072, UINT64_MAX, 1);
        BigNum squared;
        BN_sqr(squared, BigNum(UINT64_MAX), bigNumContext());
        const auto key = makeRsaKey(signer.key()->rsa().modulus(), squared.bytes(16));
        for (const Scheme scheme : rsaSchemes) {
            Trial trial({0, scheme});
            const Bytes digest = trial.randomDigest({.scheme = scheme}, *key);
            trial.addPair(key, {.scheme = scheme},
                          signer.signBlock(signer.sign({.scheme = scheme}, digest, trial.random)), digest,
                          "a long exponent");
            QCOMPARE(trial.faultsOf(*engine_).c_str(), "");
        }
    }

    void keysThatDifferOnlyInTheExponentAreKeptApart() {
        Trial trial({1024, Scheme::Pkcs1});
        const TestKey signer(1024, 3, 1);
        const Bytes digest = trial.randomBytes(32);
        const Bytes signature = signer.sign({}, digest, trial.random);
        trial.add(signer.key(), {}, signature, digest, true, "e = 3");
        trial.add(makeRsaKey(signer.key()->rsa().modulus(), 5), {}, signature, digest, false, "e = 5");
        for (int round = 0; round < 2; ++round)
            QCOMPARE(trial.faultsOf(*engine_).c_str(), "");
    }
};

SIGMILL_SUITE(OpenSslEngineTest);

} // namespace sigmill::test

#include "crypto/rsa/rsa_family.h"
#include "openssl_engine_test.moc"
