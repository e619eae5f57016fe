#include "base/encoding.h"
#include "crypto/bignum.h"
#include "crypto/family.h"
#include "crypto/rsa/fdh.h"
#include "crypto/rsa/padding.h"
#include "crypto/rsa/test_key.h"
#include "support/suite.h"

#include <algorithm>

/// The diagnosis has this reason, and its advice holds these words.
#define EXPECT_DIAGNOSIS(diagnosis, expectedReason, words)                                                             \
    do {                                                                                                               \
        const Diagnosis found = (diagnosis);                                                                           \
        QCOMPARE(name(found.reason).data(), expectedReason);                                                           \
        QVERIFY2(found.advice.english().find(words) != std::string::npos, found.advice.english().c_str());             \
    } while (false)

namespace sigmill::test {

class DiagnosisTest : public QObject {
    Q_OBJECT

    static constexpr Algorithm pkcs1{};
    static constexpr Algorithm pss{.scheme = Scheme::Pss};
    static constexpr Algorithm fdh{.scheme = Scheme::Fdh};
    static constexpr std::string_view message = "first line\nsecond line";

    const TestKey signer_{2048, 65537, 1};
    const RsaKey& key_ = signer_.key()->rsa();
    std::mt19937_64 random_;

    static Digest digest(std::string_view text, Hash hash = Hash::Sha256) { return digestOf(hash, asBytes(text)); }

    Bytes sign(const Algorithm& algorithm, std::string_view text = message) {
        const Digest made = algorithm == fdh ? FdhHasher(key_).digest(asBytes(text)) : digest(text, algorithm.hash);
        return signer_.sign(algorithm, made.view(), random_);
    }

    Bytes signPadded(std::string_view prefixHex, ByteView payload) const {
        Bytes prefix;
        fromHex(prefixHex, prefix);
        Bytes block(key_.size());
        encodePkcs1(prefix, payload, block);
        return signer_.signBlock(block);
    }

    /// The reason is the one that a reader or an engine would give.
    DiagnosisInput suspect(const Algorithm& claimed, ByteView signature, std::string_view text = message) const {
        DiagnosisInput made{
            .key = *signer_.key(), .algorithm = claimed, .signature = signature, .message = asBytes(text)};
        if (signature.size() != key_.size())
            made.reason = Reason::SignatureLength;
        else if (asText(signature) >= asText(key_.modulus()))
            made.reason = Reason::SignatureRange;
        return made;
    }

    Diagnosis explain(const Algorithm& claimed, ByteView signature, std::string_view text = message) const {
        return diagnose(suspect(claimed, signature, text));
    }

    Diagnosis explainWithoutMessage(const Algorithm& claimed, ByteView signature) const {
        return diagnose({*signer_.key(), claimed, signature, digest(message, claimed.hash).view()});
    }

private slots:
    void aChangedMessageIsToldFromAWrongKey() {
        for (const Algorithm& algorithm : {pkcs1, pss, Algorithm{.scheme = Scheme::Pss, .salt = saltMax}}) {
            EXPECT_DIAGNOSIS(explain(algorithm, sign(algorithm, "other")), "message-changed", "Compare the message");
            EXPECT_DIAGNOSIS(explainWithoutMessage(algorithm, sign(algorithm, "other")), "message-changed", "Compare");
        }
        const Algorithm sha512{Scheme::Pkcs1, Hash::Sha512, Hash::Sha512};
        EXPECT_DIAGNOSIS(explain(pkcs1, sign(sha512, "other")), "message-changed", "SHA-512");
    }

    void noiseIsAlwaysAWrongKey() {
        for (int round = 0; round < 200; ++round) {
            // With PSS' trailer and top bit, which is as far as noise often gets.
            Bytes block(key_.size());
            std::ranges::generate(block, [&] { return static_cast<std::uint8_t>(random_()); });
            block.front() &= 0x7f;
            block.back() = 0xbc;
            EXPECT_DIAGNOSIS(explain(pkcs1, signer_.signBlock(block)), "wrong-key", "the signer's key");
        }
        Bytes damaged = sign(pss);
        damaged[100] ^= 1;
        EXPECT_DIAGNOSIS(explain(pss, damaged), "wrong-key", "damaged");
    }

