// The rules for a zone as a whole, against the zones that BIND and ldns sign and the verdicts that they give.
#include "input/tool_folder.h"
#include "support/suite.h"

#include <QRegularExpression>

#include <random>

namespace sigmill::test {
namespace {

// Each zone has a record a line, in small letters and with single spaces.
const char* const wholeZones = R"sh(
    cat >plain <<'ZONE'
$ORIGIN example.
$TTL 60
@            SOA   ns admin 1 2 3 4 60
@            NS    ns
ns           A     192.0.2.1
www          A     192.0.2.2
www          A     192.0.2.3
www          TXT   text
www          CAA   0 issue "ca.test"
alias        CNAME www
*.wild       A     192.0.2.4
own.wild     A     192.0.2.4
a.b.c.deep   A     192.0.2.5
moved        DNAME other.test.
safe         NS    ns.safe
safe         DS    1 13 2 0000000000000000000000000000000000000000000000000000000000000000
ns.safe      A     192.0.2.6
open         NS    ns.open
ns.open      A     192.0.2.7
open.under   NS    ns.other.test.
\000         A     192.0.2.8
z.\200       A     192.0.2.9
ZONE
    ksk=$(dnssec-keygen -q -f KSK -a ECDSAP256SHA256 example)
    zsk=$(dnssec-keygen -q -a ECDSAP256SHA256 example)
    second=$(dnssec-keygen -q -f KSK -a ED25519 example; dnssec-keygen -q -a ED25519 example)
    dnssec-dsfromkey $ksk >anchor.ds
    cp $ksk.key ksk.key; cp $ksk.private ksk.private; cp $zsk.key zsk.key; cp $zsk.private zsk.private
    flatten() { named-compilezone -q -i none -k ignore -o - example signed | sed -E '/^;/d; s/\s+/ /g' >$1.zone; }
    bind() { cat plain $ksk.key $zsk.key >input; dnssec-signzone -q -n 1 -o example -f signed "${@:2}" input >/dev/null; flatten $1; }
    ldns() { ldns-signzone -f signed "${@:2}" plain $ksk $zsk; flatten $1; }
    ldns ldns-nsec
    ldns ldns-nsec3 -n -t 2 -s abcd
    ldns zonemd -z sha384
    ldns zonemd-nsec3 -z sha512 -n -t 0
    ldns slow -n -t 151 2>/dev/null
    ldns-signzone -f signed plain $ksk $zsk $second; flatten two
    rm -f Kexample.+015*
    bind nsec -x
    bind nsec3 -3 - -H 0
    bind opt-out -3 ab -H 1 -A
)sh";

constexpr std::array signedZones{"nsec",       "nsec3",  "opt-out",      "ldns-nsec",
                                 "ldns-nsec3", "zonemd", "zonemd-nsec3", "two"};

/// Such as "www.example. A unsigned", one a line. A hashed name is "HASH".
QString findingsOf(const streams::Outcome& outcome) {
    QStringList findings;
    for (const streams::ReadRecord& record : outcome.records)
        if (record.reason != Reason::None)
            findings.append(QString::fromStdString(record.id + ' ' + std::string(name(record.reason))));
    findings.replaceInStrings(QRegularExpression("^[0-9a-v]{32}"), "HASH").replaceInStrings(".example.", "").sort();
    return findings.join(", ") + outcome.failures;
}

/// Changes, adds or removes a record, a set or a name, as one can without a key.
void mutate(QStringList& lines, std::mt19937& random) {
    const auto any = [&](const QStringList& list) {
        return list[static_cast<qsizetype>(random() % static_cast<std::size_t>(list.size()))];
    };
    const QString line = any(lines);
    const QString owner = line.section(' ', 0, 0);
    const QString type = line.section(' ', 3, 3) == "RRSIG" ? line.section(' ', 4, 4) : line.section(' ', 3, 3);
    const QRegularExpression set('^' + QRegularExpression::escape(owner) + R"( \d+ IN (RRSIG )?)" + type + ' ');
    const QString place = any({"", "", "new.", "a.new."}) + any(lines).section(' ', 0, 0).remove("*.");
    switch (random() % 9) {
    case 0:
        lines.removeOne(line);
        break;
    case 1:
        lines.removeIf([&](const QString& one) { return one.contains(set); });
        break;
    case 2:
        lines.removeIf([&](const QString& one) { return one.startsWith(owner + ' '); });
        break;
    case 3:
        lines.append(place + " 60 IN " + any({"A 192.0.2.99", "NS ns.test.", "DNAME test.", "CNAME test.", "TXT x"}));
        break;
    case 4:
        for (const QString& one : lines.filter(set))
            lines.append(place + one.mid(owner.size()));
        break;
    case 5:
        lines.replaceInStrings(set, owner + " 61 IN \\1" + type + ' ');
        break;
    case 6:
        lines.replaceInStrings(QRegularExpression(QString("192.0.2.%1$").arg(1 + random() % 9)), "192.0.2.77");
        break;
    case 7:
        lines[lines.indexOf(line)] = owner + " 61 " + line.section(' ', 2);
        break;
    default:
        lines.append(line);
    }
}

} // namespace

