// Holds the zone parser against BIND's named-compilezone. SIGMILL_ZONE_ROUNDS=N runs N rounds of mutations, not one.
#include "base/encoding.h"
#include "input/tool_folder.h"
#include "support/suite.h"
#include "syntax/dns/name.h"
#include "syntax/dns/record_samples.h"
#include "syntax/dns/zone_parser.h"

#include <fmt/format.h>

#include <map>
#include <set>

namespace sigmill::test {
namespace {

constexpr std::string_view exampleName{"\7example\0", 9};

/// Each record as its type and its data in hex, under its owner.
using Reading = std::map<std::string, std::set<std::string>>;

std::string inHex(std::uint32_t type, std::string_view data) {
    return fmt::format("TYPE{} \\# {} {}", type, data.size(), toHex(asBytes(data)));
}

/// None if any of it is refused.
std::optional<Reading> ourReading(std::string_view text, std::uint16_t dnsClass = dns::internetClass) {
    Reading reading;
    bool isRefused = false;
    dns::ZoneParser parser({.origin = std::string(exampleName), .dnsClass = dnsClass});
    const std::size_t size = parser.read(text, true, [&](const dns::ZoneRecord& record) {
        isRefused |= record.problem != dns::Problem::None;
        reading[dns::nameText(record.owner)].insert(inHex(record.type, record.data));
    });
    return isRefused || size < text.size() ? std::nullopt : std::optional(reading);
}

/// The records in BIND's raw format as lines of a zone, with their data in hex.
std::string linesOfRaw(std::string raw) {
    std::string lines;
    dns::DataWire file(raw);
    for (file.take(24); !file.atEnd();) {
        dns::DataWire set(file.part(file.number(4) - 4));
        set.take(2);
        const std::uint32_t type = set.number(2);
        set.take(2 + 4 + 4);
        const std::string owner = dns::nameText(set.take(set.number(2)));
        while (!set.atEnd())
            lines += owner + ' ' + inHex(type, set.take(set.number(2))) + '\n';
    }
    return lines;
}

/// An owner of its own, of the form that an NSEC3 record needs.
std::string ownerNumber(std::size_t number) {
    return fmt::format("{:08}", number);
}

/// Any sample becomes one that is written in hex, so that mutations reach the rules of its bytes.
std::vector<std::string> withHexForms(std::vector<std::string> samples) {
    for (std::size_t index = 0, count = samples.size(); index < count; ++index)
        samples.push_back(*ourReading("a " + samples[index]).value().begin()->second.begin());
    return samples;
}

} // namespace

class BindAgreementTest : public QObject {
    Q_OBJECT

    ToolFolder folder_;
    const std::string apex_ = "$TTL 1\n@ SOA ns admin 1 2 3 4 5\n@ NS ns.other.\n";

    /// Only the checks of a zone as a whole are turned off. Throws if BIND refuses any line.
    std::string compiled(const std::string& zone, const char* options) const {
        folder_.write("zone", zone);
        return folder_.run(
            QString("named-compilezone -i none -k ignore -m ignore -n ignore -r ignore -W ignore %1 -o out "
                    "example zone >log || { grep -v 'expired\\|TTL\\|old style' log | head -20 >&2; false; }; cat out")
                .arg(options));
    }

    void compareWithBind(const std::string& zone, std::uint16_t dnsClass = dns::internetClass) const {
        const std::string bind = linesOfRaw(compiled(zone, qPrintable(QString("-F raw -c CLASS%1").arg(dnsClass))));
        const auto ours = ourReading(zone, dnsClass);
        const auto theirs = ourReading(bind, dnsClass);
        QVERIFY(ours && theirs);
        QCOMPARE(theirs->size(), ours->size());
        for (const auto& [owner, records] : *ours)
            QVERIFY2(
                theirs->contains(owner) && theirs->at(owner) == records,
                (owner + ' ' + *records.begin() + " from " + zone.substr(zone.find('\n' + owner.substr(0, 8)) + 1, 300))
                    .c_str());
    }

    std::string sampleZone() const {
        std::string zone = apex_;
        for (const std::string& sample : recordSamples())
            if (!sample.starts_with("SOA"))
                zone += ownerNumber(zone.size()) + ' ' + sample + '\n';
        return zone;
    }

private slots:
    void everyTypeIsReadAsBindReadsIt() {
        for (const std::string& sample : recordSamples())
            QVERIFY2(ourReading("a " + sample), sample.c_str());
        compareWithBind(sampleZone());
        compareWithBind("$TTL 1\n@ NS ns.other.\n@ SOA Ns Admin\\.Name 4294967295 1h30M 2w 0 7101w3d6h28m15s\n");
        compareWithBind(apex_ + "a CH A Host 0177\nb CHAOS SRV \\# 2 0141\n", 3);
        compareWithBind(apex_ + "a HS A 192.0.2.1\n", 4);
    }

