// `sigmill merge`, held against the whole run.
#include "cli/desk.h"

#include <QJsonObject>

namespace sigmill::test {

class MergeTest : public QObject {
    Q_OBJECT

    Desk desk_;
    /// `shares N ARGUMENT...` saves 1.sigrun to N.sigrun, and `rows FILE` lists a saved run's records.
    const QString tools_ = R"sh(
        verify() { sigmill verify --device openssl "$@"; }
        shares() {
            rm -f ?.sigrun
            for k in $(seq $1); do verify -q "${@:2}" --shard $k/$1 --save $k.sigrun || :; done
        }
        rows() {
            python3 -c 'import sqlite3, sys
all = "SELECT rowid AS place, * FROM failures UNION ALL SELECT rowid, * FROM valid_records ORDER BY place"
for row in sqlite3.connect(sys.argv[1]).execute(all): print(row[1:])' $1
        }
    )sh";

    static QJsonObject verdictsOf(const Ending& ending) {
        QJsonObject summary = ending.json();
        for (const char* member : {"seconds", "per_second", "devices"})
            summary.remove(member);
        return summary;
    }

private slots:
    void initTestCase() {
        SIGMILL_RUN(made, desk_, 0, R"sh(set -e
            make() { sigmill generate --bits 1024 --key-count 2 --invalid ${bad:-0.2} --count ${count:-31} "$@"; }
            for format in csv jsonl jwt log x509 zone pack; do make --out $format --format $format; done
            count=800 make --out ct --format ct-tile --distinct 40
            bad=0 make --out good
            mkdir parts mixed pems signed
            split -n l/7 log/signatures.log parts/part; gzip parts/*a; echo 'no token' >> parts/partab
            split -l 8 jwt/signatures.jwt mixed/a; cp x509/signatures.pem mixed/b.pem
            head -n 4 jwt/signatures.jwt > mixed/a0; echo hello > mixed/notes.txt; tar -cf mixed/c.tar -C csv signatures.csv
            csplit -sz -f pems/ -b %02d.pem x509/signatures.pem /BEGIN/ '{*}'
            openssl genrsa -out signer.pem 1024; openssl pkey -in signer.pem -pubout -out signer.pub
            cd signed; for name in a b c d e f; do echo $name > $name; done; sha256sum e f > SHA256SUMS
            for name in a b c SHA256SUMS; do openssl dgst -sign ../signer.pem -out $name.sig $name; done; echo >> b)sh");
    }

    void theSharesGiveTheWholeRun_data() {
        QTest::addColumn<bool>("keepsOrder");
        for (const char* input :
             {"--keys good/keys.jwks good/signatures.csv", "--keys csv/keys.jwks csv/signatures.csv --explain",
              "--keys jsonl/keys.jwks jsonl/signatures.jsonl", "--keys jwt/keys.jwks jwt/signatures.jwt",
              "--keys log/keys.jwks log/signatures.log", "--keys log/keys.jwks parts",
              "--keys x509/keys.pem x509/signatures.pem", "--keys x509/keys.pem pems",
              "--keys x509/keys.pem pems --signatures-only", "--keys pack/keys.jwks pack/signatures.sigpack",
              "--keys ct/keys.pem ct/signatures"})
            QTest::newRow(input) << true;
        for (const char* input :
             {"--keys zone/keys.jwks zone/signatures.zone", "--keys signer.pub signed",
              "--keys jwt/keys.jwks --keys x509/keys.pem mixed", "jwt/signatures.jwt --algorithms ecdsa"})
            QTest::newRow(input) << false;
    }
    void theSharesGiveTheWholeRun() {
        QFETCH(bool, keepsOrder);
        const QString input = QTest::currentDataTag();
        const Ending whole = desk_.shell(tools_ + "verify --json --save whole.sigrun " + input);
        QVERIFY2(whole.status < 2 && whole.json()["records"].toInt() > 5, whole.account());
        SIGMILL_RUN(merged, desk_, whole.status,
                    tools_ + "shares 3 " + input + "; sigmill merge --json 3.sigrun [12].sigrun --save merged.sigrun");
        QVERIFY2(verdictsOf(merged) == verdictsOf(whole), qPrintable(merged.out + whole.out));
        SIGMILL_RUN(
            same, desk_, 0,
            tools_ +
                QString("diff <(rows whole.sigrun | %1) <(rows merged.sigrun | %1)").arg(keepsOrder ? "cat" : "sort"));
        QCOMPARE(desk_.shell("sigmill merge --json merged.sigrun").out, merged.out);
    }

    void filesThatStandAloneGoToOneShare() {
        for (const QString input : {"--keys log/keys.jwks parts", "--keys x509/keys.pem pems --signatures-only",
                                    "--keys ct/keys.pem ct/signatures"}) {
            SIGMILL_RUN(run, desk_, 0,
                        tools_ + "shares 3 " + input +
                            "; for k in 1 2 3; do rows $k.sigrun | cut -d, -f1 | sort -u; done | sort | uniq -c");
            QVERIFY2(run.out.count(" 1 (") >= 3 && run.out.count(" 1 (") == run.out.count('\n'), run.account());
        }
    }

    void aShareOfLogsOpensNoOtherFile() {
        // Reading renews an access time that lies before the last change.
        SIGMILL_RUN(run, desk_, 0, tools_ + R"sh(touch -a -d 2000-01-01 parts/*
            verify -q --keys log/keys.jwks parts --shard 2/3 --out - | tail -n +2 | cut -d, -f1 | sort -u > taken
            find parts -type f -atime -1 | sort | comm -23 - taken; test -s taken)sh");
        QCOMPARE(run.out, "");
    }

    void anyNumberOfSharesTakesEachRecordOnce() {
        SIGMILL_RUN(run, desk_, 0,
                    tools_ + R"sh(set -- --keys jwt/keys.jwks --keys x509/keys.pem mixed parts pems/0[0-3].pem
            for count in 2 5 8; do
                diff <(verify -q "$@" --out - | sort -u) \
                    <(for k in $(seq $count); do verify -q "$@" --shard $k/$count --out - | tail -n +$((k > 1 ? 2 : 1)); done | sort) || exit
            done)sh");
    }

    void oneRunIsSummarisedAsVerifyDid() {
        SIGMILL_RUN(run, desk_, 1, tools_ + "verify --keys csv/keys.jwks csv/signatures.csv --save one.sigrun");
        SIGMILL_RUN(again, desk_, 1, "sigmill merge one.sigrun --report one.html");
        QCOMPARE(again.out, run.out);
        QVERIFY(desk_.read("one.html").contains(run.out.trimmed().section('\n', -1)));
        QVERIFY(desk_.shell("sigmill merge \"$project\"/tests/stored/release2/run.sigrun").out.contains("invalid"));
    }

    void sharesThatDoNotMakeAWholeAreRefused_data() {
        QTest::addColumn<QString>("message");
        QTest::newRow("rm 2.sigrun") << "Share 2 of 3 is missing";
        QTest::newRow("rm [23].sigrun") << "Shares 2, 3 of 3 are missing";
        QTest::newRow("cp 1.sigrun 2.sigrun") << "Share 1 of 3 is repeated";
        QTest::newRow("again --shard 2/4") << "in 3 shares, and the other in 4";
        QTest::newRow("again --shard 2/3 --hash sha256") << "only one has --hash sha256";
        QTest::newRow("again --shard 2/3 --keys signer.pub") << "keys differ";
        QTest::newRow("again --shard 2/3 csv/signatures.csv") << "input differs";
        QTest::newRow("sed -i '2s/^./~/' in.csv; again --shard 2/3") << "input differs";
        QTest::newRow("echo > 2.sigrun") << "2.sigrun";
    }
    void sharesThatDoNotMakeAWholeAreRefused() {
        QFETCH(QString, message);
        SIGMILL_RUN(run, desk_, 2,
                    tools_ + R"sh(cp good/signatures.csv in.csv; shares 3 --keys good/keys.jwks in.csv
            again() { verify -q --keys good/keys.jwks in.csv --save 2.sigrun "$@"; }
            )sh" + QTest::currentDataTag() +
                        "; sigmill merge ?.sigrun");
        QVERIFY2(run.err.contains(message) && !run.out.contains("All "), run.account());
    }

    void aLargeInputIsKnownByItsContentWhereverItLies() {
        SIGMILL_RUN(run, desk_, 0, tools_ + R"sh(mkdir -p here there
            { cat log/signatures.log; head -c 20000000 <(yes "$(printf '%999s' no)"); } > here/a.log; cp here/a.log there
            take() { verify -q --keys log/keys.jwks --format log "$2" --shard $1/2 --save $1.sigrun "${@:3}"; }
            merge() { sigmill merge -q [12].sigrun; echo $?; }
            take 1 here --at now; take 2 there --at now --threads 1; merge
            printf x | dd of=there/a.log bs=1 seek=7000000 conv=notrunc status=none; take 2 there --at now; merge
            take 1 - < <(cat here/a.log); take 2 - < <(cat here/a.log); merge
            take 2 - < <(cat there/a.log); merge)sh");
        QCOMPARE(run.out, "1\n2\n1\n2\n");
    }

    void noOutputReplacesAShareOrItsInput() {
        desk_.shell(tools_ + "shares 2 --keys good/keys.jwks good/signatures.csv");
        for (const QString output : {"--save 1.sigrun", "--report good/signatures.csv"}) {
            SIGMILL_RUN(run, desk_, 2, "sigmill merge [12].sigrun " + output);
            QVERIFY2(run.err.contains("Cannot write"), run.account());
        }
    }
};

SIGMILL_SUITE(MergeTest);

} // namespace sigmill::test

#include "merge_test.moc"
