#include "frame/page.h"

#include "charts/chart.h"
#include "look/file_dialog.h"
#include "look/text_table.h"
#include "system/atomic_file.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QShortcut>

namespace sigmill::gui {

Page::Page(const char* name, Devices& devices, BackgroundTasks& tasks)
    : devices_(devices), tasks_(tasks), title_(shortLabel("title")), status_(shortLabel("quiet")),
      progress_(new QProgressBar), exportMenu_(new QMenu(this)),
      export_(withGlyph(button("export", Ui::phrase("Export")), Glyph::Export)),
      start_(
          withGlyph(button("start", Ui::phrase("Start"), std::bind_front(&Page::start, this), "primary"), Glyph::Play)),
      stop_(withGlyph(button("stop", Ui::phrase("Stop"), std::bind_front(&Page::stop, this), "primary"), Glyph::Stop)) {
    setObjectName(name);
    title_->setObjectName("title");
    status_->setObjectName("status");
    identify(progress_, "progress", Ui::phrase("Progress"));
    progress_->setTextVisible(false);
    QSizePolicy policy = progress_->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    progress_->setSizePolicy(policy);
    export_->setMenu(exportMenu_);
    connect(&devices_, &Devices::changed, this, &Page::refresh);
    onLookChange(this, [this] { refresh(); });
}

void Page::arrange(QLayout* tools, QLayout* body) {
    QLayout* top = row({{title_, 1}, tools, export_, start_, stop_}, 6);
    header_ = holder(column({top, status_, progress_}, 2));
    setLayout(column({header_, {body, 1}}, 4, {gap, 10, gap, gap}));
    refresh();
}

void Page::refresh() {
    present();
    refreshExports();
    start_->setEnabled(canStart());
    start_->setToolTip(devices_.listed() && devices_.ticked().empty() ? Ui::tr("Tick a device first.") : QString());
    stop_->setEnabled(!stopping());
    // Hidden first, so that the two never stand side by side.
    (running() ? start_ : stop_)->hide();
    (running() ? stop_ : start_)->show();
    progress_->setVisible(running());
    Q_EMIT changed();
}

void Page::refreshExports() {
    bool anyExport = false;
    for (const auto& [action, possible] : exports_) {
        action->setEnabled(possible());
        anyExport = anyExport || action->isEnabled();
    }
    export_->setEnabled(anyExport);
}

void Page::launch(Worker::Task task, Worker::Done done, Worker::Call tick) {
    worker_.start(
        std::move(task),
        [this, done = std::move(done)](const Outcome& outcome) {
            done(outcome);
            devices_.setInUse(false);
        },
        std::move(tick));
    // The focus would otherwise jump from a control that the job disables to some other one.
    setFocus();
    devices_.setInUse(true);
}

void Page::stop() {
    worker_.stop();
    refresh();
}

void Page::setHeading(const QString& title, const QString& status) {
    title_->setText(title);
    status_->setText(stopping() ? Ui::tr("Stopping…") : status);
}

void Page::setProgress(std::optional<double> share) {
    constexpr int steps = 1000;
    progress_->setMaximum(share ? steps : 0);
    progress_->setValue(static_cast<int>(std::clamp(share.value_or(0), 0.0, 1.0) * steps));
}

void Page::addExport(const char* name, Phrase text, std::function<bool()> possible, std::function<void()> chosen) {
    exports_.emplace_back(menuAction(exportMenu_, name, text, {}, std::move(chosen)), std::move(possible));
}

void Page::exportChart(const Chart& chart, const QString& stem) {
    askWhereToSave(this, Ui::tr("Export chart"), stem, {{Ui::tr("PNG image"), "png"}, {Ui::tr("PDF document"), "pdf"}},
                   [this, &chart](const std::filesystem::path& path) {
                       const QString suffix = fromPath(path.extension()).toLower();
                       if (suffix != ".png" && suffix != ".pdf")
                           return tasks_.tell(Tone::Bad,
                                              Ui::tr("Nothing was saved. A chart’s name must end in .png or .pdf."));
                       const QByteArray bytes = suffix == ".pdf" ? chart.pdf() : chart.png();
                       tasks_.save(path, [=](const Worker::Link&) { replaceFile(path, bytes.toStdString()); });
                   });
}

void Page::addCopy(QTableView* view, std::function<bool()> possible) {
    const auto copy = [this, view] { copyTable(*view); };
    addExport(
        "copyTable", Ui::phrase("Copy table"),
        [view, possible = std::move(possible)] { return view->model()->rowCount() > 0 && possible(); }, copy);
    new QShortcut(QKeySequence::Copy, view, copy, Qt::WidgetShortcut);
    // Rows can arrive after the page's last refresh.
    connect(view->model(), &QAbstractItemModel::modelReset, this, &Page::refreshExports);
    connect(view->model(), &QAbstractItemModel::rowsInserted, this, &Page::refreshExports);
    connect(view->model(), &QAbstractItemModel::rowsRemoved, this, &Page::refreshExports);
}

void Page::copyTable(const QTableView& view) {
    const CopiedTable copied = tableText(view);
    QGuiApplication::clipboard()->setText(copied.text);
    const QString message =
        copied.complete ? Ui::tr("Copied %1 rows.", nullptr, copied.rows)
                        : Ui::tr("Copied the first %1 rows. Export the table to get them all.", nullptr, copied.rows);
    tasks_.tell(copied.complete ? Tone::Good : Tone::Warning,
                message.arg(countLabel(static_cast<std::uint64_t>(copied.rows))));
}

} // namespace sigmill::gui
