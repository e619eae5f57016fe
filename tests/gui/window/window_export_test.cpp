#include "base/encoding.h"
#include "gui/window/desk.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QTextEdit>

namespace sigmill::test {

class WindowExportTest : public QObject {
    Q_OBJECT

    static void verify(const Desk& desk, const gui::Paths& files) {
        desk.tickOnly({"simd"});
        desk.drop(files);
        desk.run();
    }

private Q_SLOTS:
    void verdictsChartsAndTheReportAreWritten() {
        const Desk desk;
        verify(desk, desk.writePool(mixedPool(), 200));
        const auto invalid = static_cast<qsizetype>(invalidAmong(mixedPool(), 200));

        const QByteArray all = desk.exported("exportAll", "all.csv");
        QVERIFY(all.startsWith("source,line,id,key,verdict,reason,detail"));
        QCOMPARE(all.count(",valid,"), 200 - invalid);
        const QByteArray listed = desk.exported("exportListed", "listed.jsonl");
        QCOMPARE(listed.count('\n'), invalid);
        QCOMPARE(listed.count("\"verdict\":\"invalid\""), invalid);

        const QByteArray signatures = desk.read(desk.path("signatures.csv"));
        const std::string hash = toHex(digestOf(Hash::Sha256, asBytes(signatures.toStdString())).view());
        QVERIFY(desk.exported("exportReport", "report.html").contains(hash.c_str()));
        QCOMPARE(QImage::fromData(desk.exported("exportThroughput", "chart.png")).width(), 1920);
        QVERIFY(desk.exported("exportAgreement", "chart.PDF").startsWith("%PDF"));

        desk.trigger("exportAgreement");
        desk.answerDialog(desk.path("chart.svg"));
        QVERIFY(desk.banner("toast").startsWith("Nothing was saved"));
        QVERIFY(!std::filesystem::exists(desk.path("chart.svg")));
    }

    void recordsThatWereOnlyCountedAreExportedToo() {
        constexpr qsizetype count = 25'000;
        const Desk desk;
        verify(desk, desk.writePool(mixedPool(), count));
        QCOMPARE(desk.text("omitted"), "Valid records after the first 20,000 are only counted");
        QCOMPARE(desk.exported("exportAll", "all.csv").count('\n'), count + 1);
    }

    void anInputIsNeverOverwritten() {
        const Desk desk;
        const gui::Paths files = desk.writePool(mixedPool(), 10);
        const QByteArray before = desk.read(files.front());
        verify(desk, files);
        desk.trigger("exportAll");
        desk.answerDialog(files.front());
        QTRY_VERIFY(desk.banner("toast").contains("is one of the inputs"));
        QCOMPARE(desk.read(files.front()), before);
    }

    void idsAndFileNamesStayText() {
        const Desk desk;
        const std::string id = "=1+<img src=x>";
        const std::string table = "id,key,message,signature\n" + id + ',' + Pool::keyName(0) + ",changed," +
                                  toHex(mixedPool().signature(0)) + '\n';
        verify(desk, {desk.writePool(mixedPool(), 1).back(), desk.write("<b>bold.csv", table)});
        QCOMPARE(desk.text("title"), "<b>bold.csv");
        QCOMPARE(desk.find<QLabel>("title").textFormat(), Qt::PlainText);
        QTRY_VERIFY(desk.find<QTextEdit>("detail").toPlainText().contains("=1+<img src=x> · <b>bold.csv, line 2"));
        QVERIFY(
            !desk.find<QTableView>("records").model()->index(0, 1).data(Qt::ToolTipRole).toString().contains("<img"));
        desk.trigger("copyTable");
        const QStringList copied = QGuiApplication::clipboard()->text().split('\n');
        QCOMPARE(copied[0], "Verdict\tId\tReason\tKey\tLine\tFile");
        QCOMPARE(copied[1].section('\t', 1, 1), "'=1+<img src=x>");
    }
};

SIGMILL_SUITE(WindowExportTest);

} // namespace sigmill::test

#include "window_export_test.moc"
