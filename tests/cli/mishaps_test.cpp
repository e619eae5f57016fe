// Full disks, closed pipes, Ctrl-C, damaged input and the limits, through the real program.
#include "cli/desk.h"

namespace sigmill::test {

constexpr const char* mishapTools = R"sh(
    fill() { head -c "$1" /dev/zero | tr '\0' "$2"; }
    row() { printf '{"n":"%s","e":"%s","message":"m","signature":"%s"}\n' "$1" "$2" "$(fill ${#1} 1)"; }
    checked() { row "$(fill 128 f)" 03; }
    bomb() { fill 16M "$1" | zstd > piece; for _ in {1..256}; do cat piece; done; }
)sh";

class MishapsTest : public QObject {
    Q_OBJECT

    Desk desk_;
    const QString verify_ = "sigmill verify --device openssl --keys keys.jwks ";
    const QString endless_ = "(head -1 signatures.csv; while tail -n +2 signatures.csv; do :; done)";

    bool oldOutputStands() { return desk_.read("old.csv") == "old" && desk_.shell("ls .sigmill*").status != 0; }

    static void addRows(std::initializer_list<std::array<const char*, 3>> rows) {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("expected");
        for (const auto& [title, script, expected] : rows)
            QTest::newRow(title) << script << expected;
    }

private slots:
    void initTestCase() {
        SIGMILL_RUN(made, desk_, 0, R"(set -e
            sigmill generate --out . --count 2000 --bits 1024 --key-count 1
            sigmill pack --keys keys.jwks --out all.sigpack signatures.csv)");
    }
    void init() { desk_.write("old.csv", "old"); }

    void noWordOfTheCommandLineIsLost_data() {
        addRows(
            {{"empty brackets", "echo x > []; %1 signatures.csv []", "[] is in no format"},
             {"a name in brackets", "echo x > '[signatures.csv]'; %1 '[signatures.csv]'", "csv] is in no format"},
             {"two plus signs", "echo x > ++; %1 signatures.csv ++", "++ is in no format"},
             {"a file after two dashes", "echo x > ./--help; %1 signatures.csv -- --help", "--help is in no format"},
             {"a file like an option", "mkdir g; cd g; echo x > ./-h; %1 *", "-h is an option, but also a file"},
             {"an empty value", "%1 --exclude= old.csv signatures.csv", "--exclude takes"},
             {"an empty path", "%1 --keys= keys.jwks signatures.csv", "--keys takes"}});
    }
    void noWordOfTheCommandLineIsLost() {
        QFETCH(QString, script);
        QFETCH(QString, expected);
        SIGMILL_RUN(run, desk_, 2, script.arg(verify_));
        QVERIFY2(run.err.contains(expected), run.account());
    }

    void outputThatCannotBeWrittenIsNeverASuccess_data() {
        addRows({{"rows to a full disk", "%1 signatures.csv --out /dev/full", "No space"},
                 {"report to a full disk", "%1 signatures.csv --report /dev/full", "No space"},
                 {"summary to a full disk", "%1 signatures.csv > /dev/full", "standard output"},
                 {"file size limit", "ulimit -f 16; %1 signatures.csv --out old.csv", "old.csv"},
                 {"closed pipe", "%1 signatures.csv signatures.csv --out - | head -c 1", "Broken pipe"},
                 {"a descriptor that was not passed", "%1 signatures.csv --out old.csv --report /dev/fd/3 3>&-",
                  "/dev/fd/3"},
                 {"closed standard output", "%1 signatures.csv --out - >&-", "standard output"}});
    }
    void outputThatCannotBeWrittenIsNeverASuccess() {
        QFETCH(QString, script);
        QFETCH(QString, expected);
        SIGMILL_RUN(run, desk_, 2, script.arg(verify_));
        QVERIFY2(run.err.contains(expected), run.account());
        QVERIFY(oldOutputStands());
    }

    void noOutputReplacesAnInput_data() {
        addRows({{"the input", "%1 signatures.csv --out ./signatures.csv", "signatures.csv"},
                 {"the keys", "%1 signatures.csv --report keys.jwks", "keys.jwks"},
                 {"a link", "ln -s signatures.csv link.csv; trap 'rm link.csv' EXIT; %1 signatures.csv --out link.csv",
                  "signatures.csv"},
                 {"in a folder", "%1 . --out signatures.csv", "signatures.csv"},
                 {"standard input", "%1 - --out signatures.csv < signatures.csv", "signatures.csv"},
                 {"appended", "%1 signatures.csv --out - >> signatures.csv", "signatures.csv"},
                 {"a signed file", "head -c 128 all.sigpack > old.csv.sig; %1 old.csv.sig --out old.csv", "old.csv"},
                 {"a pack", "sigmill pack all.sigpack --out all.sigpack # %1", "all.sigpack"}});
    }
    void noOutputReplacesAnInput() {
        QFETCH(QString, script);
        QFETCH(QString, expected);
        const QString before = desk_.read(expected.toStdString());
        SIGMILL_RUN(run, desk_, 2, script.arg(verify_));
        QVERIFY2(run.err.contains("one of the files to read"), run.account());
        QCOMPARE(desk_.read(expected.toStdString()), before);
    }

