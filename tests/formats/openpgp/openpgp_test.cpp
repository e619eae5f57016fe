// Files that gpg made, changed and unchanged, with gpgv as the oracle.
#include "input/tool_folder.h"
#include "support/suite.h"
#include "syntax/openpgp/packets.h"

#include <QStandardPaths>

namespace sigmill::test {

/// `key NAME ALGORITHM USAGE` makes a key in 2020 and exports it as NAME.gpg. `good` prints gpgv's verdict, in which
/// expiry and revocation show only as a status.
constexpr const char* gpgFunctions = R"sh(
    export GNUPGHOME=$PWD/home
    g() { gpg -q --batch --yes --passphrase '' --pinentry-mode loopback "$@"; }
    old() { g --faked-system-time 20200101T000000! "$@"; }
    fpr() { g --with-colons -k "$1@" | awk -F: '$1 == "fpr" { print $10 }' | sed -n "${2:-1}p"; }
    save() { g --export "$1@" > $1.gpg; }
    key() { old --quick-gen-key "Test $1 <$1@example.org>" $2 $3 ${4:-never}; save $1; }
    edit() { printf "$2\nsave\n" | g --command-fd 0 --no-batch --no-tty --edit-key "$1@"; }
    good() {
        if gpgv --status-fd 1 --keyring "./$1" "${@:2}" > status && grep -q GOODSIG status &&
            ! grep -qE 'EXPSIG|EXPKEYSIG|REVKEYSIG' status; then printf good; else printf bad; fi
    }
)sh";

class OpenPgpTest : public QObject {
    Q_OBJECT

    ToolFolder folder_;

    std::string gpg(const QString& script) const { return folder_.run(gpgFunctions + script); }

    /// A binary key's packets.
    std::vector<std::string> packetsOf(const QString& file) const {
        const std::string content = folder_.run("cat " + file);
        std::vector<std::string> packets;
        for (ByteView rest = asBytes(content); !rest.empty();) {
            const std::size_t before = rest.size();
            openpgp::takePacket(rest);
            packets.push_back(content.substr(content.size() - before, before - rest.size()));
        }
        return packets;
    }

private slots:
    void initTestCase() {
        SIGMILL_NEEDS(!QStandardPaths::findExecutable("gpg").isEmpty(), "GnuPG");
        gpg(R"sh(mkdir -m 700 home; printf 'one \n- two\n-----three\nFrom four\n' > text
            key rsa rsa1024 sign; key ed ed25519 sign; key p256 nistp256 sign; key p384 nistp384 sign
            key p521 nistp521 sign; key dsa dsa1024 sign; key brief ed25519 sign 1y; key gone ed25519 sign
            for name in sub lost short; do
                key $name ed25519 cert; old --quick-add-key $(fpr $name) ed25519 sign $([ $name = short ] && echo 1y)
                save $name
            done
            for name in brief gone sub lost short; do old -u $name@ -b -o $name.signature text; done
            cp gone.gpg gone-before.gpg; sed 's/^:-----/-----/' home/openpgp-revocs.d/$(fpr gone).rev > gone.rev
            g --import gone.rev; save gone
            edit lost 'key 1\nrevkey\ny\n0\n\ny'; save lost
            cat rsa.gpg ed.gpg p*.gpg > ring.gpg)sh");
    }

    void cleanupTestCase() { gpg("gpgconf --kill all || :"); }

