// Files that workers cut up without reading them first must give what one scanner gives.
#include "base/encoding.h"
#include "bench/pool_certificates.h"
#include "files/file_digests.h"
#include "input/samples.h"
#include "support/suite.h"

#include <algorithm>

namespace sigmill::test::streams {

class ParallelReadingTest : public QObject {
    Q_OBJECT

    const Pool pool_{{.size = 700, .bits = 512, .keyCount = 3, .certificates = true}};

    std::string pem(std::size_t record) const {
        std::string text;
        appendPemCertificate(poolCertificate(pool_, record), text);
        return text;
    }

    static std::string named(const ReadRecord& record) {
        return std::to_string(record.line) + ' ' + (record.reason == Reason::None ? record.id : "error");
    }

    static std::vector<std::string> namedAll(const Outcome& outcome) {
        std::vector<std::string> names;
        std::ranges::transform(outcome.records, std::back_inserter(names), named);
        return names;
    }

    /// Blocks of every awkward kind, with the records that they must give. The issuers come last.
    std::string awkwardPem(std::vector<std::string>& expected, std::size_t longGapAt) const {
        std::mt19937 random(7);
        std::string file;
        std::uint64_t line = 1;
        const auto add = [&](const std::string& text, const std::string& id) {
            if (!id.empty())
                expected.push_back(std::to_string(line) + ' ' + id);
            line += std::ranges::count(text, '\n');
            file += text;
        };
        for (std::size_t record = 3; record < 200; ++record) {
            const std::string block = pem(record);
            const std::string id = "host-" + std::to_string(record + 1) + ".example.com";
            const auto kind = random() % 8;
            if (kind == 0)
                add("subject=CN = a title\n\n", "");
            if (record == longGapAt)
                add(std::string(std::size_t{3} << 19, '\n'), "");
            if (kind == 1)
                add(replaced(block, "\n", "\r\n"), id);
            else if (kind == 2)
                add(block.substr(0, block.size() - 1), id);
            else if (kind == 3)
                add(block.substr(0, block.find("-----END")), "error");
            else
                add(block, id);
        }
        for (std::size_t key = 0; key < 3; ++key)
            add(pem(key), Pool::keyName(key));
        return file;
    }

    /// `inner` may hold objects that open as the elements do.
    static std::string awkwardJson(std::vector<std::string>& expected, bool asArray, std::string_view inner) {
        std::mt19937 random(3);
        const std::string signature = signedText("<hex:m>");
        const std::array<std::string_view, 6> notes{R"("\\")",   R"("\"},{\"id\":")", R"("]\\\"[")",
                                                    "[[],\n{}]", R"("\\\\\\\\")",     inner};
        std::string file = asArray ? "[" : "";
        std::uint64_t line = 1;
        for (int element = 0; element < 600; ++element) {
            expected.push_back(std::to_string(line) + ' ' + std::to_string(element));
            const std::string text = "{\n\"id\":" + std::to_string(element) + R"(,"message":"m","note":)" +
                                     std::string(notes[random() % notes.size()]) + R"(,"signature":")" + signature +
                                     "\"}" + (asArray && element < 599 ? "," : "") + (random() % 2 == 0 ? "\r\n" : "");
            line += std::ranges::count(text, '\n');
            file += text;
        }
        return file + (asArray ? "]" : "");
    }

    static void compareAtEveryPace(const std::string& file, const ReadOptions& options,
                                   const std::vector<std::string>& expected) {
        for (const std::string& stored : {file, compressed("gzip", file)})
            for (const ReadPace pace : {ReadPace{1, 3}, ReadPace{7, 4}, ReadPace{5000, 2}}) {
                const Outcome outcome = readText(stored, options, pace);
                QCOMPARE(outcome.failures, "");
                QVERIFY(namedAll(outcome) == expected);
                QCOMPARE(outcome.accountedBytes, stored.size());
            }
        std::vector<std::string> shares;
        for (unsigned index = 1; index <= 3; ++index) {
            ReadOptions sharded = options;
            sharded.shard = {index, 3};
            std::ranges::move(namedAll(readText(file, sharded, {index * 5, index})), std::back_inserter(shares));
        }
        QVERIFY(std::ranges::is_permutation(shares, expected));
    }

