#pragma once

#include <qcustomplot.h>

namespace lab {

/// What every plot needs, as QCustomPlot knows nothing of palettes, direction or focus.
class ThemedPlot : public QCustomPlot {
public:
    ThemedPlot();

    /// The background and the legend. Call it whenever the plot is drawn afresh.
    void takeTheme();

    /// QCustomPlot's own depend on how its legend and captions wrapped at some earlier width.
    QSize sizeHint() const override { return minimumSize(); }
    QSize minimumSizeHint() const override { return minimumSize(); }

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace lab
