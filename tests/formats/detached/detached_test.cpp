#include "input/tool_folder.h"
#include "support/suite.h"

namespace sigmill::test {

class DetachedTest : public QObject {
    Q_OBJECT

    ToolFolder folder_;

private slots:
    void initTestCase() {
        folder_.run("openssl genrsa -out k.pem 1024; openssl ecparam -name prime256v1 -genkey -out ec.pem;"
                    "seq 50000 | gzip >data.gz");
    }

    void eachSignatureFileGetsItsVerdict_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("reason");
        const QString sign = "openssl dgst -sign k.pem data.gz";
        QTest::newRow("binary") << sign << "valid";
        QTest::newRow("hex") << sign + " | hex; echo"
                             << "valid";
        QTest::newRow("as dgst -hex prints it") << "openssl dgst -sign k.pem -hex data.gz"
                                                << "valid";
        QTest::newRow("after a blank line") << "echo; openssl dgst -sign k.pem -hex data.gz"
                                            << "valid";
        QTest::newRow("after another file's line")
            << "for f in k.pem data.gz; do openssl dgst -sign k.pem -hex $f; done"
            << "signature-length";
        QTest::newRow("after another on its line")
            << "for f in k.pem data.gz; do openssl dgst -sign k.pem -hex $f; done | xargs"
            << "signature-length";
        QTest::newRow("base64") << sign + " | base64"
                                << "valid";
        QTest::newRow("UTF-16") << sign + " | base64 | iconv -t utf-16"
                                << "valid";
        QTest::newRow("compressed") << sign + " | zstd"
                                    << "valid";
        QTest::newRow("one byte of the message changed") << "(head -c -1 data.gz; printf x) | openssl dgst -sign k.pem"
                                                         << "mismatch";
        QTest::newRow("one byte of the signature changed") << sign + " | hex | sed 's/0$/1/; t; s/.$/0/' | bytes"
                                                           << "mismatch";
        QTest::newRow("short") << sign + " | head -c -1"
                               << "signature-length";
        QTest::newRow("empty") << ":"
                               << "malformed";
        QTest::newRow("ECDSA") << "openssl dgst -sign ec.pem data.gz"
                               << "unknown-key";
        QTest::newRow("SSH") << "ssh-keygen -q -t ed25519 -N '' -f ssh; ssh-keygen -q -Y sign -n file -f ssh <data.gz"
                             << "unknown-key";
        QTest::newRow("CMS")
            << "openssl req -x509 -key k.pem -subj /CN=data.gz -out c.pem; openssl cms -sign -binary -in data.gz "
               "-signer c.pem -inkey k.pem -outform der"
            << "valid";
        QTest::newRow("OpenPGP") << R"(printf '\x89\1\x33\4'; head -c 306 /dev/zero)"
                                 << "unsupported";
        QTest::newRow("too large") << "seq 100000"
                                   << "too-large";
    }
    void eachSignatureFileGetsItsVerdict() {
        QFETCH(QString, script);
        QFETCH(QString, reason);
        folder_.write("data.gz.sig", folder_.run(script));
        const streams::Outcome outcome = folder_.verify("data.gz.sig", "k.pem");
        QCOMPARE(outcome.reasons(), reason);
        QCOMPARE(outcome.ids(), "data.gz");
    }

    void theOptionsNameTheAlgorithm() {
        folder_.run("openssl dgst -sha384 -sigopt rsa_padding_mode:pss -sign k.pem -out data.gz.sig data.gz");
        QCOMPARE(folder_.verify("data.gz.sig", "k.pem").reasons(), "mismatch");
        QCOMPARE(folder_.verify("data.gz.sig", "k.pem", {.algorithm = {Scheme::Pss, Hash::Sha384}}).reasons(), "valid");
    }

    void aFolderNamesItsFilesWithoutASignature() {
        folder_.run("mkdir release; cd release; echo a >a; echo b >unsigned; openssl dgst -sign ../k.pem -out a.sig a;"
                    "cp a.sig lost.sig");
        const streams::Outcome outcome = folder_.verify("release", "k.pem");
        QCOMPARE(outcome.reasons(), "valid malformed unsigned");
        QVERIFY(outcome.detail(2).contains("unsigned has no signature"));
    }

    void otherExtensionsAreSignaturesButChecksumsAreNot() {
        folder_.run(R"(mkdir mixed; cd mixed; for f in a b c d e f; do echo $f >$f; done
            sign() { openssl dgst -sign ../k.pem $1; }
            sign a >a.sha256; sign a >b.signature; sign c | base64 >c.sig.b64; sign a | hex >d.sha256
            sha256sum e >e.sha256; sha256sum --tag f | iconv -t utf-16 >f.sha256)");
        const streams::Outcome outcome = folder_.verify("mixed", "k.pem");
        QCOMPARE(outcome.ids().trimmed(), "a b c d");
        QCOMPARE(outcome.reasons(), "valid mismatch valid mismatch unsigned unsigned unsigned unsigned");
    }

    void theKeyDecidesTheFamily() {
        folder_.run(
            R"(mkdir curves; openssl genpkey -algorithm ed25519 -out ed.pem; echo a | tee curves/{a,b,c} >a; echo d >curves/d
            openssl dgst -sign k.pem -out curves/a.sig a; openssl dgst -sign ec.pem -hex -out curves/b.sig a
            openssl pkeyutl -sign -rawin -inkey ed.pem -in a | tee curves/c.sig >curves/d.sig)");
        QCOMPARE(folder_.verify("curves", "ec.pem ed.pem k.pem").reasons(), "valid valid valid mismatch");
    }

    void noChunkHoldsManyLargeEddsaMessages() {
        folder_.run(R"sh(mkdir large; cd large; openssl genpkey -algorithm ed25519 -out ../large.pem; truncate -s 9M 1
            openssl pkeyutl -sign -rawin -inkey ../large.pem -in 1 -out 1.sig; row=$(hex < 1.sig)
            (echo Message File,signature; for n in {1..5}; do echo 1,$row; done) > rows.csv
            for n in {1..5}; do echo "{\"message_file\":\"1\",\"signature\":\"$row\"}"; done > rows.jsonl
            (echo [; paste -sd, rows.jsonl; echo ]) > rows.json
            mkdir pairs; for n in {1..200}; do [ $n -le 5 ] && ln 1 pairs/0$n || echo > pairs/$n; done
            for file in pairs/*; do cp 1.sig $file.sig; done)sh");
        for (const char* name : {"rows.csv", "rows.jsonl", "rows.json", "pairs"}) {
            const auto input = openInput({folder_.path() / "large" / name}, {.keys = folder_.load("large.pem")});
            std::size_t attempts = 0;
            for (Chunk chunk; input->read(chunk, 1000, {}); attempts += chunk.batch.size())
                QVERIFY2(chunk.batch.byteCount() < (19 << 20), name);
            QCOMPARE(attempts, name == std::string("pairs") ? 200U : 5U);
            QVERIFY(input->report().failures.empty());
        }
    }

    void aSignatureThatStartsAsOtherFilesDoIsTakenAsItIs() {
        for (const std::string start : {"\x1f\x8b\x08", "\xff\xfe", "\xef\xbb\xbf", "\x30\x7e\x02"}) {
            folder_.write("data.gz.sig", start + std::string(128 - start.size(), '\xd8'));
            const QString reason = folder_.verify("data.gz.sig", "k.pem").reasons();
            QVERIFY2(reason == "mismatch" || reason == "signature-range", qPrintable(reason));
        }
    }
};

SIGMILL_SUITE(DetachedTest);

} // namespace sigmill::test

#include "detached_test.moc"
