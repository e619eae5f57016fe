#include "base/encoding.h"
#include "files/file_digests.h"
#include "formats/survey.h"
#include "input/samples.h"
#include "support/suite.h"

#include <fmt/format.h>

#include <fstream>
#include <thread>

#include <sys/stat.h>

namespace sigmill::test::streams {

class InputFilesTest : public QObject {
    Q_OBJECT

    const std::string table_ = signedText("id,message,signature\n1,m,<hex:m>\n");
    const std::string keyFile_ =
        "-----BEGIN PUBLIC KEY-----\n" + toBase64(alice().key()->spki()) + "\n-----END PUBLIC KEY-----\n";

private slots:
    void compressedFilesAreReadToTheirLastMember_data() {
        QTest::addColumn<QString>("tool");
        for (const char* tool : {"gzip", "zstd", "xz", "bzip2"})
            QTest::newRow(tool) << tool;
    }
    void compressedFilesAreReadToTheirLastMember() {
        QFETCH(QString, tool);
        const std::string first = compressed(tool.toStdString(), table_);
        const std::string file = first + compressed(tool.toStdString(), signedText("2,m,<hex:m>\n"));
        QCOMPARE(readText(file, withKeys()).reasons(), "valid valid");
        QCOMPARE(readText(compressed(tool.toStdString(), utf16(table_, false)), withKeys()).reasons(), "valid");
        for (std::size_t size = 1; size < file.size(); ++size)
            QVERIFY(size == first.size() || readText(file.substr(0, size), withKeys()).reasons().endsWith("FAILED"));
        for (const std::size_t at : {first.size(), file.size() - 50, file.size() - 2}) {
            std::string damaged = file;
            damaged[at] ^= 1;
            QVERIFY(readText(damaged, withKeys()).reasons().endsWith("FAILED"));
        }
    }

