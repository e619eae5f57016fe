#include "crypto/bignum.h"
#include "crypto/rsa/gcd.h"
#include "engines/conformance/trial.h"
#include "engines/simd/coprime.h"
#include "support/suite.h"

#include <numeric>

namespace sigmill::test {

class CoprimeTest : public QObject {
    Q_OBJECT

    static BigNum product(const BigNum& left, const BigNum& right) {
        BigNum result;
        BN_mul(result, left, right, bigNumContext());
        return result;
    }

private slots:
    void smallGcdsAgreeWithTheStandardLibrary() {
        for (unsigned odd = 1; odd < 256; odd += 2)
            for (unsigned number = 0; number < 256; ++number)
                QCOMPARE(isCoprimeTo(BigNum(number).bytes(1), BigNum(odd).bytes(1)), std::gcd(number, odd) == 1);
    }

    void longGcdsAgreeWithOpenSsl() {
        Trial source({});
        for (std::size_t size = 1; size < 300; ++size) {
            for (const Bytes& number : {source.randomBytes(size), Bytes(size, 0xff), source.randomBytes(size / 2)}) {
                Bytes odd = source.randomBytes(size);
                odd.back() |= 1;
                BigNum gcd;
                BN_gcd(gcd, BigNum(number), BigNum(odd), bigNumContext());
                QCOMPARE(isCoprimeTo(number, odd), BN_is_one(gcd) == 1);
            }
        }
    }

    void aFactorThatLooksLikeOneInItsLowBitsIsFound() {
        for (int bit = 2; bit < 400; ++bit) {
            for (const auto step : {BN_add_word, BN_sub_word}) {
                BigNum factor;
                BN_set_bit(factor, bit);
                step(factor, 1);
                for (const unsigned multiple : {0, 1, 2, 5, 7})
                    QVERIFY(!isCoprimeTo(product(factor, BigNum(multiple)).bytes(64),
                                         product(factor, BigNum(11)).bytes(64)));
            }
        }
    }

    void oneSignatureWithACommonFactorIsFoundAtEveryPlace() {
        constexpr std::size_t count = 43;
        const BigNum factor(TestKey(512, 3, 1).key()->rsa().modulus());
        const auto key = makeRsaKey(product(factor, BigNum(TestKey(512, 3, 2).key()->rsa().modulus())).bytes(128), 3);
        for (std::size_t place = 0; place < count; ++place) {
            Trial trial({1024, Scheme::Fdh});
            for (std::size_t index = 0; index < count; ++index)
                trial.add(key, {.scheme = Scheme::Fdh},
                          index == place ? factor.bytes(key->signatureSize())
                                         : trial.randomDigest({.scheme = Scheme::Raw}, *key),
                          Bytes(maxDigestSize), index != place, "signature " + std::to_string(index));
            const auto attempts = trial.shuffled();
            for (const Numbers numbers : {Numbers::Fastest, Numbers::OpenSslOnly}) {
                Bytes accepted(count, 1);
                rejectNonCoprime(trial.work(attempts), accepted, numbers);
                QCOMPARE(trial.faults(attempts, accepted).c_str(), "");
            }
        }
    }
};

SIGMILL_SUITE(CoprimeTest);

} // namespace sigmill::test

#include "coprime_test.moc"
