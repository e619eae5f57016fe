#include "look/text.h"

#include "base/display.h"
#include "base/note.h"
#include "model/device.h"
#include "work/mapped.h"

#include <QDir>
#include <QLocale>

#include <algorithm>
#include <cmath>

namespace sigmill::gui {
namespace {

constexpr QChar noBreakSpace(0xA0);

QString threeDigits(double number, bool round) {
    int decimals = number < 0.9995 ? 3 : number < 9.995 ? 2 : number < 99.95 ? 1 : 0;
    const auto endsInZero = [&] { return std::llround(number * std::pow(10, decimals)) % 10 == 0; };
    while (round && decimals > 0 && endsInZero())
        --decimals;
    return QLocale().toString(number, 'f', decimals);
}

QString withPrefix(double number, bool round, const QString& unit) {
    constexpr std::array prefixes{"", "k", "M", "G", "T"};
    std::size_t step = 0;
    for (; number >= 999.5 && step + 1 < prefixes.size(); ++step)
        number /= 1000;
    const QString digits = threeDigits(number, round || step == 0);
    return step == 0 ? digits + unit : digits + noBreakSpace + prefixes[step] + unit;
}

/// The window has a button for what a last sentence such as "Load it with --keys." asks for.
QString withoutKeysAdvice(const QString& pattern) {
    const qsizetype last = pattern.lastIndexOf(". ");
    const QString advice = pattern.mid(last + 1);
    return last >= 0 && advice.contains("--keys") && !advice.contains('%') ? pattern.left(last + 1) : pattern;
}

} // namespace

QString shown(std::string_view text) {
    return QString::fromStdString(printable(text));
}

std::string translated(const std::string& pattern) {
    QStringList patterns = QString::fromStdString(pattern).split(causeMark);
    for (QString& one : patterns)
        one = withoutKeysAdvice(QCoreApplication::translate("core", qUtf8Printable(one)));
    return patterns.join(causeMark).toStdString();
}

QString sentence(const Note& note) {
    return shown(note.filled(translated(note.pattern)));
}

QStringList sentences(const std::vector<Note>& notes) {
    QStringList list;
    for (const Note& note : notes)
        list << sentence(note);
    return list;
}

QString plainTip(const QString& text) {
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

std::filesystem::path toPath(const QString& name) {
    return QDir::toNativeSeparators(name).toStdString();
}

std::vector<std::filesystem::path> toPaths(const QStringList& names) {
    return mapped(names, toPath);
}

QString fromPath(const std::filesystem::path& path) {
    return QString::fromStdString(path.string());
}

QString fileName(const std::filesystem::path& path) {
    return shown((path.has_filename() ? path : path.parent_path()).filename().string());
}

QString dash() {
    return QStringLiteral("–");
}

QString dotted(QStringList parts) {
    parts.removeAll(QString());
    return parts.join(QStringLiteral(" · "));
}

int plural(std::uint64_t count) {
    return static_cast<int>(std::min<std::uint64_t>(count, 1'000'000));
}

QString countLabel(std::uint64_t count) {
    return QLocale().toString(static_cast<qulonglong>(count));
}

QString scaledLabel(double number, bool round) {
    return withPrefix(number, round, {});
}

QString rateLabel(double perSecond, bool round) {
    return withPrefix(perSecond, round, QStringLiteral("/s"));
}

QString factorLabel(double factor) {
    return QLocale().toString(factor, 'f', factor < 0.995 ? 2 : factor < 99.95 ? 1 : 0) + QStringLiteral("×");
}

QString shareLabel(double share) {
    const double percent = share >= 1 ? 100 : std::min(100 * share, 99.9);
    if (percent > 0 && percent < 0.01)
        return "<" + Ui::tr("%1%").arg(QLocale().toString(0.01));
    return Ui::tr("%1%").arg(QLocale().toString(percent, 'g', percent < 10 ? 2 : 3));
}

QString durationLabel(double seconds, bool round) {
    const auto in = [&](double number, const char* unit) { return threeDigits(number, round) + noBreakSpace + unit; };
    if (seconds > 0 && seconds < 0.9995)
        return seconds < 0.9995e-3 ? in(seconds * 1e6, "µs") : in(seconds * 1e3, "ms");
    if (seconds < 59.95)
        return in(seconds, "s");
    const long whole = std::lround(seconds);
    const bool hours = whole >= 3600;
    const long rest = hours ? whole / 60 % 60 : whole % 60;
    const QString first = QString::number(whole / (hours ? 3600 : 60)) + noBreakSpace + (hours ? "h" : "min");
    return rest == 0 ? first : first + ' ' + QString::number(rest) + noBreakSpace + (hours ? "min" : "s");
}

QString sizeLabel(std::uint64_t bytes) {
    return QLocale().formattedDataSize(static_cast<qint64>(bytes), 1);
}

QString keyLabel(const PublicKey& key) {
    return key.family() == Family::Rsa ? "RSA-" + QString::number(key.bits()) : shown(key.title());
}

QString placeLabel(const Row& row) {
    return row.line > 0 ? Ui::tr("%1, line %2").arg(fileName(row.source), QString::number(row.line))
                        : fileName(row.source);
}

QString verdictLabel(Verdict verdict) {
    constexpr std::array<Phrase, verdictCount> labels{Ui::phrase("Valid"), Ui::phrase("Invalid"), Ui::phrase("Error"),
                                                      Ui::phrase("Skipped")};
    return labels[static_cast<std::size_t>(verdict)].text();
}

QString reasonLabel(Reason reason) {
    constexpr std::array labels{
        Phrase{},
        Ui::phrase("Does not match"),
        Ui::phrase("Wrong signature length"),
        Ui::phrase("Signature out of range"),
        Ui::phrase("Algorithm not allowed"),
        Ui::phrase("Malformed"),
        Ui::phrase("Unknown key"),
        Ui::phrase("Unusable key"),
        Ui::phrase("Not supported"),
        Ui::phrase("Too large"),
        Ui::phrase("Algorithm not checked"),
        Ui::phrase("Message changed"),
        Ui::phrase("Wrong key or damaged"),
        Ui::phrase("Signed with another key"),
        Ui::phrase("Another hash"),
        Ui::phrase("Another scheme"),
        Ui::phrase("Another salt length"),
        Ui::phrase("Another MGF1 hash"),
        Ui::phrase("No DigestInfo"),
        Ui::phrase("DigestInfo without NULL"),
        Ui::phrase("Hashed twice"),
        Ui::phrase("Other line endings"),
        Ui::phrase("Bytes reversed"),
        Ui::phrase("Leading zero bytes"),
        Ui::phrase("Another signature encoding"),
        Ui::phrase("Another curve"),
        Ui::phrase("Expired"),
        Ui::phrase("Not yet valid"),
        Ui::phrase("Not signed"),
        Ui::phrase("Revoked"),
        Ui::phrase("Bad certificate path"),
        Ui::phrase("Broken chain of names"),
    };
    static_assert(labels.size() == reasonCount);
    return reason == Reason::None ? QString() : labels[static_cast<std::size_t>(reason)].text();
}

Phrase formatPhrase(std::string_view format) {
    using Entry = std::pair<std::string_view, Phrase>;
    constexpr std::array phrases{
        Entry{"cms", Ui::phrase("CMS documents")},       Entry{"detached", Ui::phrase("Signature file")},
        Entry{"openpgp", Ui::phrase("OpenPGP message")}, Entry{"ct-tile", Ui::phrase("CT log tiles")},
        Entry{"pack", Ui::phrase("Sigmill pack")},       Entry{"json", Ui::phrase("JSON table")},
        Entry{"csv", Ui::phrase("CSV table")},           Entry{"tsv", Ui::phrase("TSV table")},
        Entry{"log", Ui::phrase("Log with tokens")},     Entry{"jsonl", Ui::phrase("JSON Lines")},
        Entry{"ct-json", Ui::phrase("CT log entries")},  Entry{"x509", Ui::phrase("Certificates")},
        Entry{"cavp", Ui::phrase("NIST test vectors")},  Entry{"zone", Ui::phrase("DNS zone")},
        Entry{"jwt", Ui::phrase("Tokens (JWT)")}};
    const auto* found = std::ranges::find(phrases, format, &Entry::first);
    return found != phrases.end() ? found->second : Phrase();
}

QString schemeLabel(Scheme scheme) {
    constexpr std::array labels{"PKCS#1 v1.5", "PSS", "raw", "FDH", "ECDSA", "EdDSA"};
    return labels[static_cast<std::size_t>(scheme)];
}

QString choiceLabel(const AlgorithmChoice& choice) {
    QStringList parts;
    if (choice.scheme)
        parts << schemeLabel(*choice.scheme);
    if (choice.hash)
        parts << shown(title(*choice.hash));
    if (choice.mgf1)
        parts << "MGF1 " + shown(title(*choice.mgf1));
    if (choice.salt)
        parts << Ui::tr("salt %1").arg(shown(saltName(*choice.salt)));
    return parts.join(", ");
}

QString algorithmLabel(const Algorithm& algorithm) {
    const auto onlyIf = [](bool says, auto part) { return says ? std::optional(part) : std::nullopt; };
    const bool pss = algorithm.scheme == Scheme::Pss;
    return choiceLabel({algorithm.scheme, onlyIf(signsHash(algorithm.scheme), algorithm.hash),
                        onlyIf(pss && algorithm.mgf1 != algorithm.hash, algorithm.mgf1),
                        onlyIf(pss && algorithm.salt != saltAuto, algorithm.salt)});
}

QString deviceLabel(const std::string& id, const std::string& name) {
    if (engineKind(id) == EngineKind::OpenSsl)
        return QStringLiteral("OpenSSL");
    if (engineKind(id) == EngineKind::Simd)
        return QStringLiteral("CPU SIMD");
    // PoCL calls its device "pthread-ARCHITECTURE-PROCESSOR", or "cpu-..." since version 4.
    if (name.starts_with("pthread") || name.starts_with("cpu-"))
        return QStringLiteral("CPU PoCL");
    const QString label = shown(name.empty() ? id : name);
    return label.size() > 28 ? label.left(27) + QStringLiteral("…") : label;
}

} // namespace sigmill::gui
