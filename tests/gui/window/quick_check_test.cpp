// The answer without a further click: pasted text, a download alone, and the keys that the user keeps.
#include "gui/window/desk.h"
#include "verify/verify_page.h"
#include "work/key_sets.h"
#include "work/run_history.h"

#include <QApplication>
#include <QPlainTextEdit>
#include <QStandardPaths>

namespace sigmill::test {

class QuickCheckTest : public QObject {
    Q_OBJECT

    /// Writes NAME.key, and a certificate of its own for it as NAME.pem. Returns the public key.
    static QString makeSigner(const Desk& desk, const QString& name) {
        return desk.shell(QStringLiteral("openssl req -x509 -newkey ed25519 -nodes -keyout %1.key -subj /CN=%1 -out "
                                         "%1.pem; openssl pkey -in %1.key -pubout")
                              .arg(name));
    }

    static QString tokenOf(const Desk& desk, const QString& signer, qint64 secondsLeft) {
        const auto encoded = [](const QByteArray& part) {
            return part.toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals);
        };
        const QByteArray expiry = QByteArray::number(QDateTime::currentSecsSinceEpoch() + secondsLeft);
        const QByteArray text = encoded(R"({"alg":"EdDSA"})") + '.' + encoded(R"({"sub":"zoe","exp":)" + expiry + '}');
        desk.write("text", text.toStdString());
        desk.shell("openssl pkeyutl -sign -rawin -in text -out seal -inkey " + signer + ".key");
        return text + '.' + encoded(desk.read(desk.path("seal")));
    }

    /// In the folder `in`: app.bin, and the public key that signs it, as a forger would put it there too.
    static void publish(const Desk& desk, const QString& signing) {
        desk.tickOnly({quickEngine()});
        desk.shell(
            "mkdir in; ssh-keygen -qt ed25519 -N '' -f id; echo \"releases@example.org $(cat id.pub)\" >signers\n"
            "cp id.pub signers in; cd in; echo program >app.bin; echo other >other.bin\n" +
            signing);
    }

    static void open(const Desk& desk, const std::string& name) {
        desk.drop({desk.path(name)});
        desk.waitForEnd();
    }

    static void chooseInFileMenu(const Desk& desk, const QString& action) {
        desk.find<QMenu>("fileMenu").popup({});
        desk.find<QMenu>("fileMenu").close();
        desk.trigger(action);
    }

private Q_SLOTS:
    void aPastedTokenIsGreenOnlyUnderTheUsersKeyAndWithinItsPeriod() {
        const Desk desk;
        desk.tickOnly({quickEngine()});
        const QString key = makeSigner(desk, "login");
        const QString token = tokenOf(desk, "login", 9000);
        desk.paste("Authorization: Bearer " + token.left(50) + "\r\n" + token.mid(50));
        QCOMPARE(desk.answer(), "Error · Unknown key");
        QVERIFY(!desk.isGreen());
        desk.awaitDetail("Expires in 2 hours");
        desk.awaitDetail("sub: zoe");
        for (const char* needless : {"records", "rate", "valid", "showCharts", "search"})
            QVERIFY2(!desk.find(needless).isVisible(), needless);

        desk.paste(key);
        QCOMPARE(desk.answer(), "Signed with your key “Pasted key”.");
        QVERIFY(desk.isGreen());
        desk.paste(tokenOf(desk, "login", -3 * 24 * 3600 - 60));
        QCOMPARE(desk.answer(), "Invalid · Expired");
        desk.awaitDetail("Expired 3 days ago");

        desk.paste(token);
        QVERIFY(desk.isGreen());
        desk.paste(makeSigner(desk, "other"));
        QVERIFY2(desk.answer().startsWith("Invalid"), qPrintable(desk.answer()));
    }

    void theAnswerToOnePasteNeverStandsForTheNext() {
        const Desk desk;
        desk.tickOnly({quickEngine()});
        desk.paste(makeSigner(desk, "login"));
        const QString token = tokenOf(desk, "login", 9000);
        desk.paste(token);
        QVERIFY(desk.isGreen());
        desk.paste("Dear reader");
        QVERIFY(!desk.isGreen());

        const QString otherKey = makeSigner(desk, "other");
        for (const QString& next : {tokenOf(desk, "other", 9000), otherKey}) {
            // The second paste comes while the first is being verified.
            const QObject scope;
            bool pasted = false;
            connect(&desk.page(), &gui::Page::changed, &scope, [&] {
                if (desk.page().running() && !std::exchange(pasted, true))
                    desk.window().verifyPage().paste(next, gui::Source::Use::Undecided);
            });
            desk.paste(token);
            QVERIFY2(pasted && desk.answer().startsWith("Invalid"), qPrintable(desk.answer()));
        }
    }

