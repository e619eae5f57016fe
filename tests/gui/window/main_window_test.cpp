#include "frame/language.h"
#include "gui/window/desk.h"
#include "gui/window/odd_device.h"
#include "verify/inputs.h"
#include "work/mapped.h"

#include <QApplication>
#include <QSettings>
#include <QTextBlock>
#include <QTextBrowser>

namespace sigmill::test {

class MainWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void remembersDevicesFilesAndLooks() {
        Desk desk;
        desk.tickOnly({"openssl"});
        desk.drop(desk.writePool(mixedPool(), 10));
        desk.run();
        desk.trigger("appearance 2");
        desk.window().move(0, 0);
        desk.window().resize(desk.window().width(), 750);
        desk.reopen();

        QVERIFY(gui::mapped(desk.window().devices().ticked(), &Device::id) == std::vector<std::string>{"openssl"});
        QVERIFY(gui::theme().window.lightness() < 50);
        QCOMPARE(desk.window().height(), 750);
        desk.find<QMenu>("fileMenu").popup({});
        desk.find<QMenu>("fileMenu").close();
        desk.find<QMenu>("recentMenu").actions().front()->trigger();
        SIGMILL_AWAIT_EQUAL(desk.column("keyFiles", 0), QStringList("keys.jwks"));
    }

