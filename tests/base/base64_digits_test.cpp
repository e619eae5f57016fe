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

    void threeRunsEndAtTheFirstThreeOtherCharacters() {
        std::mt19937 random;
        for (std::size_t round = 0; round < 5000; ++round) {
            // Of exactly this size, so that a sanitizer sees a read past its end.
            std::vector<char> letters(round % 270, 'e');
            for (std::size_t count = letters.empty() ? 0 : random() % 6; count > 0; --count)
                letters[random() % letters.size()] = static_cast<char>(random());
            const std::string_view text(letters.data(), letters.size());
            for (std::size_t start = 0; const std::size_t end : endsOfThreeRuns(text)) {
                QCOMPARE(end, std::min(text.find_first_not_of(urlDigits, start), text.size()));
                start = end + 1;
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
};

SIGMILL_SUITE(Base64DigitsTest);

} // namespace sigmill::test

#include "base64_digits_test.moc"
