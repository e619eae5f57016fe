#include "probe/machine.h"
#include "support/suite.h"

namespace sigmill::test {

class ListingTest : public QObject {
    Q_OBJECT

    static QJsonObject device(const Ending& ending, const QString& id) {
        return entryWith(ending.json().value("devices"), "id", id);
    }

    static QString advice(const Ending& ending) {
        return ending.json().value("advice").toVariant().toStringList().join('\n');
    }

private slots:
    void poclIsListedBeforeTheCpuEngines() {
        const Ending ending = Machine().run({"devices", "--json"});
        QVERIFY2(ending.status == 0, ending.account());
        QStringList ids;
        for (const auto& entry : ending.json().value("devices").toArray())
            ids << entry.toObject().value("id").toString();
        QCOMPARE(ids, QStringList({"opencl:0", "simd", "openssl"}));
        QCOMPARE(device(ending, "opencl:0").value("platform"), "Portable Computing Language");
        QCOMPARE(device(ending, "opencl:0").value("kind"), "cpu");
    }

    void aGpuComesFirstWhereverTheLoaderListsIt() {
        Machine machine;
        machine.variables["POCL_DEVICES"] = "basic pthread";
        const Ending plain = machine.run({"devices", "--json"});
        for (const char* id : {"opencl:0", "opencl:1"}) {
            const QString name = device(plain, id).value("name").toString();
            machine.setFault("gpu '" + name.toStdString() + "'");
            const Ending ending = machine.run({"devices", "--json"});
            QVERIFY2(device(ending, "opencl:0").value("name") == name, ending.account());
            QCOMPARE(device(ending, "opencl:0").value("kind"), "gpu");
            QCOMPARE(device(ending, "opencl:1").value("kind"), "cpu");
        }
    }

    void twoIcdFilesForOneDriverGiveOneDevice() {
        const Machine machine;
        std::filesystem::copy_file(machine.path("vendors/pocl.icd"), machine.path("vendors/again.icd"));
        const Ending ending = machine.run({"devices", "--json"});
        QVERIFY(!device(ending, "opencl:0").isEmpty());
        QVERIFY(device(ending, "opencl:1").isEmpty());
    }

    void withoutADriverTheCpuEnginesRemainAndItSaysWhy() {
        const Machine machine;
        machine.removeDrivers();
        const Ending ending = machine.run({"devices", "--json"});
        QCOMPARE(ending.status, 0);
        QVERIFY(device(ending, "opencl:0").isEmpty());
        QVERIFY(device(ending, "openssl").value("usable").toBool());
        QVERIFY2(advice(ending).contains("OpenCL driver"), ending.account());
    }

    void anIcdFileThatNamesNoLibraryIsPointedOut() {
        const Machine machine;
        machine.installLibrary("gone.icd", "libsigmill-no-such-driver.so");
        const Ending ending = machine.run({"devices", "--json"});
        QVERIFY(device(ending, "opencl:0").value("usable").toBool());
        QVERIFY2(advice(ending).contains("gone.icd"), ending.account());
    }

    void nvidiasLibraryWithoutItsIcdFileGetsTheFix() {
        Machine machine;
        std::filesystem::create_symlink(sigmillProgram().replace_filename("libsigmill-broken-icd.so"),
                                        machine.path("libnvidia-opencl.so.1"));
        machine.variables["LD_LIBRARY_PATH"] = machine.path("");
        const Ending ending = machine.run({"devices", "--json"});
        QVERIFY2(advice(ending).contains("nvidia.icd"), ending.account());
    }

    void aDriverThatFailsAtStartUpIsOneFailedDevice_data() {
        QTest::addColumn<QString>("how");
        QTest::addColumn<QString>("problem");
        QTest::newRow("crash") << "crash"
                               << "crashed (Segmentation fault) after printing: broken driver starting";
        QTest::newRow("exit") << "exit"
                              << "crashed (exit 0)";
        QTest::newRow("hang") << "hang"
                              << "gave no answer";
    }

    void aDriverThatFailsAtStartUpIsOneFailedDevice() {
        QFETCH(QString, how);
        QFETCH(QString, problem);
        Machine machine;
        machine.installBrokenDriver(how.toStdString());
        machine.variables["SIGMILL_PATIENCE"] = "0.125";
        const Ending ending = machine.run({"devices", "--json"});
        QCOMPARE(ending.status, 0);
        QVERIFY2(device(ending, "opencl:0").value("usable").toBool(), ending.account());
        QCOMPARE(device(ending, "opencl:1").value("name"), "broken.icd");
        QVERIFY2(device(ending, "opencl:1").value("problem").toString().contains(problem), ending.account());
    }
};

SIGMILL_SUITE(ListingTest);

} // namespace sigmill::test

#include "listing_test.moc"
