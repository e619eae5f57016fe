#include "base/base64_digits.h"
#include "base/encoding.h"
#include "support/suite.h"

#include <random>

namespace sigmill::test {

class Base64DigitsTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view urlDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

private slots:
    void aRunEndsAtTheFirstCharacterOutsideItsAlphabet() {
        for (const std::size_t size : {1U, 63U, 64U, 150U}) {
            for (std::size_t place = (size - 1) % 7; place < size; place += 7) {
                for (int code = 0; code < 256; ++code) {
                    std::string text(size, 'A');
                    text[place] = static_cast<char>(code);
                    const bool isUrlDigit = urlDigits.find(text[place]) != std::string_view::npos;
                    QCOMPARE(countBase64Digits(text, Base64Alphabet::Url), isUrlDigit ? size : place);
                    QCOMPARE(countBase64Digits(text, Base64Alphabet::Either),
                             isUrlDigit || code == '+' || code == '/' ? size : place);
                }
            }
        }
    }

    void anEndingIsJudgedAsTheDecoderJudgesIt() {
        Bytes decoded;
        for (std::size_t before = 0; before < 8; ++before) {
            for (const char last : std::string(urlDigits) + "+/") {
                const std::string text = std::string(before, 'x') + last;
                QCOMPARE(endsAsBase64(text), fromBase64(text, decoded));
            }
        }
    }

    void aMapChangesNoCountHoweverMuchOfTheBlockItKnows() {
        std::mt19937 random;
        std::string text(5000, 'x');
        for (int gaps = 0; gaps < 25; ++gaps)
            text[random() % text.size()] = ".+\n"[gaps % 3];
        const std::string_view block = std::string_view(text).substr(100, 4500);
        DigitMap map;
        map.reset(block);
        for (std::size_t loaded = 0; loaded < block.size(); loaded += 700) {
            map.add(block.substr(loaded, 700));
            for (int trial = 0; trial < 2000; ++trial) {
                const std::string_view piece = std::string_view(text).substr(random() % text.size(), random() % 900);
                QCOMPARE(map.countDigits(piece), std::min(piece.find_first_not_of(urlDigits), piece.size()));
            }
        }
    }
};

SIGMILL_SUITE(Base64DigitsTest);

} // namespace sigmill::test

#include "base64_digits_test.moc"
