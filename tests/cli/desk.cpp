#include "cli/desk.h"

#include "system/atomic_file.h"

namespace sigmill::test {

Desk::Desk() {
    variables = environmentVariables();
    variables["PATH"] = sigmillProgram().parent_path().string() + ':' + variables["PATH"];
    variables["data"] = std::filesystem::absolute(publicData()).string();
    variables["project"] = std::filesystem::current_path().string();
    variables["desk"] = path("").string();
}

Ending Desk::shell(const QString& script) {
    launcher = QStringList{"bash", "-o", "pipefail", "-c", "cd \"$desk\" && exec </dev/null || exit 99\n" + script};
    Ending ending = run({});
#ifdef _WIN32
    // The suites spell paths with slashes. JSON doubles a backslash that stands for itself.
    for (QString* text : {&ending.out, &ending.err}) {
        QStringList lines = text->split('\n');
        for (QString& line : lines)
            line.replace(line.startsWith('{') ? R"(\\)" : R"(\)", "/");
        *text = lines.join('\n');
    }
#endif
    return ending;
}

void Desk::write(const std::string& name, std::string_view content) const {
    replaceFile(path(name), content);
}

QString recipeIn(const std::string& page, const QString& heading) {
    const QString text = QString::fromStdString(contentOf("docs/" + page));
    QString recipe = text.section("## " + heading + '\n', 1).section("```", 1, 1).section('\n', 1);
    if (recipe.isEmpty())
        throw std::runtime_error(page + " has no code under the heading " + heading.toStdString());
    return recipe;
}

QString tallyOf(const QJsonObject& summary) {
    QStringList verdicts;
    for (const QString verdict : {"valid", "invalid", "error", "skipped"})
        if (const int count = summary[verdict].toInt(); count > 0)
            verdicts << QString("%1 %2").arg(count).arg(verdict);
    QStringList reasons;
    const QJsonObject byReason = summary["by_reason"].toObject();
    for (auto reason = byReason.begin(); reason != byReason.end(); ++reason)
        reasons << QString("%1 %2").arg(reason.value().toInt()).arg(reason.key());
    return verdicts.join(", ") + (reasons.empty() ? "" : "; " + reasons.join(", "));
}

} // namespace sigmill::test
