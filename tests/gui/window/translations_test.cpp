#include "gui/window/desk.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

namespace sigmill::test {

class TranslationsTest : public QObject {
    Q_OBJECT

    static QStringList placeholders(const QString& text) {
        QStringList found;
        for (const QRegularExpressionMatch& match : QRegularExpression("%[1-9n]").globalMatch(text))
            found << match.captured();
        found.sort();
        found.removeDuplicates();
        return found;
    }

    static QString fileOf(const QString& folder, const QString& language) {
        return folder + "/sigmill_" + language + ".ts";
    }

    QTemporaryDir refreshed_;

private Q_SLOTS:
    /// A text that the source has and a translation lacks becomes an unfinished one in these copies.
    void initTestCase() {
        for (const char* language : {"de", "en", "fr"})
            QVERIFY(QFile::copy(fileOf("translations", language), fileOf(refreshed_.path(), language)));
        QProcess refresh;
        refresh.start("translations/refresh", {refreshed_.path()});
        QVERIFY(refresh.waitForFinished(patience));
        // lupdate passes over a text that it complains about. A class that it cannot follow is no text's context.
        const QRegularExpression aboutAClass(".*(unknown namespace/class|undeclared qualified class).*\n");
        QCOMPARE(QString(refresh.readAllStandardError()).remove(aboutAClass), "");
        QCOMPARE(refresh.exitCode(), 0);
    }

    void everyTextIsTranslatedWithItsPlaceholders_data() {
        QTest::addColumn<QString>("language");
        for (const char* language : {"de", "en", "fr"})
            QTest::newRow(language) << language;
    }

    void everyTextIsTranslatedWithItsPlaceholders() {
        QFETCH(QString, language);
        QFile file(fileOf(refreshed_.path(), language));
        QVERIFY(file.open(QFile::ReadOnly));
        QString source;
        bool plural = false;
        QStringList faulty;
        for (QXmlStreamReader xml(&file); !xml.atEnd();) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"message") {
                plural = xml.attributes().hasAttribute("numerus");
            } else if (xml.name() == u"source") {
                source = xml.readElementText();
            } else if (xml.name() == u"translation" && xml.attributes().hasAttribute("type")) {
                faulty << source;
            } else if (xml.name() == (plural ? u"numerusform" : u"translation")) {
                const QString text = xml.readElementText();
                if (text.isEmpty() || placeholders(text) != placeholders(source))
                    faulty << source;
            }
        }
        QVERIFY(!source.isEmpty());
        faulty.removeDuplicates();
        QVERIFY2(faulty.isEmpty(), qPrintable("Run translations/refresh, and translate:\n" + faulty.join('\n')));
    }
};

SIGMILL_SUITE(TranslationsTest);

} // namespace sigmill::test

#include "translations_test.moc"
