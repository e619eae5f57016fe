#include "verify/record_html.h"

#include "base/display.h"
#include "base/encoding.h"
#include "look/text.h"
#include "look/theme.h"
#include "output/fields.h"
#include "syntax/json.h"
#include "syntax/token_search.h"

#include <QDateTime>

namespace sigmill::gui {
namespace {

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
    return "e\u00a0=\u00a0" +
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

QString lines(const QStringList& texts) {
    return styled(texts.join('\n'), Tone::Plain, "white-space:pre-wrap");
}

QString timeLabel(std::int64_t seconds) {
    return shown(rfc3339(seconds)).replace('T', ' ').replace('Z', " UTC");
}

/// "3 days", in the largest unit of which it has two.
QString spanLabel(std::int64_t seconds) {
    const auto in = [&](std::int64_t unit) { return plural(static_cast<std::uint64_t>(std::abs(seconds) / unit)); };
    constexpr std::int64_t hour = 3600;
    constexpr std::int64_t day = 24 * hour;
    constexpr std::int64_t year = 365 * day;
    return in(year) >= 2   ? Ui::tr("%1 years").arg(in(year))
           : in(day) >= 2  ? Ui::tr("%1 days").arg(in(day))
           : in(hour) >= 2 ? Ui::tr("%1 hours").arg(in(hour))
           : in(60) >= 2   ? Ui::tr("%1 minutes").arg(in(60))
                           : Ui::tr("%n seconds", nullptr, in(1));
}

/// Where the present lies in the period that the record states, whether or not that was judged.
QString periodHtml(const RecordDetails& details) {
    const auto line = [&](const QString& pattern, std::int64_t time, std::int64_t now, Tone tone) {
        const Reason reason = details.inspection.row.reason;
        const bool decides = tone != Tone::Plain && (reason == Reason::Expired || reason == Reason::NotYetValid);
        return "<p style='margin:9px 0 0'>" +
               styled(pattern.arg(spanLabel(time - now)), decides ? Tone::Bad : tone,
                      "font-size:14px;font-weight:600") +
               "<br>" + styled(timeLabel(time), Tone::Quiet) + "</p>";
    };
    const std::int64_t now = QDateTime::currentSecsSinceEpoch();
    const auto& [issuer, subject, start, end] = details.fields;
    if (end && *end <= now)
        return line(Ui::tr("Expired %1 ago"), *end, now, Tone::Warning);
    if (start && *start > now)
        return line(Ui::tr("Not valid for another %1"), *start, now, Tone::Warning);
    return end ? line(Ui::tr("Expires in %1"), *end, now, Tone::Plain) : QString();
}

/// Empty unless `encoded` is a JSON object in base64url. Each member is on a line, and times are spelled out.
QString membersHtml(std::string_view encoded) {
    constexpr std::size_t mostMembers = 40;
    Bytes decoded;
    JsonParser parser;
    const auto object = fromBase64(encoded, decoded) ? parser.parse(asText(decoded)) : std::nullopt;
    const auto members = object ? object->members() : std::vector<JsonMember>();
    QStringList texts;
    for (const auto& [name, value] : std::span(members).first(std::min(members.size(), mostMembers))) {
        QString text = styled(shown(excerpt(name)) + ": ", Tone::Accent) +
                       lines({shown(excerpt(value.string().value_or(value.json()), 300))});
        bool isWhole = false;
        const qint64 seconds = shown(value.json()).toLongLong(&isWhole);
        if (isWhole && (name == "exp" || name == "nbf" || name == "iat"))
            text += styled(" (" + timeLabel(seconds) + ')', Tone::Quiet);
        texts << text;
    }
    if (members.size() > mostMembers)
        texts << QStringLiteral("…");
    return texts.join("<br>");
}

/// For a token, or the part of it that is signed.
QString tokenHtml(std::string_view token) {
    const std::size_t dot = token.find('.');
    const QString header = dot == std::string_view::npos ? QString() : membersHtml(token.substr(0, dot));
    if (header.isEmpty())
        return {};
    token.remove_prefix(dot + 1);
    const QString claims = membersHtml(token.substr(0, token.find('.')));
    return (claims.isEmpty() ? QString() : section(Ui::tr("The token’s claims"), claims)) +
           section(Ui::tr("The token’s header"), header);
}

bool isReadable(std::string_view message) {
    return isUtf8(message) && message.find('\0') == std::string_view::npos;
}

QString messageHtml(std::string_view message) {
    constexpr std::size_t longestText = 2000;
    constexpr std::size_t longestHex = 256;
    return section(Ui::tr("Message, %n bytes", nullptr, static_cast<int>(message.size())),
                   isReadable(message)
                       ? lines({shown(excerpt(message, longestText))})
                       : code(excerpt(toHex(asBytes(message.substr(0, longestHex + 1))), 2 * longestHex)));
}

/// What the record says, as opposed to how it is signed.
QString contentHtml(const RecordDetails& details) {
    QString html;
    Bytes scratch;
    const QString token = tokenHtml(details.inspection.message ? std::string_view(*details.inspection.message)
                                                               : findToken(details.line, scratch));
    const auto add = [&](const QString& caption, std::string_view text) {
        if (!text.empty() && token.isEmpty())
            html += section(caption, lines({shown(excerpt(text, 1000))}));
    };
    add(Ui::tr("Subject"), details.fields.subject);
    add(Ui::tr("Issuer"), details.fields.issuer);
    if (details.fields.notBefore)
        add(Ui::tr("Not before"), timeLabel(*details.fields.notBefore).toStdString());
    if (details.inspection.message && isReadable(*details.inspection.message) && html.isEmpty() && token.isEmpty())
        html += messageHtml(*details.inspection.message);
    html += token;
    if (!details.line.empty() && token.isEmpty())
        html += section(Ui::tr("Its line in the file"), code(printable(details.line)));
    if (!details.unavailable.empty())
        html += section(Ui::tr("The record itself is not shown"), styled(sentence(details.unavailable), Tone::Quiet));
    return html;
}

} // namespace

QString styled(const QString& text, Tone tone, const QString& style) {
    return QStringLiteral("<span style=\"color:%1;%2\">%3</span>")
        .arg(theme().of(tone).name(), style, text.toHtmlEscaped());
}

QString verdictHtml(const Row& row, const QString& doubt) {
    const bool valid = row.verdict() == Verdict::Valid;
    const QString advice = !valid            ? sentence(row.detail)
                           : doubt.isEmpty() ? Ui::tr("The signature is right under the key below.")
                                             : doubt;
    return "<p style='margin:0'>" +
           styled(dotted({verdictLabel(row.verdict()), reasonLabel(row.reason)}),
                  valid && !doubt.isEmpty() ? Tone::Warning : toneOf(row.verdict()), "font-size:14px;font-weight:600") +
           "</p><p style='margin:4px 0 0'>" + styled(advice, Tone::Plain) + "</p>";
}

QString recordHtml(const RecordDetails& details) {
    const Inspection& inspection = details.inspection;
    const Row& row = inspection.row;
    QString html = periodHtml(details) + contentHtml(details);
    const QString algorithm = inspection.algorithm ? algorithmLabel(*inspection.algorithm) : QString();
    html += section(Ui::tr("Record"), styled(dotted({shown(row.id), placeLabel(row), algorithm}), Tone::Plain));
    if (!inspection.key && !row.key.empty())
        html += section(Ui::tr("Key"), styled(shown(row.key), Tone::Plain));
    if (const KeyRef& key = inspection.key)
        html +=
            section(Ui::tr("Key"), styled(dotted({shown(row.key), keyLabel(*key), exponentLabel(*key)}), Tone::Plain) +
                                       "<br>" + code(key->fingerprint(), Tone::Quiet));
    return html;
}

QString bytesHtml(const Inspection& inspection) {
    QString html = inspection.message && !isReadable(*inspection.message) ? messageHtml(*inspection.message) : "";
    // EdDSA signs the whole message, and has no digest.
    if (!inspection.digest.empty() && !(inspection.algorithm && inspection.algorithm->scheme == Scheme::Eddsa))
        html += section(Ui::tr("Digest of the message"), code(toHex(inspection.digest)));
    if (!inspection.block.empty())
        html += section(Ui::tr("Block recovered from the signature"), blockHtml(inspection));
    if (!inspection.signature.empty())
        html += signatureHtml(inspection);
    if (!html.isEmpty())
        html.insert(html.indexOf('>') + 1, QStringLiteral("<a name='%1'></a>").arg(bytesAnchor));
    return html;
}

} // namespace sigmill::gui
