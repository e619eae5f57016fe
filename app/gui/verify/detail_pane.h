#pragma once

#include "work/record_lookup.h"
#include "work/worker.h"

#include <QPushButton>
#include <QTextEdit>

namespace sigmill::gui {

/// Shows one record: what is wrong with it, what it says and its key, and on request its bytes.
class DetailPane : public QFrame {
public:
    DetailPane();

    /// These two read and diagnose in the background.
    void explain(std::shared_ptr<const Verification> run, std::size_t index);
    void lookUp(std::shared_ptr<const Verification> run, const QString& id);
    void forget();
    /// Keeps up with what the run says of all its records.
    void follow(const Verification& run);

private:
    using Fetch = std::function<std::vector<RecordDetails>(const std::stop_token&)>;
    void fetch(Fetch records);
    void present();

    QTextEdit* text_;
    QPushButton* bytes_;
    QString doubt_;
    /// The banner gives the verdict of a run's only record.
    bool omitsVerdict_ = false;
    std::vector<RecordDetails> records_;
    Note problem_;
    Worker worker_;
};

} // namespace sigmill::gui