    void whatComesBeforeACutIsStillRead() {
        const std::string file = compressed("gzip", table_ + std::string(100'000, '\n') + signedText("2,m,<hex:m>\n"));
        QCOMPARE(readText(file.substr(0, file.size() - 4), withKeys()).reasons(), "valid valid FAILED");
    }

    void brokenUtf16Fails() {
        const std::string file = utf16(table_, false);
        QVERIFY(readText(file + 'x', withKeys()).failures.contains("UTF-16"));
        QVERIFY(readText(file.substr(2), withKeys()).failures.contains("without a byte-order mark"));
    }

    void aFolderIsReadInTheOrderOfItsNames() {
        const Folder folder;
        folder.write("b/deep/tokens", signedText("<token:2>\n<token:3>"));
        folder.write("a.csv.gz", compressed("gzip", table_));
        folder.write("c.sigpack", packOf(signedText("<token:4>"), withKeys()));
        folder.write("key.pem", keyFile_);
        folder.write("README", "Signatures of May");
        create_directory_symlink(folder.path(), folder.path() / "b/loop");
        const Outcome outcome = readPaths({folder.path()}, withKeys(), {1, 3});
        QCOMPARE(outcome.reasons(), "valid valid valid valid unsigned unsigned");
        QVERIFY(outcome.ids().startsWith("1 2 3 4"));
        QCOMPARE(outcome.records[1].source, (folder.path() / "b/deep/tokens").string());
        QVERIFY(outcome.detail(4).contains("README") && outcome.detail(5).contains("key.pem holds keys"));
        QVERIFY(outcome.totalBytes == outcome.accountedBytes);
    }

    void foldersThatLinkToEachOtherAreReadOnce() {
        const Folder folder;
        folder.write("a/t.csv", table_);
        for (const char* from : {"a", "b", "c"}) {
            create_directories(folder.path() / from);
            for (const char* to : {"a", "b", "c"})
                create_directory_symlink(folder.path() / to, folder.path() / from / to);
        }
        QCOMPARE(readPaths({folder.path()}, withKeys()).reasons(), "valid");
    }

    void eachFileOfAFolderIsReadOrIsARecord() {
        const Folder folder;
        folder.write("t.csv", table_);
        folder.write(".old.csv", table_);
        folder.write("README", "Signatures of May");
        folder.write("access.log", signedText("GET /?t=<token:a> 200\n"));
        QCOMPARE(mkfifo((folder.path() / "fifo").c_str(), 0600), 0);
        ReadOptions options = withKeys();
        const Outcome outcome = readPaths({folder.path()}, options);
        QCOMPARE(outcome.reasons(), "valid valid unsigned unsigned unsigned");
        QCOMPARE(outcome.passedOver.files, 3U);
        QVERIFY(outcome.detail(3).contains("--format log") && outcome.detail(4).contains("fifo is a pipe"));
        options.strict = true;
        QCOMPARE(readPaths({folder.path()}, options).failures.count('\n'), 3);
        options.exclude = {"*.log", "fifo"};
        options.exempt = {folder.path() / "README"};
        const Outcome rest = readPaths({folder.path()}, options);
        QCOMPARE(rest.reasons(), "valid valid");
        QCOMPARE(rest.passedOver.excluded, 2U);
    }

    void onlyKnownLitterIsExempt() {
        const Folder folder;
        for (const char* name : {".git/config", "a/.DS_Store", "Thumbs.db"})
            folder.write(name, "litter");
        folder.write("_SUCCESS", "");
        folder.write("t.csv", table_);
        QCOMPARE(readPaths({folder.path()}, withKeys()).reasons(), "valid");
        folder.write("a/_SUCCESS", "echo");
        folder.write("b/Thumbs.db/run.sh", "echo");
        folder.write("empty", "");
        QCOMPARE(readPaths({folder.path()}, withKeys()).reasons(), "valid unsigned unsigned unsigned");
    }

    void aGlobMatchesANameOrAPathOrAFolder() {
        const Folder folder;
        folder.write("t.csv", table_);
        folder.write("docs/en/notes.txt", "text");
        ReadOptions options = withKeys();
        for (const char* glob : {"notes.txt", "*.txt", "docs/en/notes.txt", "./docs/*", "docs", "docs/", "en"}) {
            options.exclude = {glob};
            QVERIFY2(readPaths({folder.path()}, options).reasons() == "valid", glob);
        }
        options.exclude = {"notes", "en/notes.txt", "doc"};
        QCOMPARE(readPaths({folder.path()}, options).reasons(), "valid unsigned");
    }

    void aLinkWithAnExcludedNameHidesNothing() {
        for (const char* glob : {"docs", "docs/*", "docs/*/*.sh"})
            for (const char* target : {"lib", ".git/lib"}) {
                const Folder folder;
                folder.write(folder.path() / target / "bin/run.sh", "echo");
                folder.write(folder.path() / target / "t.csv", table_);
                create_directory_symlink(folder.path() / target, folder.path() / "docs");
                if (!exists(folder.path() / "lib"))
                    create_directory_symlink(folder.path() / target, folder.path() / "lib");
                ReadOptions options = withKeys();
                options.exclude = {glob};
                const Outcome outcome = readPaths({folder.path()}, options);
                QCOMPARE(outcome.reasons(), "valid unsigned");
                QCOMPARE(outcome.records[1].source, (folder.path() / "lib/bin/run.sh").string());
                QCOMPARE(outcome.passedOver.excluded, 0U);
                options.exclude.emplace_back("lib/bin");
                const Outcome rest = readPaths({folder.path()}, options);
                QCOMPARE(rest.reasons(), "valid");
                QCOMPARE(rest.passedOver.excluded, 1U);
            }
    }

    void aFileIsCoveredByWhatItIsAndNotByItsName() {
        const Folder folder;
        folder.write("app", "forged");
        folder.write("old/app", "m");
        create_directories(folder.path() / "old/inner");
        create_directory_symlink(folder.path() / "old/inner", folder.path() / "link");
        folder.write("t.csv", signedText("message_file,signature\nlink/../app,<hex:m>\n"));
        const Outcome outcome = readPaths({folder.path()}, withKeys());
        QCOMPARE(outcome.reasons(), "valid unsigned");
        QCOMPARE(outcome.records[1].source, (folder.path() / "app").string());
    }

    void theSharesTogetherReportEachUnsignedFileOnce() {
        const Folder folder;
        for (const std::string name : {"a", "b", "c"}) {
            folder.write(name, "m");
            folder.write(name + ".sig", signedText("<hex:m>"));
        }
        folder.write("d", "m");
        ReadOptions options = withKeys();
        options.shard = {1, 2};
        QCOMPARE(readPaths({folder.path()}, options).reasons(), "valid valid unsigned");
        options.shard = {2, 2};
        QCOMPARE(readPaths({folder.path()}, options).reasons(), "valid");
    }

    void sharesTakeWholeFilesWhereThoseBalance() {
        const Folder folder;
        for (const std::string name : {"a", "b", "c", "d"})
            folder.write(name, signedText(fmt::format("<token:{0}1>\n<token:{0}2>\n", name)));
        const auto idsOfShare = [&](unsigned index, unsigned count) {
            ReadOptions options = withKeys();
            options.shard = {index, count};
            return readPaths({folder.path()}, options).ids();
        };
        QCOMPARE(idsOfShare(1, 2), "a1 a2 c1 c2");
        QCOMPARE(idsOfShare(2, 2), "b1 b2 d1 d2");
        QCOMPARE(idsOfShare(1, 3), "a1 b1 b2");
        QCOMPARE(idsOfShare(2, 3), "a2 c1 c2");
    }

    void aSkippedSignatureCoversNothing() {
        const Folder folder;
        folder.write("a", "m");
        folder.write("a.sig", signedText("<hex:m>"));
        ReadOptions options = withKeys();
        options.families = 2;
        QCOMPARE(readPaths({folder.path()}, options).reasons(), "not-rsa unsigned");
    }

    void aSignedObjectOfAnotherKindIsNamed() {
        const Folder folder;
        folder.write("t.csv", table_);
        const auto file = folder.write("z.ocsp", "-----BEGIN OCSP RESPONSE-----\n" + toBase64(signatureOf("hello")) +
                                                     "\n-----END OCSP RESPONSE-----\n");
        const Outcome outcome = readPaths({folder.path()}, withKeys());
        QCOMPARE(outcome.reasons(), "valid unsupported");
        QVERIFY(outcome.detail(1).contains("OCSP"));
        QVERIFY(readPaths({file}, withKeys()).failures.contains("OCSP"));
    }

    void aFileThatChangesDuringARunFails() {
        for (const std::string name : {"a.csv", "b.csv", "c"}) {
            const Folder folder;
            folder.write("a.csv", table_);
            folder.write("b.csv", table_);
            folder.write("c", "m");
            folder.write("c.sig", signedText("<hex:m>"));
            const auto input = openInput({folder.path()}, withKeys());
            Chunk chunk;
            QVERIFY(input->read(chunk, 10, {}));
            std::ofstream(folder.path() / name, std::ios::app) << '\n';
            while (input->read(chunk, 10, {})) {
            }
            QVERIFY(input->report().failures == std::vector{changedWhileRead(folder.path() / name)});
        }
    }

    void aDigestIsOfTheBytesThatWereRead() {
        const Folder folder;
        for (const std::string& content :
             {"\xef\xbb\xbf" + table_, compressed("gzip", table_), packOf(table_, withKeys())}) {
            const auto file = folder.write("input", content);
            ReadOptions options = withKeys();
            options.digests = std::make_shared<FileDigests>();
            QCOMPARE(readPaths({file}, options).reasons(), "valid");
            folder.write("input", table_);
            const FileDigest expected{content.size(), toHex(digestOf(Hash::Sha256, asBytes(content)).view())};
            QVERIFY(options.digests->find(file) == expected);
            QVERIFY(readPaths({file}, options).failures.contains("changed"));
            QVERIFY(!options.digests->find(file));
        }
    }

    void aTokenInPlaceOfAPathIsNotEchoed() {
        try {
            openInput({signedText("Bearer <token:a>")}, {});
            QFAIL("It was opened");
        } catch (const Error& error) {
            QVERIFY(QString(error.what()).startsWith("A token") && error.note().values.empty());
        }
    }

    void aPipesRowsAreReadBeforeItEnds_data() {
        QTest::addColumn<QString>("start");
        QTest::addColumn<QString>("row");
        QTest::addColumn<QString>("format");
        QTest::newRow("csv") << "Title\nmessage,sig\n"
                             << "m,<hex:m>\n"
                             << "";
        QTest::newRow("jsonl") << ""
                               << "{\"message\":\"m\",\"sig\":\"<hex:m>\"}\n"
                               << "";
        QTest::newRow("json") << ""
                              << "{\n\"message\":\"m\",\n\"sig\":\"<hex:m>\"\n}\n"
                              << "";
        QTest::newRow("jwt") << ""
                             << "<token:a>\n"
                             << "";
        QTest::newRow("log") << "started\n"
                             << "got <token:a>\n"
                             << "log";
    }
    void aPipesRowsAreReadBeforeItEnds() {
        QFETCH(QString, start);
        QFETCH(QString, row);
        QFETCH(QString, format);
        const Folder folder;
        const auto pipe = folder.path() / "pipe";
        QCOMPARE(mkfifo(pipe.c_str(), 0600), 0);
        std::fstream writer(pipe);
        writer << start.toStdString();
        const auto input = openInput({pipe}, withKeys(format.toStdString()));
        // The pipe stays open, so a reader that waited for more would never return.
        for (int rows = 0; rows < 2; ++rows) {
            writer << signedText(row.toStdString()) << std::flush;
            Chunk chunk;
            while (chunk.records.empty())
                QVERIFY(input->read(chunk, 1000, {}));
            QVERIFY(chunk.records.size() == 1 && chunk.records[0].attemptCount > 0);
        }
    }

    void aFoldersBrokenFileFailsAndTheOthersAreRead() {
        for (const char* name : {"a.csv", "a.jsonl.gz", "a.sigpack"}) {
            const Folder folder;
            folder.write(name, "");
            folder.write("b.csv", table_);
            QCOMPARE(readPaths({folder.path()}, withKeys()).reasons(), "valid unsigned FAILED");
        }
    }

    void aDetachedSignatureIsNotTakenForACompressedFile() {
        const Folder folder;
        folder.write("a", "m");
        folder.write("a.sig", "\x1f\x8b" + std::string(126, '\1'));
        folder.write("unsigned.csv", "a,b\n");
        const Outcome outcome = readPaths({folder.path()}, withKeys());
        QCOMPARE(outcome.reasons(), "mismatch unsigned");
        QVERIFY(outcome.detail(1).contains("unsigned.csv has no signature"));
    }

    void filesOfOneRecordSpreadOverTheShards() {
        const Folder folder;
        for (const std::string name : {"a", "b", "c", "d"})
            folder.write(name, signedText("<token:" + name + '>'));
        ReadOptions options = withKeys();
        options.shard = {2, 2};
        QCOMPARE(readPaths({folder.path()}, options).ids(), "b d");
    }

    void anUnknownFileIsToldWhatIsAccepted() {
        QVERIFY(readText("Dear all,\nthe signatures follow.\n", {}).failures.contains("It takes CSV"));
        QVERIFY(readText("", {}).failures.contains("is empty"));
        QVERIFY(readText(keyFile_, {}).failures.contains("--keys"));
        QVERIFY(readText("PK\3\4....[Content_Types].xml", {}).failures.contains("workbook"));
    }

    void aDamagedArchiveIsRefusedThoughItsFilesShowThrough() {
        for (const std::string magic : {"ustar", "ustar  "}) {
            std::string header(512, '\0');
            header.replace(0, 5, "t.csv").replace(257, magic.size(), magic);
            for (const std::string& member : {signedText("id,message,sig\n1,m,<hex:m>\n"), keyFile_}) {
                const Outcome outcome = readText(compressed("gzip", header + member), withKeys());
                QCOMPARE(outcome.reasons(), "unsigned FAILED");
                QVERIFY(outcome.failures.contains("is damaged"));
            }
        }
    }

    void wrongArgumentsAreRefusedAtOnce() {
        const Folder folder;
        QVERIFY_THROWS_EXCEPTION(Error, openInput({folder.path() / "gone"}, {}));
        QVERIFY_THROWS_EXCEPTION(Error, openInput({folder.path()}, {.format = "xml"}));
        QVERIFY_THROWS_EXCEPTION(Error, openInput({folder.path()}, {.shard = {3, 2}}));
    }

    void aPipeIsRecognisedAndRead() {
        const Folder folder;
        const auto pipe = folder.path() / "pipe";
        QCOMPARE(mkfifo(pipe.c_str(), 0600), 0);
        QCOMPARE(survey(pipe).role, Survey::Role::Unknown);
        const std::jthread writer([&] { std::ofstream(pipe) << compressed("xz", table_); });
        const Outcome outcome = readPaths({pipe}, withKeys());
        QCOMPARE(outcome.reasons(), "valid");
        QVERIFY(!outcome.totalBytes);
    }

    void aSilentPipeCanBeStopped() {
        const Folder folder;
        const auto pipe = folder.path() / "pipe";
        QCOMPARE(mkfifo(pipe.c_str(), 0600), 0);
        const std::fstream silentWriter(pipe);
        std::stop_source stop;
        const std::jthread stopper([&] {
            std::this_thread::sleep_for(std::chrono::milliseconds(50));
            stop.request_stop();
        });
        Chunk chunk;
        QVERIFY_THROWS_EXCEPTION(Stopped, openInput({pipe}, {})->read(chunk, 1, stop.get_token()));
    }

    void aSurveyTellsKeysFromSignatures() {
        const Folder folder;
        QCOMPARE(survey(folder.write("keys/a.pem", keyFile_)).role, Survey::Role::Keys);
        QCOMPARE(survey(folder.write("t.txt", replaced(table_, ",", "\t"))).format, "tsv");
        QCOMPARE(survey(folder.path() / "t.txt").role, Survey::Role::Signatures);
        QVERIFY(!survey(folder.write("notes", "hello")).problem.empty());
        QCOMPARE(survey(folder.path() / "keys").role, Survey::Role::Keys);
        QCOMPARE(survey(folder.path()).role, Survey::Role::Either);
        QCOMPARE(survey(folder.path() / "gone").role, Survey::Role::Unknown);
    }
};

SIGMILL_SUITE(InputFilesTest);

} // namespace sigmill::test::streams

#include "input_files_test.moc"
