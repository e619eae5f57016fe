// Checksum lists under each kind of signature, through the real program.
#include "cli/desk.h"

#include <QStandardPaths>

namespace sigmill::test {

/// Each signs mirror/SUMS.
constexpr const char* listSigners = R"sh(set -e; export GNUPGHOME=$PWD/home
    bare() { openssl dgst -sign rsa.key -out mirror/SUMS.sig mirror/SUMS; }
    eddsa() { openssl pkeyutl -sign -rawin -inkey ed.key -in mirror/SUMS -out mirror/SUMS.sig; }
    cms() { openssl cms -sign -binary -in mirror/SUMS -signer keys/rsa.pem -inkey rsa.key -outform der -out mirror/SUMS.p7s; }
    ssh() { ssh-keygen -q -Y sign -n file -f ssh mirror/SUMS; }
    openpgp() { gpg -q -ab mirror/SUMS; }
    clearsigned() { gpg -q --clearsign -o mirror/InSUMS mirror/SUMS; rm mirror/SUMS; }
    signify() { signify-openbsd -Se -s bsd.sec -m mirror/SUMS; rm mirror/SUMS; }
    rm -rf mirror; mkdir -p mirror/sub; cd mirror; echo a > a.tar; echo b > 'sub/b c.tar'
    printf 'message,signature\nm,00\n' > table.csv
    files() { find . -type f ! -name SUMS -print0 | sort -z | xargs -0 "$@"; }
)sh";

class SignedListsTest : public QObject {
    Q_OBJECT

    Desk desk_;
    const QString verify_ = QString("sigmill verify --json --keys keys --device ") + quickEngine() + ' ';

    bool makeMirror(const QString& list, const QString& signer = "bare") {
        const Ending made = desk_.shell(listSigners + QString("(%1) > SUMS; cd ..; %2").arg(list, signer));
        if (made.status != 0)
            qWarning("%s", made.account().constData());
        return made.status == 0;
    }

    QString tally(const QString& script) {
        const Ending ending = desk_.shell(script);
        return QString::number(ending.status) + ": " + tallyOf(ending.json());
    }

private slots:
    void initTestCase() {
        SIGMILL_NEEDS(!QStandardPaths::findExecutable("gpg").isEmpty(), "GnuPG");
        SIGMILL_NEEDS(!QStandardPaths::findExecutable("signify-openbsd").isEmpty(), "signify");
        SIGMILL_RUN(made, desk_, 0, R"(set -e; mkdir -m 700 keys home; export GNUPGHOME=$PWD/home
            openssl req -x509 -newkey rsa:1024 -nodes -keyout rsa.key -subj /CN=rsa -out keys/rsa.pem
            openssl genpkey -algorithm ed25519 | tee ed.key | openssl pkey -pubout -out keys/ed.pem
            ssh-keygen -q -t ecdsa -N '' -f ssh; signify-openbsd -Gn -p bsd.pub -s bsd.sec; mv ssh.pub bsd.pub keys
            gpg -q --batch --passphrase '' --quick-gen-key Test ed25519; gpg --export > keys/test.gpg)");
    }

    void cleanupTestCase() { desk_.shell("GNUPGHOME=$PWD/home gpgconf --kill all"); }

    void aListVouchesForItsFilesOnlyUnderAValidSignature_data() {
        QTest::addColumn<QString>("signer");
        for (const char* signer : {"bare", "eddsa", "cms", "ssh", "openpgp", "clearsigned", "signify"})
            QTest::newRow(signer) << signer;
    }

    void aListVouchesForItsFilesOnlyUnderAValidSignature() {
        QFETCH(QString, signer);
        QVERIFY(makeMirror("files sha256sum", signer));
        QCOMPARE(tally(verify_ + "mirror --strict"), "0: 4 valid");
        QCOMPARE(tally("echo x > mirror/extra; " + verify_ + "mirror"), "1: 4 valid, 1 error; 1 unsigned");
        QCOMPARE(tally("rm mirror/extra; echo evil > mirror/a.tar; " + verify_ + "mirror"),
                 "1: 3 valid, 1 invalid; 1 mismatch");
        const QString mendList =
            "sed -i s/$(echo a | sha256sum | cut -c-64)/$(sha256sum < mirror/a.tar | cut -c-64)/ mirror/*SUMS*; ";
        const QString forged = tally(mendList + verify_ + "mirror");
        QVERIFY2(forged.startsWith("1: 1 invalid, 3 error;") && forged.endsWith("3 unsigned"), qPrintable(forged));
    }

    void aForgerGetsNoOtherFileThrough_data() { aListVouchesForItsFilesOnlyUnderAValidSignature_data(); }

    /// Whatever passes has only signatures, the list, and files whose content was listed.
    void aForgerGetsNoOtherFileThrough() {
        QFETCH(QString, signer);
        QVERIFY(makeMirror("files sha256sum | tee ../listed", signer));
        SIGMILL_RUN(run, desk_, 0,
                    QString(R"sh(RANDOM=7; passed=0
            for round in {0..12}; do
                rm -rf forged; cp -r mirror forged
                for step in $(seq $(((round + 7) / 8))); do
                    mapfile -t all < <(find forged -type f | sort); one=${all[RANDOM % ${#all[@]}]}
                    names=("${all[@]}" forged/new.sh "$one.sig" "$one.asc"); other=${names[RANDOM % ${#names[@]}]}
                    case $((RANDOM % 6)) in
                        0) echo evil > "$other";; 1) mv "$one" "$other";; 2) cp "$one" "$other";; 3) rm "$one";;
                        4) truncate -s -1 "$one";; 5) (echo evil; cat "$one") > mixed; mv mixed "$other";;
                    esac 2>/dev/null
                done
                VERIFY --format detached forged >/dev/null 2>&1 || continue
                ((++passed))
                find forged -type f ! -name '*SUMS*' -exec sha256sum {} + | cut -c-64 | grep -vFf <(cut -c-64 listed)
            done; echo $passed >&2)sh")
                        .replace("VERIFY", verify_));
        QVERIFY2(run.out.isEmpty() && run.err.toInt() > 0, run.account());
    }

