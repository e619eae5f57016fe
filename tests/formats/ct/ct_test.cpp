#include "formats/ct/logged.h"
#include "formats/format_table.h"
#include "input/samples.h"
#include "input/tool_folder.h"
#include "support/suite.h"

#include <random>

namespace sigmill::test {

class CtTest : public QObject {
    Q_OBJECT

    ToolFolder folder_;
    std::vector<Logged> entries_;
    static constexpr const char* verdicts = "valid valid valid valid mismatch";

    std::string der(const QString& name) const { return folder_.run("cat " + name + ".der"); }

    std::string keyHash(const QString& name) const {
        return sha256Of(folder_.run("openssl pkey -pubout -outform der -in " + name + ".key"));
    }

    static std::string tileOf(const std::vector<Logged>& entries) {
        std::string tile;
        for (const Logged& entry : entries)
            tile += entry.inTile();
        return tile;
    }
    static std::string pageOf(const std::vector<Logged>& entries) {
        std::string page;
        for (const Logged& entry : entries)
            page += (page.empty() ? "" : ",") + entry.inJson();
        return R"({"entries":[)" + page + "]}";
    }

private slots:
    void initTestCase() {
        folder_.run(logCertificates);
        std::string changed = der("a");
        changed.back() ^= 1;
        // The precertificate's signed part, which stands in for the log's copy: only the poison may differ.
        const std::string logged =
            folder_.run("openssl asn1parse -inform der -in pre.der -strparse 4 -noout -out tbs; cat tbs");
        const std::vector chain{der("ca"), der("root")};
        entries_ = {{der("a"), chain},
                    {der("b"), {der("root")}},
                    {der("pre"), chain, logged, {}, keyHash("ca")},
                    {der("root")},
                    {changed, chain}};
        folder_.write("log/tile/data/x001/002.p/5", tileOf(entries_));
        folder_.write("page.json", pageOf(entries_));
        folder_.run(R"(
            mkdir log/issuer log/tile/0
            for name in root ca; do cp $name.der log/issuer/$(sha256sum $name.der | cut -c-64); done
            mkdir -p log/tile/0/000.p log/tile/names/000.p
            printf '\x1f\x8b\x08%029d' 0 >log/tile/0/000.p/1
            echo '{"Timestamp":1,"DNS":["a"]}' | gzip >log/tile/names/000.p/1
            printf 'example.com/log\n5\n%043d=\n\n\xe2\x80\x94 example.com/log AAAA\n' 0 >log/checkpoint)");
    }

    void aMirrorGivesItsEntriesAndNothingElse() {
        const streams::Outcome outcome = folder_.verify("log");
        QCOMPARE(outcome.reasons(), verdicts);
        QCOMPARE(outcome.ids(), "256512 256513 256514 256515 256516");
        QCOMPARE(outcome.passedOver.files, 0U);
        QVERIFY(outcome.remarks.contains("checkpoint"));
        QVERIFY(outcome.records.at(0).selfKeyed);
        QVERIFY(!outcome.remarks.contains("differ"));
        QCOMPARE(folder_.verify("log/tile/data/x001/002.p/5").reasons(), verdicts);
    }

    void onlyLoadedKeysCount_data() {
        QTest::addColumn<QString>("input");
        QTest::newRow("tile") << "log";
        QTest::newRow("page") << "page.json";
    }
    void onlyLoadedKeysCount() {
        QFETCH(QString, input);
        QCOMPARE(folder_.verify(input, "root.pem ca.pem").reasons(), verdicts);
        QCOMPARE(folder_.verify(input, "root.pem").reasons(), "unknown-key valid unknown-key valid unknown-key");
        QCOMPARE(folder_.verify(input, "root.pem", {.chains = true}).reasons(), verdicts);
        QCOMPARE(tallyOf(folder_.verify(input, "fake.pem", {.chains = true})), "unknown-key 5");
    }

    void aChainCountsOnlyAsFarAsItIsSigned() {
        folder_.run(R"(openssl req -x509 -key fake.key -subj /CN=ca -CA root.pem -CAkey root.key -outform der \
            -addext basicConstraints=CA:FALSE -out leaf.der)");
        std::string broken = der("ca");
        broken.back() ^= 1;
        folder_.write("input", pageOf({{der("forged"), {der("fake"), der("root")}},
                                       {der("forged"), {der("leaf"), der("root")}},
                                       {der("a"), {broken, der("root")}},
                                       {der("fake")},
                                       {der("a"), {der("root"), der("ca")}}}));
        QCOMPARE(folder_.verify("input", "root.pem", {.chains = true}).reasons(),
                 "unknown-key unknown-key unknown-key unknown-key valid");
    }

