#include "base/encoding.h"
#include "base/pem_lines.h"
#include "support/suite.h"

#include <algorithm>
#include <random>

namespace sigmill::test {

class PemLinesTest : public QObject {
    Q_OBJECT

private slots:
    void anyByteAnywhereGivesWhatThePlainWayDoes() {
        Bytes plain;
        const bool isAvailable = fromPemLines("\nAAAA\n", plain);
        std::mt19937 random(1);
        for (int round = 0; round < 20000; ++round) {
            Bytes bytes(1 + random() % 250);
            std::ranges::generate(bytes, [&] { return static_cast<std::uint8_t>(random()); });
            const std::string digits = toBase64(bytes);
            const std::string ending = round % 2 == 0 ? "\n" : "\r\n";
            std::string text = ending;
            for (std::size_t at = 0; at < digits.size(); at += 64)
                text.append(digits, at, 64) += ending;
            Bytes decoded(7);
            QCOMPARE(fromPemLines(text, decoded) && decoded == bytes, isAvailable);
            for (auto changes = random() % 3; changes > 0; --changes)
                text[random() % text.size()] = random() % 2 == 0 ? '-' : static_cast<char>(random());

            const std::string before = text.substr(0, text.find('-'));
            QCOMPARE(measureUpToDash(text).size, before.size());
            QCOMPARE(measureUpToDash(text).lineEnds, static_cast<std::uint64_t>(std::ranges::count(before, '\n')));

            if (fromPemLines(text, decoded)) {
                std::erase_if(text, [](char c) { return c == '\r' || c == '\n'; });
                QVERIFY(fromBase64(text, plain) && decoded == plain);
            }
        }
    }
};

SIGMILL_SUITE(PemLinesTest);

} // namespace sigmill::test

#include "pem_lines_test.moc"
