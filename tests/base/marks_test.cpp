#include "base/marks.h"
#include "support/suite.h"

#include <random>

namespace sigmill::test {

class MarksTest : public QObject {
    Q_OBJECT

private slots:
    void everyMarkIsFoundInOrderAtAnyLength() {
        std::mt19937 random;
        for (std::size_t size = 0; size < 4300; size += size < 200 ? 1 : 31) {
            // Of exactly this size, so that a sanitizer sees a read past its end.
            std::vector<char> letters(size, 'a');
            for (std::size_t count = size == 0 ? 0 : random() % 20; count > 0; --count)
                letters[random() % size] = ",\"\\~ ,\",\"\n\xe9"[random() % (size % 2 == 0 ? 9 : 11)];
            const std::string_view text(letters.data(), size);
            Marks::Places places;
            Marks marks(text, ',', '"', places);
            for (std::size_t at = 0; (at = text.find_first_of(",\"", at)) != std::string_view::npos; ++at)
                QCOMPARE(marks.next(), at);
            QCOMPARE(marks.next(), size);
            QCOMPARE(marks.isPlain(), text.find_first_of("\n\xe9") == std::string_view::npos);
        }
    }
};

SIGMILL_SUITE(MarksTest);

} // namespace sigmill::test

#include "marks_test.moc"
