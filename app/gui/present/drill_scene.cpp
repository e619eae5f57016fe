#include "present/drill_scene.h"

namespace sigmill::gui {

DrillScene::DrillScene(SceneContext& context)
    : Scene("drillScene"), context_(context),
      forged_(new Counter("drillForged", Ui::phrase("Forgeries"), Glyph::Alert)),
      accepted_(new Counter("drillAccepted", Ui::phrase("Fooled the device"), Glyph::Cross)),
      passed_(new Counter("drillPassed", Ui::phrase("Got through"), Glyph::Seal)), outcome_(paragraph("sceneStrong")) {
    outcome_->setObjectName("drillOutcome");
    arrange(
        paragraph(Ui::phrase("Drill: what if the device is wrong?"), "sceneTitle"),
        paragraph(Ui::phrase("This is a drill, and no real device is at fault. A simulated GPU calls every signature "
                             "valid, and the job that uses it is not told."),
                  "sceneText"),
        column({{},
                row({{forged_, 1}, {accepted_, 1}, {passed_, 1}}),
                {},
                outcome_,
                paragraph(Ui::phrase("By default OpenSSL checks a job’s first verdicts again, up to 10,000, and then a "
                                     "random sample. It can also check them all."),
                          "sceneNote"),
                {}}));
}

void DrillScene::resizeEvent(QResizeEvent*) {
    for (Counter* counter : {forged_, accepted_, passed_})
        counter->setFixedHeight(std::max(88, window()->height() / 4));
}

void DrillScene::enter() {
    for (Counter* counter : {forged_, accepted_, passed_})
        counter->set(dash(), {}, Tone::Quiet);
    setTone(outcome_, Tone::Quiet);
    outcome_->setText(Ui::tr("Checking…"));
    auto result = std::make_shared<DrillResult>();
    context_.worker.start(
        [result, engines = context_.engines](const Worker::Link& link) { *result = runDrill(engines, link.stop()); },
        [this, result](const Outcome& outcome) {
            if (outcome.completed())
                present(*result);
            else
                outcome_->setText(sentence(outcome.error));
        });
}

void DrillScene::present(const DrillResult& result) {
    const bool caught = result.summary.wrongAnswer && result.passed == 0;
    forged_->set(countLabel(result.forged),
                 Ui::tr("among %1 signatures").arg(countLabel(result.summary.counts.records())));
    accepted_->set(countLabel(result.acceptedByDevice), Ui::tr("while it was in use"), Tone::Bad);
    passed_->set(countLabel(result.passed), Ui::tr("in the final verdicts"),
                 result.passed == 0 ? Tone::Good : Tone::Bad);
    setTone(outcome_, caught ? Tone::Good : Tone::Bad);
    outcome_->setText(caught
                          ? Ui::tr("Caught: OpenSSL disagreed, so the device was dropped and its work was done again.")
                          : Ui::tr("The faulty device was not caught in time."));
    findings_ =
        QStringList(caught ? Ui::tr("In a drill, a faulty device was caught, and none of %1 forgeries got through.")
                                 .arg(countLabel(result.forged))
                           : outcome_->text());
}

} // namespace sigmill::gui
