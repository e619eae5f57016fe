#include "charts/plot_axis.h"

#include "look/theme.h"

#include <qcustomplot.h>

namespace sigmill::gui {
namespace {

template <typename Ticker>
class WordedTicker : public Ticker {
public:
    explicit WordedTicker(std::function<QString(double)> label) : label_(std::move(label)) {}

private:
    QString getTickLabel(double tick, const QLocale&, QChar, int) override { return label_(tick); }

    std::function<QString(double)> label_;
};

class RoundTicker : public QCPAxisTicker {
    double getTickStep(const QCPRange& range) override {
        double magnitude = 1;
        const double mantissa = getMantissa(range.size() / tickCount(), &magnitude);
        return pickClosest(mantissa, {1, 2, 5, 10}) * magnitude;
    }
};

} // namespace

bool needsLogScale(const std::vector<double>& values) {
    const double high = values.empty() ? 0 : std::ranges::max(values);
    return std::ranges::any_of(values, [high](double value) { return value > 0 && high >= 100 * value; });
}

void dressAxis(QCPAxis& drawn, const Axis& axis, int ticks, bool gridLines) {
    QSharedPointer<QCPAxisTicker> ticker;
    if (axis.logarithmic)
        ticker.reset(new WordedTicker<QCPAxisTickerLog>(axis.label));
    else
        ticker.reset(new WordedTicker<RoundTicker>(axis.label));
    ticker->setTickCount(axis.logarithmic ? 2 * ticks : ticks);
    drawn.setTicker(ticker);
    drawn.setScaleType(axis.logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    drawn.setTickLabelFont(textFont(11));
    drawn.setTickLabelColor(theme().quiet);
    drawn.setBasePen(Qt::NoPen);
    drawn.setTickPen(Qt::NoPen);
    drawn.setSubTicks(false);
    drawn.grid()->setPen(gridLines ? QPen(theme().line, 0) : Qt::NoPen);
    drawn.grid()->setZeroLinePen(Qt::NoPen);
}

} // namespace sigmill::gui