    /// RFC 7043, 3.2 and RFC 7553, 4.4.
    void whatOnlyOlderBindsTakeIsRefused() {
        for (const char* line : {"a EUI48 0-00-5e-00-53-2a", "a EUI64 00-00-5e-ef-10-00-00-a", "a URI 10 1 \"\""})
            QVERIFY2(!ourReading(line), line);
    }

    void whatBindWritesIsRead() {
        for (const char* style : {"-s full", "-s relative"})
            QCOMPARE(ourReading(compiled(sampleZone(), style)).value(), ourReading(sampleZone()).value());
    }

    void aZoneMayComeInAnyPieces() {
        const std::string zone =
            compiled(sampleZone(), "-s relative") + "a TXT ( \"a\\\"\" ; b\r\n c )\r\r\nb A 192.0.2.1";
        const auto inPiecesOf = [&](std::size_t step) {
            std::string records;
            const auto note = [&](const dns::ZoneRecord& record) {
                record.check();
                records += fmt::format("{} {} {}\n", record.line, record.owner, inHex(record.type, record.data));
            };
            dns::ZoneContext context;
            for (std::size_t start = 0, end = step; start < zone.size(); end += step) {
                dns::ZoneParser parser(context);
                start += parser.read(std::string_view(zone).substr(start, end - start), end >= zone.size(), note);
                context = parser.context();
            }
            return records;
        };
        QCOMPARE(inPiecesOf(1), inPiecesOf(zone.size()));
    }

    void typesHaveTheNamesThatBindGivesThem() {
        std::string zone = apex_;
        for (unsigned code = 1; code <= UINT16_MAX; ++code)
            zone += fmt::format("{} TYPE{}", code % 256 == 1 ? "\n" + ownerNumber(code) + " NSEC a" : "", code);
        const std::string written = compiled(zone + '\n', "");
        QCOMPARE(ourReading(written).value(), ourReading(zone).value());

        // So a type that BIND knows by name cannot lack a sample either.
        std::set<std::uint16_t> sampled;
        for (const std::string& sample : recordSamples())
            sampled.insert(dns::typeOf(sample.substr(0, sample.find(' '))).value());
        for (std::uint16_t code = 1; code < UINT16_MAX; ++code)
            if (const std::string word = dns::typeText(code); dns::isZoneData(code) && !word.starts_with("TYPE"))
                QVERIFY2(sampled.contains(code) && written.find(word) != std::string::npos, word.c_str());
    }

    void noMutationIsReadOtherwiseThanByBind() {
        constexpr std::size_t casesPerRound = 60'000;
        const std::vector<std::string> samples = withHexForms(recordSamples());
        const int rounds = std::max(1, qEnvironmentVariableIntValue("SIGMILL_ZONE_ROUNDS"));
        std::size_t accepted = 0;
        for (int round = 0; round < rounds && !QTest::currentTestFailed(); ++round) {
            std::mt19937 random(static_cast<unsigned>(round));
            std::string zone = apex_;
            for (std::size_t index = 0; index < casesPerRound; ++index) {
                const char* start = index % 16 == 0 ? "1h IN " : index % 16 == 1 ? "CLASS1 60 " : "";
                const std::string owner = ownerNumber(index);
                const std::string line =
                    owner + ' ' + mutatedRecord(start + samples[random() % samples.size()], samples, random) + '\n';
                // A zone has one SOA record, and the name of a CNAME no other data.
                const auto reading = ourReading(line);
                if (!reading || reading->size() != 1 || !reading->contains(owner + ".example.") ||
                    reading->begin()->second.size() != 1 || reading->begin()->second.begin()->starts_with("TYPE6 "))
                    continue;
                zone += line;
                ++accepted;
            }
            compareWithBind(zone);
        }
        qInfo("BIND agrees on the %zu of %zu cases that were accepted", accepted,
              casesPerRound * static_cast<unsigned>(rounds));
        QVERIFY(accepted > casesPerRound / 10);
    }
};

SIGMILL_SUITE(BindAgreementTest);

} // namespace sigmill::test

#include "bind_agreement_test.moc"
