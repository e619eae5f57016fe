#include "present/race_scene.h"

#include "devices/devices_panel.h"
#include "verify/run_charts.h"
#include "work/mapped.h"

#include <algorithm>

namespace sigmill::gui {
namespace {

double baselineRate(const std::vector<Lane>& lanes) {
    const auto found = std::ranges::find_if(lanes, [](const Lane& lane) { return lane.device.id == openSslId; });
    return found == lanes.end() ? 0 : found->rate;
}

TrackLane liveLane(const Lane& lane, double baseline) {
    return {.name = deviceLabel(lane.device.id, lane.device.name),
            .remark = lane.state == DeviceState::Working ? Ui::tr("measuring now") : QString(),
            .tone = Tone::Good,
            .colour = dropped(lane.state) ? theme().bad : theme().device(lane.device.id),
            .value = lane.rate,
            .figure = lane.rate > 0 ? rateLabel(lane.rate) : QString(),
            .standing = lane.rate <= 0                ? stateLabel(lane.state)
                        : lane.device.id == openSslId ? Ui::tr("the baseline")
                        : baseline > 0                ? factorLabel(lane.rate / baseline) + " OpenSSL"
                                                      : QString()};
}

TrackLane recordedLane(const Recording& recording) {
    return {.name = recording.device,
            .remark = recording.sameWork ? Ui::tr("recorded, not live") : Ui::tr("recorded, on other work"),
            .tone = Tone::Warning,
            .colour = recording.colour,
            .value = recording.rate,
            .figure = rateLabel(recording.rate),
            .standing = recording.factor ? Ui::tr("%1 its own OpenSSL").arg(factorLabel(*recording.factor)) : QString(),
            .recorded = true};
}

} // namespace

RaceScene::RaceScene(SceneContext& context, const RacePlan& plan)
    : Scene("raceScene"), context_(context), recording_(plan.recording), banner_(new Banner("alarm")),
      track_(new Track("track")), throughput_(new LineChart("raceThroughput", Ui::phrase("Throughput"))),
      agreement_(new LineChart("raceAgreement", Ui::phrase("Agreement with OpenSSL"))) {
    race_ = std::make_shared<Race>(context_.devices.tickedWith({openSslId}), plan.keyType, plan.files);
    QLabel* title = paragraph("sceneTitle");
    title->setObjectName("raceTitle");
    title->setText(plan.files
                       ? Ui::tr("Signatures verified every second")
                       : Ui::tr("%1 signatures verified every second").arg(shown(keyTitle(racePool(plan.keyType)))));
    QLabel* words = paragraph("sceneNote");
    words->setText(
        Ui::tr("Measured live, from the file to the verdict. The devices take turns, so that none slows another.") +
        (recording_ ? '\n' + Ui::tr("Recorded: %1").arg(dotted({recording_->device, recording_->origin})) : QString()));
    for (LineChart* chart : {throughput_, agreement_}) {
        chart->setAttribute(Qt::WA_TransparentForMouseEvents);
        chart->setFocusPolicy(Qt::NoFocus);
        chart->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }
    arrange(title, words,
            column({banner_, {row({{track_, 6}, {column({{throughput_, 6}, {agreement_, 5}}), 5}}, 28), 1}}, 4));
}

void RaceScene::resizeEvent(QResizeEvent*) {
    for (LineChart* chart : {throughput_, agreement_})
        chart->setZoom(std::max(1.0, std::min(window()->height() / 600.0, window()->width() / 1060.0)));
}

void RaceScene::enter() {
    banner_->hide();
    sampled_.start();
    context_.worker.start(
        [race = race_, engines = context_.engines](const Worker::Link& link) { race->run(engines, link.stop); },
        [this](const Outcome& outcome) {
            present();
            if (outcome.error.empty())
                return;
            context_.problem = outcome.error;
            banner_->tell(Tone::Bad, Ui::tr("The race could not be run. The set-up will say why."));
        },
        [this] {
            if (presented_.hasExpired(90))
                present();
            // Drawing the charts takes time from the CPU engines.
            if (sampled_.hasExpired(330))
                sample();
        });
    present();
    presentCharts();
}

std::vector<Lane> RaceScene::lanes() const {
    std::vector<Lane> all = race_->lanes();
    for (Lane& lane : all)
        lane.rate = dropped(lane.state) ? 0 : lane.rate;
    return all;
}

std::vector<TrackLane> RaceScene::standings() const {
    const std::vector<Lane> all = lanes();
    std::vector<TrackLane> drawn = mapped(all, [&](const Lane& lane) { return liveLane(lane, baselineRate(all)); });
    if (recording_)
        drawn.push_back(recordedLane(*recording_));
    return drawn;
}

Agreement RaceScene::agreement() const {
    Agreement sum;
    for (const Lane& lane : lanes())
        sum += lane.agreement;
    return sum;
}

void RaceScene::sample() {
    RateSample now{.seconds = (samples_.empty() ? 0 : samples_.back().seconds) +
                              static_cast<double>(sampled_.restart()) / 1000,
                   .rates = mapped(standings(), &TrackLane::value),
                   .agreement = agreement()};
    if (samples_.size() == RateHistory::maxSamples)
        std::erase_if(samples_, [odd = true](const RateSample&) mutable { return odd = !odd; });
    samples_.push_back(std::move(now));
    presentCharts();
}

void RaceScene::presentCharts() {
    Lines agreed = agreementLines(samples_, {.agreement = agreement()}, true);
    Lines rates{.x = agreed.x,
                .y = {.label = [](double rate) { return rateLabel(rate, true); }},
                .placeholder = Ui::tr("The devices are getting ready…")};
    std::vector<double> levels;
    for (const TrackLane& lane : standings()) {
        Series series{
            .name = lane.name, .colour = lane.colour, .pattern = lane.recorded ? Qt::DashLine : Qt::SolidLine};
        for (const RateSample& sample : samples_)
            if (const double rate = sample.rates[levels.size()]; rate > 0)
                series.points.emplace_back(sample.seconds, rate);
        levels.push_back(lane.value);
        if (!series.points.empty())
            rates.series.push_back(std::move(series));
    }
    rates.y.logarithmic = needsLogScale(levels);
    rates.remark = rates.y.logarithmic ? Ui::tr("logarithmic scale") : QString();
    throughput_->set(std::move(rates));
    agreement_->set(std::move(agreed));
}

void RaceScene::present() {
    presented_.start();
    track_->glideTo(standings());
    const std::vector<Lane> all = lanes();
    QStringList problems;
    for (const Lane& lane : all) {
        context_.devices.setState(lane.device.id, lane.state);
        if (dropped(lane.state))
            problems << dotted({shown(lane.device.name), stateLabel(lane.state)});
        if (!lane.problem.empty())
            context_.problem = lane.problem;
    }
    if (problems.isEmpty() || (!banner_->isHidden() && banner_->text() == problems.join('\n')))
        return;
    if (std::ranges::count(all, DeviceState::Wrong, &Lane::state) > 0)
        banner_->alarm(problems.join('\n'), {});
    else
        banner_->tell(Tone::Bad, problems.join('\n'));
}

std::vector<Finding> RaceScene::findings() const {
    const std::vector<Lane> all = lanes();
    const Lane& best = *std::ranges::max_element(all, {}, &Lane::rate);
    std::vector<Finding> found;
    if (best.rate > 0) {
        const TrackLane live = liveLane(best, baselineRate(all));
        found.push_back({live.figure, Ui::tr("live, with %1").arg(live.name) + '\n' +
                                          (best.device.id == openSslId ? QString() : live.standing)});
        if (recording_ && recording_->sameWork)
            found.push_back({rateLabel(recording_->rate), Ui::tr("recorded, with %1").arg(recording_->device) + '\n' +
                                                              recordedLane(*recording_).standing});
    }
    if (const Agreement sum = agreement(); sum.crossChecked() > 0)
        found.push_back(
            {countLabel(sum.crossChecked()),
             Ui::tr("verdicts checked again by OpenSSL. Disagreements: %1").arg(countLabel(sum.disagreements())),
             sum.disagreements() == 0 ? Tone::Good : Tone::Bad});
    for (const Lane& lane : all)
        if (dropped(lane.state))
            found.push_back({stateLabel(lane.state), shown(lane.device.name), Tone::Bad});
    return found;
}

} // namespace sigmill::gui
