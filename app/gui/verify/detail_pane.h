#pragma once

#include "work/record_lookup.h"
#include "work/worker.h"

#include <QTextEdit>

namespace sigmill::gui {

/// Shows one record: what is wrong with it, what it says, its key, and the block that its signature recovers to.
class DetailPane : public QTextEdit {
public:
    DetailPane();

    /// These two read and diagnose in the background.
    void explain(std::shared_ptr<const Verification> run, std::size_t index);
    void lookUp(std::shared_ptr<const Verification> run, const QString& id);
    void forget();

private:
    using Fetch = std::function<std::vector<RecordDetails>(const std::stop_token&)>;
    void fetch(Fetch records);
    void present();

    std::vector<RecordDetails> records_;
    Note problem_;
    Worker worker_;
};

} // namespace sigmill::gui
