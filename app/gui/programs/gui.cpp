#include "system/abrupt_exit.h"
#include "window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv) {
    sigmill::AbruptExit::allow();
    using namespace sigmill::gui;

    const QCommandLineOption keys("keys", "A key file or folder. Repeatable.", "PATH");
    const QCommandLineOption demo("demo", "Verify generated signatures at once.");
    QCommandLineParser parser;
    parser.setApplicationDescription("Verify RSA, ECDSA and EdDSA signatures in bulk, and compare devices.");
    parser.addOptions({keys, demo});
    parser.addPositionalArgument("PATH", "Files or folders of signatures or keys, or a saved run.", "[PATH...]");
    parser.addHelpOption();
    parser.addVersionOption();

    // --help and --version need no display.
    QCoreApplication::setApplicationName("Sigmill");
    QCoreApplication::setApplicationVersion(SIGMILL_VERSION);
    if (parser.parse({argv, argv + argc}) && (parser.isSet("help") || parser.isSet("version")))
        parser.process(QCoreApplication(argc, argv));

    const QApplication application(argc, argv);
    prepareApplication();
    if (!parser.parse(QApplication::arguments())) {
        qCritical("sigmill-gui: %s", qPrintable(parser.errorText()));
        return 2;
    }
    parser.process(application);

    MainWindow window;
    window.open(toPaths(parser.values(keys)), Source::Use::Keys);
    window.open(toPaths(parser.positionalArguments()));
    if (parser.isSet(demo))
        window.runDemo();
    window.show();
    return sigmill::AbruptExit::withStatus(QApplication::exec());
}
