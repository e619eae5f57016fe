#include "crypto/curves/curve_test_key.h"
#include "crypto/der_writing.h"
#include "crypto/ecdsa/ecdsa.h"
#include "support/suite.h"

#include <openssl/ec.h>
#include <openssl/err.h>
#include <openssl/evp.h>
#include <openssl/x509.h>

#include <set>

namespace sigmill::test {

class CurveTest : public QObject {
    Q_OBJECT

    static std::string refusal(Curve curve, ByteView encoding) {
        try {
            makeCurveKey(curve, encoding);
            return "";
        } catch (const BadKey& bad) {
            return bad.what();
        }
    }

    static Reason normalised(const PublicKey& key, ByteView signature, SignatureForm form) {
        Bytes scratch;
        const Reason reason = familyRow(key.family()).normalise(key, Scheme::Ecdsa, form, signature, scratch);
        return reason == Reason::None && !key.isInRange(signature) ? Reason::SignatureRange : reason;
    }

private slots:
    void keysAreEncodedAsOpenSslEncodesThem() {
        for (const Curve curve : allCurves) {
            const std::string name(title(curve));
            const OpenSslHandle<EVP_PKEY, EVP_PKEY_free> made(
                factsOf(curve).scheme == Scheme::Ecdsa
                    ? EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", name.c_str())
                    : EVP_PKEY_Q_keygen(nullptr, nullptr, curve == Curve::Ed448 ? "ED448" : "ED25519"));
            Bytes point(200);
            std::size_t size = 0;
            QVERIFY(EVP_PKEY_get_octet_string_param(made.get(), "pub", point.data(), point.size(), &size));
            const KeyRef key = makeCurveKey(curve, ByteView(point).first(size));
            Bytes expected(static_cast<std::size_t>(i2d_PUBKEY(made.get(), nullptr)));
            std::uint8_t* out = expected.data();
            i2d_PUBKEY(made.get(), &out);
            QCOMPARE(toHex(key->spki()), toHex(expected));
            QVERIFY(*keyFromStoredParts(storedParts(*key)[0], storedParts(*key)[1]) == *key);

            // The group's constants are right if the key and the generator have the order that they say.
            const CurveGroup& group = groupOf(curve);
            for (const CurvePoint& start : {group.decode(key->curve().point()).value(), group.generator()}) {
                const CurvePoint round = group.add(group.multiply(group.scalars().prime(), start), start);
                QCOMPARE(toHex(group.encode(round)), toHex(group.encode(start)));
            }
        }
    }

    void pointsThatAreNoKeysAreRefused() {
        for (const Curve curve : {Curve::P256, Curve::P384, Curve::P521, Curve::Secp256k1}) {
            Bytes point = groupOf(curve).encode(groupOf(curve).generator());
            const Bytes compressed =
                joined(Bytes{static_cast<std::uint8_t>(2 + point.back() % 2)}, ByteView(point).first(point.size() / 2));
            QVERIFY(*makeCurveKey(curve, compressed) == *makeCurveKey(curve, point));
            point.back() ^= 1;
            QVERIFY(refusal(curve, point).find("not a point") != std::string::npos);
            QVERIFY(refusal(curve, Bytes{0}).find("infinity") != std::string::npos);
            QVERIFY(!refusal(curve, Bytes(point.size())).empty() && !refusal(curve, {}).empty());
        }
    }

    void edwardsKeysOfSmallOrderOrInASecondEncodingAreRefused() {
        for (const Curve curve : {Curve::Ed25519, Curve::Ed448}) {
            const CurveGroup& group = groupOf(curve);
            const std::size_t size = factsOf(curve).size;
            std::set<Bytes> small;
            for (std::uint64_t y = 2; y < 19; ++y) {
                const auto point = group.decode(toLittleEndian(BigNum(y), size));
                QCOMPARE(refusal(curve, toLittleEndian(BigNum(y), size)).empty(), point.has_value());
                BigNum wrapped = group.field().prime();
                BN_add_word(wrapped, y);
                QVERIFY(refusal(curve, toLittleEndian(wrapped, size)).find("canonical") != std::string::npos);
                if (!point)
                    continue;
                const CurvePoint torsion = group.multiply(group.scalars().prime(), *point);
                for (std::uint64_t factor = 0; factor < 8; ++factor)
                    small.insert(group.encode(group.multiply(BigNum(factor), torsion)));
            }
            QCOMPARE(small.size(), curve == Curve::Ed25519 ? 8U : 4U);
            for (Bytes encoding : small) {
                QVERIFY(refusal(curve, encoding).find("small order") != std::string::npos);
                encoding.back() ^= 0x80;
                QVERIFY(!refusal(curve, encoding).empty());
            }
        }
    }

    void scalarsOutOfRangeReachNoEngine() {
        for (const Curve curve : allCurves) {
            const CurveGroup& group = groupOf(curve);
            const KeyRef key = makeCurveKey(curve, group.encode(group.generator()));
            const std::size_t size = factsOf(curve).size;
            const BigNum largest = group.scalars().negate(BigNum(1));
            BigNum wrapped = group.scalars().prime();
            BN_add_word(wrapped, 1);
            const Bytes one = BigNum(1).bytes(size);
            for (const BigNum& number : {BigNum(), BigNum(1), largest, group.scalars().prime(), wrapped}) {
                const bool below = BN_cmp(number, largest) <= 0;
                if (key->family() == Family::Eddsa) {
                    QCOMPARE(key->isInRange(joined(one, toLittleEndian(number, size))), below);
                } else {
                    QCOMPARE(key->isInRange(joined(one, number.bytes(size))), below && !BN_is_zero(number));
                    QCOMPARE(key->isInRange(joined(number.bytes(size), one)), below && !BN_is_zero(number));
                }
            }
        }
    }

