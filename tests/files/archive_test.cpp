// Members are read at any offset with far less memory than they take, and are held against the files they came from.
#include "files/archive.h"
#include "files/stored_file.h"
#include "input/tool_folder.h"
#include "support/suite.h"
#include "system/parallel.h"

#include <random>

namespace sigmill::test {

class ArchiveTest : public QObject {
    Q_OBJECT

    ToolFolder folder_;
    std::filesystem::path path_;

    std::unique_ptr<Archive> open(const QString& name, bool isFile = true) const {
        ArchiveAllowance allowance(0);
        const ArchiveMemory little{.keptBytes = 3000, .blockBytes = 1000, .blocks = 12};
        return std::make_unique<Archive>(
            Archive::Opening{std::make_shared<Source>(path_ / name.toStdString()), isFile, "shown", {}, little},
            allowance, std::stop_token());
    }

    bool isAsOnDisk(const Archive& archive, const ListedFile& member) const {
        const std::filesystem::path original = path_ / member.path.lexically_relative(archive.root());
        return member.size == sizeOfFile(original) && storedDigest(Hash::Sha256, member.path, nullptr, {}).bytes ==
                                                          storedDigest(Hash::Sha256, original, nullptr, {}).bytes;
    }

    static void addKinds() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"a.tar", "a.tar.gz", "a.zip"})
            QTest::newRow(name) << name;
    }

private slots:
    void initTestCase() {
        path_ = QString::fromStdString(folder_.run(R"sh(mkdir -p in/deep; : > in/empty
            for n in {1..60}; do head -c $((n * n * 7)) /dev/urandom > in/$n; done; mv in/5? in/deep
            tar -cf a.tar in; gzip -k a.tar; python3 -m zipfile -c a.zip in; gzip -k a.zip; pwd)sh"))
                    .trimmed()
                    .toStdString();
    }

    void passesInOrderNeedNoSpool_data() { addKinds(); }
    void passesInOrderNeedNoSpool() {
        QFETCH(QString, name);
        const auto archive = open(name);
        QCOMPARE(archive->files().size(), 61U);
        for (int pass = 0; pass < 6; ++pass)
            for (const ListedFile& member : archive->files())
                QVERIFY(isAsOnDisk(*archive, member));
        QVERIFY(archive->content().prefersOrder());
    }

    void threadsReadInAnyOrder_data() { addKinds(); }
    void threadsReadInAnyOrder() {
        QFETCH(QString, name);
        const auto archive = open(name);
        std::vector<ListedFile> members = archive->files();
        std::atomic<int> wrong = 0;
        for (std::mt19937 random(1); archive->content().prefersOrder() && wrong == 0;) {
            std::ranges::shuffle(members, random);
            runOnAllCores(members.size(),
                          [&](std::size_t index) { wrong += isAsOnDisk(*archive, members[index]) ? 0 : 1; }, {});
        }
        QCOMPARE(wrong.load(), 0);
        for (const ListedFile& member : members)
            QVERIFY(isAsOnDisk(*archive, member));
    }

    void whatCannotBeReadAgainIsSpooled() {
        for (const auto& archive : {open("a.tar.gz", false), open("a.zip.gz")}) {
            QVERIFY(!archive->content().prefersOrder());
            QCOMPARE(archive->files().size(), 61U);
            for (const ListedFile& member : archive->files())
                QVERIFY(isAsOnDisk(*archive, member));
        }
    }

    void membersAreFilesOnlyWhileTheArchiveIsOpen() {
        auto archive = open("a.zip");
        const std::filesystem::path root = archive->root();
        QCOMPARE(sizeOfFile(root / "in/deep/.././2"), 28U);
        QVERIFY(!isFile(root / "in") && !isFile(root / "in/../../in/2") && isFile(root / "in/empty"));
        for (const auto& [depth, expected] : {std::pair{FolderDepth::Top, 51}, {FolderDepth::All, 61}}) {
            int count = 0;
            QVERIFY(!anyFileIn(root / "in", depth, [&](const auto& file) { return ++count, !isFile(file); }));
            QCOMPARE(count, expected);
        }
        archive.reset();
        QVERIFY(!isFile(root / "in/2"));
    }

    void damageThatTheFirstPassSkipsIsFoundLater() {
        folder_.run(R"sh(python3 -c '
import zipfile
with zipfile.ZipFile("bad.zip", "w") as z: z.writestr("a", "a" * 90000 + "end")'; sed -i s/end/END/ bad.zip)sh");
        const auto archive = open("bad.zip");
        QVERIFY(archive->content().failure().empty());
        QVERIFY_THROWS_EXCEPTION(Error, storedDigest(Hash::Sha256, archive->files().at(0).path, nullptr, {}));
        QVERIFY(archive->content().failure().english().starts_with("The archive shown is damaged"));
    }
};

SIGMILL_SUITE(ArchiveTest);

} // namespace sigmill::test

#include "archive_test.moc"
