#include "crypto/curves/curve_test_key.h"
#include "keys/key_chooser.h"
#include "support/suite.h"

namespace sigmill::test {
namespace {

KeyRef rsaSample(unsigned bits, std::uint64_t index) {
    Bytes modulus(bits / 8, 0xff);
    modulus[1] = static_cast<std::uint8_t>(index);
    return makeRsaKey(modulus, 3U);
}

KeyRef curveSample(Curve curve, std::uint64_t index) {
    static std::map<Curve, CurveTestKeyFamily> families;
    return families.try_emplace(curve, curve, 1).first->second.key(index).key();
}

struct NamedKey {
    KeyRef key;
    std::string name;
    bool isKid = false;
};

std::shared_ptr<const KeySet> setOf(const std::vector<NamedKey>& keys) {
    KeySetBuilder builder;
    for (const auto& [key, name, isKid] : keys)
        builder.add(key, std::array{KeyName{NameKind::Label, name, isKid}, KeyName{NameKind::Label, "all"}});
    return std::move(builder).finish();
}

/// The names of the keys that `ask` gets, or the reason for none.
template <typename Ask>
QString answerOf(const KeySet& keys, const Ask& ask) {
    Chunk chunk;
    KeyChooser chooser(chunk, &keys);
    QStringList names;
    for (const ChosenKey& key : ask(chooser))
        names.append(QString::fromStdString(std::string(keys.name(key.candidate))));
    return names.empty() ? QString::fromStdString(std::string(name(chooser.missing().reason))) : names.join(' ');
}

QString chosenFor(const KeySet& keys, const std::string& label, const Bytes& signature,
                  std::optional<Family> family = {}) {
    return answerOf(keys, [&](KeyChooser& chooser) { return chooser.named(label, signature, false, family); });
}

Bytes derSample(std::uint8_t size) {
    Bytes der{0x30, static_cast<std::uint8_t>(2 * size + 4)};
    for (int half = 0; half < 2; ++half) {
        der.insert(der.end(), {2, size});
        der.resize(der.size() + size, 1);
    }
    return der;
}

} // namespace

class KeyChooserTest : public QObject {
    Q_OBJECT

private slots:
    void curveKeysChangeNoRsaRecordsCandidates() {
        std::mt19937 random(1);
        for (int round = 0; round < 200; ++round) {
            std::vector<NamedKey> keys;
            const auto label = [&] { return "k" + std::to_string(random() % 8); };
            for (auto count = round % 2 == 0 ? 1 + random() % 3 : 14 + random() % 24; count > 0; --count)
                keys.push_back({rsaSample(random() % 4 == 0 ? 1024 : 2048, count), label()});
            const auto rsaOnly = setOf(keys);
            for (auto count = 1 + random() % 20; count > 0; --count)
                keys.push_back({curveSample(fastCurves[random() % fastCurves.size()], count), label()});
            const auto mixed = setOf(keys);
            for (const std::string& name : {std::string(), std::string("all"), label()})
                for (const std::size_t size : {128U, 255U, 256U, 384U})
                    for (const auto family : {std::optional<Family>(), std::optional(Family::Rsa)})
                        QCOMPARE(chosenFor(*mixed, name, Bytes(size, 1), family),
                                 chosenFor(*rsaOnly, name, Bytes(size, 1), family));
        }
    }

    void aCurveSignatureFindsItsKeysInEitherForm() {
        const auto keys = setOf({{rsaSample(2048, 0), "rsa"},
                                 {curveSample(Curve::P256, 0), "p256"},
                                 {curveSample(Curve::P384, 0), "p384"},
                                 {curveSample(Curve::Ed25519, 0), "ed"}});
        for (const char* label : {"", "all"}) {
            QCOMPARE(chosenFor(*keys, label, Bytes(64, 1)), "p256 ed");
            QCOMPARE(chosenFor(*keys, label, Bytes(64, 1), Family::Eddsa), "ed");
            QCOMPARE(chosenFor(*keys, label, Bytes(96, 1)), "p384");
            QCOMPARE(chosenFor(*keys, label, derSample(31)), "p256");
            QCOMPARE(chosenFor(*keys, label, derSample(48)), "p384");
        }
        QCOMPARE(chosenFor(*keys, "p384", Bytes(64, 1)), "p384");
        QCOMPARE(chosenFor(*keys, "rsa", Bytes(64, 1), Family::Ecdsa), "unknown-key");
    }

    void anUnknownKidGetsTheOnlyKeyThatHasNone() {
        const auto forToken = [](const std::vector<NamedKey>& keys, Family family = Family::Rsa,
                                 std::optional<Curve> curve = {}) {
            return answerOf(*setOf(keys), [&](KeyChooser& chooser) {
                return chooser.forToken("absent", Bytes(256, 1), false, family, curve);
            });
        };
        const NamedKey pem{rsaSample(2048, 0), "pem"};
        const NamedKey curve{curveSample(Curve::P256, 0), "p256"};
        QCOMPARE(forToken({pem}), "pem");
        QCOMPARE(forToken({pem, curve}), "pem");
        QCOMPARE(forToken({pem, curve}, Family::Ecdsa, Curve::P256), "p256");
        QCOMPARE(forToken({pem, curve}, Family::Ecdsa, Curve::Secp256k1), "unknown-key");
        QCOMPARE(forToken({pem, {rsaSample(2048, 1), "other"}}), "unknown-key");
        QCOMPARE(forToken({pem, {pem.key, "kid", true}}), "unknown-key");
        QCOMPARE(chosenFor(*setOf({pem}), "absent", Bytes(256, 1)), "unknown-key");
    }

    void aRowsOwnKeyIsFoundAmongItsNamesakes() {
        std::vector<NamedKey> listed;
        for (unsigned index = 0; index < 90; ++index)
            listed.push_back(
                {index % 3 == 0 ? curveSample(Curve::P256, index) : rsaSample(1024 * (index % 3), index), "first"});
        for (unsigned index = 0; index < 90; ++index)
            listed.push_back({listed[index].key, index % 2 == 0 ? "second" : "first"});
        const auto keys = setOf(listed);
        for (unsigned index = 0; index < 90; ++index)
            QCOMPARE(answerOf(*keys, [&](KeyChooser& chooser) { return chooser.own(listed[index].key, "second"); }),
                     index % 2 == 0 ? "second" : "first");
    }
};

SIGMILL_SUITE(KeyChooserTest);

} // namespace sigmill::test

#include "key_chooser_test.moc"
