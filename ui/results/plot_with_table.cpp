#include "ui/results/plot_with_table.h"

#include "ui/results/plot_summary.h"
#include "ui/results/result_plot.h"

namespace lab {
namespace {

ResultPlot* makeLowPlot() {
    auto* plot = new ResultPlot;
    plot->setMinimumHeight(plot->fontMetrics().height() * 11);
    plot->setAttribute(Qt::WA_OpaquePaintEvent, false); // Or its old picture shows through a fade.
    return plot;
}

} // namespace

PlotWithTable::PlotWithTable(const QString& prefix) : PlotWithTable(makeLowPlot(), prefix) {}

PlotWithTable::PlotWithTable(ResultPlot* plot, const QString& prefix)
    : PictureWithTable(plot, prefix), m_plot(plot) {
    m_plot->setObjectName(prefix + "plot");
}

void PlotWithTable::setContent(PlotContent content, const QString& summary) {
    m_plot->setContent(std::move(content));
    describe(summary.isEmpty() ? plotSummary(m_plot->content()) : summary,
             [this] { return pointTable(m_plot->content()); });
}

const PlotContent& PlotWithTable::content() const {
    return m_plot->content();
}

} // namespace lab
