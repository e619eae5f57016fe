// A log's tiles and checkpoint, made by the plain recursion of RFC 6962, 2.1, and then changed.
#include "formats/ct/log_folder.h"
#include "formats/ct/logged.h"
#include "formats/ct/merkle_tree.h"
#include "input/record_builder.h"
#include "input/tool_folder.h"
#include "support/suite.h"

namespace sigmill::test {

class ProofsTest : public QObject {
    Q_OBJECT

    ToolFolder folder_;
    std::string certificate_;

    static std::string treeHash(std::span<const std::string> leaves) {
        if (leaves.size() == 1)
            return leaves.front();
        std::size_t split = 1;
        while (2 * split < leaves.size())
            split *= 2;
        return sha256Of('\1' + treeHash(leaves.first(split)) + treeHash(leaves.subspan(split)));
    }
    static std::string leafHash(const std::string& timestamped) { return sha256Of(bigEndian(0, 3) + timestamped); }

    void writeTiles(const std::string& level, std::span<const std::string> items) const {
        for (std::size_t first = 0; first < items.size(); first += 256) {
            const auto tile = items.subspan(first, std::min<std::size_t>(256, items.size() - first));
            std::string bytes;
            for (const std::string& item : tile)
                bytes += item;
            folder_.write("log/tile/" + level + '/' + tileName(first / 256, tile.size()), bytes);
        }
    }
    void writeCheckpoint(std::span<const std::string> leaves) const {
        const std::string root = treeHash(leaves);
        const std::string time = bigEndian(1'700'000'000'000, 8);
        folder_.write("head", bigEndian(1, 2) + time + bigEndian(leaves.size(), 8) + root);
        const std::string keyId = sha256Of("a.test/log\n\x05" + sha256Of(folder_.run("cat log.der"))).substr(0, 4);
        const std::string signature = folder_.run("openssl dgst -sha256 -sign log.key head");
        folder_.write("log/checkpoint", "a.test/log\n" + std::to_string(leaves.size()) + '\n' +
                                            toBase64(asBytes(root)) +
                                            "\n\n\xe2\x80\x94 witness AAAAAAAA\n\xe2\x80\x94 a.test/log " +
                                            toBase64(asBytes(keyId + time + "\4\3" + counted(signature, 2))) + '\n');
    }
    /// The checkpoint is for the first `signedSize` entries.
    void writeLog(std::size_t size, std::size_t signedSize) const {
        folder_.run("rm -rf log");
        std::vector<std::string> entries;
        std::vector<std::string> leaves;
        std::vector<std::string> roots;
        for (std::uint64_t index = 0; index < size; ++index) {
            const Logged entry{certificate_, {}, {}, index};
            entries.push_back(entry.inTile());
            leaves.push_back(leafHash(entry.timestamped()));
            if (index % 256 == 255)
                roots.push_back(treeHash(std::span(leaves).last(256)));
        }
        writeTiles("data", entries);
        writeTiles("0", leaves);
        writeTiles("1", roots);
        writeCheckpoint(std::span(leaves).first(signedSize));
    }

private slots:
    void initTestCase() {
        folder_.run(logCertificates);
        folder_.run(R"(openssl genpkey -algorithm EC -pkeyopt ec_paramgen_curve:P-256 -out log.key
            openssl pkey -in log.key -pubout -outform der -out log.der; openssl pkey -in ca.key -pubout -out other.pub)");
        certificate_ = folder_.run("cat b.der");
    }

