#pragma once

#include "work/verification.h"
#include "work/worker.h"

#include <QTextEdit>

namespace sigmill::gui {

/// Explains one record: what is wrong with it, its key, its digest and the block that its signature recovers to.
class DetailPane : public QTextEdit {
public:
    DetailPane();

    /// The diagnosis runs in the background.
    void explain(std::shared_ptr<const Verification> run, std::size_t place);
    void forget();

private:
    void present();

    std::shared_ptr<const Inspection> inspection_;
    Note problem_;
    Worker worker_;
};

} // namespace sigmill::gui
