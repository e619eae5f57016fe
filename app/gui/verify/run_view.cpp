#include "verify/run_view.h"

#include "verify/run_charts.h"

namespace sigmill::gui {
namespace {

/// What the input held besides the records that were checked.
QStringList uncheckedSentences(const Summary& summary) {
    QStringList passedOver;
    if (const std::uint64_t files = summary.passedOver.files; files > 0)
        passedOver << Ui::tr("%1 files", nullptr, plural(files)).arg(countLabel(files));
    if (const std::uint64_t lines = summary.passedOver.lines; lines > 0)
        passedOver << Ui::tr("%1 lines", nullptr, plural(lines)).arg(countLabel(lines));
    QStringList skipped;
    for (const auto& [algorithm, count] : summary.skippedAlgorithms)
        skipped << countLabel(count) + ' ' + shown(algorithm);

    QStringList list;
    if (!passedOver.isEmpty())
        list << Ui::tr("Passed over without a check: %1.").arg(passedOver.join(", "));
    list += sentences(summary.inputWarnings);
    if (!skipped.isEmpty())
        list << Ui::tr("Skipped, since Sigmill does not check their algorithm: %1.").arg(skipped.join(", "));
    return list;
}

} // namespace

RunView::RunView()
    : alarm_(new Banner("alarm")), notice_(new Banner("notice")), rate_(new Counter("rate", Ui::phrase("Throughput"))),
      speedUp_(new Counter("speedUp", Ui::phrase("Against OpenSSL"))),
      verdicts_{new Counter("valid", Ui::phrase("Valid"), Glyph::Tick),
                new Counter("invalid", Ui::phrase("Invalid"), Glyph::Cross),
                new Counter("errors", Ui::phrase("Errors"), Glyph::Alert),
                new Counter("skipped", Ui::phrase("Skipped"), Glyph::Minus)},
      throughput_(new LineChart("throughput", Ui::phrase("Signatures a second"))),
      agreement_(new LineChart("agreement", Ui::phrase("Agreement with OpenSSL"))), table_(new AgreementTable),
      records_(new RecordBrowser) {
    QLayout* counters =
        row({{rate_, 6}, {speedUp_, 6}, {verdicts_[0], 7}, {verdicts_[1], 5}, {verdicts_[2], 5}, {verdicts_[3], 5}});
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(holder(row({{throughput_, 5}, {agreement_, 4}, table_})));
    splitter->addWidget(records_);
    splitter->setHandleWidth(gap);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({4700, 5300});
    setLayout(column({alarm_, notice_, counters, {splitter, 1}}));
}

void RunView::present(const Verification& run, const Progress& progress, const RateHistory& history, bool live) {
    presentNotices(progress, live ? nullptr : run.summary().get());
    presentCounters(progress, live ? history.rate() : progress.perSecond(), live);
    throughput_->set(throughputLines(history, progress, live));
    agreement_->set(agreementLines(history, progress, live));
    table_->set(progress.agreement, progress.counts.records());
    records_->present();
}

void RunView::presentCounters(const Progress& progress, double rate, bool live) {
    rate_->set(rate > 0 ? rateLabel(rate) : dash(), live ? Ui::tr("now") : Ui::tr("over the whole run"),
               rate > 0 ? Tone::Accent : Tone::Quiet);
    if (const double baseline = baselineRate(progress); baseline > 0 && rate > 0)
        speedUp_->set(factorLabel(rate / baseline), Ui::tr("%1 on all cores").arg(rateLabel(baseline)));
    else
        speedUp_->set(dash(), progress.openSslRate > 0 ? Ui::tr("too few records") : Ui::tr("not measured"),
                      Tone::Quiet);

    for (std::size_t index = 0; index < verdictCount; ++index) {
        const auto verdict = static_cast<Verdict>(index);
        const std::uint64_t count = progress.counts.of(verdict);
        const QString share =
            count > 0 ? shareLabel(static_cast<double>(count) / static_cast<double>(progress.counts.records()))
                      : QString();
        verdicts_[index]->set(countLabel(count), share, count > 0 ? toneOf(verdict) : Tone::Quiet);
    }
}

void RunView::presentNotices(const Progress& progress, const Summary* summary) {
    const QStringList warnings = sentences(progress.warnings);
    if (!progress.wrongAnswer)
        alarm_->hide();
    else if (const std::uint64_t count = progress.agreement.disagreements(); count > 0)
        alarm_->alarm(
            Ui::tr("A device disagreed with OpenSSL on %1 records. OpenSSL’s verdict stands.", nullptr, plural(count))
                .arg(countLabel(count)),
            warnings);
    else
        alarm_->alarm(Ui::tr("A device gave a wrong answer to a record whose answer is known."), warnings);

    const QStringList trouble = progress.wrongAnswer ? QStringList() : warnings;
    const QStringList unchecked = summary != nullptr ? uncheckedSentences(*summary) : QStringList();
    const QStringList remarks = summary != nullptr ? unchecked + sentences(summary->remarks) : QStringList();
    if (!error_.empty())
        notice_->tell(Tone::Bad, Ui::tr("The run could not be completed"), QStringList(sentence(error_)) + trouble);
    else if (summary != nullptr && !summary->inputFailures.empty())
        notice_->tell(Tone::Bad, Ui::tr("Part of the input could not be read, so these results are incomplete"),
                      sentences(summary->inputFailures) + trouble + remarks);
    else if (summary != nullptr && !summary->interrupted && summary->counts.records() == 0)
        notice_->tell(Tone::Bad, Ui::tr("The input holds no records"), remarks);
    else if (!trouble.isEmpty())
        notice_->tell(Tone::Warning, Ui::tr("A device had trouble"), trouble + remarks);
    else if (!remarks.isEmpty())
        notice_->tell(unchecked.isEmpty() ? Tone::Accent : Tone::Warning, remarks.front(), remarks.mid(1));
    else
        notice_->hide();
}

} // namespace sigmill::gui
