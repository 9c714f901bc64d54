#include "ui/results/plot_axes.h"

#include "exercises/marking/run_text.h"
#include "exercises/text/language.h"
#include "ui/kit/theme.h"

namespace lab {
namespace {

/// Each tick names its own unit, from KiB to GiB.
class SizeTicker : public QCPAxisTickerLog {
protected:
    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/,
                         int /*precision*/) override {
        return kibText(tick);
    }
};

bool showsSizes(const AxisSpec& spec) {
    return spec.logarithmic && spec.unit == "KiB";
}

QSharedPointer<QCPAxisTicker> tickerFor(const AxisSpec& spec, Qt::Orientation orientation) {
    if (!spec.categories.empty()) {
        auto ticker = QSharedPointer<QCPAxisTickerText>::create();
        for (const std::string& category : spec.categories)
            ticker->addTick(static_cast<double>(ticker->ticks().size()), translated(category));
        return ticker;
    }
    if (showsSizes(spec)) {
        auto ticker = QSharedPointer<SizeTicker>::create();
        ticker->setLogBase(2);
        ticker->setSubTickCount(0);
        return ticker;
    }
    if (spec.logarithmic) {
        auto ticker = QSharedPointer<QCPAxisTickerLog>::create();
        // Sweeps double; what is measured reads best in tens.
        ticker->setLogBase(orientation == Qt::Horizontal ? 2 : 10);
        ticker->setSubTickCount(orientation == Qt::Horizontal ? 0 : 8);
        ticker->setTickCount(orientation == Qt::Horizontal ? 9 : 6);
        return ticker;
    }
    auto ticker = QSharedPointer<QCPAxisTicker>::create();
    ticker->setTickCount(orientation == Qt::Horizontal ? 8 : 5);
    return ticker;
}

} // namespace

void setUpAxis(QCPAxis* axis, const AxisSpec& spec) {
    axis->setLabel(showsSizes(spec) ? translated(spec.label) : axisText(spec));
    axis->setScaleType(spec.logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    axis->setTicker(tickerFor(spec, axis->orientation()));
    axis->setNumberFormat("g");
    axis->setNumberPrecision(8);
    axis->setLabelFont(scaledFont(0.9));
    axis->setTickLabelFont(scaledFont(0.9));
    axis->setLabelColor(themeColor(Tone::Ink));
    axis->setTickLabelColor(themeColor(Tone::Muted));
    axis->setBasePen(themeColor(Tone::Edge));
    axis->setTickPen(themeColor(Tone::Edge));
    axis->setSubTickPen(themeColor(Tone::Line));
    axis->grid()->setPen(themeColor(Tone::Line));
    axis->grid()->setZeroLinePen(Qt::NoPen);
    axis->grid()->setVisible(spec.categories.empty());
}

QCPRange fullRange(const PlotContent& content, Qt::Orientation orientation) {
    const bool horizontal = orientation == Qt::Horizontal;
    const AxisSpec& spec = horizontal ? content.plot.x : content.plot.y;
    if (!spec.categories.empty())
        return {-0.6, static_cast<double>(spec.categories.size()) - 0.4};

    QList<double> measured;
    QList<double> wanted;
    for (const Curve& curve : curvesOf(content)) {
        for (const Point& point : curve.series->points) {
            (curve.spec->style == SeriesStyle::Guide ? wanted : measured) << (horizontal ? point.x : point.y);
            if (!horizontal)
                wanted << point.high;
        }
    }
    measured.removeIf([&](double value) { return spec.logarithmic ? value <= 0 : value == 0; });
    const double reach = horizontal ? content.leastRight : content.leastTop;
    if (measured.isEmpty())
        return {spec.logarithmic ? 1.0 : 0.0, std::max(10.0, reach)};

    const auto [least, most] = std::minmax_element(measured.cbegin(), measured.cend());
    QCPRange range(*least, *most);
    if (reach > 0)
        range.expand(reach);
    for (const double value : wanted) {
        if (value > 0 && value <= *most * 1.4)
            range.expand(value);
    }
    if (content.prediction && content.prediction->onXAxis == horizontal &&
        content.prediction->value <= *most * (spec.logarithmic ? 1000 : 3))
        range.expand(content.prediction->value);
    return spec.logarithmic ? QCPRange(range.lower / 1.4, range.upper * 1.4)
                            : QCPRange(std::min(0.0, range.lower) * 1.06, std::max(0.0, range.upper) * 1.06);
}

} // namespace lab
