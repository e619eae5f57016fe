#pragma once

#include "work/preview.h"
#include "work/worker.h"

#include <QObject>

namespace sigmill::gui {

/// The files that the user has added, how they are to be read, and what a look at them showed.
class Inputs : public QObject {
    Q_OBJECT

public:
    void add(const Paths& paths, Source::Use use = Source::Use::Undecided);
    void remove(const std::filesystem::path& path);
    void replace(std::vector<Source> sources);
    void setReading(ReadOptions reading);

    const std::vector<Source>& sources() const { return sources_; }
    /// Out of date while `looking`.
    const Preview& preview() const { return preview_; }
    bool looking() const { return worker_.busy(); }
    bool complete() const { return !looking() && !preview_.signatureFiles.empty(); }
    /// With no devices yet.
    Request request() const;

Q_SIGNALS:
    void changed();

private:
    void look();

    std::vector<Source> sources_;
    ReadOptions reading_;
    Preview preview_;
    Worker worker_;
};

/// The sets of files that were verified last, the latest first.
std::vector<std::vector<Source>> recentInputs();
void rememberInputs(const std::vector<Source>& sources);
/// The names of some files, short enough for a title or a menu.
QString namesOf(const Paths& paths);

} // namespace sigmill::gui
