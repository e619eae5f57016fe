#pragma once

#include <QString>

#include <functional>
#include <vector>

class QCPAxis;

namespace sigmill::gui {

struct Axis {
    std::function<QString(double)> label;
    bool logarithmic = false;
    /// A linear axis runs from 0 to at least this.
    double reach = 1;
};

/// Whether the largest of these values is a hundred times the smallest that is above 0.
bool needsLogScale(const std::vector<double>& values);

/// Gives a plot's axis the window's look, and about so many round ticks. Only an axis of values has `gridLines`.
void dressAxis(QCPAxis& drawn, const Axis& axis, int ticks, bool gridLines);

} // namespace sigmill::gui
