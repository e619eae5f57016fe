#include "benchmark/comparison_export.h"

#include "benchmark/ranking_view.h"
#include "benchmark/result_views.h"
#include "output/verdict_writer.h"

#include <QFile>
#include <QLocale>

#include <algorithm>

namespace sigmill::gui {
namespace {

QString element(const QString& tag, const QString& text) {
    return '<' + tag + '>' + text.toHtmlEscaped() + "</" + tag + ">\n";
}

/// With `shares`, the first cell of each row has a bar of that length.
QString pageTable(const std::vector<Column>& columns, const TextTable::Rows& rows, const std::vector<double>& shares) {
    const auto style = [&](std::size_t column) { return QString(columns[column].numeric ? " class='number'>" : ">"); };
    QString html = "<table><tr>";
    for (std::size_t column = 0; column < columns.size(); ++column)
        html += "<th" + style(column) + columns[column].title.text().toHtmlEscaped() + "</th>";
    for (std::size_t index = 0; index < rows.size(); ++index) {
        html += "</tr>\n<tr>";
        for (std::size_t column = 0; column < columns.size(); ++column) {
            const QString& text = rows[index][column].text;
            html += "<td" + style(column);
            if (column == 0 && !shares.empty())
                html += element("b", text.section('\n', 0, 0)) + "<meter value='" +
                        QString::number(shares[index], 'f', 4) + "'></meter>" + element("small", text.section('\n', 1));
            else
                html += text.toHtmlEscaped();
            html += "</td>";
        }
    }
    return html + "</tr></table>\n";
}

std::string plainNumber(std::optional<double> number) {
    return number ? QString::number(*number, 'g', 12).toStdString() : std::string();
}

void appendNumbers(std::string& text, const ResultSet& set, const BenchResult& result, const Rank& rank, double count) {
    constexpr std::array origins{"here", "file", "reference"};
    const BenchHost& host = set.content.host;
    const auto rate = [&](double value) { return value > 0 ? plainNumber(value) : std::string(); };
    const auto ofPool = [&](std::string_view value) { return std::string(result.input.empty() ? value : ""); };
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
                                         std::string(result.wrongAnswer ? "wrong-answer" : name(result.status)),
                                         rate(result.perSecond),
                                         rate(result.min),
                                         rate(result.max),
                                         plainNumber(speedUpOf(result, set.content).overOpenSsl),
                                         plainNumber(rank.timesHere),
                                         rank.seconds ? plainNumber(count) : "",
                                         plainNumber(rank.seconds),
                                         plainNumber(rank.price),
                                         plainNumber(rank.cost)};
    for (const std::string& cell : cells) {
        appendCell(text, cell);
        text += &cell == &cells.back() ? '\n' : ',';
    }
}

} // namespace

QString comparisonPage(const std::vector<ResultSet>& sets, double count) {
    QFile head(":/style/comparison.html");
    head.open(QFile::ReadOnly);
    QString html = QString::fromUtf8(head.readAll()).arg(QLocale().bcp47Name(), Ui::tr("Devices compared by Sigmill"));
    html +=
        element("p", Ui::tr("The rankings rest on the way from a file to the verdicts, with parsing, hashing and the "
                            "cross-check. Reference results come with Sigmill and were measured on other machines."));
    for (const BenchCase& which : casesOf(sets)) {
        const std::vector<Rank> ranks = rankDevices(sets, which, count);
        TextTable::Rows rows;
        std::vector<double> shares;
        for (const Rank& rank : ranks) {
            rows.push_back(rankingRow(rank));
            shares.push_back(rank.rate > 0 ? rank.rate / ranks.front().rate : 0);
        }
        if (!ranks.empty())
            html += element("h2", which.title()) + element("p", rankingAnswer(ranks, count)) +
                    pageTable(rankingColumns(), rows, shares);
    }
    html += element("h2", Ui::tr("Results")) + pageTable(resultColumns(), resultRows(sets), {});
    return html + "</body></html>\n";
}

std::string comparisonNumbers(const std::vector<ResultSet>& sets, double count) {
    std::string text =
        "origin,machine,cpu,cores,version,date,device,name,driver,variant,input,algorithm,bits,scheme,keys,"
        "realistic,pool,stage,status,per_second,min,max,times_openssl,times_this_machine,signatures,"
        "seconds,price_per_hour,cost\n";
    for (const BenchCase& which : casesOf(sets)) {
        const std::vector<Rank> ranks = rankDevices(sets, which, count);
        for (const ResultSet& set : sets)
            for (const BenchResult& result : set.content.results)
                if (const auto rank = std::ranges::find(ranks, &result, &Rank::result);
                    set.shown && BenchCase::of(result, set.content) == which)
                    appendNumbers(text, set, result, rank == ranks.end() ? Rank() : *rank, count);
    }
    return text;
}

} // namespace sigmill::gui
