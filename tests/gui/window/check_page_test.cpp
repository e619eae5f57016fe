#include "gui/window/desk.h"
#include "system/atomic_file.h"
#include "system/environment.h"

namespace sigmill::test {

class CheckPageTest : public QObject {
    Q_OBJECT

    static std::string besideProgram(const char* library) {
        return sigmillProgram().replace_filename(library).string();
    }

private Q_SLOTS:
    void aSoundEnginePasses() {
        const Desk desk;
        desk.tickOnly({quickEngine()});
        desk.click("showCheck");
        desk.run();
        QCOMPARE(desk.banner("notice"), "No check failed");
        QVERIFY(desk.figure("passed").toInt() > 0);
        QCOMPARE(desk.column("checks", 0).count("Passed"), desk.figure("passed").toInt());
        desk.selectRow("checks", 0);
        QVERIFY(!desk.find("exportReproducer").isEnabled());
    }

    void aMiscompilingDriverIsNamedAndItsReproducerReplays() {
        SIGMILL_NEEDS_OPENCL();
        const TemporaryFolder cache;
        const ScopedVariable ownCache("XDG_CACHE_HOME", cache.path().string());
        const ScopedVariable layer("OPENCL_LAYERS", besideProgram("libsigmill-fault-layer.so"));
        const ScopedVariable fault("SIGMILL_FAULT", "rewrite 'done < rounds' 'done < min(rounds, 65535u)'");
        const Desk desk;
        desk.tickOnly({"opencl:0"});
        desk.click("showCheck");
        desk.choose("scope", "Compiler probes");
        desk.run();
        QCOMPARE(desk.banner("notice"), "1 check failed · Gave a wrong answer");
        QCOMPARE(desk.text("state opencl:0"), "Gave a wrong answer");
        QVERIFY(desk.text("detail").startsWith("probe/long-loop"));

        desk.click("exportReproducer");
        desk.answerDialog(desk.path(""));
        SIGMILL_AWAIT(desk.banner("toast").startsWith("Saved"));
        QVERIFY(desk.read(desk.path("probe-long-loop/reproduce.cl")).contains("kernel"));
        desk.click("replay");
        desk.answerDialog(desk.path("probe-long-loop"));
        desk.waitForEnd();
        QCOMPARE(desk.column("checks", 0), QStringList("Failed"));
    }

    void theWindowOutlivesACompilerThatCrashes() {
        SIGMILL_NEEDS_OPENCL();
        const TemporaryFolder cache;
        const ScopedVariable ownCache("XDG_CACHE_HOME", cache.path().string());
        const ScopedVariable layer("OPENCL_LAYERS", besideProgram("libsigmill-fault-layer.so"));
        const ScopedVariable fault("SIGMILL_FAULT", "crash kernel");
        const Desk desk;
        desk.tickOnly({"opencl:0"});
        desk.drop(desk.writePool(mixedPool(), 200));
        desk.run();
        QCOMPARE(desk.text("state opencl:0"), "Failed");
        QVERIFY2(desk.banner("conclusion").contains("crashed"), qPrintable(desk.banner("conclusion")));
        QCOMPARE(desk.figure("invalid"), gui::countLabel(invalidAmong(mixedPool(), 200)));

        desk.click("showCheck");
        desk.choose("scope", "Compiler probes");
        desk.run();
        QVERIFY(desk.figure("failed").toInt() > 0);
        QVERIFY2(desk.text("detail").contains("crashed"), qPrintable(desk.text("detail")));
    }

    void theWindowOutlivesADriverThatCrashes() {
        const TemporaryFolder folder;
        replaceFile(folder.path() / "broken.icd", besideProgram("libsigmill-broken-icd.so"));
        const ScopedVariable ownCache("XDG_CACHE_HOME", folder.path().string());
        const ScopedVariable vendors("OCL_ICD_VENDORS", folder.path().string());
        const ScopedVariable crash("SIGMILL_BROKEN_ICD", "crash");
        const Desk desk;
        QVERIFY(!desk.find("opencl:0").isEnabled());
        QVERIFY2(desk.text("state opencl:0").contains("crashed"), qPrintable(desk.text("state opencl:0")));
        desk.drop(desk.writePool(mixedPool(), 200));
        desk.run();
        QCOMPARE(desk.figure("invalid"), gui::countLabel(invalidAmong(mixedPool(), 200)));
    }
};

SIGMILL_SUITE(CheckPageTest);

} // namespace sigmill::test

#include "check_page_test.moc"