    void theVerdictIsThatOfGpgv_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("reasons");
        QTest::addColumn<QString>("keys");
        const auto add = [](const QString& title, const QString& script, const char* reasons,
                            const char* keys = "ring.gpg") {
            QTest::newRow(qPrintable(title)) << script << reasons << keys;
        };
        for (const QString key : {"rsa", "ed", "p256", "p384", "p521"}) {
            add(key, "g -u " + key + "@ -b -o in/data.sig in/data", "valid");
            add(key + ", changed", "g -u " + key + "@ -b -o in/data.sig in/data; echo >> in/data", "mismatch");
        }
        add("armoured", "g -u ed@ -ab in/data", "valid");
        add("armoured with CRLF", "g -u ed@ -ab in/data; sed -i 's/$/\\r/' in/data.asc", "valid");
        add("a wrong CRC", "g -u ed@ -ab in/data; sed -i 's/^=.*/=AAAA/' in/data.asc", "malformed");
        add("cut", "g -u ed@ -ab in/data; sed -i 4,9d in/data.asc", "malformed");
        add("text mode", "g -u ed@ -abt in/data; sed -i 's/$/\\r/' in/data", "valid");
        add("binary mode", "g -u ed@ -ab in/data; sed -i 's/$/\\r/' in/data", "mismatch");
        add("SHA-1", "g -u rsa@ --digest-algo SHA1 -b in/data", "valid");
        add("MD5", "g -u rsa@ --digest-algo MD5 -b in/data", "unsupported");
        add("two signers", "g -u ed@ -u rsa@ -ab in/data", "valid valid");
        add("a stranger too", "g -u ed@ -u rsa@ -ab in/data", "valid unknown-key", "ed.gpg");
        add("a critical notation", "g -u ed@ -N '!a@example.org=b' -b in/data", "unsupported");
        add("a notation", "g -u ed@ -N 'a@example.org=b' -b in/data", "valid");
        add("an expired signature", "old -u ed@ --default-sig-expire 1d -b in/data", "expired");
        add("older than its key",
            "g --faked-system-time 20190101T000000 --ignore-time-conflict --ignore-valid-from "
            "-u ed@ -b in/data",
            "key-restriction");

        const QString clear = "g -u rsa@ --clearsign -o in/whole text; rm in/data; ";
        add("clearsigned", clear, "valid");
        add("clearsigned, with blanks and CRLF", clear + "sed -i 's/$/ \\r/' in/whole", "valid");
        add("clearsigned, changed", clear + "sed -i s/two/ten/ in/whole", "mismatch");
        add("clearsigned, a line added", clear + "sed -i '/^one/G' in/whole", "mismatch");
        add("clearsigned, a false header", clear + "sed -i '1a Note: pay me' in/whole", "unsupported");
        add("clearsigned, another hash", clear + "sed -i 's/^Hash: .*/Hash: SHA224/' in/whole", "malformed");
        add("clearsigned, twice", clear + "cat in/whole in/whole > twice; mv twice in/whole", "valid unsigned");
        for (const QString options : {"-z 0", "-a", "-t", "--compress-algo zlib", "-u rsa@ -u p256@"})
            add("inline " + options, "seq 50000 | g -u ed@ " + options + " -s > in/whole; rm in/data",
                options.contains('@') ? "valid valid valid" : "valid");
        const QString whole = "g -u ed@ -z 0 -s < text > in/whole; rm in/data; ";
        add("inline, changed", whole + "sed -i s/two/ten/ in/whole", "mismatch");
        add("inline, with more data", whole + "g -z 0 --store < text >> in/whole", "malformed");
        add("inline, not signed", "g -a --store < text > in/whole; rm in/data", "unsigned");