    void anotherLoadedKeyIsNamedIfItIsAmongTheFirst64OfItsSize() {
        const TestKeyFamily family(2048, 65537, 2);
        std::vector<OtherKey> others{{signer_.key(), "own"}, {TestKey(1024, 65537, 1).key(), "short"}};
        for (std::uint64_t index = 0; index <= maxOtherKeys; ++index)
            others.push_back({family.key(index).key(), "key " + std::to_string(index)});
        const auto explainSignatureOf = [&](const TestKey& other) {
            const Bytes signature = other.sign(pkcs1, digest(message).view(), random_);
            DiagnosisInput made = suspect(pkcs1, signature);
            made.otherKeys = others;
            return diagnose(made);
        };
        EXPECT_DIAGNOSIS(explainSignatureOf(family.key(63)), "other-key", "\"key 63\"");
        EXPECT_DIAGNOSIS(explainSignatureOf(TestKey(1024, 65537, 1)), "other-key", "\"short\"");
        QVERIFY(explainSignatureOf(family.key(64)).reason != Reason::OtherKey);
    }

    void everyOtherHashIsNamedWithItsOption() {
        for (const Hash hash : allHashes) {
            if (hash == Hash::Sha256)
                continue;
            const std::string option = "with --hash " + std::string(name(hash)) + ",";
            for (const Algorithm& claimed : {pkcs1, pss}) {
                const Bytes signature = sign({claimed.scheme, hash, hash});
                EXPECT_DIAGNOSIS(explain(claimed, signature), "other-hash", option);
                EXPECT_DIAGNOSIS(explainWithoutMessage(claimed, signature), "other-hash", option);
            }
        }
        EXPECT_DIAGNOSIS(explain(pkcs1, signPadded("3020300c06082a864886f70d020505000410", Bytes(16))), "other-hash",
                         "MD5");
    }

    void anotherSchemeComesWithAllOptionsNeeded() {
        EXPECT_DIAGNOSIS(explain(pkcs1, sign(pss)), "other-scheme", "with --scheme pss,");
        EXPECT_DIAGNOSIS(explain(pss, sign(pkcs1)), "other-scheme", "with --scheme pkcs1,");
        EXPECT_DIAGNOSIS(explain(pkcs1, sign(fdh)), "other-scheme", "with --scheme fdh,");
        EXPECT_DIAGNOSIS(explain(fdh, sign(pkcs1)), "other-scheme", "with --scheme pkcs1,");
        EXPECT_DIAGNOSIS(explain(pkcs1, signer_.signBlock(asBytes(message))), "other-scheme", "--scheme raw");
        EXPECT_DIAGNOSIS(explain(pkcs1, signer_.signBlock(digest(message).view())), "other-scheme",
                         "without any padding");
        EXPECT_DIAGNOSIS(explain(pkcs1, sign({Scheme::Pss, Hash::Sha384, Hash::Sha1})), "other-scheme",
                         "--scheme pss --hash sha384 --mgf1 sha1");
    }

    void anUnsignedRecordIsNeverCalledRaw() {

        EXPECT_DIAGNOSIS(explain(pkcs1, Bytes(key_.size()), ""), "wrong-key", "");
        EXPECT_DIAGNOSIS(explain(pkcs1, {}, ""), "signature-length", "is 0");
    }

    void theSaltAndTheMaskAreMeasured() {
        const Algorithm digestSalt{.scheme = Scheme::Pss, .salt = saltDigest};
        EXPECT_DIAGNOSIS(explain(digestSalt, sign({.scheme = Scheme::Pss, .salt = saltMax})), "salt-length",
                         "--salt 222");
        EXPECT_DIAGNOSIS(explain(digestSalt, sign({.scheme = Scheme::Pss, .salt = 0})), "salt-length", "--salt 0");
        EXPECT_DIAGNOSIS(explain(pss, sign({.scheme = Scheme::Pss, .mgf1 = Hash::Sha1})), "mgf1-hash", "--mgf1 sha1");
        EXPECT_DIAGNOSIS(explain({.scheme = Scheme::Pss, .mgf1 = Hash::Sha1}, sign(pss)), "mgf1-hash", "--mgf1 sha256");
    }

