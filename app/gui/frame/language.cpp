#include "frame/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace sigmill::gui {

void applyLanguage(const QString& code) {
    QLocale locale = code.isEmpty() ? QLocale::system() : QLocale(code);
    // The C locale would not group digits.
    if (locale.language() == QLocale::C)
        locale = QLocale("en");
    QLocale::setDefault(locale);

    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    auto* own = new QTranslator(application);
    // English has a file too, for its singular forms.
    if (own->load(locale, "sigmill", "_", ":/translations") || own->load(":/translations/sigmill_en"))
        QCoreApplication::installTranslator(own);
    auto* qt = new QTranslator(application);
    if (qt->load(QLocale(own->language()), "qtbase", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(qt);
}

} // namespace sigmill::gui
