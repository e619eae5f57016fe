// What core/system promises on every system.
#include "support/suite.h"
#include "system/atomic_file.h"
#include "system/folders.h"
#include "system/input_file.h"
#include "system/paths.h"
#include "system/spool.h"
#include "system/unicode.h"

#include <fstream>
#include <thread>

namespace sigmill::test {

class PortabilityTest : public QObject {
    Q_OBJECT

private slots:
    void longUnicodePathsWorkInTheStandardLibrary() {
        namespace fs = std::filesystem;
        const TemporaryFolder top;
        const std::string name = "Grüße 签名 🔑" + std::string(60, 'x');
        const fs::path folder = top.path() / name / name / name / name / name;
        QVERIFY(create_directories(folder));
        std::ofstream(folder / "draft") << "a\nb\x1a";
        fs::rename(folder / "draft", folder / name);
        QCOMPARE(file_size(folder / name), 4U);
        QCOMPARE(fs::directory_iterator(folder)->path().filename().string(), name);
        replaceFile(folder / name, "longer");
        QCOMPARE(InputFile(folder / name).size(), 6U);
        QCOMPARE(remove_all(top.path() / name), 6U);
    }

    void removeAllTakesAFileToo() {
        const TemporaryFolder folder;
        replaceFile(folder.path() / "a", "text");
        QCOMPARE(remove_all(folder.path() / "a"), 1U);
        QCOMPARE(remove_all(folder.path() / "a"), 0U);
        QVERIFY(is_empty(folder.path()));
    }

    void aStampTellsFilesApartButNotTheirNames() {
        const TemporaryFolder folder;
        for (const char* name : {"a", "a.", "b"})
            replaceFile(folder.path() / name, "same");
        const FileStamp stamp = stampOf(folder.path() / "a");
        QCOMPARE(stamp[2], 4);
        QVERIFY(stamp == stampOf(folder.path() / "." / "a"));
        QVERIFY(stamp != stampOf(folder.path() / "a.") && stamp != stampOf(folder.path() / "b"));
        QVERIFY(stampOf(folder.path()) == FileStamp{});
    }

    void aSpoolGoesOnAtItsEndAfterARead() {
        Spool spool;
        spool.append(std::string(5 << 20, 'a'));
        std::string piece(2, ' ');
        spool.readAt(0, piece);
        spool.append(std::string_view("b"));
        spool.readAt(spool.size() - 2, piece);
        QCOMPARE(piece, "ab");
    }

    void threadLocalObjectsAreWholeWhenTheyAreDestroyed() {
        struct Witness {
            std::vector<int>* seen = nullptr;
            int value = 7;
            ~Witness() { seen->push_back(value); }
        };
        std::vector<int> seen;
        for (int round = 0; round < 20; ++round)
            std::thread([&seen] {
                thread_local Witness witness;
                witness.seen = &seen;
            }).join();
        QCOMPARE(seen, std::vector(20, 7));
    }

    void globsMatchAsFnmatchDoes() {
        for (const char* glob : {"*", "a/*", "*.txt", "a?b*", "**b*t", "[a-c]/*", "[!b]*", "[]a]*", "\\a/b.tx[t-]"})
            QVERIFY2(matchesGlob(glob, "a/b.txt"), glob);
        for (const char* glob : {"", "a", "*.TXT", "*.tx", "?a*", "[^a]*", "[b-z]*", "[a*", "\\*", "a\\?b*", "*t?t?"})
            QVERIFY2(!matchesGlob(glob, "a/b.txt"), glob);
    }

    void utf16IsConvertedWhereverItIsCut() {
        const std::string text = "aü签🔑";
        QVERIFY(toUtf16(text) == u"aü签🔑");
        const std::string_view bigEndian("\0a\0\xfc\x7b\x7e\xd8\x3d\xdd\x11", 10);
        for (std::size_t cut = 0; cut <= bigEndian.size(); ++cut) {
            std::string converted;
            std::string_view part = bigEndian.substr(0, cut);
            QVERIFY(appendAsUtf8(part, std::endian::big, converted));
            part = bigEndian.substr(cut - part.size());
            QVERIFY(appendAsUtf8(part, std::endian::big, converted));
            QCOMPARE(converted, text);
        }
    }

    void whatIsNotUnicodeIsRefused() {
        for (const char* text : {"\xff", "a\xc3", "\xc0\x80", "\xed\xa0\x80", "\xf4\x90\x80\x80"})
            QVERIFY(!toUtf16(text));
        std::string converted;
        for (std::string_view text : {"\x11\xdd", "\x3d\xd8zz", "\x3d\xd8\x3d\xd8"})
            QVERIFY(!appendAsUtf8(text, std::endian::little, converted));
    }
};

SIGMILL_SUITE(PortabilityTest);

} // namespace sigmill::test

#include "portability_test.moc"