    void aFaultyDigestInfoIsDescribed() {
        EXPECT_DIAGNOSIS(explain(pkcs1, signPadded("", digest(message).view())), "no-digestinfo", "digest:sha256");
        EXPECT_DIAGNOSIS(explain(pkcs1, signPadded("", asBytes(message))), "no-digestinfo", "DigestInfo");
        EXPECT_DIAGNOSIS(explain(pkcs1, signPadded("302f300b06096086480165030402010420", digest(message).view())),
                         "digestinfo-null", "SHA-256");
        EXPECT_DIAGNOSIS(explain(pkcs1, signPadded("0102", Bytes(5))), "mismatch", "forged");
    }

    void aSecondHashIsFoundOnEitherSide() {
        const std::string once(asText(digest(message).view()));
        for (const Algorithm& algorithm : {pkcs1, pss}) {
            for (const std::string& text : {once, toHex(asBytes(once))}) {
                EXPECT_DIAGNOSIS(explain(algorithm, sign(algorithm, text)), "hashed-twice", "The signer hashed");
                EXPECT_DIAGNOSIS(explainWithoutMessage(algorithm, sign(algorithm, text)), "hashed-twice", "The signer");
                EXPECT_DIAGNOSIS(explain(algorithm, sign(algorithm), text), "hashed-twice", "\"digest\"");
            }
        }
    }

    void lineEndingsAreTriedBothWays() {
        for (const Algorithm& algorithm : {pkcs1, pss, fdh}) {
            for (const char* text :
                 {"first line\r\nsecond line", "first line\nsecond line\n", "first line\r\nsecond line\r\n"}) {
                EXPECT_DIAGNOSIS(explain(algorithm, sign(algorithm, text)), "line-ending", "CRLF");
                EXPECT_DIAGNOSIS(explain(algorithm, sign(algorithm), text), "line-ending", "CRLF");
            }
        }
    }

    void reversedBytesAreFoundBelowAndAboveTheModulus() {
        for (const Reason reason : {Reason::Mismatch, Reason::SignatureRange}) {
            Bytes signature;
            do {
                signature = sign(pss);
                std::ranges::reverse(signature);
            } while (suspect(pss, signature).reason != reason);
            EXPECT_DIAGNOSIS(explain(pss, signature), "byte-reversed", "Reverse them");
        }
    }

    void leadingZerosMayHaveBeenDroppedOrAdded() {
        Bytes signature;
        do
            signature = sign(pss);
        while (signature.front() != 0);
        EXPECT_DIAGNOSIS(explain(pss, withoutLeadingZeros(signature)), "leading-zero", "--pad-signatures");
        signature.insert(signature.begin(), 0);
        EXPECT_DIAGNOSIS(explain(pss, signature), "leading-zero", "--pad-signatures");
    }

    void whatCannotBeRefinedKeepsItsReason() {
        EXPECT_DIAGNOSIS(explain(pkcs1, ByteView(sign(pkcs1)).first(200)), "signature-length", "200");
        EXPECT_DIAGNOSIS(explain(pkcs1, key_.modulus()), "signature-range", "not below the modulus");
        EXPECT_DIAGNOSIS(explain(fdh, sign(fdh, "other")), "mismatch", "look alike");
    }

    void noDiagnosisChangesAVerdict() {
        for (const Bytes& signature : {sign(pkcs1), sign(pss)}) {
            for (std::size_t index = 0; index < reasonCount; ++index) {
                DiagnosisInput made = suspect(pkcs1, signature);
                made.reason = static_cast<Reason>(index);
                const Diagnosis diagnosis = diagnose(made);
                QCOMPARE(verdictOf(diagnosis.reason), verdictOf(made.reason));
                QCOMPARE(diagnosis.block, recoverBlock(key_, signature));
            }
        }
    }
};

SIGMILL_SUITE(DiagnosisTest);

} // namespace sigmill::test

#include "diagnosis_test.moc"
