#include "bench/results.h"
#include "cli/desk.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace sigmill::test {

/// Holds what outputs.sh writes today against what it wrote under release 1.
class Release1Test : public QObject {
    Q_OBJECT

    const std::filesystem::path pinned_ = "tests/release1/fixtures/outputs";
    std::optional<Desk> desk_;

    QString before(const QString& file) const {
        return QString::fromStdString(contentOf(pinned_ / file.toStdString()));
    }
    QString today(const QString& file) const { return desk_->read(file.toStdString()); }

    static QJsonObject parsed(const QString& json) { return QJsonDocument::fromJson(json.toUtf8()).object(); }

    /// Each member's path and type, such as "/devices[]/id 3".
    static QSet<QString> membersOf(const QJsonValue& value, const QString& path = {}) {
        QSet<QString> members{path + ' ' + QString::number(value.type())};
        for (const auto& element : value.toArray())
            members += membersOf(element, path + "[]");
        for (const QString& name : value.toObject().keys())
            members += membersOf(value[name], path + '/' + name);
        return members;
    }

    static QStringList lost(const QSet<QString>& old, const QSet<QString>& now) { return (old - now).values(); }

    static void addRows(const QStringList& files) {
        QTest::addColumn<QString>("file");
        for (const QString& file : files)
            QTest::newRow(qPrintable(file)) << file;
    }

private slots:
    void initTestCase() {
        desk_.emplace();
        // Its last step replays a reproducer on an OpenCL device.
        const int status = hasOpenCl() ? 0 : 2;
        SIGMILL_RUN(written, *desk_, status, R"(cd "$project/tests/release1" && pins=$PWD && cd "$desk" &&
                                           "$pins/outputs.sh" "$pins/fixtures")");
    }

    void noFlagHasGone() {
        const auto flags = [](const QString& text) {
            const QStringList lines = text.split('\n');
            return QSet(lines.begin(), lines.end());
        };
        QVERIFY(flags(before("flags.txt")).contains("verify --keys"));
        QCOMPARE(lost(flags(before("flags.txt")), flags(today("flags.txt"))), QStringList());
    }

    void noJsonMemberHasGone_data() { addRows({"verify/table.json", "devices.json", "bench.json", "check.json"}); }

    void noJsonMemberHasGone() {
        QFETCH(QString, file);
        if (file == "check.json")
            SIGMILL_NEEDS_OPENCL();
        QVERIFY(!parsed(before(file)).empty());
        QCOMPARE(lost(membersOf(parsed(before(file))), membersOf(parsed(today(file)))), QStringList());
    }

    void generateWritesTheSameBytes() {
        SIGMILL_RUN(compared, *desk_, 0, R"(diff -r "$project/tests/release1/fixtures/outputs/generate" generate)");
    }

    void exitStatusesStay() { QCOMPARE(today("verify/statuses.txt"), before("verify/statuses.txt")); }

    void countsStay_data() { addRows({"table", "explained", "pack", "raw"}); }

    void countsStay() {
        QFETCH(QString, file);
        const QJsonObject old = parsed(before("verify/" + file + ".json"));
        const QJsonObject now = parsed(today("verify/" + file + ".json"));
        QCOMPARE(tallyOf(now), tallyOf(old));
        for (const char* member : {"records", "self_keyed", "by_key"})
            QCOMPARE(now[member], old[member]);
    }

    void rowsStayButForTheirSentences_data() { addRows({"table.csv", "pack.csv", "raw.csv", "explained.jsonl"}); }

    void rowsStayButForTheirSentences() {
        QFETCH(QString, file);
        const QRegularExpression detail(file.endsWith("csv") ? R"((?m)^(?!source,)([^,\n]*,){6}\K.*)"
                                                             : R"("detail":"\K(\\.|[^"])*)");
        QVERIFY(before("verify/" + file).contains("mismatch"));
        QCOMPARE(today("verify/" + file).remove(detail).split('\n'),
                 before("verify/" + file).remove(detail).split('\n'));
    }

    void theReproducerReplays() {
        SIGMILL_NEEDS_OPENCL();
        const QJsonValue replayed = parsed(today("check.json"))["devices"].toArray().at(0)["checks"][0];
        QCOMPARE(replayed["name"], "replay/reproducer");
        QCOMPARE(replayed["status"], "passed");
    }

    void theSavedBenchmarkOpensWithNothingLost() {
        const QJsonObject old = parsed(before("bench.json"));
        const QJsonObject now = parsed(toJson(parseBenchResults(contentOf(pinned_ / "bench.json"))).c_str());
        QCOMPARE(now["host"], old["host"]);
        QCOMPARE(now["results"].toArray().size(), 2);
        for (const int index : {0, 1})
            for (const QString& member : old["results"][index].toObject().keys())
                QCOMPARE(now["results"][index][member], old["results"][index][member]);
    }

    void aProgramCompiledWithTheOldHeaderRuns() {
        SIGMILL_NEEDS_SIMD();
        SIGMILL_RUN(client, *desk_, 0, R"(pins=$project/tests/release1/fixtures
            grep ^sha256, "$pins/records.csv" | cut -d, -f5 | base64 -d >signature
            printf 'Pay 10 EUR' >message
            sigmill-release1-client "$pins/keys.jwks" message signature)");
        QCOMPARE(client.out, "1: 1: 0:mismatch 2:unknown-key wrong 0, warnings 1\n"
                             "0:mismatch wrong 0, warnings 1\ncross-checked 1\nrefused\n");
    }
};

SIGMILL_SUITE(Release1Test);

} // namespace sigmill::test

#include "release1_test.moc"