        const auto made = [](const QString& name) { return "cp " + name + ".signature in/data.sig"; };
        add("a subkey", made("sub"), "valid", "sub.gpg");
        add("an expired key", made("brief"), "expired", "brief.gpg");
        add("an expired subkey", made("short"), "expired", "short.gpg");
        add("a revoked key", made("gone"), "revoked", "gone.gpg");
        add("a revoked subkey", made("lost"), "revoked", "lost.gpg");
        add("a keybox", made("sub"), "valid", "home/pubring.kbx");
    }

    void theVerdictIsThatOfGpgv() {
        QFETCH(QString, script);
        QFETCH(QString, reasons);
        QFETCH(QString, keys);
        const std::string oracle = gpg("rm -rf in; mkdir in; cp text in/data; " + script + "\ngood " + keys +
                                       " $(ls in/data.* in/whole 2>/dev/null) $(ls in/data 2>/dev/null)");
        QCOMPARE(folder_.verify("in", keys).reasons(), reasons);
        QCOMPARE(oracle == "good", reasons.remove("valid").trimmed().isEmpty());
    }

    void textOutsideAClearsignedBlockNeverPasses() {
        gpg("g -u ed@ --clearsign -o clear text; (echo; cat clear; echo) > blank; (echo Pay; cat clear) > before;"
            "(cat clear; echo Pay) > after");
        QCOMPARE(folder_.verify("blank", "ed.gpg").reasons(), "valid");
        QCOMPARE(folder_.verify("before", "ed.gpg").reasons(), "valid unsigned");
        QCOMPARE(folder_.verify("after", "ed.gpg").reasons(), "valid unsigned");
    }

    void nothingMayFollowCompressedData() {
        for (const QString algorithm : {"zip", "zlib"}) {
            gpg("g -u ed@ --compress-algo " + algorithm +
                " -s < text > one; (cat one; echo) > longer; (cat one; g --store < text) > two");
            QCOMPARE(folder_.verify("one longer two", "ed.gpg").reasons(), "valid malformed malformed");
        }
    }

    void aWholeMessageCoversOnlyTheSameFileBesideIt() {
        gpg("mkdir pair; echo app > pair/app; g -u ed@ --clearsign pair/app");
        QCOMPARE(folder_.verify("pair", "ed.gpg").reasons(), "valid");
        gpg("echo bad > pair/app");
        QCOMPARE(folder_.verify("pair", "ed.gpg").reasons(), "valid unsigned");
    }

    void aScriptDoesNotPassByBeingAMessage() {
        gpg("mkdir dist; cp text dist/app; g -u ed@ -ab dist/app; g -u ed@ --comment '$(id)' --clearsign -o dist/b.sh text");
        QCOMPARE(folder_.verify("dist", "ed.gpg").reasons(), "valid unsigned");
        gpg("mv dist/b.sh dist/b.asc");
        QCOMPARE(folder_.verify("dist", "ed.gpg").reasons(), "valid valid");
    }

    void aVerdictNamesTheSignerWithTheFingerprint() {
        const std::string fingerprint = gpg("cp text note; cp sub.signature note.sig; g -a --export > all.asc; "
                                            "(echo 'Our keys'; cat all.asc) > KEYS; printf $(fpr sub)");
        const streams::Outcome outcome = folder_.verify("note.sig", "KEYS");
        QCOMPARE(outcome.reasons(), "valid");
        QCOMPARE(outcome.records[0].key, "Test sub <sub@example.org> (" + fingerprint + ')');
        QVERIFY(folder_.verify("note.sig", "ed.gpg").detail(0).contains(gpg("printf $(fpr sub 2)").c_str()));
    }

    void aRevocationCountsFromAnyKeyFile() {
        gpg("cp text note; cp gone.signature note.sig");
        QCOMPARE(folder_.verify("note.sig", "gone-before.gpg").reasons(), "valid");
        gpg("g --dearmor < gone.rev > binary.rev");
        for (const char* keys : {"gone-before.gpg gone.gpg", "gone.gpg gone-before.gpg", "gone.rev gone-before.gpg",
                                 "binary.rev gone-before.gpg"})
            QCOMPARE(folder_.verify("note.sig", keys, {.signaturesOnly = true}).reasons(), "revoked");
    }

    void aFolderOfKeysHidesNoRevocation() {
        for (const QString hidden :
             {"head -n -3 gone.rev", "g --dearmor < gone.rev | head -c 50", "head -c -9 gone.gpg",
              "gzip < gone.rev | head -c 99", "ssh-keygen -qk -f list < /dev/null; cat list",
              "openssl genpkey -algorithm ed25519; cat gone.rev"}) {
            // GnuPG keeps a revocation at hand, with a colon that disarms it.
            gpg("rm -rf keys; mkdir keys; cp gone-before.gpg home/openpgp-revocs.d/$(fpr gone).rev keys");
            QCOMPARE(folder_.load("keys")->size(), 1U);
            gpg("(" + hidden + ") > keys/other || test $? = 141");
            QVERIFY_THROWS_EXCEPTION(Error, folder_.load("keys"));
        }
    }

    void onlyADesignatedRevokerRevokes() {
        gpg(R"sh(key ward ed25519 sign; key guard ed25519 sign; cp text note; g -u ward@ -b note; cp ward.gpg free.gpg
            edit ward "addrevoker\n$(fpr guard)\ny"; save ward
            printf 'y\n0\n\ny\n' | g --command-fd 0 --no-batch --no-tty --desig-revoke ward@ > ward.rev
            cat ward.gpg guard.gpg > before.gpg; g --dearmor < ward.rev > ward.gpg; cat ward.gpg guard.gpg > after.gpg)sh");
        // The key, the revocation, the naming of the revoker, the user id and its signature.
        const std::vector<std::string> ward = packetsOf("ward.gpg");
        QCOMPARE(ward.size(), 5U);
        const std::string guard = folder_.run("cat guard.gpg");
        const auto spoilt = [](std::string packet) { return packet.back() ^= 1, packet; };
        folder_.write("unnamed.gpg", ward[0] + ward[1] + ward[3] + ward[4] + guard);
        folder_.write("forged.gpg", ward[0] + spoilt(ward[1]) + ward[2] + ward[3] + ward[4] + guard);
        folder_.write("misnamed.gpg", ward[0] + ward[1] + spoilt(ward[2]) + ward[3] + ward[4] + guard);
        for (const QString ring : {"before", "after", "ward", "unnamed", "forged", "misnamed"}) {
            QCOMPARE(ring + ' ' + folder_.verify("note.sig", ring + ".gpg").reasons(),
                     ring + (ring == "after" ? " revoked" : " valid"));
            QCOMPARE(gpg("good " + ring + ".gpg note.sig note"), ring == "after" ? "bad" : "good");
        }
        QCOMPARE(folder_.verify("note.sig", "free.gpg guard.gpg ward.rev").reasons(), "revoked");
    }

    void pastedArmourReadsAsClean() {
        for (const QString change : {R"(tr '\n' '\r')", R"(sed '/^-----/s/ /\xc2\xa0/g; s/^=.*/\xc2\xa0&/')"}) {
            gpg(QString("rm -rf in; mkdir in; cp text in/a; g -u ed@ -ab < text | %1 > in/a.asc; "
                        "g -u ed@ --clearsign < text | %1 > in/b.asc; g -a --export ed@ | %1 > pasted")
                    .arg(change));
            QCOMPARE(folder_.verify("in", "pasted").reasons(), "valid valid");
        }
        // Passing over such a block could lose a revocation.
        gpg("(g -a --export ed@; sed 's/^-----BEGIN.*/& see above/' gone.rev) > joined");
        QVERIFY_THROWS_EXCEPTION(Error, folder_.load("joined"));
    }

    void anExpiredKeyCountsWithinItsPeriod() {
        gpg("cp text note; cp brief.signature note.sig");
        QCOMPARE(folder_.verify("note.sig", "brief.gpg", {.at = 1'590'000'000}).reasons(), "valid");
        QCOMPARE(folder_.verify("note.sig", "brief.gpg", {.at = 1'500'000'000}).reasons(), "not-yet-valid");
        QCOMPARE(folder_.verify("note.sig", "brief.gpg", {.signaturesOnly = true}).reasons(), "valid");
        gpg("g --quick-set-expire $(fpr brief) never; g --export brief@ > renewed.gpg");
        QCOMPARE(folder_.verify("note.sig", "brief.gpg renewed.gpg").reasons(), "valid");
    }

    void aSubkeyNeedsBothSignatures() {
        gpg("cp text note; cp sub.signature note.sig");
        // The key, its user id, their signature, the subkey and its binding.
        const std::vector<std::string> sub = packetsOf("sub.gpg");
        QCOMPARE(sub.size(), 5U);
        const std::string primary = sub[0] + sub[1] + sub[2];
        // The back signature is in the binding's unsigned part or its signed one. Either way this spoils it.
        std::string noBackSignature = sub[4];
        noBackSignature.at(noBackSignature.find(std::string("\x20\x04\x19", 3)) + 110) ^= 1;
        const std::string other = folder_.run("cat ed.gpg");
        const std::array rings{primary + sub[3] + other, primary + sub[3] + noBackSignature + other,
                               other + sub[3] + sub[4], sub[0] + sub[1] + sub[3] + sub[4] + other};
        for (const std::string& ring : rings) {
            folder_.write("unbound.gpg", ring);
            QCOMPARE(folder_.verify("note.sig", "unbound.gpg").reasons(), "bad-key");
            QCOMPARE(gpg("good unbound.gpg note.sig note"), "bad");
        }
    }

    void noChangedByteOfTheSignedPartPasses() {
        const std::string signature = gpg("cp text note; g -u ed@ -b < note");
        const std::size_t unsignedPart = 8 + static_cast<std::size_t>(signature[7]);
        // After the unsigned subpackets, the hash's start and the first number's length.
        const std::size_t numbers = unsignedPart + 2 + static_cast<std::size_t>(signature[unsignedPart + 1]) + 4;
        for (std::size_t at = 0; at < signature.size(); at = at + 1 == unsignedPart ? numbers : at + 1) {
            std::string changed = signature;
            changed[at] ^= 0x10;
            folder_.write("note.sig", changed);
            QVERIFY2(folder_.verify("note.sig", "ed.gpg").reasons() != "valid", QByteArray::number(qsizetype(at)));
        }
    }

    void whatAKeySignedIsNoFileWithABareSignature() {
        const std::string signature = gpg("g -u rsa@ --digest-algo SHA256 -b < text");
        const std::string hashed = signature.substr(2, 6 + static_cast<std::size_t>(signature[7]));
        folder_.write("longer", folder_.run("cat text") + hashed + std::string("\4\xff\0\0\0", 5) +
                                    static_cast<char>(hashed.size()));
        folder_.write("longer.sig", signature.substr(signature.size() - 128));
        QCOMPARE(folder_.verify("longer.sig", "rsa.gpg").reasons(), "key-restriction");
    }

    void otherAlgorithmsAreSkippedAndBombsRefused() {
        gpg("cp text note; g -u dsa@ -b note; head -c 65M /dev/zero | g -z 1 --store -a > bomb");
        QCOMPARE(folder_.verify("note.sig", "dsa.gpg ed.gpg").reasons(), "not-rsa");
        QCOMPARE(folder_.verify("bomb", "ed.gpg").reasons(), "too-large");
    }

    void thisSystemsReleaseFilesAgreeWithGpgv() {
        const QString copied = QString::fromStdString(folder_.run(
            "cp /usr/share/keyrings/debian-archive-keyring.gpg /var/lib/apt/lists/*debian*InRelease . || :; ls"));
        const QStringList files = copied.split('\n').filter("InRelease");
        if (files.empty() || !copied.contains("debian-archive-keyring"))
            QSKIP("This system has no Debian package lists");
        for (const QString& file : files)
            for (const char* change : {"", "s/^Origin: /&x/"}) {
                const bool isGood =
                    gpg(QString("sed -i '%1' %2; good debian-archive-keyring.gpg %2").arg(change, file)) == "good";
                const QString reasons = folder_.verify(file, "debian-archive-keyring.gpg").reasons();
                QVERIFY2(isGood == QString(reasons).remove("valid").trimmed().isEmpty(), qPrintable(reasons));
            }
    }
};

SIGMILL_SUITE(OpenPgpTest);

} // namespace sigmill::test

#include "openpgp_test.moc"