class WholeZoneTest : public QObject {
    Q_OBJECT

    ToolFolder folder_;

    streams::Outcome verify(const QString& file, ReadOptions options = {}) const {
        return folder_.verify(file, "anchor.ds", std::move(options));
    }

    /// The findings, if they are the same in blocks.
    QString findingsIn(const std::string& text) const {
        folder_.write("input", text);
        const streams::Outcome whole = verify("input");
        const streams::Outcome inBlocks = verify("input", {.zoneBlockBytes = 400});
        if (whole.records != inBlocks.records)
            throw std::runtime_error(findingsOf(inBlocks).toStdString() + " in blocks of:\n" + text);
        return findingsOf(whole);
    }

private slots:
    void initTestCase() { folder_.run(wholeZones); }

    void whatSignersWritePassesInAnyOrder_data() {
        QTest::addColumn<QString>("zone");
        for (const char* zone : signedZones)
            QTest::newRow(zone) << QString(zone) + ".zone";
    }
    void whatSignersWritePassesInAnyOrder() {
        QFETCH(QString, zone);
        for (const char* script : {"cat %1", "tac %1", "shuf --random-source=nsec3.zone %1", "cat %1; head -n 1 %1",
                                   "cat %1 %1", "named-compilezone -q -i none -k ignore -s relative -o - example %1"})
            QCOMPARE(findingsIn(folder_.run(QString(script).arg(zone))), "");
    }

