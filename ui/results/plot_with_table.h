#pragma once

#include "ui/results/picture_with_table.h"
#include "ui/results/plot_content.h"

namespace lab {

class ResultPlot;

class PlotWithTable : public PictureWithTable {
public:
    /// The plot is named `prefix` + "plot".
    explicit PlotWithTable(const QString& prefix = {});

    /// Without a `summary`, it makes one from the points.
    void setContent(PlotContent content, const QString& summary = {});
    const PlotContent& content() const;

private:
    PlotWithTable(ResultPlot* plot, const QString& prefix);

    ResultPlot* m_plot;
};

} // namespace lab