    void anInterruptSaysHowFarTheRunGot_data() {
        addRows({{"Ctrl-C", "INT", "Interrupted after"}, {"a scheduler's signal", "TERM", "Interrupted after"}});
    }
    void anInterruptSaysHowFarTheRunGot() {
        QFETCH(QString, script);
        QFETCH(QString, expected);
        SIGMILL_RUN(run, desk_, 130,
                    verify_ + "- --out old.csv < <" + endless_ + " &\n" +
                        "timeout 60 sh -c 'until [ -s .sigmill-*.part ]; do sleep 0.05; done'; kill -" + script +
                        " $!; wait $!");
        QVERIFY2(run.out.startsWith(expected) && run.err.contains("old.csv was not written"), run.account());
        QVERIFY(oldOutputStands());
    }

    void anInterruptEndsTheWaitForASilentPipe() {
        SIGMILL_RUN(run, desk_, 130,
                    "mkfifo silent; " + verify_ + "silent --out old.csv --json &\n" +
                        "timeout 60 sh -c 'until [ -e .sigmill-*.part ]; do sleep 0.05; done'; kill -INT $!; wait $!");
        QVERIFY(run.json()["interrupted"].toBool() && oldOutputStands());
    }

    void tooLittleMemoryGivesASentence() {
        if (qEnvironmentVariableIsSet("SIGMILL_TEST_EMULATED"))
            QSKIP("The emulator runs out of memory first");
        SIGMILL_RUN(probe, desk_, 0, "ulimit -v 1000000; sigmill --version || :");
        if (probe.out.isEmpty())
            QSKIP("Sanitizers do not start under a limit on the address space");
        SIGMILL_RUN(run, desk_, 2, "ulimit -v 300000; " + verify_ + "--threads 1000 - --out old.csv < <" + endless_);
        QVERIFY2(run.err.contains("not enough memory"), run.account());
        QCOMPARE(desk_.read("old.csv"), "old");
    }

    void cutOrDamagedInputIsNeverASuccess_data() {
        addRows(
            {{"gzip", "gzip < signatures.csv | head -c -4", "cut"},
             {"zstd", "zstd < signatures.csv | head -c 100000", "cut"},
             {"xz", "xz -0 < signatures.csv | head -c -8", "cut"},
             {"pack", "head -c -1 all.sigpack", "cut"},
             {"pack with a hole", "head -c 9000 all.sigpack; printf 12345678; tail -c +9009 all.sigpack", "damaged"},
             {"open quote", "cat signatures.csv; echo '\"x'", "quot"}});
    }
    void cutOrDamagedInputIsNeverASuccess() {
        QFETCH(QString, script);
        QFETCH(QString, expected);
        SIGMILL_RUN(run, desk_, 2, "(" + script + ") > hurt; " + verify_ + "signatures.csv hurt");
        QVERIFY2(run.err.contains("hurt") && run.err.contains(expected), run.account());
        QVERIFY(run.out.contains("incomplete input"));
    }

    void aRecordPastALimitIsOneErrorAndTheRunGoesOn_data() {
        addRows({{"long line", "printf '{\"message\":\"'; fill 17000000 a; echo '\"}'", "too-large"},
                 {"deep nesting", "printf '{\"x\":'; fill 65 '['; fill 65 ']'; echo '}'", "malformed"},
                 {"short modulus", "row $(fill 126 f) 03", "bad-key"},
                 {"long modulus", "row 01$(fill 4096 f) 03", "bad-key"},
                 {"even modulus", "row $(fill 511 f)e 03", "bad-key"},
                 {"exponent of 1", "row $(fill 512 f) 01", "bad-key"},
                 {"even exponent", "row $(fill 512 f) 04", "bad-key"},
                 {"long exponent", "row $(fill 1024 f) 010000000000000001", "bad-key"}});
    }
    void aRecordPastALimitIsOneErrorAndTheRunGoesOn() {
        QFETCH(QString, script);
        QFETCH(QString, expected);
        SIGMILL_RUN(run, desk_, 1,
                    mishapTools + QString("(checked; ") + script + "; checked) | sigmill verify --json -");
        QVERIFY2(tallyOf(run.json()).startsWith("2 invalid, 1 error;"), run.account());
        QCOMPARE(run.json().value("by_reason")[expected].toInt(), 1);
    }

    void hugeInputIsRefusedInBoundedMemory_data() {
        addRows({{"an endless line", "%1 --format jsonl - < /dev/zero", "line"},
                 {"an endless line of no format", "%1 - < /dev/zero", "format"},
                 {"an endless row", "(head -2 signatures.csv; tr '\\0' a < /dev/zero || :) | %1 -", "line"},
                 {"a bomb of a line", "(head -2 signatures.csv | zstd; bomb a) > bomb.zst; %1 bomb.zst", "line"},
                 {"a bomb of an array", "(echo '[{\"signature\":' | zstd; bomb 1) > bomb.zst; %1 bomb.zst", "MiB"},
                 {"a bomb of a key", "bomb a > bomb.zst; %1 --keys bomb.zst signatures.csv", "bomb.zst"}});
    }
    void hugeInputIsRefusedInBoundedMemory() {
        QFETCH(QString, script);
        QFETCH(QString, expected);
        SIGMILL_RUN(run, desk_, 2, mishapTools + script.arg("/usr/bin/time -qf %M -o peak " + verify_));
        QVERIFY2(run.err.contains(expected), run.account());
        const int peakKiB = desk_.read("peak").toInt();
        QVERIFY(peakKiB > 0 && peakKiB < 1 << 20);
    }
};

SIGMILL_SUITE(MishapsTest);

} // namespace sigmill::test

#include "mishaps_test.moc"