    void aPeriodIsJudgedOnRequest() {
        QCOMPARE(tallyOf(folder_.verify("log", {}, {.at = 0})), "mismatch 1, not-yet-valid 4");
        QCOMPARE(tallyOf(folder_.verify("page.json", {}, {.at = std::int64_t{1} << 33})), "expired 4, mismatch 1");
    }

    void anIssuerFileMustHaveItsHash() {
        folder_.run(
            "cp -r log swapped; rm -r swapped/{tile,checkpoint}; cp fake.der swapped/issuer/$(sha256sum ca.der | cut -c-64)");
        folder_.write("swapped/tile/data/000.p/1", Logged{der("forged"), {der("ca")}}.inTile());
        QCOMPARE(folder_.verify("swapped/tile/data").reasons(), "unknown-key");
    }

    void pagesAreReadAsDownloadersLeaveThem_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("tally");
        const auto row = [](const char* name, const char* script, const char* tally = "mismatch 1, valid 4") {
            QTest::newRow(name) << script << tally;
        };
        row("indented", "python3 -m json.tool page.json");
        row("escaped", R"(sed 's#/#\\/#g; s/=/\\u003d/g' page.json)");
        row("gzip", "gzip <page.json");
        row("zstd", "zstd -q <page.json");
        row("UTF-16", "iconv -t utf-16 page.json");
        row("an array of entries", R"(sed 's/^{"entries"://; s/}$//' page.json)");
        row("an entry a line", R"(sed 's/^{"entries":\[//; s/]}$//; s/},{/}\r\n{/g' page.json)");
        row("other members",
            R"(sed 's/^{/{"log":{"a":["]"]},/; s/}$/,"next":5}/; s/"extra/"seen":[{"b":null}],&/g' page.json)");
        row("pages in a row", R"(cat page.json page.json; echo '{"entries":[]}')", "mismatch 2, valid 8");
        row("pages in an array", "echo [; cat page.json; echo ,; cat page.json; echo ]", "mismatch 2, valid 8");
        row("no chains", R"(sed -E 's/,"extra_data":"[^"]*"//g' page.json)", "malformed 1, unknown-key 3, valid 1");
        row("cut in an entry", "head -c -9 page.json", "FAILED 1, valid 4");
        row("cut after an entry", "head -c -2 page.json", "FAILED 1, mismatch 1, valid 4");
        row("a refusal among pages", R"(cat page.json; echo '{"success":false}')", "malformed 1, mismatch 1, valid 4");
        row("a web page among pages", "cat page.json; echo '<html>'; cat page.json", "FAILED 1, mismatch 1, valid 4");
        row("entries twice", R"(head -c -1 page.json; echo ,; tail -c +2 page.json)",
            "malformed 1, mismatch 1, valid 4");
        row("a leaf twice", R"(sed -E 's/"leaf_input":"[^"]*",/&&/' page.json)", "malformed 1, mismatch 1, valid 3");
        row("bytes after a leaf", R"(sed -E 's/=*","extra/AAAA","extra/' page.json)",
            "malformed 1, mismatch 1, valid 3");
    }
    void pagesAreReadAsDownloadersLeaveThem() {
        QFETCH(QString, script);
        QFETCH(QString, tally);
        folder_.write("input", folder_.run(script));
        QCOMPARE(tallyOf(folder_.verify("input")), tally);
    }

    void aVerdictNamesTheIndexThatTheInputShows() {
        const auto idsOf = [&](const QString& name, const std::string& content) {
            folder_.write(name.toStdString(), content);
            return folder_.verify(name).ids();
        };
        std::vector two{entries_[0], entries_[2]};
        const std::string page = pageOf(two);
        QCOMPARE(idsOf("plain.json", page), "a pre");
        QCOMPARE(idsOf("get-entries?start=40&end=41", page + page), "40 41 a pre");
        QCOMPARE(idsOf("start.json", R"({"start":7,)" + page.substr(1)), "7 8");
        QCOMPARE(idsOf("own.json", R"({"index":12345678901,)" + two[0].inJson().substr(1)), "12345678901");
        QCOMPARE(idsOf("other/tile/data/003.p/2", tileOf(two)), "768 769");
        two[1].index = std::uint64_t{1} << 39;
        QCOMPARE(idsOf("other/tile/data/000.p/2", tileOf(two)), "0 1");
        QCOMPARE(idsOf("plain.json", pageOf(two)), "a 549755813888");
    }

    void aTileThatIsCutOrDamagedFails() {
        const std::string tile = tileOf({entries_[1], entries_[2]});
        const std::size_t boundary = entries_[1].inTile().size();
        const ReadOptions options{.keys = folder_.load("root.pem ca.pem"), .format = "ct-tile"};
        for (std::size_t size = 0; size < tile.size(); size += size < boundary - 40 || size > boundary + 60 ? 37 : 1)
            QCOMPARE(streams::readText(tile.substr(0, size), options).reasons(), size == boundary  ? "valid"
                                                                                 : size > boundary ? "valid FAILED"
                                                                                                   : "FAILED");
        QCOMPARE(streams::readText(streams::compressed("gzip", tile), options).reasons(), "valid valid");
        QCOMPARE(streams::readText(tile + "some other text", options).reasons(), "valid valid FAILED");
        QCOMPARE(streams::readText(Logged{der("request")}.inTile(), options).reasons(), "malformed");
    }

    void aPrecertificateMustBeTheLogsCopy() {
        const auto changed = [&](const char* name, const char* other, const std::vector<std::string>& chain) {
            Logged entry = entries_[2];
            entry.loggedPart = streams::replaced(entry.loggedPart, name, other);
            entry.chain = chain;
            entry.issuerKeyHash = keyHash(chain.size() > 1 ? "root" : "ca");
            return pageOf({entry});
        };
        const std::string renamed = changed("\3pre", "\3bad", {der("ca")});
        QCOMPARE(streams::readText(renamed, {}).reasons(), "mismatch");
        const streams::Outcome alone = streams::readText(renamed, {.signaturesOnly = true});
        QCOMPARE(alone.reasons(), "valid");
        QVERIFY(alone.remarks.contains("differ from the log's own copy"));

        const Logged& entry = entries_[2];
        for (const std::string& copy : {std::string(), entry.loggedPart + "more"})
            QCOMPARE(
                streams::readText(streams::replaced(entry.inTile(), counted(entry.loggedPart, 3), counted(copy, 3)),
                                  {.format = "ct-tile"})
                    .reasons(),
                "mismatch");

        // Only under a precertificate signing certificate does the log put in another issuer.
        folder_.run(R"(openssl req -x509 -key root.key -subj /CN=up -out up.pem
            openssl x509 -in up.pem -outform der -out up.der
            openssl req -x509 -key ca.key -subj /CN=ca -CA up.pem -CAkey root.key -outform der -out signing.der \
                -addext extendedKeyUsage=1.3.6.1.4.1.11129.2.4.4)");
        QCOMPARE(streams::readText(changed("\14\2ca", "\14\2up", {der("ca")}), {}).reasons(), "mismatch");
        QCOMPARE(streams::readText(changed("\14\2ca", "\14\2up", {der("signing"), der("up")}), {}).reasons(), "valid");
        QCOMPARE(streams::readText(changed("\14\2ca", "\14\2no", {der("signing"), der("up")}), {}).reasons(),
                 "mismatch");
        QCOMPARE(streams::readText(changed("\14\2ca", "\14\2up", {der("signing")}), {}).reasons(), "unknown-key");
    }

    void aPrecertificateMustHaveItsIssuersKeyHash() {
        Logged other = entries_[2];
        other.issuerKeyHash = keyHash("fake");
        Logged otherChain = other;
        otherChain.chain = {der("fake")};
        Logged noChain = entries_[2];
        noChain.chain = {};
        folder_.write("input", pageOf({entries_[2], other, otherChain, noChain}));
        folder_.run("openssl pkey -pubout -in ca.key -out ca.pub");
        QCOMPARE(folder_.verify("input", "ca.pem").reasons(), "valid mismatch mismatch valid");
        QCOMPARE(folder_.verify("input", "ca.pub").reasons(), "valid mismatch unknown-key valid");
        QCOMPARE(folder_.verify("input", "root.pem", {.chains = true}).reasons(),
                 "valid mismatch unknown-key unknown-key");
        QCOMPARE(tallyOf(folder_.verify("input", "ca.pem", {.signaturesOnly = true})), "valid 4");
    }

    void loadedCrlsCount() {
        folder_.run(R"(printf '[ca]\ndefault_ca=one\n[one]\ndatabase=list\ndefault_md=sha256\n' > ca.cnf
            openssl x509 -inform der -in a.der -out a.pem
            revoke() { : > list; for step in "-revoke $1.pem" "-gencrl -crldays 1 -out $1.crl"; do
                openssl ca -config ca.cnf -cert $2.pem -keyfile $2.key $step 2>/dev/null; done; }
            revoke a ca; revoke ca root)");
        QCOMPARE(folder_.verify("page.json", "root.pem ca.pem a.crl").reasons(), "revoked valid valid valid mismatch");
        for (const char* input : {"page.json a.crl", "a.crl page.json"})
            QVERIFY(folder_.verify(input, "root.pem ca.pem").failures.contains("Load it with --keys"));
        QCOMPARE(folder_.verify("page.json", "root.pem ca.pem a.crl", {.signaturesOnly = true}).reasons(), verdicts);
        QCOMPARE(folder_.verify("page.json", "root.pem ca.crl", {.chains = true}).reasons(),
                 "unknown-key valid unknown-key valid unknown-key");
        QVERIFY(
            folder_.verify("page.json", "root.pem a.crl", {.chains = true}).failures.contains("issuer's certificate"));
    }

    void tilesMustFitTheirPathsAndEachOther_data() {
        QTest::addColumn<QString>("tiles");
        QTest::addColumn<QString>("tally");
        QTest::addColumn<bool>("hasGap");
        // Each tile is its name, the index of its first entry and its number of entries.
        const auto row = [](const char* name, const char* tiles, const char* tally, bool hasGap = false) {
            QTest::newRow(name) << tiles << tally << hasGap;
        };
        row("whole", "000:0:256 001.p/3:256:3", "valid 259");
        row("short", "000:0:3", "malformed 1, valid 3");
        row("long", "000.p/2:0:4", "malformed 1, valid 2");
        row("moved", "001.p/2:0:2", "malformed 2");
        row("superseded", "000:0:256 000.p/2:0:2 000.p/9:0:9", "valid 256");
        row("twice", "000.p/2:0:2 000.p/2.gz:0:2", "valid 2");
        row("superseded but other", "000.p/2:1:2 000.p/9:0:9", "malformed 1, valid 9");
        row("superseded but short", "000.p/2:0:1 000.p/9:0:9", "malformed 1, valid 9");
        row("a tile absent", "000:0:256 002.p/1:512:1", "valid 257", true);
        row("a partial tile before others", "000.p/1:0:1 001.p/1:256:1", "valid 2", true);
    }
    void tilesMustFitTheirPathsAndEachOther() {
        QFETCH(QString, tiles);
        QFETCH(QString, tally);
        QFETCH(bool, hasGap);
        folder_.run("rm -rf mirror");
        Logged entry = entries_[1];
        std::size_t total = 0;
        for (const QString& tile : tiles.split(' ')) {
            std::string bytes;
            for (unsigned place = 0; place < tile.section(':', 2).toUInt(); ++place, ++total) {
                entry.index = tile.section(':', 1, 1).toUInt() + place;
                bytes += entry.inTile();
            }
            folder_.write("mirror/tile/data/" + tile.section(':', 0, 0).toStdString(), bytes);
        }
        const streams::Outcome outcome = folder_.verify("mirror", "root.pem");
        QCOMPARE(tallyOf(outcome), tally);
        QCOMPARE(outcome.remarks.contains("lacks tiles"), hasGap);
        QCOMPARE(folder_.verify("mirror", "root.pem", {.strict = true}).failures.contains("lacks tiles"), hasGap);
        QCOMPARE(tallyOf(folder_.verify("mirror", "root.pem", {.signaturesOnly = true})),
                 QString("valid %1").arg(total));
    }

    void sharesCountASupersededEntryOnce() {
        for (std::size_t width = 1; width <= 40; ++width)
            folder_.write("growing/tile/data/000.p/" + std::to_string(width), tileOf(std::vector(width, entries_[1])));
        std::size_t total = 0;
        for (const unsigned index : {1U, 2U})
            total += folder_.verify("growing", "root.pem", {.shard = {index, 2}}).records.size();
        QCOMPARE(total, 40U);
    }

    void aCheckpointShowsTheTilesThatAreAbsent() {
        folder_.run("cp -r log short; rm -r short/tile/data short/tile/0");
        folder_.write("short/tile/data/000.p/4", tileOf({entries_.begin(), entries_.end() - 1}));
        QVERIFY(folder_.verify("short", {}, {.strict = true}).failures.contains("between 4 and 4"));
    }

    void onlyARealLogsBookkeepingIsExempt() {
        const QStringList genuine = QString::fromStdString(folder_.run(R"sh(
            cp -r log junk; mkdir -p empty/tile/data; cp -r log/issuer log/checkpoint empty; cp -r log/tile/0 empty/tile
            cd junk; echo 'echo junk' >>checkpoint; printf '%031d\n' 0 >script
            cp script issuer/$(sha256sum script | cut -c-64); cp ../fake.der issuer/$(printf %064d 0)
            for level in 0 names; do cp script tile/$level/000.p/1; cp ../fake.der tile/$level/001; done
            rm $(cd ../log; echo issuer/*); cd ..; find log -type f ! -path '*/data/*')sh"))
                                        .split('\n', Qt::SkipEmptyParts);
        const QStringList junk =
            QString::fromStdString(folder_.run("find junk empty -type f")).split('\n', Qt::SkipEmptyParts);
        QCOMPARE(genuine.size(), 5);
        Findings findings;
        for (const QString& file : genuine + junk)
            QVERIFY2((passOverLogFile(folder_.path() / file.toStdString(), findings) ||
                      ctTileFormat.recognises({folder_.path() / file.toStdString()})) ==
                         (genuine.contains(file) || file.contains("/data/")),
                     qPrintable(file));
    }

    void aFileThatInflatesOutOfProportionIsRefused() {
        const std::string tile = streams::compressed("zstd", tileOf(std::vector(5000, entries_[1])));
        const streams::Outcome outcome = streams::readText(tile, {.format = "ct-tile"});
        QVERIFY(outcome.failures.contains("Decompress it first") && outcome.records.size() < 2000);
    }

    void aLargeFileStreamsAndShardsShareIt() {
        // Too large to be read in one go, and quick to check.
        const std::string entry = Logged{der("b")}.inJson();
        std::string text;
        for (int index = 0; index < 300; ++index)
            text += R"({"index":)" + std::to_string(index) + R"(,"note":")" + std::string(30000, '.') + "\"," +
                    entry.substr(1) + '\n';
        folder_.write("large", text);
        const streams::Outcome whole = folder_.verify("page.json large log", "root.pem ca.pem");
        QCOMPARE(tallyOf(whole), "mismatch 2, valid 308");
        QCOMPARE(whole.records.at(304).id, "299");
        QCOMPARE(whole.records.at(304).line, 300U);
        QCOMPARE(whole.accountedBytes, whole.totalBytes);
        std::ptrdiff_t taken = 0;
        for (const unsigned index : {1U, 2U}) {
            const auto share = folder_.verify("page.json large log", "root.pem ca.pem", {.shard = {index, 2}});
            for (const auto& record : share.records)
                taken += 1 + std::ranges::find(whole.records, record) - whole.records.begin();
        }
        QCOMPARE(taken, 310 * 311 / 2);
    }

    void openSslGivesEachChangedCertificateTheSameVerdict() {
        std::mt19937 random(static_cast<unsigned>(qEnvironmentVariableIntValue("SIGMILL_TEST_SEED")));
        std::vector<Logged> entries;
        for (std::size_t round = 0; round < 90; ++round) {
            Logged& entry = entries.emplace_back(entries_[round % 3]);
            if (round >= 3) {
                char& byte = entry.certificate[random() % entry.certificate.size()];
                byte = static_cast<char>(byte ^ 1 << random() % 8);
            }
            folder_.write(QString("changed/%1").arg(100 + round).toStdString(),
                          "-----BEGIN CERTIFICATE-----\n" + toBase64(asBytes(entry.certificate)) +
                              "\n-----END CERTIFICATE-----\n");
        }
        const std::string accepted = folder_.run(
            "openssl verify -ignore_critical -CAfile root.pem -untrusted ca.pem changed/* 2>/dev/null | grep OK");
        folder_.run("rm -r log/tile/0 log/checkpoint");
        folder_.write("log/tile/data/000.p/90", tileOf(entries));
        folder_.write("changed.json", pageOf(entries));
        for (const char* input : {"log/tile/data/000.p/90", "changed.json"}) {
            std::string ours;
            const auto records = folder_.verify(input).records;
            QCOMPARE(records.size(), entries.size());
            for (std::size_t round = 0; round < records.size(); ++round)
                if (records[round].reason == Reason::None)
                    ours += "changed/" + std::to_string(100 + round) + ": OK\n";
            QCOMPARE(ours, accepted);
        }
        QCOMPARE(std::ranges::count(accepted, '\n'), 3);
    }

    void thePublicLogsVerify() {
        SIGMILL_NEEDS_PUBLIC_DATA();
        const streams::Outcome tiles =
            streams::readPaths({publicData() / "ct/tile"}, {.keys = loadKeys({publicData() / "ct/issuers.pem"})});
        QCOMPARE(tallyOf(tiles), "valid 512");
        QCOMPARE(tiles.records.back().id, "511");
        QCOMPARE(tiles.remarks, "");
        QCOMPARE(tallyOf(streams::readPaths({publicData() / "ct/get-entries.json"}, {})), "valid 1");
    }
};

SIGMILL_SUITE(CtTest);

} // namespace sigmill::test

#include "ct_test.moc"
