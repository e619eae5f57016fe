#include "base/encoding.h"
#include "support/suite.h"

#include <random>

namespace sigmill::test {

class EncodingTest : public QObject {
    Q_OBJECT

    using Decoder = bool (*)(std::string_view, Bytes&);

    static std::optional<std::string> decoded(Decoder decode, std::string_view text) {
        Bytes out{1, 2, 3};
        return decode(text, out) ? std::optional(std::string(asText(out))) : std::nullopt;
    }

    /// The characters that the decoder takes at one place of an otherwise good text.
    static std::string acceptedAt(Decoder decode, std::string text, std::size_t place) {
        std::string accepted;
        for (int character = 0; character < 256; ++character) {
            text[place] = static_cast<char>(character);
            if (decoded(decode, text))
                accepted += text[place];
        }
        return accepted;
    }

private slots:
    void everyLengthAgreesWithQt() {
        std::mt19937 random;
        for (std::string data; data.size() < 100; data += static_cast<char>(random())) {
            const QByteArray qt = QByteArray::fromStdString(data);
            const std::string url = qt.toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals).data();
            QCOMPARE(toHex(asBytes(data)), qt.toHex().toStdString());
            QCOMPARE(toBase64(asBytes(data)), qt.toBase64().toStdString());
            QCOMPARE(toBase64Url(asBytes(data)), url);
            QCOMPARE(decoded(fromHex, qt.toHex().toStdString()), data);
            QCOMPARE(decoded(fromHex, qt.toHex().toUpper().toStdString()), data);
            QCOMPARE(decoded(fromBase64, qt.toBase64().toStdString()), data);
            QCOMPARE(decoded(fromBase64, url), data);
        }
    }

    void everyPlaceTakesOnlyTheAlphabet() {
        for (std::size_t place = 0; place < 36; ++place) {
            QCOMPARE(acceptedAt(fromHex, std::string(36, '0'), place), "0123456789ABCDEFabcdef");
            QCOMPARE(acceptedAt(fromBase64, std::string(38, 'A'), place),
                     "+-/0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz");
            QCOMPARE(acceptedAt(fromCrockfordBase32, std::string(40, '0'), place),
                     "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz");
        }
    }

    void everyBase64DigitHasItsValueInALongText() {
        const std::string standard = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
        const std::string bytes = QByteArray::fromBase64(standard.c_str()).toStdString();
        QCOMPARE(decoded(fromBase64, standard + standard.substr(0, 62) + "-_"), bytes + bytes);
    }

    void impossibleLengthsAndPaddingAreRefused() {
        QVERIFY(!decoded(fromHex, "abc"));
        for (const char* text : {"A", "AAAAA", "AA=", "A===", "====", "AA==AA==", "AAA==", "AA=A"})
            QVERIFY2(!decoded(fromBase64, text), text);
        for (const char* text : {"0", "000", "000000"})
            QVERIFY2(!decoded(fromCrockfordBase32, text), text);
    }

    void aChangedLastCharacterNeverGivesTheSameBytes() {
        QCOMPARE(acceptedAt(fromBase64, "AA", 1), "AQgw");
        QCOMPARE(acceptedAt(fromBase64, "AAA", 2), "048AEIMQUYcgkosw");
        QCOMPARE(decoded(fromCrockfordBase32, "CR"), "f");
        QVERIFY(!decoded(fromCrockfordBase32, "CS"));
    }

    void crockfordReadsLookAlikes() {
        QCOMPARE(decoded(fromCrockfordBase32, "CSQPYRK1E8"), "foobar");
        QCOMPARE(decoded(fromCrockfordBase32, "csqpyrkle8"), "foobar");
        QCOMPARE(decoded(fromCrockfordBase32, "OoIiLlUu").value(), decoded(fromCrockfordBase32, "001111VV").value());
    }
};

SIGMILL_SUITE(EncodingTest);

} // namespace sigmill::test

#include "encoding_test.moc"
