#pragma once

#include "look/widgets.h"
#include "verify/inputs.h"

namespace sigmill::gui {

/// The options of a run. Those that bear on reading go to the inputs as they change.
class OptionsBar : public QFrame {
public:
    explicit OptionsBar(Inputs& inputs);

    CrossCheck crossCheck() const { return static_cast<CrossCheck>(crossCheck_->currentData().toInt()); }

private:
    ReadOptions reading() const;

    QComboBox* scheme_;
    QComboBox* hash_;
    QComboBox* mgf1_;
    QComboBox* salt_;
    QComboBox* format_;
    QComboBox* crossCheck_;
    QCheckBox* pad_;
};

} // namespace sigmill::gui
