#include "verify/detail_pane.h"

#include "base/encoding.h"
#include "look/widgets.h"

namespace sigmill::gui {
namespace {

// Every text passes through `styled`, which escapes it.
QString styled(const QString& text, Tone tone, const QString& style = {}) {
    return QStringLiteral("<span style=\"color:%1;%2\">%3</span>")
        .arg(theme().of(tone).name(), style, text.toHtmlEscaped());
}

QString code(const std::string& hex, Tone tone = Tone::Plain) {
    return styled(QString::fromStdString(hex), tone, "font-family:'DejaVu Sans Mono',monospace;font-size:10px");
}

QString section(const QString& caption, const QString& html) {
    return "<p style='margin:9px 0 0'>" + styled(caption, Tone::Quiet, "font-size:11px;font-weight:500") + "<br>" +
           html + "</p>";
}

/// The end of a PKCS#1 block is the digest that was signed, which people want to compare with the message's.
QString blockHtml(const Inspection& inspection) {
    const ByteView block = inspection.block;
    const bool endsInDigest = inspection.algorithm && inspection.algorithm->scheme == Scheme::Pkcs1 &&
                              block.size() > inspection.digest.size() + 2 && block[0] == 0 && block[1] == 1;
    if (!endsInDigest)
        return code(toHex(block));
    const ByteView end = block.last(inspection.digest.size());
    return code(toHex(block.first(block.size() - end.size())), Tone::Quiet) + "<b>" +
           code(toHex(end), std::ranges::equal(end, inspection.digest) ? Tone::Good : Tone::Bad) + "</b>";
}

QString exponentLabel(const PublicKey& key) {
    if (key.family() != Family::Rsa)
        return {};
    const RsaKey& rsa = key.rsa();
    return "e = " +
           (rsa.shortExponent() != 0 ? QString::number(rsa.shortExponent()) : "0x" + shown(toHex(rsa.exponent())));
}

/// A curve's signature is shown as its two halves.
QString signatureHtml(const Inspection& inspection) {
    const ByteView signature = inspection.signature;
    const KeyRef& key = inspection.key;
    if (key && key->family() != Family::Rsa && signature.size() == key->signatureSize()) {
        const bool ecdsa = key->family() == Family::Ecdsa;
        const std::size_t half = signature.size() / 2;
        return section(Ui::tr("Signature, %1").arg(ecdsa ? "r" : "R"),
                       code(toHex(signature.first(half)), Tone::Quiet)) +
               section(Ui::tr("Signature, %1").arg(ecdsa ? "s" : "S"), code(toHex(signature.last(half)), Tone::Quiet));
    }
    // A malformed signature may be megabytes long.
    constexpr std::size_t longestShown = RsaKey::maxBits / 8;
    return section(Ui::tr("Signature, %n bytes", nullptr, static_cast<int>(signature.size())),
                   code(toHex(signature.first(std::min(signature.size(), longestShown))), Tone::Quiet));
}

QString inspectionHtml(const Inspection& inspection) {
    const Row& row = inspection.row;
    const QString advice =
        row.verdict() == Verdict::Valid
            ? Ui::tr("The signature is right under this key. That says nothing of trust, expiry or revocation.")
            : sentence(row.detail);
    QString html = "<p style='margin:0'>" +
                   styled(dotted({verdictLabel(row.verdict()), reasonLabel(row.reason)}), toneOf(row.verdict()),
                          "font-size:14px;font-weight:600") +
                   "</p><p style='margin:4px 0 0'>" + styled(advice, Tone::Plain) + "</p>";
    const QString algorithm = inspection.algorithm ? algorithmLabel(*inspection.algorithm) : QString();
    html += section(Ui::tr("Record"), styled(dotted({shown(row.id), placeLabel(row), algorithm}), Tone::Plain));
    if (const KeyRef& key = inspection.key)
        html +=
            section(Ui::tr("Key"), styled(dotted({shown(row.key), keyLabel(*key), exponentLabel(*key)}), Tone::Plain) +
                                       "<br>" + code(key->fingerprint(), Tone::Quiet));
    // EdDSA signs the whole message, and has no digest.
    if (!inspection.digest.empty() && !(inspection.algorithm && inspection.algorithm->scheme == Scheme::Eddsa))
        html += section(Ui::tr("Digest of the message"), code(toHex(inspection.digest)));
    if (!inspection.block.empty())
        html += section(Ui::tr("Block recovered from the signature"), blockHtml(inspection));
    if (!inspection.signature.empty())
        html += signatureHtml(inspection);
    return html;
}

} // namespace

DetailPane::DetailPane() {
    identify(this, "detail", Ui::phrase("The selected record"));
    setRole(this, "bare");
    showLiterally(this);
    setReadOnly(true);
    setTabChangesFocus(true);
    setAcceptDrops(false);
    document()->setDocumentMargin(0);
    keepFresh(this, [this] { present(); });
}

void DetailPane::explain(std::shared_ptr<const Verification> run, std::size_t place) {
    auto found = std::make_shared<Inspection>();
    worker_.start([found, run = std::move(run), place](const Worker::Link&) { *found = run->inspect(place); },
                  [this, found](const Outcome& outcome) {
                      inspection_ = outcome.completed() ? found : nullptr;
                      problem_ = outcome.error;
                      present();
                  });
}

void DetailPane::forget() {
    worker_.abandon();
    inspection_.reset();
    problem_ = {};
    present();
}

void DetailPane::present() {
    if (inspection_)
        setHtml(inspectionHtml(*inspection_));
    else if (!problem_.empty())
        setHtml(styled(sentence(problem_), Tone::Bad));
    else
        setHtml(styled(Ui::tr("Select a record to see its key, its digest, its signature and what is wrong with it."),
                       Tone::Quiet));
}

} // namespace sigmill::gui
