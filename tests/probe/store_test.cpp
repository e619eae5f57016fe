#include "engines/opencl/runtime/device_cache.h"

#include "probe/machine.h"
#include "support/suite.h"
#include "syntax/packed_values.h"

#include <fstream>
#include <future>

namespace sigmill::test {

class StoreTest : public QObject {
    Q_OBJECT

private slots:
    void packedValuesComeBackWholeOrNotAtAll() {
        using Files = std::map<std::string, std::string>;
        const std::vector notes{Note("%1", std::string("\0\n\xff", 3)).tagged(NoteTag::MissingKey), Note()};
        const Files files{{"", "a"}, {"b", ""}};
        const std::string bytes = packed(notes, 7U, files);
        ByteCursor in(asBytes(bytes));
        QVERIFY(unpacked<std::vector<Note>>(in) == notes);
        QCOMPARE(unpacked<unsigned>(in), 7U);
        QVERIFY(unpacked<Files>(in) == files && in.rest().empty());
        ByteCursor cut(asBytes(bytes).first(20));
        QVERIFY_THROWS_EXCEPTION(Error, unpacked<std::vector<Note>>(cut));
    }

    void everyDamagedOrCutEntryIsAMissingOne() {
        const TemporaryFolder folder;
        Store(folder.path()).put("key", "a\nvalue");
        const Store store(folder.path());
        QVERIFY(store.get("key") == "a\nvalue");
        const auto file = folder.path() / shortHash("key");
        const std::string whole = contentOf(file);
        for (std::size_t at = 0; at < whole.size(); ++at) {
            std::string changed = whole;
            changed[at] ^= 1;
            for (const std::string& damaged : {changed, whole.substr(0, at)}) {
                std::ofstream(file) << damaged;
                QVERIFY(!store.get("key"));
            }
        }
    }

    void anEntryUnderAnotherKeysNameIsMissing() {
        const TemporaryFolder folder;
        Store store(folder.path());
        store.put("one", "value");
        std::filesystem::rename(folder.path() / shortHash("one"), folder.path() / shortHash("two"));
        QVERIFY(!store.get("two"));
    }

    void valuesLastInMemoryWhereTheFolderCannotBeMade() {
        const TemporaryFolder folder;
        std::ofstream(folder.path() / "file") << "in the way";
        Store store(folder.path() / "file" / "cache");
        store.put("key", "value");
        QVERIFY(store.get("key") == "value");
    }

    void aReaderNeverSeesHalfOfAnotherWritersValue() {
        const TemporaryFolder folder;
        const auto writeAndRead = [&](char letter) {
            Store store(folder.path());
            bool whole = true;
            for (int round = 0; round < 100; ++round) {
                store.put("key", std::string(100'000, letter));
                const auto value = store.get("key");
                whole = whole && (value == std::string(100'000, 'a') || value == std::string(100'000, 'b'));
            }
            return whole;
        };
        auto other = std::async(std::launch::async, writeAndRead, 'a');
        QVERIFY(writeAndRead('b'));
        QVERIFY(other.get());
    }
};

SIGMILL_SUITE(StoreTest);

} // namespace sigmill::test

#include "store_test.moc"