    /// OpenSSL verifies only what it would encode the same way again, with positive numbers.
    void derIsTakenExactlyWhereOpenSslTakesIt() {
        std::mt19937_64 random(1);
        for (const Curve curve : {Curve::P256, Curve::P521}) {
            const KeyRef key = CurveTestKeyFamily(curve, 1).key(0).key();
            const std::size_t size = factsOf(curve).size;
            std::array<int, 2> counts{};
            for (int round = 0; round < 20'000; ++round) {
                const auto integer = [&] {
                    Bytes content = randomBytes(random() % 4 == 0 ? random() % 3 : size - 1 + random() % 3, random);
                    std::fill_n(content.begin(), std::min<std::size_t>(content.size(), random() % 3), 0);
                    return derElement(0x02, content);
                };
                Bytes der = derElement(0x30, integer(), integer());
                if (random() % 8 == 0)
                    der.insert(der.begin() + 1, 0x81);
                if (random() % 4 == 0)
                    der[random() % 6] = static_cast<std::uint8_t>(random());
                const std::uint8_t* in = der.data();
                const OpenSslHandle<ECDSA_SIG, ECDSA_SIG_free> parsed(d2i_ECDSA_SIG(nullptr, &in, std::ssize(der)));
                Bytes again(300);
                std::uint8_t* out = again.data();
                again.resize(parsed ? static_cast<std::size_t>(std::max(i2d_ECDSA_SIG(parsed.get(), &out), 0)) : 0);
                const auto fits = [&](const BIGNUM* number) {
                    return !BN_is_zero(number) && !BN_is_negative(number) &&
                           BN_cmp(number, groupOf(curve).scalars().prime()) < 0;
                };
                const bool taken =
                    again == der && fits(ECDSA_SIG_get0_r(parsed.get())) && fits(ECDSA_SIG_get0_s(parsed.get()));
                QVERIFY2((normalised(*key, der, SignatureForm::Der) == Reason::None) == taken, toHex(der).c_str());
                ++counts[taken ? 1 : 0];
            }
            QVERIFY(counts[0] > 50 && counts[1] > 50);
        }
        ERR_clear_error();
    }

    void theUsualMistakesAreNamed() {
        std::mt19937_64 random(1);
        const CurveTestKeyFamily family(Curve::P256, 1);
        const CurveTestKey signer = family.key(0);
        const CurveTestKey wide = CurveTestKeyFamily(Curve::P384, 1).key(0);
        const CurveTestKey edwards = CurveTestKeyFamily(Curve::Ed25519, 1).key(0);
        const std::vector<OtherKey> others{{family.key(1).key(), "second"}, {edwards.key(), "edwards"}};
        const auto signedBy = [&](const CurveTestKey& key, std::string_view text, Hash hash = Hash::Sha256) {
            return key.sign(digestOf(hash, asBytes(text)).view(), random);
        };
        const auto explained = [&](const Bytes& signature, SignatureForm form = SignatureForm::FixedOrDer,
                                   std::string_view text = "m") {
            const Reason refusal = normalised(*signer.key(), signature, form);
            return name(diagnose({*signer.key(),
                                  usualAlgorithm(Curve::P256),
                                  signature,
                                  {},
                                  asBytes(text),
                                  refusal == Reason::None ? Reason::Mismatch : refusal,
                                  others})
                            .reason);
        };
        QCOMPARE(explained(ecdsaAsDer(signedBy(signer, "m")), SignatureForm::Fixed), "signature-encoding");
        QCOMPARE(explained(signedBy(signer, "m"), SignatureForm::Der), "signature-encoding");
        QCOMPARE(explained(signedBy(signer, "m", Hash::Sha384)), "other-hash");
        QCOMPARE(explained(signedBy(wide, "m", Hash::Sha384)), "other-curve");
        QCOMPARE(explained(ecdsaAsDer(signedBy(wide, "m", Hash::Sha384))), "other-curve");
        QCOMPARE(explained(signedBy(family.key(1), "m")), "other-key");
        QCOMPARE(explained(edwards.sign(asBytes("m"), random)), "other-key");
        QCOMPARE(explained(signedBy(signer, "m\n")), "line-ending");
        QCOMPARE(explained(signedBy(signer, asText(digestOf(Hash::Sha256, asBytes("m")).view()))), "hashed-twice");
        QCOMPARE(explained(signedBy(signer, "other")), "mismatch");
        for (int text = 0;; ++text)
            if (Bytes signature = signedBy(signer, std::to_string(text)); signature[32] == 0) {
                signature.erase(signature.begin() + 32);
                QCOMPARE(explained(signature, SignatureForm::Fixed, std::to_string(text)), "leading-zero");
                break;
            }
    }
};

SIGMILL_SUITE(CurveTest);

} // namespace sigmill::test

#include "curve_test.moc"