    void storedSettingsStillApply_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("keys");
        QTest::newRow("release1") << "tests/stored/release1/window.conf"
                                  << "/tmp/sample/keys.jwks";
        QTest::newRow("release2") << "tests/stored/release2/window.conf"
                                  << "/tmp/sample/keys";
    }

    void storedSettingsStillApply() {
        QFETCH(QString, file);
        QFETCH(QString, keys);
        Desk desk;
        {
            const QSettings pinned(file, QSettings::IniFormat);
            desk.window().close();
            for (const QString& key : pinned.allKeys())
                QSettings("sigmill", "window").setValue(key, pinned.value(key));
        }
        desk.reopen();

        QVERIFY(!QSettings(file, QSettings::IniFormat).contains("v1/devices") ||
                desk.find<QCheckBox>("openssl").isChecked());
        QVERIFY(gui::theme().window.lightness() < 50);
        QCOMPARE(desk.find<QPushButton>("showVerify").text(), "Prüfen");
        const std::vector<gui::Source> recent{{keys.toStdString(), gui::Source::Use::Keys},
                                              {"/tmp/sample/signatures.csv"}};
        QVERIFY(gui::recentInputs() == std::vector<std::vector<gui::Source>>{recent});
    }

    void nothingStartsWithoutADevice() {
        const Desk desk;
        desk.tickOnly({});
        desk.click("demo");
        QCOMPARE(desk.banner("toast"), "Tick a device first.");
        QVERIFY(!desk.find("present").isEnabled());
        desk.tickOnly({"openssl"});
        desk.click("demo");
        QCOMPARE(desk.banner("toast"), "");
    }

    void theLanguageChangesAtOnce() {
        const Desk desk;
        desk.tickOnly({"openssl"});
        desk.drop(desk.writePool(mixedPool(), 1200));
        desk.run();
        desk.trigger("language de");
        SIGMILL_AWAIT(desk.text("status").contains("1.200 Datensätze"));
        desk.click("showValid");
        QCOMPARE(desk.column("records", 0).front(), "Gültig");
        QVERIFY(desk.banner("conclusion").contains("Schlüssel") && desk.banner("conclusion").contains("(1.200 "));
        desk.trigger("language fr");
        SIGMILL_AWAIT_EQUAL(desk.find<QPushButton>("showVerify").text(), "Vérifier");
    }

    void everyPageFitsASmallScreenInEveryLanguage() {
        const Desk desk;
        desk.tickOnly({"openssl"});
        desk.drop(desk.writePool(mixedPool(), 200));
        desk.run();
        for (const char* language : {"language de", "language fr", "language en"}) {
            desk.trigger(language);
            for (const char* page : {"showBenchmark", "showCheck", "showVerify"}) {
                desk.click(page);
                QCoreApplication::processEvents();
                const QSize needed = desk.window().minimumSizeHint();
                QVERIFY2(needed.width() <= 960 && needed.height() <= 510, QTest::toString(needed));
            }
        }
    }

    void everyControlHasANameAndTabFollowsTheLayout() {
        const Desk desk;
        for (const QWidget* widget : desk.window().centralWidget()->findChildren<QWidget*>()) {
            const auto* button = qobject_cast<const QAbstractButton*>(widget);
            if ((widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->objectName().isEmpty() &&
                !widget->objectName().startsWith("qt_"))
                QVERIFY2(!widget->accessibleName().isEmpty() || (button != nullptr && !button->text().isEmpty()),
                         qPrintable(widget->objectName()));
        }
        desk.find("openssl").setFocus();
        for (const char* next : {"demo", "choose", "pastRunsButton", "demoKeys", "showVerify"}) {
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
            QCOMPARE(QApplication::focusWidget()->objectName(), next);
        }
    }

    void adviceOnDriversStaysOutOfTheSidebarWhileTheDevicesWork() {
        const Desk desk([](const std::shared_ptr<Catalog>& catalog) {
            EngineSource engines = gui::enginesOf(catalog);
            engines.list = [catalog](const std::stop_token& stop) {
                DeviceList list = catalog->list(stop);
                std::erase_if(list.devices, std::not_fn(&Device::usable));
                list.advice = {Note("Install a driver.")};
                return list;
            };
            return engines;
        });
        for (const QLabel* line : desk.find("devices").findChildren<QLabel*>())
            QVERIFY(line->text() != "Install a driver.");
        desk.click("showCheck");
        QVERIFY(desk.banner("notice").contains("Install a driver."));
    }

    void everyFormatHasAName() {
        for (const std::string_view format : formatNames())
            QVERIFY2(!gui::formatPhrase(format).text().isEmpty(), std::string(format).c_str());
    }

    void aLongDeviceNameIsShownWhole() {
        const Desk desk(withOddDevice(Oddity::Breaks));
        const auto& box = desk.find<QCheckBox>(oddDeviceId);
        SIGMILL_AWAIT(box.text().contains('\n'));
        QCOMPARE(box.text().replace('\n', ' '), "<b>Odd</b> && Co GPU 4090 Ti");
        QVERIFY(box.sizeHint().width() <= box.width());
    }

    void helpOpensTheManualAndItsLinksWork() {
        const Desk desk;
        desk.trigger("openManual");
        auto& browser = desk.find<QTextBrowser>("manualText");
        QVERIFY(browser.toPlainText().startsWith("Work in the window"));
        browser.setSource(QUrl("command-line.md#the-report"));
        QCOMPARE(desk.find<QComboBox>("manualPage").currentText(), "Script the command line");
        QCOMPARE(browser.textCursor().block().text(), "The report");
    }

    void numbersReadWell() {
        gui::applyLanguage("en");
        const auto plain = [](QString text) { return text.replace(QChar::Nbsp, ' '); };
        QCOMPARE(plain(gui::rateLabel(84'200'000)), "84.2 M/s");
        QCOMPARE(plain(gui::rateLabel(999'700)), "1.00 M/s");
        QCOMPARE(plain(gui::rateLabel(200'000, true)), "200 k/s");
        QCOMPARE(plain(gui::durationLabel(0.00085)), "850 µs");
        QCOMPARE(plain(gui::durationLabel(185)), "3 min 5 s");
        QCOMPARE(gui::shareLabel(0.99999), "99.9%");
        QCOMPARE(gui::shareLabel(1e-7), "<0.01%");
    }
};

SIGMILL_SUITE(MainWindowTest);

} // namespace sigmill::test

#include "main_window_test.moc"
