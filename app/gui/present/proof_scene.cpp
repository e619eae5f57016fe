#include "present/proof_scene.h"

#include "base/encoding.h"
#include "work/race.h"

namespace sigmill::gui {

ProofScene::ProofScene(SceneContext& context, KeyType keyType)
    : Scene("proofScene"), context_(context), example_(signedExample(keyType)),
      message_(new QLineEdit(shown(exampleMessage))), verdict_(paragraph("sceneTitle")),
      witnesses_(paragraph("sceneText")) {
    identify(message_, "proofMessage", Ui::phrase("Message"));
    setRole(message_, "sceneFigure");
    showLiterally(message_);
    message_->setMaxLength(200);
    verdict_->setObjectName("proofVerdict");
    witnesses_->setObjectName("proofWitnesses");

    constexpr std::size_t shownBytes = 24;
    QLabel* signature = paragraph("sceneText");
    showLiterally(signature);
    signature->setText(shown(toHex(example_->signature(0).first(shownBytes))) + QStringLiteral("…"));
    arrange(paragraph(Ui::phrase("Change one character, and it is caught"), "sceneTitle"),
            paragraph(Ui::phrase("This message was signed with a test key. After each change it is verified again."),
                      "sceneText"),
            column({{},
                    card(column({label(Ui::phrase("Message"), "sceneNote"), message_,
                                 label(Ui::phrase("Its signature, which stays the same"), "sceneNote"), signature},
                                8),
                         0),
                    {},
                    verdict_,
                    witnesses_,
                    {}},
                   6));
    connect(message_, &QLineEdit::textChanged, this, &ProofScene::check);
    // The arrow keys then step through the scenes again.
    connect(message_, &QLineEdit::returnPressed, this, [this] { window()->setFocus(); });
}

bool ProofScene::advance() {
    if (changed_)
        return false;
    message_->setText(shown(exampleMessage).replace('1', '9'));
    return true;
}

void ProofScene::check() {
    changed_ = changed_ || message_->text() != shown(exampleMessage);
    // The first ticked device that is neither dropped nor still building its kernels.
    std::string device = openSslId;
    for (const Device& ticked : context_.devices.ticked())
        if (const auto state = context_.devices.state(ticked.id);
            device == openSslId && state != DeviceState::Preparing && !(state && dropped(*state)))
            device = ticked.id;
    say(Tone::Quiet, Ui::tr("Checking…"), QStringLiteral(" "));
    context_.worker.compute(
        [=, example = example_, text = message_->text().toStdString(), engines = context_.engines](
            const std::stop_token& stop) { return checkMessage(*example, text, device, engines, stop); },
        [this](const Summary& summary, const Outcome& outcome) {
            if (outcome.completed())
                present(summary);
            else if (!outcome.stopped) {
                context_.problem = outcome.error;
                say(Tone::Warning, Ui::tr("The run could not be completed"), {});
            }
        });
}

void ProofScene::present(const Summary& summary) {
    QStringList words = sentences(summary.warnings);
    for (const DeviceShare& share : summary.devices)
        if (share.records > 0)
            words << (share.agreement.confirmed() > 0 ? Ui::tr("Decided by %1, and confirmed by OpenSSL.")
                                                      : Ui::tr("Decided by %1."))
                         .arg(deviceLabel(share.id, share.name));
    if (summary.counts.of(Verdict::Valid) > 0)
        return say(Tone::Good, Ui::tr("Valid: this is what was signed"), words.join(' '));
    if (summary.counts.of(Verdict::Invalid) == 0)
        return say(Tone::Warning, verdictLabel(Verdict::Error),
                   summary.failures.empty() ? QString() : sentence(summary.failures.front().detail));
    caught_ = true;
    say(Tone::Bad, Ui::tr("Invalid: this is not what was signed"), words.join(' '));
}

void ProofScene::say(Tone tone, const QString& verdict, const QString& witnesses) {
    setTone(verdict_, tone);
    verdict_->setText(verdict);
    witnesses_->setText(witnesses);
    message_->setAccessibleDescription(dotted({verdict, witnesses}));
}

std::vector<Finding> ProofScene::findings() const {
    if (!caught_)
        return {};
    return {{Ui::tr("Caught"), Ui::tr("a message that was changed after signing"), Tone::Good}};
}

} // namespace sigmill::gui