    void aDownloadThatHoldsAKeyIsNoKey_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("signing");
        QTest::addColumn<QStringList>("others");
        const QString sign = "ssh-keygen -Y sign -f ../id -n file ";
        QTest::newRow("alone") << "install.sh" << sign + "install.sh" << QStringList();
        QTest::newRow("with its signature") << "a.txt" << sign + "a.txt" << QStringList("a.txt.sig");
        QTest::newRow("beside another") << "install" << sign + "app.bin" << QStringList("app.bin");
        QTest::newRow("in a list") << "a.txt"
                                   << "sha256sum app.bin a.txt >SHA256SUMS; " + sign + "SHA256SUMS"
                                   << QStringList("app.bin");
    }

    void aDownloadThatHoldsAKeyIsNoKey() {
        QFETCH(QString, name);
        QFETCH(QString, signing);
        QFETCH(QStringList, others);
        const Desk desk;
        publish(desk, "(echo '#!/bin/sh'; echo exit; cat ../id.pub) >" + name + "; " + signing);
        Paths dropped{desk.path("in/" + name.toStdString())};
        for (const QString& other : others)
            dropped.push_back(desk.path("in/" + other.toStdString()));
        desk.drop(dropped);
        desk.waitForEnd();
        QVERIFY(!desk.isGreen() && desk.column("keyFiles", 0).isEmpty());
        QVERIFY(desk.column("signatureFiles", 0).contains(name));
    }

    void aFurtherKeyFileDoesNotJoinTheKeysUnseen() {
        const Desk desk;
        publish(desk, "ssh-keygen -Y sign -f ../id -n file app.bin");
        desk.drop({desk.path("signers"), desk.path("in/app.bin")});
        desk.waitForEnd();
        QVERIFY(desk.isGreen());
        desk.write("notes.txt", "Dear reader\n" + makeSigner(desk, "forger").toStdString());
        open(desk, "notes.txt");
        QVERIFY(!desk.isGreen() && desk.find("keyFiles").isVisible());
        QCOMPARE(desk.column("keyFiles", 0), QStringList({"signers", "notes.txt"}));
    }

    void aCertificateThatWasLookedAtDoesNotBecomeADownloadsKeyUnseen() {
        const Desk desk;
        desk.tickOnly({quickEngine()});
        makeSigner(desk, "forger");
        desk.shell(
            "echo program >app.bin; openssl pkeyutl -sign -rawin -in app.bin -out app.bin.sig -inkey forger.key");
        open(desk, "forger.pem");
        open(desk, "app.bin");
        QVERIFY(!desk.isGreen() && desk.find("keyFiles").isVisible());
        desk.run();
        QVERIFY(desk.isGreen());
    }

    void aPastedCertificateNeverVouchesByItself() {
        const Desk desk;
        desk.tickOnly({quickEngine()});
        makeSigner(desk, "ca");
        const QString certificate = desk.read(desk.path("ca.pem"));
        for (int time = 0; time < 2; ++time) {
            desk.paste(certificate);
            QVERIFY2(desk.answer().contains("does not show who signed") && !desk.isGreen(), qPrintable(desk.answer()));
        }
        desk.click("useInputKeys");
        desk.waitForEnd();
        QVERIFY(desk.isGreen());
        // Neither what was given up nor the certificate carries over.
        desk.paste(certificate);
        QVERIFY(!desk.isGreen());
        desk.paste(tokenOf(desk, "ca", 9000));
        QVERIFY(!desk.isGreen());

        desk.paste(certificate);
        QVERIFY(desk.isGreen() && desk.window().verifyPage().inputs().request().pasted.keys);
        desk.click("back");
        desk.click("clear");
        desk.paste(certificate);
        desk.paste(certificate, true);
        QVERIFY(desk.isGreen());
    }

    void pastedTextIsNeverStoredAndGivesWayToFiles() {
        Desk desk;
        desk.tickOnly({quickEngine()});
        const QString key = makeSigner(desk, "login");
        desk.paste("Dear reader");
        QCOMPARE(desk.banner("toast"), "The clipboard holds no token, certificate or key.");
        desk.paste(key);
        QCOMPARE(desk.column("keys", 1), QStringList("Ed25519"));
        desk.paste(tokenOf(desk, "login", 9000));
        QVERIFY(desk.isGreen() && desk.banner("toast").isEmpty());
        const std::filesystem::path pasted = desk.window().verifyPage().inputs().request().signatures.front();

        desk.drop({desk.write("old.jwt", tokenOf(desk, "login", -600).toStdString())});
        QCOMPARE(desk.column("signatureFiles", 0), QStringList("old.jwt"));
        desk.run();
        QVERIFY(desk.isGreen());
        desk.reopen();
        QVERIFY(gui::listRuns().empty() && gui::recentInputs().empty() && !exists(pasted.parent_path()));
    }

    void aDownloadFindsItsSignatureAndNeverAKey_data() {
        QTest::addColumn<QString>("signing");
        QTest::addColumn<QString>("found");
        QTest::newRow("its own") << "for f in *.bin; do ssh-keygen -Y sign -f ../id -n file $f; done"
                                 << "app.bin.sig";
        QTest::newRow("a list's") << "sha256sum *.bin >SHA256SUMS; sha256sum other.bin >other.sums\n"
                                     "for f in SHA256SUMS other.sums; do ssh-keygen -Y sign -f ../id -n file $f; done"
                                  << "SHA256SUMS.sig";
    }

    void aDownloadFindsItsSignatureAndNeverAKey() {
        QFETCH(QString, signing);
        QFETCH(QString, found);
        const Desk desk;
        publish(desk, signing);
        open(desk, "in/app.bin");
        QCOMPARE(desk.text("title"), "app.bin, " + found);
        QVERIFY(!desk.isGreen() && desk.column("keyFiles", 0).isEmpty());
        open(desk, "signers");
        QCOMPARE(desk.answer(), "Signed with your key “releases@example.org”.");
        QVERIFY(desk.isGreen());

        desk.write("in/app.bin", "changed\n");
        desk.run();
        QVERIFY2(!desk.isGreen() && desk.answer().contains("invalid", Qt::CaseInsensitive), qPrintable(desk.answer()));
        desk.click("back");
        desk.selectRow("signatureFiles", 1, 3);
        SIGMILL_AWAIT_EQUAL(desk.column("signatureFiles", 0), QStringList("app.bin"));
    }

    void aListWithoutASignatureVouchesForNothing() {
        const Desk desk;
        publish(desk, "sha256sum *.bin >SHA256SUMS");
        desk.drop({desk.path("in/app.bin"), desk.path("signers")});
        QCOMPARE(desk.column("signatureFiles", 0), QStringList("app.bin"));
        desk.run();
        QVERIFY(!desk.isGreen());
    }

    void aKeySetOutlivesItsFilesAndCountsOnlyWhenItIsChosen() {
        Desk desk;
        publish(desk, "ssh-keygen -Y sign -f ../id -n file app.bin");
        open(desk, "signers");
        chooseInFileMenu(desk, "keepKeys");
        QVERIFY(desk.find<QPlainTextEdit>("keptKeys").toPlainText().endsWith(desk.column("keys", 2).front()));
        QTest::keyClicks(&desk.find("keySetName"), "Vendors");
        desk.click("keepKeySet");
        SIGMILL_AWAIT_EQUAL(desk.banner("toast"), "The keys are kept as “Vendors”.");
        desk.shell("rm signers; sigmill verify in/app.bin.sig --keys " +
                   QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
                   "/sigmill/key-sets/v1/Vendors");

        desk.reopen();
        open(desk, "in/app.bin");
        QVERIFY(!desk.isGreen());
        QTest::mouseClick(desk.find("conclusion").findChild<QWidget*>("supplyKeys"), Qt::LeftButton);
        desk.trigger("keySet Vendors");
        desk.find("keySet").close();
        desk.waitForEnd();
        QVERIFY2(desk.isGreen() && desk.answer().contains("releases@example.org"), qPrintable(desk.answer()));
        QCOMPARE(desk.column("keyFiles", 1), QStringList("Key set"));

        chooseInFileMenu(desk, "deleteKeySet Vendors");
        desk.click("confirm");
        SIGMILL_AWAIT(desk.column("keyFiles", 0).isEmpty() && gui::listKeySets().empty());
    }

    void aKeySetTakesNoSecretAndNoPathAsItsName() {
        const Desk desk;
        makeSigner(desk, "ca");
        QVERIFY_THROWS_EXCEPTION(Error, gui::addToKeySet("Mine", {desk.path("ca.pem"), desk.path("ca.key")}));
        QVERIFY_THROWS_EXCEPTION(Error, gui::addToKeySet("../Mine", {desk.path("ca.pem")}));
        QVERIFY(gui::listKeySets().empty());
    }
};

SIGMILL_SUITE(QuickCheckTest);

} // namespace sigmill::test

#include "quick_check_test.moc"
