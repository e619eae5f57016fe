#include "benchmark/comparison_export.h"

#include "benchmark/recommendation.h"
#include "benchmark/result_store.h"
#include "output/verdict_writer.h"

#include <QApplication>
#include <QBuffer>
#include <QDate>
#include <QLocale>
#include <QPainter>
#include <QPdfWriter>
#include <QResource>
#include <QTextDocument>

#include <algorithm>

namespace sigmill::gui {
namespace {

QString element(const QString& tag, const QString& style, const QString& text) {
    return '<' + tag + " class='" + style + "'>" + text.toHtmlEscaped() + "</" + tag + '>';
}

QString pageHeading() {
    QBuffer mark;
    QApplication::windowIcon().pixmap(128).save(&mark, "PNG");
    return "<table width='100%'><tr><td width='44' valign='middle'><img alt='' width='34' height='34' "
           "src='data:image/png;base64," +
           mark.data().toBase64() + "'></td><td valign='middle'>" +
           element("span", "brand", Ui::tr("Which machine to verify signatures on")) +
           "</td><td align='right' valign='middle'>" +
           element("span", "quiet", dotted({"Sigmill", QDate::currentDate().toString(Qt::ISODate)})) +
           "</td></tr></table>\n";
}

/// The first line above a bar of that length, and the second under it.
QString nameAndBar(const QString& text, double share) {
    const int percent = std::clamp(qRound(100 * share), 1, 100);
    const auto part = [](int width, const char* colour) {
        return width > 0
                   ? "<td class='bar' width='" + QString::number(width) + "%' bgcolor='" + colour + "'>&nbsp;</td>"
                   : QString();
    };
    const QString bar =
        "<table width='100%' cellspacing='0' cellpadding='0' style='margin-top: 1px; margin-bottom: 2px'><tr>" +
        part(percent, "#4152d9") + part(100 - percent, "#f1f3f8") + "</tr></table>";
    return element("div", "name", text.section('\n', 0, 0)) + (share > 0 ? bar : QString()) +
           element("div", "note", text.section('\n', 1));
}

/// A column without any text is left out. With `shares`, the first cell of each row has a bar of that length.
QString pageTable(const std::vector<Column>& columns, const TextTable::Rows& rows, const std::vector<double>& shares) {
    constexpr std::array tones{"", "quiet", "", "good", "", "bad"};
    QStringList lines(std::ssize(rows) + 1, "<tr>");
    for (std::size_t column = 0; column < columns.size(); ++column) {
        if (std::ranges::all_of(rows, [&](const auto& cells) { return cells[column].text.isEmpty(); }))
            continue;
        const bool hasBars = column == 0 && !shares.empty();
        const QString cell = hasBars ? "<td width='36%'" : columns[column].numeric ? "<td align='right'" : "<td";
        lines.front() += cell + " class='head'>" + columns[column].title.text().toHtmlEscaped() + "</td>";
        for (std::size_t index = 0; index < rows.size(); ++index) {
            const Cell& content = rows[index][column];
            lines[static_cast<qsizetype>(index) + 1] +=
                cell + " class='cell'>" +
                (hasBars ? nameAndBar(content.text, shares[index])
                         : element("span", tones[static_cast<std::size_t>(content.tone)], content.text)) +
                "</td>";
        }
    }
    return "<table width='100%'>" + lines.join("</tr>\n") + "</tr></table>\n";
}

QString rankingTable(const std::vector<Rank>& ranks, const Need& need) {
    TextTable::Rows rows;
    std::vector<double> shares;
    for (const Rank& rank : ranks) {
        rows.push_back(rankingRow(rank, need));
        shares.push_back(rank.offer.rate > 0 ? rank.offer.rate / ranks.front().offer.rate : 0);
    }
    return pageTable(rankingColumns(), rows, shares);
}

/// What each of the ranked devices was measured at.
QString detailTable(const std::vector<Rank>& ranks, const BenchCase& which) {
    TextTable::Rows rows;
    for (const Rank& rank : ranks) {
        const auto rateAt = [&](Stage stage) {
            for (const BenchResult* result : bestResults(*rank.set, which, stage))
                if (result->isSameDevice(rank.result) && trustedRate(*result) > 0)
                    return rateLabel(result->perSecond);
            return QString();
        };
        const std::optional<double> factor = speedUpOf(rank.result, rank.set->content).overOpenSsl;
        const BenchHost& host = rank.set->content.host;
        rows.push_back(
            {rank.name,
             {dotted({rank.set->origin == ResultSet::Origin::Here ? shown(host.name) : QString(), shown(host.cpu)}),
              Tone::Quiet},
             rateAt(Stage::Kernel),
             rateAt(Stage::Memory),
             factor ? factorLabel(*factor) : QString(),
             {dateLabel(rank.result), Tone::Quiet}});
    }
    return pageTable({{Ui::phrase("Machine")},
                      {Ui::phrase("CPU")},
                      {Ui::phrase("Kernel"), true},
                      {Ui::phrase("From memory"), true},
                      {Ui::phrase("× OpenSSL"), true},
                      {Ui::phrase("Date"), true}},
                     rows, {});
}

std::string plainNumber(std::optional<double> number) {
    return number ? QString::number(*number, 'g', 12).toStdString() : std::string();
}

/// `bestHere` is the rate of this machine's quickest device, or 0. The rank's rate is 0 for a result outside the
/// ranking.
void appendNumbers(std::string& text, const Rank& rank, double bestHere, const Need& need) {
    constexpr std::array origins{"here", "file", "reference"};
    constexpr std::array paces{"", "device", "reading"};
    const ResultSet& set = *rank.set;
    const BenchResult& result = rank.result;
    const BenchHost& host = set.content.host;
    const std::optional<Cost> cost = costOf(rank.offer, need);
    const auto rate = [&](double value) { return value > 0 ? plainNumber(value) : std::string(); };
    const auto ofPool = [&](std::string_view value) { return std::string(result.input.empty() ? value : ""); };
    const auto ranked = [&](double value) { return rank.offer.rate > 0 ? plainNumber(value) : std::string(); };
    const std::vector<std::string> cells{origins[static_cast<std::size_t>(set.origin)],
                                         host.name.empty() ? set.name.toStdString() : host.name,
                                         host.cpu,
                                         std::to_string(host.cores),
                                         host.version,
                                         result.date,
                                         result.device,
                                         result.name,
                                         result.driver,
                                         result.variant,
                                         result.input,
                                         ofPool(name(result.keyType)),
                                         ofPool(std::to_string(result.bits)),
                                         ofPool(name(result.scheme)),
                                         ofPool(std::to_string(result.keys)),
                                         ofPool(result.realistic ? "true" : "false"),
                                         std::to_string(result.pool),
                                         std::string(name(result.stage)),
                                         std::string(result.wrongAnswer ? "wrong-answer"
                                                     : rank.estimated   ? "estimate"
                                                                        : name(result.status)),
                                         rate(result.perSecond),
                                         rate(result.min),
                                         rate(result.max),
                                         plainNumber(speedUpOf(result, set.content).overOpenSsl),
                                         bestHere > 0 ? ranked(rank.offer.rate / bestHere) : "",
                                         ranked(need.volume),
                                         ranked(need.volume / rank.offer.rate),
                                         plainNumber(rank.offer.price.hourly),
                                         cost ? plainNumber(cost->amount) : "",
                                         plainNumber(rank.offer.price.purchase),
                                         cost ? currency().toStdString() : "",
                                         ranked(need.jobsAYear),
                                         ranked(need.allowedSeconds()),
                                         paces[static_cast<std::size_t>(rank.pace)]};
    for (const std::string& cell : cells) {
        appendCell(text, cell);
        text += &cell == &cells.back() ? '\n' : ',';
    }
}

} // namespace

QString comparisonPage(const std::vector<ResultSet>& sets, const BenchCase& which, const Need& need) {
    const std::vector<Rank> ranks = rankDevices(sets, which);
    const Recommendation advice = recommend(ranks, need, profileOf(sets, which));
    QString html = QString::fromUtf8(QResource(":/style/comparison.html").uncompressedData())
                       .arg(QLocale().bcp47Name(), Ui::tr("Which machine to verify signatures on").toHtmlEscaped());
    html += pageHeading() + "<table width='100%' style='margin-top: 14px'><tr><td class='answer'>" +
            element("p", "headline", advice.headline) + element("p", "", advice.detail) + "</td></tr></table>\n";
    html += element("p", "heading", which.title()) + rankingTable(ranks, need);
    html += element("p", "heading", Ui::tr("The measurements")) + detailTable(ranks, which);
    html += element("p", "heading", Ui::tr("How this was worked out"));
    for (const QString& text :
         {Ui::tr("A rate is the median of a long job from a file to the verdicts, with parsing, hashing and OpenSSL’s "
                 "cross-check. A factor is over OpenSSL on the same machine. References come with Sigmill."),
          need.jobsAYear > 0 ? Ui::tr("Costs are for %1 jobs a year. Rent is paid for each hour that a job begins, "
                                      "and a purchase is spread over three years. Power and staff are left out.")
                                   .arg(countLabel(static_cast<std::uint64_t>(need.jobsAYear)))
                             : Ui::tr("Costs are for one job. Rent is paid for each hour that it begins.")})
        html += element("p", "quiet", text) + '\n';
    return html + "</body></html>\n";
}

QByteArray pageAsPdf(const QString& html) {
    QTextDocument document;
    document.setUseDesignMetrics(true);
    document.setDocumentMargin(0);
    document.setHtml(html);

    QBuffer buffer;
    buffer.open(QBuffer::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setResolution(96);
    writer.setTitle(document.metaInformation(QTextDocument::DocumentTitle));
    writer.setPageLayout({QPageSize(QPageSize::A4), QPageLayout::Portrait, {16, 16, 16, 16}, QPageLayout::Millimeter});
    const double proportion = static_cast<double>(writer.height()) / writer.width();
    for (document.setTextWidth(760); document.size().height() > proportion * document.textWidth();)
        document.setTextWidth(1.05 * document.textWidth());
    QPainter painter(&writer);
    const double scale = writer.width() / document.size().width();
    painter.scale(scale, scale);
    document.drawContents(&painter);
    painter.end();
    return buffer.data();
}

std::string comparisonNumbers(const std::vector<ResultSet>& sets, const Need& need) {
    std::string text =
        "origin,machine,cpu,cores,version,date,device,name,driver,variant,input,algorithm,bits,scheme,keys,"
        "realistic,pool,stage,status,per_second,min,max,times_openssl,times_this_machine,signatures,"
        "seconds,price_per_hour,cost,price_to_buy,currency,jobs_a_year,deadline_seconds,limit\n";
    for (const BenchCase& which : casesOf(sets)) {
        std::vector<Rank> rows = rankDevices(sets, which);
        const auto here = std::ranges::find(rows, &sets.front(), &Rank::set);
        const double bestHere = here != rows.end() ? here->offer.rate : 0;
        for (const ResultSet& set : sets)
            for (const BenchResult& result : set.content.results)
                if (set.shown && BenchCase::of(result, set.content) == which &&
                    std::ranges::none_of(rows,
                                         [&](const Rank& row) { return row.set == &set && row.result == result; }))
                    rows.push_back({&set, result});
        for (const Rank& row : rows)
            appendNumbers(text, row, bestHere, need);
    }
    return text;
}

} // namespace sigmill::gui
