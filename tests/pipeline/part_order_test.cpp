#include "pipeline/part_order.h"
#include "support/suite.h"

namespace sigmill::test {

class PartOrderTest : public QObject {
    Q_OBJECT

    pipeline::PartOrder order_;
    std::string written_;

    void add(std::uint64_t part, std::uint64_t firstOpenPart, std::string_view text) {
        order_.add({.part = part, .firstOpenPart = firstOpenPart}, text,
                   [this](std::string_view piece) { written_ += piece.substr(0, 1); });
    }

private slots:
    void textWaitsUntilThePartsBeforeItHaveEnded() {
        add(2, 0, "e");
        add(1, 0, "c");
        add(0, 0, "a");
        add(1, 0, "d");
        add(0, 0, "b");
        QCOMPARE(written_, "ab");
        add(3, 2, "g");
        QCOMPARE(written_, "abcde");
        add(2, 2, "f");
        add(UINT64_MAX, UINT64_MAX, "");
        QCOMPARE(written_, "abcdefg");
    }

    void itHasRoomAgainOnceHeldTextIsWritten() {
        const std::string text(std::size_t{32} << 20, 'x');
        for (int chunk = 0; chunk < 4; ++chunk) {
            QVERIFY(order_.hasRoom());
            add(5, 4, text);
        }
        QVERIFY(!order_.hasRoom());
        add(5, 5, "");
        QVERIFY(order_.hasRoom());
    }
};

SIGMILL_SUITE(PartOrderTest);

} // namespace sigmill::test

#include "part_order_test.moc"
