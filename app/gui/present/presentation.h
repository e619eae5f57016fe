#pragma once

#include "present/scene.h"
#include "present/setup_dialog.h"

#include <QStackedWidget>

namespace sigmill::gui {

/// The full-screen scenes, which hold the devices while they are shown. Each showing begins anew.
class Presentation : public QWidget {
public:
    /// The inputs and the sets must outlive it.
    Presentation(Devices& devices, const Inputs& inputs, const std::vector<ResultSet>& sets, QWidget* parent);
    ~Presentation() override;

    /// Opens the set-up, from which the presenter starts the scenes.
    void begin(KeyType keyType);

protected:
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent*) override { fit(); }
    void mousePressEvent(QMouseEvent* event) override;

private:
    void start();
    /// Sizes the type and the gaps to the screen.
    void fit();
    void step(bool forward);
    void go(int index);

    /// A child of the main window, since this one is hidden while it is open.
    SetupDialog* setup_;
    QStackedWidget* scenes_;
    QWidget* brand_;
    QLabel* place_;
    /// Runs until the last job has ended after a close.
    QTimer release_;
    SceneContext context_;
};

} // namespace sigmill::gui
