// Runs the manual's recipes as its pages have them.
#include "cli/desk.h"

namespace sigmill::test {

class RecipesTest : public QObject {
    Q_OBJECT

    Desk desk_;

private slots:
    void initTestCase() {
        SIGMILL_RUN(made, desk_, 0, R"(set -e; mkdir trusted-keys signed; openssl genrsa -out signer.pem 1024
            openssl pkey -in signer.pem -pubout -out trusted-keys/release.pem
            for name in app.tar notes.txt; do
                echo $name > signed/$name; openssl dgst -sign signer.pem -out signed/$name.sig signed/$name
            done)");
    }

    void ciPassesOnlyAReleaseThatIsSignedThroughout_data() {
        QTest::addColumn<int>("status");
        QTest::newRow("true") << 0;
        QTest::newRow("echo >> dist/app.tar") << 1;
        QTest::newRow("rm dist/app.tar.sig") << 2;
        QTest::newRow("rm dist/*") << 2;
    }
    void ciPassesOnlyAReleaseThatIsSignedThroughout() {
        QFETCH(int, status);
        SIGMILL_RUN(run, desk_, status,
                    QString("set -e; rm -rf dist evidence; cp -r signed dist; %1\n").arg(QTest::currentDataTag()) +
                        recipeIn("downloads.md", "CI"));
        if (status == 2)
            return;
        QCOMPARE(desk_.read("evidence/failures.csv").count(",invalid,"), status);
        QVERIFY(desk_.read("evidence/report.html").contains(desk_.shell("sha256sum dist/app.tar").out.left(64)));
    }

    void theRecipesForManyMachinesEndInTheWholeRun_data() {
        QTest::addColumn<QString>("heading");
        for (const char* heading : {"GNU parallel", "Slurm"})
            QTest::newRow(heading) << heading;
    }
    void theRecipesForManyMachinesEndInTheWholeRun() {
        SIGMILL_NEEDS(desk_.shell("parallel --version").out.contains("GNU parallel"), "GNU parallel");
        // Slurm's stand-in runs a job's tasks in turn.
        SIGMILL_RUN(run, desk_, 0, R"sh(rm -rf logs shares all.sigrun; mkdir logs; export HOME=$PWD
            sigmill generate --out . --count 64 --bits 1024 --key-count 1 --format log; split -l 2 signatures.log logs/
            sbatch() {
                for task in $(seq $(grep -oP -e '--array=1-\K\d+' <<<"$*" || echo 1)); do
                    SLURM_ARRAY_TASK_ID=$task sh -c "${@: -1}"
                done
            }
            )sh" + recipeIn("clusters.md", QTest::currentDataTag()));
        QVERIFY2(run.out.endsWith("All 64 signatures were made by your keys.\n"), run.account());
    }

    void aFollowedLogGivesRowsWhileItIsOpen() {
        desk_.write("follow.sh", recipeIn("tokens.md", "Following a log").toStdString());
        SIGMILL_RUN(run, desk_, 0, R"sh(set -em
            sigmill generate --out . --count 2 --bits 1024 --format jwt --invalid 1; : > access.log
            sh follow.sh > rows & trap "kill -- -$!" EXIT
            for line in 1 2; do
                echo "GET / Bearer $(sed -n ${line}p signatures.jwt)" >> access.log
                timeout 60 sh -c "until grep -q '^-,$line,' rows; do sleep 0.05; done"
            done)sh");
        QCOMPARE(desk_.read("rows").count(",invalid,"), 2);
    }
};

SIGMILL_SUITE(RecipesTest);

} // namespace sigmill::test

#include "recipes_test.moc"
