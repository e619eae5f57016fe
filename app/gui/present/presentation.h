#pragma once

#include "devices/devices.h"
#include "look/banner.h"
#include "look/counter.h"
#include "work/race.h"

#include <QElapsedTimer>

namespace sigmill::gui {

class Track;

/// The full-screen race of the ticked devices and OpenSSL. It begins when it is shown and ends when it is closed.
class Presentation : public QWidget {
public:
    Presentation(Devices& devices, QWidget* parent);

    /// Holds from the next time that it is shown.
    void setKeyType(KeyType keyType) { keyType_ = keyType; }

protected:
    void showEvent(QShowEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void present();

    Devices& devices_;
    KeyType keyType_ = KeyType::Rsa;
    std::shared_ptr<Race> race_;
    QElapsedTimer presented_;
    QLabel* title_;
    QLabel* subtitle_;
    Banner* banner_;
    Track* track_;
    Counter* verified_;
    Counter* confirmed_;
    Counter* disagreements_;
    Worker worker_;
};

} // namespace sigmill::gui