    void theTreeIsCheckedAsFarAsTheTilesAllow_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("tally");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* name, const char* script, const char* tally, const char* words = "") {
            QTest::newRow(name) << script << tally << words;
        };
        // A tile's first byte is one of a timestamp, or of a hash.
        row("whole", "", "valid 516");
        row("no hash tiles", "rm -r 0 1", "valid 516");
        row("compressed", "gzip 0/001 0/002.p/3 data/000", "valid 516");
        row("only a middle tile", "rm -r data/000 data/002.p", "valid 257");
        row("a gap that nothing bridges", "rm -r data/000 0 1", "FAILED 1, valid 260", "hash tiles: 259.");
        row("a tile without a number", "cp -r data/002.p data/2.p", "FAILED 1, valid 519", "hash tiles: 3.");
        row("an entry", "change data/001", "mismatch 1, valid 515", "The entry does not have the hash");
        row("an entry without its hash", "change data/001; rm -r 0", "mismatch 1, valid 516", "1/000 disagrees");
        row("an entry without any hash", "change data/001; rm -r 0 1", "mismatch 1, valid 516", "root hash");
        row("the last entries", "change data/002.p/3; rm -r 0", "mismatch 1, valid 516", "root hash");
        row("a hash of absent entries", "rm data/000; change 1/000.p/2", "mismatch 1, valid 260", "root hash");
        row("no checkpoint", "change 1/000.p/2; rm ../checkpoint", "mismatch 1, valid 515", "disagrees");
        row("the size", "sed -i s/^515/514/ ../checkpoint", "mismatch 2, valid 515");
        row("the origin", "sed -i s/a.test/b.test/ ../checkpoint", "unknown-key 1, valid 515", "b.test/log is not");
    }
    void theTreeIsCheckedAsFarAsTheTilesAllow() {
        QFETCH(const QString, script);
        QFETCH(const QString, tally);
        QFETCH(const QString, words);
        writeLog(515, 515);
        folder_.run("change() { printf '\\1\\2' | dd of=$1 conv=notrunc status=none; }; cd log/tile\n" + script);
        const ReadOptions options{.keys = folder_.load("root.pem log.der")};
        const streams::Outcome outcome = streams::readPaths({folder_.path() / "log"}, options, {100, 3});
        QCOMPARE(tallyOf(outcome), tally);
        QString said = outcome.failures;
        for (const streams::ReadRecord& record : outcome.records)
            said += QString::fromStdString(record.detail);
        QVERIFY2(said.contains(words), qPrintable(said));
    }

    void theSignatureNeedsTheLogsKey() {
        writeLog(3, 3);
        const streams::Outcome without = folder_.verify("log", "root.pem", {.strict = true});
        QCOMPARE(without.reasons(), "valid valid valid");
        QVERIFY(without.remarks.contains("add the log's key"));
        QCOMPARE(folder_.verify("log", "root.pem log.der").ids(), "a.test/log 0 1 2");
        QCOMPARE(folder_.verify("log", "root.pem other.pub").reasons(), "unknown-key valid valid valid");
    }

    void entriesAfterTheCheckpointAreCounted() {
        for (const std::size_t signedSize : {1U, 255U, 256U, 257U}) {
            writeLog(258, signedSize);
            const streams::Outcome outcome = folder_.verify("log", "root.pem");
            QCOMPARE(tallyOf(outcome), "valid 258");
            QVERIFY(outcome.remarks.contains(QString("hash tiles: %1.").arg(258 - signedSize)));
        }
    }

    void sharesAddUp() {
        writeLog(768, 768);
        streams::Outcome both;
        for (const unsigned index : {1U, 2U}) {
            const streams::Outcome share = folder_.verify("log", "root.pem log.der", {.shard = {index, 2}});
            both.records.insert(both.records.end(), share.records.begin(), share.records.end());
            both.failures += share.failures;
        }
        QCOMPARE(tallyOf(both), "valid 769");
    }

    void aTreeOfThreeLayersHasItsRoot() {
        std::vector<std::string> leaves;
        for (std::size_t index = 0; index < 65536 + 3 * 256 + 5; ++index)
            leaves.push_back(leafHash(bigEndian(index, 8)));
        folder_.run("rm -rf log");
        writeCheckpoint(leaves);
        for (const std::size_t changed : {leaves.size(), std::size_t{40'000}}) {
            LogTree tree(folder_.path() / "log");
            LogTree::Tile tile;
            for (std::size_t index = 0; index < leaves.size(); ++index) {
                tile.push_back(LogTree::leafOf(asBytes(bigEndian(index == changed ? 0 : index, 8))));
                if (tile.size() == 256 || index + 1 == leaves.size())
                    tree.add(0, index / 256, std::exchange(tile, {}));
            }
            Chunk chunk;
            const ReadOptions options;
            RecordBuilder records(chunk, options, {});
            Findings findings;
            tree.finish(records, findings);
            QCOMPARE(chunk.records.size(), changed < leaves.size() ? 1U : 0U);
            QVERIFY(findings.report().remarks.empty());
        }
    }
};

SIGMILL_SUITE(ProofsTest);

} // namespace sigmill::test

#include "proofs_test.moc"
