#include "verify/run_view.h"

#include "verify/filler.h"
#include "verify/run_charts.h"
#include "verify/run_words.h"

namespace sigmill::gui {

RunView::RunView(RemedyHandlers handlers)
    : handlers_(std::move(handlers)), conclusion_(new Banner("conclusion")),
      rate_(new Counter("rate", Ui::phrase("Throughput"))),
      verdicts_{new Counter("valid", Ui::phrase("Valid"), Glyph::Tick),
                new Counter("invalid", Ui::phrase("Invalid"), Glyph::Cross),
                new Counter("errors", Ui::phrase("Errors"), Glyph::Alert),
                new Counter("skipped", Ui::phrase("Skipped"), Glyph::Minus)},
      throughput_(new LineChart("throughput", Ui::phrase("Signatures a second"))),
      agreement_(new LineChart("agreement", Ui::phrase("Agreement with OpenSSL"))), table_(new AgreementTable),
      records_(new RecordBrowser),
      counters_(
          holder(row({{verdicts_[0], 1}, {verdicts_[1], 1}, {verdicts_[2], 1}, {verdicts_[3], 1}, {rate_, 1}}, 8))),
      charts_(new Filler(row({{throughput_, 5}, {agreement_, 4}, table_}, 8), 200)),
      browser_(new Filler(column({records_}), 190)), chartsButton_(withGlyph(button("showCharts", {}), Glyph::Bars)) {
    conclusion_->makeProminent();
    identify(chartsButton_, "showCharts", Ui::phrase("Charts"));
    chartsButton_->setCheckable(true);
    connect(chartsButton_, &QPushButton::clicked, this, [this](bool wanted) {
        wantsCharts_ = wanted;
        fold();
    });
    setLayout(column({conclusion_, counters_, {charts_, 4}, {browser_, 5}}, 8));
}

void RunView::setRun(std::shared_ptr<const Verification> run) {
    records_->setRun(run);
    run_ = std::move(run);
    error_ = {};
    wantsCharts_.reset();
}

void RunView::setLow(bool low) {
    low_ = low;
    if (run_)
        fold();
}

bool RunView::hasCharts() const {
    const Progress progress = run_->progress();
    return run_->request().demo() || progress.wrongAnswer ||
           (progress.counts.records() > handful && !(run_->reopened() && run_->facts()->samples.empty()));
}

void RunView::fold() {
    constexpr double longRunSeconds = 3;
    constexpr std::uint64_t manyRecords = 100'000;
    const Progress progress = run_->progress();
    const std::uint64_t records = progress.counts.records();
    const bool worthSeeing =
        run_->request().demo() || progress.wrongAnswer || records >= manyRecords || progress.seconds >= longRunSeconds;
    const bool charts = hasCharts() && wantsCharts_.value_or(worthSeeing && (live_ || !low_));
    const bool narrow = window()->width() < 1100;
    chartsButton_->setChecked(charts);
    chartsButton_->setText(narrow ? QString() : Ui::tr("Charts"));
    chartsButton_->setToolTip(Ui::tr("Charts"));
    charts_->setVisible(charts);
    counters_->setVisible(charts || (!low_ && records > handful));
    rate_->setVisible(charts || worthSeeing);
    browser_->setVisible(!charts || !low_);
    // Three do not fit side by side in a small window.
    agreement_->setVisible(!narrow);
}

void RunView::present(const Progress& progress, bool live) {
    live_ = live;
    const std::vector<RateSample> samples = run_->samples();
    const std::shared_ptr<const Summary> summary = live ? nullptr : run_->summary();
    presentBanner(progress, summary.get(), live);
    presentCounters(progress, live ? latestRate(samples) : averageRate(progress), live);
    throughput_->set(throughputLines(samples, progress, live));
    agreement_->set(agreementLines(samples, progress, live));
    table_->set(progress.agreement, progress.counts.records());
    records_->present();
    fold();
}

void RunView::presentBanner(const Progress& progress, const Summary* summary, bool live) {
    const QStringList warnings = warningsOf(progress);
    Remedies remedies;
    if (progress.wrongAnswer) {
        const std::uint64_t count = progress.agreement.disagreements();
        QStringList lines = summary == nullptr ? QStringList(doubtOn(*run_)) + warnings
                                               : QStringList(conclusionOf(*run_).first) + notesOn(*run_) +
                                                     circumstancesOf(*run_->facts());
        if (count > 0)
            lines.prepend(Ui::tr("A device disagreed with OpenSSL on %1 records. OpenSSL’s verdict stands.", nullptr,
                                 plural(count))
                              .arg(countLabel(count)));
        conclusion_->alarm(lines.front(), lines.mid(1), count > 0 ? 2 : 1);
    } else if (summary != nullptr) {
        const auto [conclusion, tone] = conclusionOf(*run_);
        const QStringList notes = notesOn(*run_);
        conclusion_->tell(tone, conclusion, notes + circumstancesOf(*run_->facts()),
                          std::min<qsizetype>(notes.size(), 2));
        remedies = remediesFor(*summary, run_->facts()->options);
    } else if (!error_.empty()) {
        conclusion_->tell(Tone::Bad, Ui::tr("The run could not be completed."),
                          QStringList(sentence(error_)) + warnings);
    } else if (!live) {
        conclusion_->tell(Tone::Warning, Ui::tr("Stopped before anything was checked."));
    } else if (!warnings.isEmpty()) {
        conclusion_->tell(Tone::Warning, Ui::tr("A device had trouble"), warnings);
    } else {
        conclusion_->hide();
    }
    conclusion_->offer(remedyButtons(run_->request().repeatable() ? remedies : Remedies(), handlers_, true));
}

void RunView::presentCounters(const Progress& progress, double rate, bool live) {
    rate_->set(rate > 0 ? rateLabel(rate) : dash(), live ? Ui::tr("now") : Ui::tr("over the whole run"),
               rate > 0 ? Tone::Accent : Tone::Quiet);
    for (std::size_t index = 0; index < verdictCount; ++index) {
        const auto verdict = static_cast<Verdict>(index);
        const std::uint64_t count = progress.counts.of(verdict);
        const QString share =
            count > 0 ? shareLabel(static_cast<double>(count) / static_cast<double>(progress.counts.records()))
                      : QString();
        verdicts_[index]->set(countLabel(count), share, count > 0 ? toneOf(verdict, *run_) : Tone::Quiet);
    }
}

} // namespace sigmill::gui
