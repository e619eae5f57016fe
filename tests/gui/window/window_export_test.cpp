#include "base/encoding.h"
#include "gui/window/desk.h"

#include <QClipboard>
#include <QCryptographicHash>
#include <QGuiApplication>
#include <QLineEdit>
#include <QTextEdit>

namespace sigmill::test {

class WindowExportTest : public QObject {
    Q_OBJECT

    static void verify(const Desk& desk, const Paths& files) {
        desk.tickOnly({quickEngine()});
        desk.drop(files);
        desk.run();
    }

    static QByteArray hashOf(const Desk& desk, const std::filesystem::path& file) {
        return QCryptographicHash::hash(desk.read(file), QCryptographicHash::Sha256).toHex();
    }

private Q_SLOTS:
    void verdictsAndChartsAreWritten() {
        const Desk desk;
        verify(desk, desk.writePool(mixedPool(), 200));
        const auto invalid = static_cast<qsizetype>(invalidAmong(mixedPool(), 200));

        const QByteArray all = desk.exported("exportAll", "all.csv");
        QVERIFY(all.startsWith("source,line,id,key,verdict,reason,detail"));
        QCOMPARE(all.count(",valid,"), 200 - invalid);
        const QByteArray listed = desk.exported("exportListed", "listed.jsonl");
        QCOMPARE(listed.count('\n'), invalid);
        QCOMPARE(listed.count("\"verdict\":\"invalid\""), invalid);

        QCOMPARE(QImage::fromData(desk.exported("exportThroughput", "chart.png")).width(), 1920);
        QVERIFY(desk.exported("exportAgreement", "chart.PDF").startsWith("%PDF"));

        desk.trigger("exportAgreement");
        desk.answerDialog(desk.path("chart.svg"));
        QVERIFY(desk.banner("toast").startsWith("Nothing was saved"));
        QVERIFY(!std::filesystem::exists(desk.path("chart.svg")));
    }

    void aReportHasTheHashesOfWhatWasVerified() {
        const Desk desk;
        const Paths files = desk.writePool(mixedPool(), 20);
        const QByteArrayList verified{hashOf(desk, files[0]), hashOf(desk, files[1])};
        verify(desk, files);
        desk.write("signatures.csv", "edited");
        desk.write("keys.jwks", "edited");
        const QByteArray report = desk.exported("exportReport", "report.html");
        QVERIFY(report.contains(verified[0]) && report.contains(verified[1]));
        QVERIFY(!report.contains(hashOf(desk, files[0])));
    }

    void aLargeInputIsVerifiedAgainForItsReport() {
        const Desk desk;
        const auto writeTable = [&](int rows) {
            std::string table = "message,signature,remark\n";
            for (int row = 0; row < rows; ++row)
                table += "hello,00ff," + std::string(1 << 20, '.') + '\n';
            return desk.write("large.csv", table);
        };
        verify(desk, {writeTable(17)});
        const QByteArray edited = hashOf(desk, writeTable(18));
        const QByteArray report = desk.exported("exportReport", "report.html");
        QVERIFY(report.contains(edited) && report.contains("18 records"));
        QCOMPARE(desk.figure("errors"), "18");
    }

    void recordsThatWereOnlyCountedAreExportedToo() {
        constexpr qsizetype count = 25'000;
        const Desk desk;
        verify(desk, desk.writePool(mixedPool(), count));
        desk.click("showAll");
        desk.settle();
        QCOMPARE(desk.text("omitted"), "Valid records after the first 20,000 are only counted");
        QCOMPARE(desk.exported("exportAll", "all.csv").count('\n'), count + 1);
    }

    void anExportThatCouldReadNothingIsNotCalledSaved() {
        const Desk desk;
        verify(desk, desk.writePool(mixedPool(), 10));
        desk.write("signatures.csv", "Dear reader\n");
        desk.trigger("exportFields");
        desk.answerDialog(desk.path("rows.csv"));
        desk.waitForEnd();
        QVERIFY(!exists(desk.path("rows.csv")));
        QCOMPARE(desk.banner("toast"), "");
    }

    void anInputIsNeverOverwritten() {
        const Desk desk;
        const Paths files = desk.writePool(mixedPool(), 10);
        const QByteArray before = desk.read(files.front());
        verify(desk, files);
        desk.trigger("exportAll");
        desk.answerDialog(files.front());
        desk.click("confirm");
        SIGMILL_AWAIT(desk.banner("toast").contains("is one of the files to read"));
        QCOMPARE(desk.read(files.front()), before);
    }

    void aTableCanBeCopiedOnceItHasRows() {
        const Desk desk;
        verify(desk, desk.writePool(mixedPool(), 200));
        for (const auto& [search, hasRows] : {std::pair{"nothing", false}, {"", true}}) {
            desk.find<QLineEdit>("search").setText(search);
            desk.settle();
            QCOMPARE(desk.find<QAction>("copyTable").isEnabled(), hasRows);
        }
    }

    void idsAndFileNamesStayText() {
        const Desk desk;
        const std::string id = "=1+<img src=x>";
        const std::string table = "id,key,message,signature\n" + id + ',' + Pool::keyName(0) + ",changed," +
                                  toHex(mixedPool().signature(0)) + '\n';
        verify(desk, {desk.writePool(mixedPool(), 1).back(), desk.write("<b>bold.csv", table)});
        QCOMPARE(desk.text("title"), "<b>bold.csv");
        QCOMPARE(desk.find<QLabel>("title").textFormat(), Qt::PlainText);
        SIGMILL_AWAIT(desk.find<QTextEdit>("detail").toPlainText().contains("=1+<img src=x> · <b>bold.csv, line 2"));
        QVERIFY(
            !desk.find<QTableView>("records").model()->index(0, 1).data(Qt::ToolTipRole).toString().contains("<img"));
        desk.trigger("copyTable");
        const QStringList copied = QGuiApplication::clipboard()->text().split('\n');
        QCOMPARE(copied[0], "Verdict\tId\tSubject\tIssuer\tKey\tLine\tFile");
        QCOMPARE(copied[1].section('\t', 1, 1), "'=1+<img src=x>");
    }
};

SIGMILL_SUITE(WindowExportTest);

} // namespace sigmill::test

#include "window_export_test.moc"
