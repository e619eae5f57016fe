// Files that `ssh-keygen -Y sign` made, with `ssh-keygen -Y verify` as the oracle.
#include "input/tool_folder.h"
#include "support/suite.h"

namespace sigmill::test {

class SshsigTest : public QObject {
    Q_OBJECT

    ToolFolder folder_;

private slots:
    void initTestCase() {
        folder_.run(R"(for key in 'rsa 1024' 'ecdsa 256' 'ecdsa 384' 'ecdsa 521' 'ed25519 256'; do set -- $key
            ssh-keygen -q -t $1 -b $2 -N '' -C laptop -f $1$2; done; ssh-keygen -q -t ed25519 -N '' -f other)");
    }

    void theVerdictIsThatOfSshKeygen_data() {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("change");
        QTest::addColumn<QString>("reason");
        const auto add = [](const QString& options, const QString& change, const char* reason,
                            const QString& key = "ed25519256") {
            QTest::newRow(qPrintable(key + ' ' + options + ' ' + change)) << key << options << change << reason;
        };
        for (const char* key : {"rsa1024", "ecdsa256", "ecdsa384", "ecdsa521", "ed25519256"}) {
            add("", "", "valid", key);
            add("", "echo >> data", "mismatch", key);
        }
        add("", "ssh-keygen -q -Y sign -n file -O hashalg=sha256 -f $key < data > data.sig", "valid");
        add("", "ssh-keygen -q -Y sign -n file -f other < data > data.sig", "unknown-key");
        add("", "sed -i 4d data.sig", "malformed");
        add(R"(namespaces="git,f*")", "", "valid");
        add(R"(namespaces="git")", "", "key-restriction");
        add(R"(namespaces="*,!file")", "", "key-restriction");
        add(R"(namespace="file")", "", "key-restriction");
        add("cert-authority", "", "key-restriction");
        add(R"(valid-before="20200101")", "", "expired");
        add(R"(valid-after="20990101Z")", "", "not-yet-valid");
        add(R"(valid-after="202001011200",valid-before="20990101")", "", "valid");
        add(R"(valid-before="20200101")", "echo me $(cat $key.pub) >> allowed", "valid");
    }

    void theVerdictIsThatOfSshKeygen() {
        QFETCH(QString, key);
        QFETCH(QString, options);
        QFETCH(QString, change);
        QFETCH(QString, reason);
        const std::string oracle = folder_.run(QString(R"(key=%1; echo me '%2' $(cat $key.pub) > allowed; seq 9 > data
            ssh-keygen -q -Y sign -n file -f $key < data > data.sig; %3
            ssh-keygen -Y verify -f allowed -I me -n file -s data.sig < data || :)")
                                                   .arg(key, options, change));
        QCOMPARE(folder_.verify("data data.sig", "allowed").reasons(), reason);
        QCOMPARE(oracle.starts_with("Good"), reason == "valid");
    }

    void pastedFilesReadAsCleanOnes() {
        folder_.run(R"sh(seq 9 > data; ssh-keygen -q -Y sign -n file -f other < data | tr '\n' '\r' > data.sig
            for space in file git; do echo "me namespaces=\"$space\" $(cat other.pub)" > plain
                sed 's/ /\xc2\xa0/g' plain > all-$space; sed 's/ /\xc2\xa0/' plain > first-$space; done)sh");
        for (const QString kind : {"all", "first"}) {
            QCOMPARE(folder_.verify("data.sig", kind + "-file").reasons(), "valid");
            QCOMPARE(folder_.verify("data.sig", kind + "-git").reasons(), "key-restriction");
        }
    }

    void aRevokedLineBarsTheKeyWhereverItIsListed() {
        folder_.run(R"(seq 9 > data; ssh-keygen -q -Y sign -n file -f ecdsa256 < data > data.sig
            cp ecdsa256 pem; ssh-keygen -q -p -N '' -m PEM -f pem; cp data bare; openssl dgst -sign pem -out bare.sig bare
            echo host $(cat ecdsa256.pub) > listed; echo '@revoked *' $(cat ecdsa256.pub) > revoked
            echo '@revoked *' $(cat other.pub) > unrelated; cat listed revoked > known_hosts; cat pem revoked > joined)");
        for (const char* signature : {"data.sig", "bare.sig"}) {
            QCOMPARE(folder_.verify(signature, "listed unrelated").reasons(), "valid");
            for (const char* keys : {"known_hosts", "revoked listed", "pem revoked", "joined", "revoked"})
                QCOMPARE(folder_.verify(signature, keys).reasons(), "key-restriction");
        }
    }

    void aVerdictNamesTheSignerWithTheFingerprint() {
        const std::string fingerprint = folder_.run(R"(seq 9 > data; echo me@example.org $(cat ecdsa256.pub) > allowed
            ssh-keygen -q -Y sign -n file -f ecdsa256 < data > data.sig; printf $(ssh-keygen -lf ecdsa256 | cut -d' ' -f2))");
        QCOMPARE(folder_.verify("data.sig", "allowed").records.at(0).key, "me@example.org (" + fingerprint + ')');
        QCOMPARE(folder_.verify("data.sig", "ecdsa256.pub").records.at(0).key, "laptop (" + fingerprint + ')');
        QVERIFY(folder_.verify("data.sig").records.at(0).selfKeyed);
    }
};

SIGMILL_SUITE(SshsigTest);

} // namespace sigmill::test

#include "sshsig_test.moc"
