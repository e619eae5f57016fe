#pragma once

#include "work/preview.h"
#include "work/worker.h"

#include <QObject>

namespace sigmill::gui {

/// How to read the tables that have certain headings.
struct TableMapping {
    std::vector<ColumnName> columns;
    std::string messageTemplate;
    /// As in `Request`.
    std::string keptColumn;

    bool empty() const { return columns.empty() && messageTemplate.empty() && keptColumn.empty(); }
};

/// The files that the user has added, how they are to be read, and what a look at them showed.
class Inputs : public QObject {
    Q_OBJECT

public:
    void add(const Paths& paths, Source::Use use = Source::Use::Undecided);
    /// Keys take the place of the last pasted ones, and anything else that of all signatures. False if the text is
    /// neither. Throws Error.
    bool paste(const QString& text, Source::Use use);
    void remove(const std::filesystem::path& path);
    /// Also resets the options.
    void replace(std::vector<Source> sources);
    void setReading(ReadOptions reading);
    /// Takes the files and the options of an earlier run until the user adds anything, unless they `keep` them first.
    /// A saved run may be anybody's, so its keys must not vouch for other files unseen.
    void borrow(const Request& request);
    void keep() { borrowed_ = false; }
    bool borrowed() const { return borrowed_; }
    /// For the preview's table, and for any with its headings from now on.
    void mapColumns(const TableMapping& mapping);
    TableMapping mapping() const { return {reading_.columns, reading_.messageTemplate, keptColumn_}; }

    const std::vector<Source>& sources() const { return sources_; }
    const ReadOptions& reading() const { return reading_; }
    /// Out of date while `looking`.
    const Preview& preview() const { return preview_; }
    bool looking() const { return worker_.busy(); }
    bool ready() const { return !looking() && !preview_.signatureFiles.empty(); }
    /// For the other pages, which store what they measure and so take no pasted text.
    bool complete() const { return ready() && !pasted_.any(); }
    /// With no devices yet.
    Request request() const;

Q_SIGNALS:
    void changed();
    void replaced();
    /// Text was pasted or a download was opened, or keys were added for either. That is verified without being asked.
    void answerWanted();
    /// A table was added whose headings are neither understood nor remembered.
    void headingsUnknown();

private:
    void apply(const TableMapping& mapping);
    void look();
    bool guessesAtKeys(const Preview& next) const;
    void takePreview(Preview preview);

    std::vector<Source> sources_;
    Pasted pasted_;
    /// The signatures as they were after the last paste or download.
    Paths answered_;
    bool added_ = false;
    bool borrowed_ = false;
    ReadOptions reading_;
    std::string keptColumn_;
    Preview preview_;
    /// The headings that `reading_.columns` are meant for. Absent if they stand whatever the next table's are.
    std::optional<QString> mappedHeadings_ = QString();
    Worker worker_;
};

/// The sets of files that were verified last, the latest first.
std::vector<std::vector<Source>> recentInputs();
void rememberInputs(const std::vector<Source>& sources);
/// The names of some files, short enough for a title or a menu.
QString namesOf(const Paths& paths);

} // namespace sigmill::gui
