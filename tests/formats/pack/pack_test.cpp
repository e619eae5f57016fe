#include "base/encoding.h"
#include "formats/pack/pack_layout.h"
#include "input/samples.h"
#include "keys/key_set.h"
#include "pipeline/packing.h"
#include "support/suite.h"

#include <cstring>

namespace sigmill::test::streams {

class PackTest : public QObject {
    Q_OBJECT

    const std::string table_ =
        signedText("id,key,message,signature\na,alice,m,<hex:m>\nb,,m,<hex:m>\nc,alice,x,<hex:m>\n"
                   "d,carol,m,<hex:m>\ne,bob,m,00\nf,,m,?\n");
    static constexpr std::size_t contentStart = pack::preambleSize + sizeof(pack::BlockHead);

    /// A pack of one block with a byte changed and the checksum made to fit.
    static std::string forged(std::string bytes, std::size_t offset, char value) {
        bytes[offset] = value;
        pack::BlockHead head;
        std::memcpy(&head, &bytes[pack::preambleSize], sizeof head);
        head.checksum = pack::checksum(head, asBytes(bytes).subspan(contentStart, head.size));
        std::memcpy(&bytes[pack::preambleSize], &head, sizeof head);
        return bytes;
    }

private slots:
    void aPackKeepsEveryRecord() {
        std::vector<ReadRecord> expected = readText(table_, withKeys()).records;
        QCOMPARE(expected.size(), 6U);
        for (ReadRecord& record : expected)
            --record.line;
        const std::string bytes = packOf(table_, withKeys());
        QVERIFY(readText(bytes, withKeys()).records == expected);
        QVERIFY(readText(compressed("zstd", bytes), withKeys()).records == expected);
        for (ReadRecord& record : expected)
            record.selfKeyed = !record.key.empty();
        QVERIFY(readText(bytes, {}).records == expected);
    }

    void compressedFilesSideBySideGiveThePackOfTheirRowsInOrder() {
        const Folder folder;
        const std::string header = table_.substr(0, table_.find('\n') + 1);
        std::string all = header;
        std::vector<std::filesystem::path> files;
        for (int file = 0; file < 6; ++file) {
            // Each file has its own length, and so its place shows in the pack.
            std::string rows;
            for (int copy = 0; copy < 400 + 100 * file; ++copy)
                rows += table_.substr(header.size());
            rows += "only a cell\n";
            all += rows;
            files.push_back(folder.write(std::to_string(file) + ".csv.gz", compressed("gzip", header + rows)));
        }
        std::string bytes;
        PackWriter writer([&](ByteView piece) { bytes += asText(piece); });
        const Packed packed = packInput(*openInput(files, withKeys()), writer, {}, [](const Packed&) {});
        writer.finish();
        QCOMPARE(packed.records, 6 * 3900 + 6U);
        QVERIFY(bytes == packOf(all, withKeys()));
    }

    void versionOneStaysReadable() {
        const QByteArray bytes = QByteArray::fromHex(
            "895349475041434b0d0a1a0a010000000000000000000000d90000000100020084409cd26568e9bc40000000c7c5814e4064"
            "a8acf949c342e9436347c2b6582267e4125d47df1e776329b04ab7987acbfa5ab834a5134e898926f7d59d099acd3b0970fb"
            "5a89d014e833727503000000010001010000006b010001000000610000000202ffffa049808bdceba3ea72b810a4398bace3"
            "8c5e13c5b084eaedef3e6004163812ffea757ad7228fcd300d04c573989dea841ea9d15bf97adc6226194367c4757c6162c6"
            "6a7a5dd70c3146618063c344e531e6d4b59e379808443ce962b3abd63c5a0000010000006205ffff050000006e6f20253101"
            "030000006b65790200000000000000000000000000000002eb7801217372e5");
        const Outcome outcome = readText(bytes.toStdString(), {});
        QCOMPARE(outcome.reasons(), "valid malformed");
        QCOMPARE(outcome.ids(), "a b");
        QCOMPARE(outcome.records[0].key, "k");
        QCOMPARE(outcome.detail(1), "no key");
    }

    void aPackBringsNoKeyOnceKeysAreLoaded() {
        const std::string table = "key,n,e,message,sig\nalice," + toHex(mallory().key()->rsa().modulus()) +
                                  ",10001,m," + toHex(signatureOf("m", mallory()));
        QCOMPARE(readText(packOf(table, {}), {}).reasons(), "valid");
        QCOMPARE(readText(packOf(table, {}), withKeys()).reasons(), "unknown-key");
    }

