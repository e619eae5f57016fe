#include "base/display.h"
#include "output/conclusion.h"
#include "output/report.h"
#include "output/verdict_writer.h"
#include "support/suite.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace sigmill::test {

class WritersTest : public QObject {
    Q_OBJECT

private slots:
    void aCellStaysText_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("cell");
        const auto row = [](const char* title, const QByteArray& text, const QByteArray& cell) {
            QTest::newRow(title) << text << cell;
        };
        row("plain", "order-17", "order-17");
        row("comma", "a,b", "\"a,b\"");
        row("quote", "5\" disk", "\"5\"\" disk\"");
        row("line break", "a\nb", "\"a\nb\"");
        row("formula", "=1+1", "'=1+1");
        row("formula after a space", " @SUM(A1)", "' @SUM(A1)");
        row("formula after a semicolon", "a;=1+1", "\"a;=1+1\"");
        row("formula with a comma", "-1,2", "\"'-1,2\"");
        row("standard input", "-", "-");
        row("not UTF-8", "a\xff", "a\xef\xbf\xbd");
    }
    void aCellStaysText() {
        QFETCH(QByteArray, text);
        QFETCH(QByteArray, cell);
        std::string written;
        appendCell(written, text.toStdString());
        QCOMPARE(QByteArray::fromStdString(written), cell);
    }

    void textCannotSteerATerminal() {
        QCOMPARE(printable("a\x1b[2J\n\xe2\x80\xae\xc3\xa4\xe2\x80\xac"), "a\\x1b[2J\\x0a\\u202e\xc3\xa4\\u202c");
    }

    void usersTextStaysTextInTheReportAndTheSummary() {
        const std::string markup = "<i a='\"'>&\n";
        Summary summary;
        summary.counts.byReason[static_cast<std::size_t>(Reason::Mismatch)] = 1003;
        summary.failures = {{markup, 1, markup, markup, Reason::Mismatch, Note("%1", markup)}};
        summary.byKey = {{markup, {0, 1003}}};
        summary.devices = {{markup, markup, markup}};
        summary.warnings = summary.remarks = summary.inputFailures = {Note("%1", markup)};
        const auto html = QString::fromStdString(reportOf({.host = markup,
                                                           .options = {{"origin", markup}},
                                                           .inputs = {{markup, 1, 0, "ab"}},
                                                           .keyFiles = {{markup}},
                                                           .keys = {{markup}},
                                                           .summary = summary}));
        QVERIFY(!html.contains("<i a"));
        QCOMPARE(html.count("&#60;i a=&#39;&#34;&#39;&#62;&#38;"), 16);
        QVERIFY(html.contains("1,002 more failures"));

        const auto json =
            QJsonDocument::fromJson(QByteArray::fromStdString(summaryJson(summary, conclude(summary, {}))));
        QCOMPARE(json["by_key"][QString::fromStdString(markup)]["invalid"].toInt(), 1003);
    }

    void theChartShowsTheRateOverTime() {
        Summary summary;
        for (unsigned tick = 0; tick <= 12; ++tick)
            summary.timeline.push_back({tick * 1.0, tick <= 6 ? tick * 2000 : 6000 + tick * 1000});
        const auto html = QString::fromStdString(reportOf({.summary = summary}));
        QVERIFY(html.contains(">2.0 k/s<") && html.contains(">10 s<"));
        QVERIFY(html.contains("V12.0H470.0V112.0H665.0"));

        summary.timeline = {{0, 0}, {std::numeric_limits<double>::denorm_min(), 1}};
        QVERIFY(reportOf({.summary = summary}).find("<svg") == std::string::npos);
    }
};

SIGMILL_SUITE(WritersTest);

} // namespace sigmill::test

#include "writers_test.moc"