private slots:
    void pemIsCutWithoutChangingItsRecords_data() {
        QTest::addColumn<int>("longGapAt");
        QTest::newRow("END lines all along") << 0;
        QTest::newRow("a stretch without any") << 150;
    }

    void pemIsCutWithoutChangingItsRecords() {
        QFETCH(int, longGapAt);
        std::vector<std::string> expected;
        const std::string file = awkwardPem(expected, static_cast<std::size_t>(longGapAt));
        QVERIFY(file.size() > 2 * 65536);
        compareAtEveryPace(file, {}, expected);
    }

    void jsonIsCutWithoutChangingItsRecords_data() {
        QTest::addColumn<bool>("asArray");
        QTest::addColumn<QString>("inner");
        QTest::newRow("an array") << true << "1";
        QTest::newRow("objects in a row") << false << "1";
        QTest::newRow("look-alikes within") << true << "[{\n\"id\":1},{\n\"id\":2},{\n\"id\":3}]";
    }

    void jsonIsCutWithoutChangingItsRecords() {
        QFETCH(bool, asArray);
        QFETCH(QString, inner);
        std::vector<std::string> expected;
        const std::string file = awkwardJson(expected, asArray, inner.toStdString());
        compareAtEveryPace(file, withKeys("json"), expected);
    }

    void anIssuerIsFoundLongBeforeItIsNamed() {
        // The third key's own certificate is cross-signed here, so nothing names it until the last record.
        const Pool other({.size = 3, .bits = 512, .keyCount = 3, .certificates = true});
        std::string own(asText(poolCertificate(other, 2)));
        own.replace(own.find(Pool::keyName(2)), Pool::keyName(2).size(), Pool::keyName(0));
        own[own.rfind(asText(digestOf(Hash::Sha1, other.keys()[2]->numbers()).view()))] ^= 1;
        std::string file = pem(0);
        appendPemCertificate(asBytes(own), file);
        const std::string filler = pem(3);
        while (file.size() < (std::size_t{3} << 19))
            file += filler;
        const Outcome outcome = readText(file + pem(5), {}, {1000, 3});
        QCOMPARE(outcome.records.back().id, "host-6.example.com");
        QCOMPARE(outcome.records.back().reason, Reason::None);
    }

    void aFolderOfSmallFilesKeepsItsOrder() {
        const Folder folder;
        std::vector<std::string> expected;
        for (std::size_t record = 0; record < 150; ++record) {
            const std::string name = std::to_string(1000 + record);
            const std::string der(asText(poolCertificate(pool_, record)));
            folder.write(name + ".cer", record % 50 == 49 ? compressed("gzip", der)
                                        : record % 2 == 0 ? der
                                                          : pem(record));
            expected.push_back(record < 3 ? "1 " + Pool::keyName(record)
                                          : "1 host-" + std::to_string(record + 1) + ".example.com");
        }
        const Outcome outcome = readPaths({folder.path()}, {}, {9, 4});
        QCOMPARE(outcome.failures, "");
        QVERIFY(namedAll(outcome) == expected);
        QCOMPARE(outcome.accountedBytes, outcome.totalBytes);
    }

    void blocksAreHashedInTheirOrder() {
        std::vector<std::string> expected;
        const std::string row = signedText("<token:1>\n");
        std::string tokens = "\xef\xbb\xbf";
        while (tokens.size() < 300'000)
            tokens += row;
        for (const std::string& content : {tokens, awkwardJson(expected, true, "1"), awkwardPem(expected, 0)}) {
            const Folder folder;
            const auto file = folder.write("input", content);
            ReadOptions options = withKeys();
            options.digests = std::make_shared<FileDigests>();
            QCOMPARE(readPaths({file}, options, {10, 4}).failures, "");
            QVERIFY(options.digests->find(file) ==
                    (FileDigest{content.size(), toHex(digestOf(Hash::Sha256, asBytes(content)).view())}));
        }
    }

    void gzipIsCheckedInEveryMember() {
        const std::string member = compressed("gzip", signedText("<token:1>\n"));
        // FNAME, with a name that is longer than the decoder is given at a time.
        std::string withName = member;
        withName[3] = 8;
        withName.insert(10, std::string(200'000, 'n') + '\0');
        QCOMPARE(readText(member + withName + std::string(9, '\0') + member, withKeys()).reasons(),
                 "valid valid valid");
        // The trailer has the CRC and then the length.
        for (const std::size_t fromEnd : {8, 4}) {
            std::string damaged = member;
            damaged[damaged.size() - fromEnd] ^= 1;
            QVERIFY(readText((member + damaged).append(member), withKeys("jwt")).failures.contains("is damaged"));
        }
        QVERIFY(readText(member + "and more text after it", withKeys("jwt")).failures.contains("is damaged"));
    }

    void gzipThatRefersToBytesBeforeItsStartIsDamaged() {
        // ISA-L's count of the unread bytes wraps round if few follow the damage.
        Bytes file;
        QVERIFY(fromHex("1f8b08000000000000ff0343a80000000000000000", file));
        for (; file.size() < 40; file.push_back(0))
            QVERIFY(readText(std::string(asText(file)), withKeys("jwt")).failures.contains("is damaged"));
    }
};

SIGMILL_SUITE(ParallelReadingTest);

} // namespace sigmill::test::streams

#include "parallel_reading_test.moc"