    void eachFaultIsFoundAtItsOwner_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("findings");
        const auto row = [](const char* name, const char* script, const char* findings) {
            QTest::newRow(name) << script << findings;
        };
        row("an RRSIG removed", "grep -v '^www.*RRSIG A ' nsec.zone", "www A unsigned");
        row("one algorithm's RRSIG removed", "grep -v '^www.*RRSIG A 15' two.zone", "www A unsigned");
        row("a DS without its RRSIG", "grep -v 'RRSIG DS' nsec.zone", "safe DS unsigned");
        row("a set removed", "grep -v -P '^www.*(IN|RRSIG) TXT' nsec.zone", "www NSEC broken-chain");
        row("a DS removed", "grep -v -P '(IN|RRSIG) DS' opt-out.zone", "safe NS broken-chain");
        row("a name removed", "grep -v ^moved nsec.zone", "a.b.c.deep NSEC broken-chain, ns NSEC broken-chain");
        row("a hashed name removed", "grep -v ^moved nsec3.zone", "HASH NSEC3 broken-chain");
        row("a name under empty ones removed", "grep -v ^z nsec3.zone",
            "HASH NSEC3 broken-chain, HASH NSEC3 broken-chain");
        row("an empty name's record removed",
            "grep -v -i ^$(ldns-nsec3-hash -t 0 c.deep.example | cut -c-32) nsec3.zone",
            "HASH NSEC3 broken-chain, a.b.c.deep A broken-chain");
        row("a name added below many empty ones", "cat nsec3.zone; echo 'new.a.a.a.a.a.a.example. 60 NS a.'",
            "new.a.a.a.a.a.a NS broken-chain, new.a.a.a.a.a.a NS broken-chain");
        row("a delegation added", "cat nsec.zone; echo 'new.example. 60 NS a.'", "new NS broken-chain");
        row("the same under NSEC3", "cat nsec3.zone; echo 'new.example. 60 NS a.'", "new NS broken-chain");
        row("the same under Opt-Out", "cat opt-out.zone; echo 'new.example. 60 NS a.'", "");
        row("a delegation over an empty name", "cat opt-out.zone; echo 'b.c.deep.example. 60 NS a.'",
            "HASH NSEC3 broken-chain, b.c.deep NS broken-chain");
        row("a wildcard's RRSIG", R"(grep -v '^own.*RRSIG A ' nsec.zone; sed -n '/RRSIG A /s/^\*/own/p' nsec.zone)",
            "own.wild A unsigned");
        row("another TTL", "sed '/^www.*IN A /s/ 60 / 61 /' nsec.zone", "www A mismatch");
        row("another TTL far from its set", "cat nsec.zone; echo 'www.example. 61 A 192.0.2.3'", "www A mismatch");
        row("TTLs that differ, as ldns leaves them",
            "sed '/192.0.2.3/s/^www/& 90/' plain | ldns-signzone -f - - ksk zsk", "");
        row("glue changed", "sed s/192.0.2.7/192.0.2.77/ nsec.zone", "");
        row("glue changed under ZONEMD", "sed s/192.0.2.7/192.0.2.77/ zonemd.zone", "example. ZONEMD mismatch");
        row("ZONEMD removed", "grep -v -P '(IN|RRSIG) ZONEMD' zonemd.zone", "example. NSEC broken-chain");
        row("data below a DNAME", "cat nsec.zone; echo 'a.moved.example. 60 A 192.0.2.1'", "");
        row("a name outside", "cat nsec.zone; echo 'other. 60 A 192.0.2.1'", "other. A unsigned");
        row("a second zone", "cat nsec.zone; echo 'open.example. 60 SOA a. b. 1 2 3 4 5'", "open SOA broken-chain");
        row("no SOA", "grep -v -P '(IN|RRSIG) SOA' nsec.zone", "SOA broken-chain");
        row("no chain", "grep -v -P '(IN|RRSIG) NSEC' nsec3.zone", "example. NSEC broken-chain");
        row("too many iterations", "cat slow.zone", "example. NSEC3PARAM too-large");
    }
    void eachFaultIsFoundAtItsOwner() {
        QFETCH(QString, script);
        QFETCH(QString, findings);
        QCOMPARE(findingsIn(folder_.run(script)), findings);
        if (!findings.isEmpty())
            QCOMPARE(findingsOf(verify("input", {.signaturesOnly = true})), "");
    }

    void aFindingHasItsLineAndAPartOfAZoneItsRemedy() {
        folder_.run("{ echo; echo 'new.example. 60 NS a.'; cat nsec.zone; } >input; grep ^www nsec.zone >answer");
        QCOMPARE(verify("input").records.at(0).line, 2U);
        folder_.run("grep -v ^moved nsec3.zone >input");
        const streams::ReadRecord last = verify("input").records.back();
        QCOMPARE(folder_.run(QString("sed -n %1p input | cut -d' ' -f1,4 | tr A-Z a-z").arg(last.line)),
                 QString::fromStdString(last.id).toLower().toStdString() + '\n');
        QVERIFY(verify("answer").records.back().detail.find("--signatures-only") != std::string::npos);
    }

    void sharesAddUpToTheWholeAndSayThatTheyAreNotIt() {
        folder_.run("grep -v -e ^moved -e '^www.*RRSIG A ' zonemd-nsec3.zone >input");
        const QString whole = "HASH NSEC3 broken-chain, example. ZONEMD mismatch, www A unsigned";
        QCOMPARE(findingsOf(verify("input")), whole);
        for (const std::size_t blockBytes : {300U, 4000U, 1U << 20}) {
            streams::Outcome merged;
            for (const unsigned index : {1U, 2U}) {
                const streams::Outcome share = verify("input", {.shard = {index, 2}, .zoneBlockBytes = blockBytes});
                QVERIFY(share.remarks.contains("does not judge the whole"));
                merged.records.insert(merged.records.end(), share.records.begin(), share.records.end());
            }
            QCOMPARE(findingsOf(merged), whole);
            QCOMPARE(merged.records.size(), verify("input").records.size());
        }
    }

    void sharesOfManyZonesMissNoFinding() {
        folder_.run("mkdir many; for n in $(seq 40); do sed s/192.0.2.7/192.0.2.77/ zonemd.zone >many/$n; done");
        QString findings;
        for (const unsigned index : {1U, 2U})
            findings += findingsOf(verify("many", {.shard = {index, 2}}));
        QCOMPARE(findings.count("ZONEMD mismatch"), 40);
    }

    void anOwnerOfManyRecordsMayBeScattered() {
        const std::string zone = folder_.run(R"sh(
            { cat plain; seq 600 | sed 's/^/www TXT /'; } | ldns-signzone -f - - ksk zsk | shuf --random-source=two.zone)sh");
        QCOMPARE(findingsIn(zone), "");
        QCOMPARE(findingsIn(zone + "www.example. 60 TXT more\n"), "www TXT mismatch");
    }

    void nothingPassesThatBindOrLdnsRefuses_data() { whatSignersWritePassesInAnyOrder_data(); }
    void nothingPassesThatBindOrLdnsRefuses() {
        QFETCH(QString, zone);
        const QStringList lines = QString::fromStdString(folder_.run("cat " + zone)).split('\n', Qt::SkipEmptyParts);
        // ldns cannot load an NSEC3 record that stands twice.
        const QString oracles =
            QString("dnssec-verify -q -x -o example input && awk '!seen[$0]++' input | ldns-verify-zone %1")
                .arg(zone.startsWith("zonemd") ? "-ZZ" : "");
        std::mt19937 random(static_cast<unsigned>(qEnvironmentVariableIntValue("SIGMILL_TEST_SEED")));
        const int rounds = 25 * std::max(1, qEnvironmentVariableIntValue("SIGMILL_ZONE_ROUNDS"));
        int passed = 0;
        for (int round = 0; round < rounds; ++round) {
            QStringList changed = lines;
            for (int change = 0; change <= round % 3 / 2; ++change)
                mutate(changed, random);
            if (round % 2 == 0)
                std::shuffle(changed.begin() + 1, changed.end(), random);
            if (!findingsIn(changed.join('\n').toStdString() + '\n').isEmpty())
                continue;
            ++passed;
            const std::string refusal =
                folder_.run("(" + oracles + ") &>said || { echo refused; cat said; sort input | diff - <(sort " + zone +
                            ") || echo; }");
            QVERIFY2(refusal.empty(), refusal.c_str());
        }
        QVERIFY(passed < rounds * 2 / 3);
    }

    void thePublicZonesPassInTheirTime() {
        SIGMILL_NEEDS_PUBLIC_DATA();
        const auto findingsAt = [](const char* file, std::int64_t time) {
            return findingsOf(streams::readPaths({publicData() / file}, {.zoneBlockBytes = 100'000, .at = time}));
        };
        QCOMPARE(findingsAt("dnssec/root-2017.zone", 1'503'360'000), "");
        QCOMPARE(findingsAt("zonemd/uri.arpa.zone", 1'611'187'200), "");
        QCOMPARE(findingsAt("zonemd/good.zone", 1'621'987'200), "");
        QCOMPARE(findingsAt("zonemd/bad-rrsig.zone", 1'621'987'200), "zonemd.packet-pushers.com. ZONEMD mismatch");
    }
};

SIGMILL_SUITE(WholeZoneTest);

} // namespace sigmill::test

#include "whole_zone_test.moc"