    void optionsAndLoadedRestrictionsBindAPack() {
        const std::string bytes = packOf(signedText("<token:a>"), withKeys());
        QCOMPARE(readText(bytes, {.algorithm = {.hash = Hash::Sha512}}).reasons(), "key-restriction");
        KeySetBuilder keys;
        keys.add(alice().key(), {}, {.verifies = false});
        QCOMPARE(readText(bytes, {std::move(keys).finish()}).reasons(), "key-restriction");

        ReadOptions raw = withKeys();
        raw.algorithm.scheme = Scheme::Raw;
        const std::string rawPack = packOf("key,message_hex,signature\nalice,01,01\n", raw);
        QCOMPARE(readText(rawPack, raw).reasons(), "valid");
        QCOMPARE(readText(rawPack, withKeys()).reasons(), "key-restriction");
    }

    void everyCutAndEveryChangedByteIsDetected() {
        const std::string bytes = packOf(signedText("<token:a>\nbad"), withKeys());
        for (std::size_t at = 0; at < bytes.size(); ++at) {
            std::string changed = bytes;
            changed[at] ^= 0x10;
            for (const std::string& file : {changed, bytes.substr(0, at), compressed("gzip", bytes.substr(0, at))})
                QVERIFY2(!readText(file, {}).failures.isEmpty(), qPrintable(QString::number(at)));
        }
        QCOMPARE(readText(bytes + bytes, {}).reasons(), "valid malformed FAILED");
    }

    void aLaterVersionIsNamed() {
        std::string bytes = packOf(table_, withKeys());
        bytes[pack::magic.size()] = 3;
        QVERIFY(readText(bytes, {}).failures.contains("version 3"));
    }

    void noByteUnderARightChecksumMakesARecordValid() {
        const std::string bytes = packOf(signedText("key,message,sig\nalice,x,<hex:m>\nalice,m,00\n"), withKeys());
        for (std::size_t at = contentStart; at < bytes.size() - sizeof(pack::BlockHead); ++at)
            for (const char value : {'\0', '\2', '\xff'})
                QVERIFY(!readText(forged(bytes, at, value), {}).reasons().contains("valid"));
    }

    void aPackThatChangesUnderAChunkFails_data() {
        QTest::addColumn<int>("newSize");
        QTest::newRow("emptied") << 0;
        QTest::newRow("cut within a page") << 100;
        QTest::newRow("longer") << 100'000;
    }
    void aPackThatChangesUnderAChunkFails() {
        QFETCH(int, newSize);
        const Folder folder;
        const auto path = folder.write("p.sigpack", packOf(signedText("<token:a>"), withKeys()));
        const auto input = openInput({path}, withKeys());
        Chunk chunk;
        QVERIFY(input->read(chunk, 10, {}));
        const auto signature = [&] { return toHex(chunk.batch.signature(chunk.batch[0])); };
        const std::string before = signature();
        QVERIFY(input->report().failures.empty());

        std::filesystem::resize_file(path, static_cast<std::uintmax_t>(newSize));
        QCOMPARE(signature(), newSize > 1000 ? before : std::string(before.size(), '0'));
        chunk.clear();
        QVERIFY(input->report().failures.at(0).english().ends_with("changed while it was read."));
    }

    void damageCostsOnlyItsBlock() {
        std::string table = "message,signature\n";
        for (unsigned row = 0; row < 2 * pack::maxBlockRecords + 5; ++row)
            table += "m,00\n";
        std::string bytes = packOf(table, withKeys());
        pack::BlockHead head;
        std::memcpy(&head, &bytes[pack::preambleSize], sizeof head);
        const std::string withoutFirstBlock =
            bytes.substr(0, pack::preambleSize) + bytes.substr(contentStart + head.size);
        QCOMPARE(readText(withoutFirstBlock, {}).reasons(), "FAILED");

        bytes[contentStart + 10] ^= 1;
        const Outcome outcome = readText(bytes, {}, {1, 3});
        QCOMPARE(outcome.records.size(), pack::maxBlockRecords + 5);
        QCOMPARE(outcome.records.front().line, pack::maxBlockRecords + 1);
        QVERIFY(outcome.failures.contains("records 1 to 2048"));
    }
};

SIGMILL_SUITE(PackTest);

} // namespace sigmill::test::streams

#include "pack_test.moc"
