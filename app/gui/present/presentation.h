#pragma once

#include "benchmark/comparison.h"
#include "present/scene.h"
#include "verify/inputs.h"

#include <QStackedWidget>

namespace sigmill::gui {

/// The full-screen scenes, which hold the devices while they are shown. Each showing begins anew.
class Presentation : public QWidget {
public:
    /// The inputs and the sets must outlive it.
    Presentation(Devices& devices, const Inputs& inputs, const std::vector<ResultSet>& sets, QWidget* parent);

    void begin(KeyType keyType);
    /// Holds from the next time that it is shown.
    void setKeyType(KeyType keyType) { keyType_ = keyType; }

protected:
    void showEvent(QShowEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void makeScenes();
    void go(int index);

    const Inputs& inputs_;
    const std::vector<ResultSet>& sets_;
    KeyType keyType_ = KeyType::Rsa;
    QStackedWidget* scenes_;
    QLabel* place_;
    QPushButton* back_;
    QPushButton* next_;
    /// Runs until the last job has ended after a close.
    QTimer release_;
    SceneContext context_;
};

} // namespace sigmill::gui