    void eachStyleIsRead_data() {
        QTest::addColumn<QString>("list");
        QTest::newRow("binary") << "files sha512sum -b";
        QTest::newRow("BSD") << "echo '# Ours'; files sha384sum --tag";
        QTest::newRow("several hashes") << "files md5sum --tag; files sha256sum --tag; files sha1sum --tag";
        QTest::newRow("OpenSSL") << "files openssl dgst -sha256";
        QTest::newRow("Windows") << R"(printf '\xef\xbb\xbf'; files sha256sum | sed 's/$/\r/')";
        QTest::newRow("PowerShell") << R"(printf '\xff\xfe'; files sha256sum | iconv -t UTF-16LE)";
        QTest::newRow("carriage returns") << R"(files sha256sum | tr '\n' '\r')";
        QTest::newRow("blanks after names") << R"(mv a.tar 'a '; files sha256sum | sed '/a $/!s/$/ \t/')";
        QTest::newRow("an escaped name") << R"(mv a.tar $'a\\\n.tar'; files sha256sum)";
        QTest::newRow("Debian")
            << R"(printf 'Origin: Test\nMD5Sum:\n'; entries() { sed 's/^/ /; s/  ..\(.*\)/   2 \1/'; }
            files md5sum | entries; echo SHA256:; files sha256sum | entries; echo 'Label: Test')";
    }

    void eachStyleIsRead() {
        QFETCH(QString, list);
        QVERIFY(makeMirror(list));
        QCOMPARE(tally(verify_ + "mirror --strict"), "0: 4 valid");
        QCOMPARE(tally("echo >> mirror/sub/*; " + verify_ + "mirror"), "1: 3 valid, 1 invalid; 1 mismatch");
    }

    void aListAloneOrOfMd5VouchesForNothing() {
        QVERIFY(makeMirror("files md5sum"));
        QCOMPARE(tally(verify_ + "mirror"), "1: 1 valid, 3 error; 3 unsupported");
        QVERIFY(makeMirror("files sha256sum", "rm mirror/table.csv"));
        QVERIFY(!tally(verify_ + "mirror").contains("valid") && desk_.shell(verify_ + "mirror").status != 0);
    }

    void aPathThatLeavesTheFolderIsRefused() {
        QVERIFY(
            makeMirror("echo o > ../outside; files sha256sum; sha256sum ../outside sub/../../outside $desk/outside"));
        QCOMPARE(tally(verify_ + "mirror outside"), "1: 4 valid, 4 error; 3 malformed, 1 unsigned");
    }

    void theListThatIsFollowedIsTheOneThatWasSigned() {
        QVERIFY(makeMirror("files sha256sum"));
        QCOMPARE(tally("mkdir trap; cd trap; ln -s ../mirror/sub link; echo evil > a.tar; sha256sum a.tar > SUMS; "
                       "cd ..; " +
                       verify_ + "trap/link/../SUMS.sig trap/a.tar mirror/a.tar"),
                 "1: 2 valid, 1 error; 1 unsigned");
    }

    void oneShareAnswersForAFileThatIsOnlyNamedLikeASignedText() {
        for (const char* text : {"files sha256sum", "rm -r *.* sub; echo text"}) {
            QVERIFY(makeMirror(text, "clearsigned; mv mirror/InSUMS mirror/SUMS.asc; echo evil > mirror/SUMS"));
            int errors = 0;
            for (const char* share : {"1/2", "2/2"})
                errors += desk_.shell(verify_ + "mirror --shard " + share).json().value("error").toInt();
            QCOMPARE(errors, 1);
        }
    }

    void onlyGivenFilesAreRecordsAndOnlyStrictMindsAnAbsentOne() {
        QVERIFY(makeMirror("files sha256sum"));
        QCOMPARE(tally(verify_ + "--strict mirror/SUMS.sig mirror/a.tar"), "0: 2 valid");
        QCOMPARE(tally("cd mirror; " + QString(verify_).replace("keys --d", "../keys --d") + "SUMS* a.tar"),
                 "0: 2 valid");
        QCOMPARE(tally("rm mirror/a.tar; " + verify_ + "mirror"), "0: 3 valid");
        SIGMILL_RUN(strict, desk_, 2, verify_ + "--strict mirror");
        QVERIFY2(strict.err.contains("a.tar"), strict.account());
    }

    void sharesAndPacksOfALongListAddUp() {
        QVERIFY(makeMirror("for i in {1..700}; do echo $i > $i; done; files sha256sum", "eddsa; echo >> mirror/350"));
        const QString whole = "1: 703 valid, 1 invalid; 1 mismatch";
        QCOMPARE(tally(verify_ + "mirror"), whole);
        int records = 0;
        for (const char* share : {"1/3", "2/3", "3/3"})
            records += desk_.shell(verify_ + "mirror --shard " + share).json().value("records").toInt();
        QCOMPARE(records, 704);
        QCOMPARE(tally("sigmill pack --keys keys mirror --out all.sigpack >&2; " + verify_ + "all.sigpack"), whole);
    }
};

SIGMILL_SUITE(SignedListsTest);

} // namespace sigmill::test

#include "signed_lists_test.moc"
