#include "window/manual.h"

#include "look/widgets.h"

#include <QDialog>
#include <QDir>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace sigmill::gui {
namespace {

/// Each page under its first heading.
std::vector<Choice> manualPages() {
    std::vector<Choice> pages;
    for (const QFileInfo& page : QDir(":/manual").entryInfoList({"*.md"}, QDir::Files, QDir::Name))
        if (QFile file(page.filePath()); file.open(QFile::ReadOnly))
            pages.push_back({{}, page.fileName(), QString::fromUtf8(file.readLine()).mid(2).trimmed()});
    return pages;
}

/// Qt's Markdown sets paragraphs and cells without any room between them.
void spaceOut(QTextDocument& document) {
    QTextCursor edit(&document);
    edit.beginEditBlock();
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        if (cursor.currentTable() != nullptr || format.hasProperty(QTextFormat::BlockCodeFence))
            continue;
        format.setTopMargin(format.headingLevel() > 0 ? 18 : 8);
        format.setBottomMargin(8);
        cursor.setBlockFormat(format);
    }
    for (QTextFrame* frame : document.rootFrame()->childFrames())
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorderBrush(theme().line);
            format.setCellPadding(5);
            table->setFormat(format);
        }
    edit.endEditBlock();
}

/// Qt's Markdown gives headings no anchors.
void scrollToHeading(QTextBrowser& browser, const QString& anchor) {
    for (QTextBlock block = browser.document()->begin(); block.isValid() && !anchor.isEmpty(); block = block.next())
        if (block.blockFormat().headingLevel() > 0 &&
            block.text().toLower().remove(QRegularExpression("[^\\w -]")).replace(' ', '-') == anchor) {
            browser.moveCursor(QTextCursor::End);
            return browser.setTextCursor(QTextCursor(block));
        }
}

} // namespace

void showManual(QWidget* parent) {
    if (auto* open = parent->findChild<QDialog*>("manual")) {
        open->raise();
        return open->activateWindow();
    }
    auto* dialog = new QDialog(parent);
    dialog->setObjectName("manual");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Ui::tr("Manual"));
    auto* browser = new QTextBrowser;
    identify(browser, "manualText", Ui::phrase("Manual"));
    browser->setOpenExternalLinks(true);
    browser->document()->setDocumentMargin(16);
    QComboBox* pages = choices("manualPage", Ui::phrase("Page"), manualPages());
    QPushButton* back = button("manualBack", Ui::phrase("Back"), [browser] { browser->backward(); });
    back->setAutoDefault(false);
    back->setEnabled(false);
    QObject::connect(browser, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    QObject::connect(pages, &QComboBox::activated, browser,
                     [=] { browser->setSource(QUrl("qrc:/manual/" + pages->currentData().toString())); });
    QObject::connect(browser, &QTextBrowser::sourceChanged, pages, [=](const QUrl& url) {
        if (!url.fileName().isEmpty())
            pages->setCurrentIndex(pages->findData(url.fileName()));
        spaceOut(*browser->document());
        scrollToHeading(*browser, url.fragment());
    });
    browser->setSource(QUrl("qrc:/manual/window.md"));
    dialog->setLayout(column({row({back, pages, {}}, 8), {browser, 1}}, 8, {gap, gap, gap, gap}));
    dialog->resize(QSize(940, 760).boundedTo(parent->size()));
    dialog->show();
}

} // namespace sigmill::gui
