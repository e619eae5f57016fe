// Words and numbers in the user's language.
#pragma once

#include "crypto/public_key.h"
#include "model/row.h"

#include <QCoreApplication>
#include <QStringList>

#include <filesystem>

namespace sigmill::gui {

/// A text that is translated each time it is shown, so that it follows a change of language.
struct Phrase {
    const char* source = "";
    const char* context = "Ui";
    QString text() const { return QCoreApplication::translate(context, source); }
};

/// The one translation context of the window's own texts.
struct Ui {
    static constexpr Phrase phrase(const char* source) { return {source}; }
    Q_DECLARE_TR_FUNCTIONS(Ui)
};

/// Users' text on one line, with control characters spelled out.
QString shown(std::string_view text);
/// A note's pattern in the user's language.
std::string translated(const std::string& pattern);
/// A note of the core, translated.
QString sentence(const Note& note);
QStringList sentences(const std::vector<Note>& notes);
/// Qt guesses whether a tooltip is markup; this one shows `text` as it is.
QString plainTip(const QString& text);

std::filesystem::path toPath(const QString& name);
std::vector<std::filesystem::path> toPaths(const QStringList& names);
QString fromPath(const std::filesystem::path& path);
/// The last part of a path, also of one that ends in a slash.
QString fileName(const std::filesystem::path& path);

/// What stands where there is no value.
QString dash();
/// "a · b · c", without the empty ones.
QString dotted(QStringList parts);

/// A count as the number that chooses a plural form. The text takes the count itself as %1.
int plural(std::uint64_t count);
/// "1,234,567".
QString countLabel(std::uint64_t count);
/// "1.23 M". A `round` number, such as an axis has, drops its trailing zeros.
QString scaledLabel(double number, bool round = false);
/// "84.2 M/s".
QString rateLabel(double perSecond, bool round = false);
/// "183×".
QString factorLabel(double factor);
/// "0.12%". Only all is "100%".
QString shareLabel(double share);
/// "850 µs", "12.4 s", "3 min 5 s".
QString durationLabel(double seconds, bool round = false);
QString sizeLabel(std::uint64_t bytes);
/// "RSA-2048", "P-256", "Ed25519".
QString keyLabel(const PublicKey& key);

/// The file and the line.
QString placeLabel(const Row& row);
QString verdictLabel(Verdict verdict);
QString reasonLabel(Reason reason);
/// For one of `formatNames()`. Empty for any other text.
Phrase formatPhrase(std::string_view format);
QString schemeLabel(Scheme scheme);
/// Empty if it names nothing.
QString choiceLabel(const AlgorithmChoice& choice);
QString algorithmLabel(const Algorithm& algorithm);
/// Short enough for a legend.
QString deviceLabel(const std::string& id, const std::string& name);

} // namespace sigmill::gui
