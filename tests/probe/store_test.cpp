#include "engines/opencl/runtime/device_cache.h"

#include "engines/opencl/runtime/fields.h"
#include "probe/machine.h"
#include "support/suite.h"

#include <fstream>
#include <future>

namespace sigmill::test {

class StoreTest : public QObject {
    Q_OBJECT

private slots:
    void fieldsOfAnyBytesComeBackFromOneLine() {
        Fields fields{"", "\\", "\\t", ""};
        for (int byte = 0; byte < 256; ++byte)
            fields.back() += static_cast<char>(byte);
        fields.push_back(joinFields(fields));
        const std::string line = joinFields(fields);
        QCOMPARE(line.find_first_of(std::string_view("\n\0", 2)), std::string::npos);
        QVERIFY(splitFields(line) == fields);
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
