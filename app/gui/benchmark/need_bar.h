#pragma once

#include "bench/advice.h"
#include "look/widgets.h"

#include <QDoubleSpinBox>
#include <QLineEdit>

namespace sigmill::gui {

/// A field for a number of signatures.
QDoubleSpinBox* volumeField(const char* name);

/// A field for an amount with a point or a comma before its decimals. It may be left empty.
QLineEdit* priceField(const char* name, Phrase spoken);
QString priceText(std::optional<double> amount);
std::optional<double> typedPrice(QString text);

/// Asks for the volume, the deadline, how often the job recurs and the currency, and remembers them.
class NeedBar : public QWidget {
public:
    explicit NeedBar(std::function<void()> changed);

    Need need() const;

private:
    QDoubleSpinBox* volume_;
    QComboBox* deadline_;
    QComboBox* often_;
    QComboBox* currency_;
};

} // namespace sigmill::gui
