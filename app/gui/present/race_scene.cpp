#include "present/race_scene.h"

#include "benchmark/ranking.h"
#include "devices/devices_panel.h"
#include "present/track.h"

#include <algorithm>

namespace sigmill::gui {
namespace {

double baselineRate(const std::vector<Lane>& lanes) {
    const auto found = std::ranges::find_if(lanes, [](const Lane& lane) { return lane.device.id == openSslId; });
    return found == lanes.end() ? 0 : found->rate;
}

QString overBaseline(double rate, double baseline) {
    return baseline > 0 ? factorLabel(rate / baseline) + " OpenSSL" : QString();
}

TrackLane liveLane(const Lane& lane, double baseline) {
    return {.name = deviceLabel(lane.device.id, lane.device.name),
            .remark = lane.state == DeviceState::Working ? Ui::tr("measuring now") : QString(),
            .tone = Tone::Good,
            .colour = dropped(lane.state) ? theme().bad : theme().device(lane.device.id),
            .rate = lane.rate,
            .standing = lane.rate <= 0                ? stateLabel(lane.state)
                        : lane.device.id == openSslId ? Ui::tr("the baseline")
                                                      : overBaseline(lane.rate, baseline)};
}

TrackLane recordedLane(const Recording& recording, double baseline) {
    return {.name = recording.device,
            .remark = Ui::tr("recorded, not live"),
            .tone = Tone::Warning,
            .colour = theme().accent,
            .rate = recording.rate,
            .standing = recording.sameWork ? overBaseline(recording.rate, baseline) : Ui::tr("on other work"),
            .recorded = true};
}

} // namespace

RaceScene::RaceScene(SceneContext& context, std::function<RacePlan()> plan)
    : Scene("raceScene"), context_(context), choose_(std::move(plan)), title_(paragraph("sceneTitle")),
      words_(paragraph("sceneNote")), banner_(new Banner("alarm")), track_(new Track),
      meaning_(paragraph("sceneStrong")), tally_(paragraph("sceneNote")) {
    title_->setObjectName("raceTitle");
    meaning_->setObjectName("raceMeaning");
    tally_->setObjectName("raceTally");
    arrange(title_, words_, column({banner_, {track_, 1}, meaning_, tally_}, 4));
}

void RaceScene::enter() {
    const bool hadFiles = plan_.files.has_value();
    plan_ = choose_();
    if (!race_ || hadFiles != plan_.files.has_value()) {
        const std::vector<Device> racers = context_.devices.tickedWith({openSslId});
        race_ =
            plan_.files ? std::make_shared<Race>(racers, *plan_.files) : std::make_shared<Race>(racers, plan_.keyType);
    }
    title_->setText(plan_.files
                        ? Ui::tr("Signatures verified every second")
                        : Ui::tr("%1 signatures verified every second").arg(shown(keyTitle(racePool(plan_.keyType)))));
    QString words =
        Ui::tr("Measured live, from the file to the verdict. The devices take turns, so that none slows another.");
    if (const std::optional<Recording>& recording = plan_.recording)
        words += '\n' + Ui::tr("Recorded: %1").arg(dotted({recording->origin, recording->workload}));
    words_->setText(words);
    banner_->hide();
    context_.worker.start(
        [race = race_, engines = context_.engines](const Worker::Link& link) { race->run(engines, link.stop()); },
        [this](const Outcome& outcome) {
            present();
            if (!outcome.error.empty())
                banner_->tell(Tone::Bad, sentence(outcome.error));
        },
        [this] {
            if (presented_.hasExpired(90))
                present();
        });
    present();
}

std::vector<Lane> RaceScene::lanes() const {
    std::vector<Lane> all = race_ ? race_->lanes() : std::vector<Lane>();
    for (Lane& lane : all)
        lane.rate = dropped(lane.state) ? 0 : lane.rate;
    return all;
}

QString RaceScene::meaning() const {
    constexpr double billion = 1e9;
    const std::vector<Lane> all = lanes();
    const double baseline = baselineRate(all);
    if (baseline <= 0)
        return {};
    QString name;
    double best = 0;
    for (const Lane& lane : all)
        if (lane.device.id != openSslId && lane.rate > best) {
            name = deviceLabel(lane.device.id, lane.device.name);
            best = lane.rate;
        }
    if (plan_.recording && plan_.recording->sameWork && plan_.recording->rate > best) {
        name = Ui::tr("%1 (recorded)").arg(plan_.recording->device);
        best = plan_.recording->rate;
    }
    const QString slow = plainDuration(billion / baseline);
    return best > 0 ? Ui::tr("A billion signatures: %1 with OpenSSL, against %2 with %3.")
                          .arg(slow, plainDuration(billion / best), name)
                    : Ui::tr("A billion signatures: %1 with OpenSSL.").arg(slow);
}

QString RaceScene::tally() const {
    std::uint64_t records = 0;
    Agreement agreement;
    for (const Lane& lane : lanes()) {
        records += lane.records;
        agreement += lane.agreement;
    }
    if (records == 0)
        return {};
    return Ui::tr("Verified live: %1. Checked again by OpenSSL: %2. Disagreements: %3.")
        .arg(countLabel(records), countLabel(agreement.crossChecked()), countLabel(agreement.disagreements()));
}

void RaceScene::present() {
    presented_.start();
    const std::vector<Lane> all = lanes();
    std::vector<TrackLane> drawn;
    QStringList problems;
    for (const Lane& lane : all) {
        drawn.push_back(liveLane(lane, baselineRate(all)));
        context_.devices.setState(lane.device.id, lane.state);
        if (dropped(lane.state))
            problems << dotted({shown(lane.device.name), stateLabel(lane.state), sentence(lane.problem)});
    }
    if (plan_.recording)
        drawn.push_back(recordedLane(*plan_.recording, baselineRate(all)));
    track_->set(std::move(drawn));
    meaning_->setText(meaning());
    tally_->setText(tally());
    if (problems.isEmpty() || (!banner_->isHidden() && banner_->text() == problems.join('\n')))
        return;
    if (std::ranges::count(all, DeviceState::Wrong, &Lane::state) > 0)
        banner_->alarm(problems.join('\n'), {});
    else
        banner_->tell(Tone::Bad, problems.join('\n'));
}

QStringList RaceScene::findings() const {
    QStringList found{meaning(), tally()};
    for (const Lane& lane : lanes())
        if (dropped(lane.state))
            found << dotted({shown(lane.device.name), stateLabel(lane.state)});
    found.removeAll(QString());
    return found;
}

} // namespace sigmill::gui
