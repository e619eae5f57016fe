// Files that minisign and signify made, with those tools as the oracles.
#include "input/tool_folder.h"
#include "support/suite.h"

#include <QStandardPaths>

namespace sigmill::test {

class MinisignTest : public QObject {
    Q_OBJECT

    ToolFolder folder_;

private slots:
    void initTestCase() {
        SIGMILL_NEEDS(!QStandardPaths::findExecutable("minisign").isEmpty(), "minisign");
        SIGMILL_NEEDS(!QStandardPaths::findExecutable("signify-openbsd").isEmpty(), "signify");
        folder_.run(R"(for name in mini other; do minisign -GW -p $name.pub -s $name.sec; done
            signify-openbsd -Gn -c 'Example 1.0' -p bsd.pub -s bsd.sec)");
    }

    void theVerdictIsThatOfTheTool_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("oracle");
        QTest::addColumn<QString>("reasons");
        const auto mini = [](const char* title, const QString& options, const QString& change, const char* reasons) {
            QTest::newRow(title) << "minisign -Sm in/data " + options + "; " + change
                                 << "minisign -Vm in/data -p mini.pub" << reasons;
        };
        mini("minisign", "-s mini.sec", "", "valid");
        mini("legacy", "-ls mini.sec", "", "valid");
        mini("changed", "-s mini.sec", "echo >> in/data", "mismatch");
        mini("legacy, changed", "-ls mini.sec", "echo >> in/data", "mismatch");
        mini("CRLF", "-s mini.sec", "sed -i 's/$/\\r/' in/data.minisig", "valid");
        mini("another comment", "-s mini.sec", "sed -i '3s/$/x/' in/data.minisig", "mismatch");
        mini("no comment", "-s mini.sec", "sed -i 3,4d in/data.minisig", "malformed");
        mini("legacy, no comment", "-ls mini.sec", "sed -i 3,4d in/data.minisig", "malformed");
        mini("another key", "-s other.sec", "", "unknown-key");
        const QString sign = "signify-openbsd -S -s bsd.sec -m in/data";
        const QString verify = "signify-openbsd -V -p bsd.pub -x in/data.sig";
        QTest::newRow("signify") << sign << verify + " -m in/data"
                                 << "valid";
        QTest::newRow("signify, changed") << sign + "; echo >> in/data" << verify + " -m in/data"
                                          << "mismatch";
        QTest::newRow("embedded") << sign + " -e; rm in/data" << verify + " -em out"
                                  << "valid";
        QTest::newRow("embedded, changed") << sign + " -e; rm in/data; echo >> in/data.sig" << verify + " -em out"
                                           << "mismatch";
        QTest::newRow("embedded, beside another file") << sign + " -e; echo >> in/data" << verify + " -m in/data"
                                                       << "valid unsigned";
    }

    void theVerdictIsThatOfTheTool() {
        QFETCH(QString, script);
        QFETCH(QString, oracle);
        QFETCH(QString, reasons);
        const std::string said =
            folder_.run("rm -rf in; mkdir in; seq 999 > in/data; " + script + "\n" + oracle + " && echo good || :");
        QCOMPARE(folder_.verify("in", "mini.pub bsd.pub").reasons(), reasons);
        QCOMPARE(said.ends_with("good\n"), reasons == "valid");
    }

    void pastedFilesReadAsCleanOnes() {
        for (const QString change : {R"(tr '\n' '\r')", R"(sed '1s/ /\xc2\xa0/g')", R"(sed '$a\ ')"}) {
            folder_.run(
                "seq 9 > data; minisign -Sm data -s mini.sec -x 1; signify-openbsd -S -s bsd.sec -m data -x 2; " +
                QString("%1 < 1 > data.minisig; %1 < 2 > data.sig; %1 < mini.pub > a; %1 < bsd.pub > b").arg(change));
            QCOMPARE(folder_.verify("data.minisig data.sig", "a b").reasons(), "valid valid");
        }
    }

    void aKeyIsNamedWithItsIdAndNeedsNoComment() {
        const std::string id = folder_.run(R"(seq 9 > data; minisign -Sm data -s mini.sec >&2; tail -1 mini.pub > bare
            signify-openbsd -S -s bsd.sec -m data; printf %016X 0x$(head -1 mini.pub | sed 's/.* //'))");
        const streams::Outcome outcome = folder_.verify("data.minisig data.sig", "bare bsd.pub");
        QCOMPARE(outcome.reasons(), "valid valid");
        QCOMPARE(outcome.records[0].key, "bare (" + id + ')');
        QVERIFY(outcome.records[1].key.starts_with("Example 1.0 public key ("));
    }
};

SIGMILL_SUITE(MinisignTest);

} // namespace sigmill::test

#include "minisign_test.moc"
