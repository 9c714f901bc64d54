#include "ui/code/kernel_plots.h"

#include "core/results/curves.h"
#include "exercises/text/contexts.h"

namespace lab {
namespace {

class KernelPlot {
public:
    KernelPlot(const KernelStudy& study, const std::string& name, const AxisSpec& x, const AxisSpec& y)
        : m_content{.plot = {name, {}, x, y},
                    .result = {.experiment = "explain",
                               .source = Source::Model,
                               .device = study.card.calibration.device},
                    .caption = studySourceText(study),
                    .sources = {{sourceName(study.report.source), sourceName(study.report.source)}}} {}

    void add(const std::string& name, const QString& label, SeriesStyle style,
             const std::vector<Point>& points) {
        if (points.empty())
            return;
        m_content.plot.series.push_back({name, label.toStdString(), style});
        m_content.result.series.push_back({name, m_content.plot.x.unit, m_content.plot.y.unit, points});
    }

    std::optional<PlotContent> content() const {
        return m_content.plot.series.empty() ? std::nullopt : std::optional(m_content);
    }

private:
    PlotContent m_content;
};

std::vector<Point> measuredRates(const Explanation& explanation, double xPerWarp) {
    std::vector<Point> points;
    for (const MeasuredPoint& point : explanation.measured) {
        if (point.gbPerS)
            points.push_back(exactPoint(point.warps * xPerWarp, *point.gbPerS));
    }
    return points;
}

QString measuredLabel(const KernelStudy& study) {
    return study.report.source == Source::Recorded ? CodeText::tr("Recorded") : CodeText::tr("Measured");
}

} // namespace

std::optional<PlotContent> warpsPlot(const KernelStudy& study, const Explanation& explanation) {
    const bool moves = !explanation.speed || explanation.speed->gbPerS;
    KernelPlot plot(study, "throughput", {listed("Warps per SM"), ""},
                    {listed("Throughput"), moves ? "GB/s" : listed("instructions/cycle")});
    std::vector<Point> predicted;
    predicted.reserve(explanation.points.size());
    for (const SpeedPoint& point : explanation.points)
        predicted.push_back(exactPoint(point.warps, point.gbPerS.value_or(point.instructionsPerCycle)));
    plot.add("model", CodeText::tr("Model"), SeriesStyle::Line, predicted);
    if (explanation.peakGbPerS) {
        plot.add("model_peak", CodeText::tr("The model's peak"), SeriesStyle::Guide,
                 {exactPoint(0, *explanation.peakGbPerS),
                  exactPoint(predicted.back().x, *explanation.peakGbPerS)});
    }
    if (moves)
        plot.add(sourceName(study.report.source), measuredLabel(study), SeriesStyle::Marks,
                 measuredRates(explanation, 1));
    std::optional<PlotContent> content = plot.content();
    if (content && explanation.speed)
        content->cursorX = explanation.warps;
    return content;
}

std::optional<PlotContent> bytesPlot(const KernelStudy& study, const Explanation& explanation,
                                     const std::vector<Point>& curve) {
    const double bytes = explanation.bytesInFlightPerWarp();
    if (!explanation.speed || !explanation.speed->gbPerS || bytes == 0)
        return std::nullopt;
    KernelPlot plot(study, "in_flight", {listed("Loads in flight per SM"), listed("bytes"), true},
                    {listed("Throughput"), "GB/s"});
    plot.add("card", CodeText::tr("The card, in the model"), SeriesStyle::Line, curve);
    plot.add("model", CodeText::tr("This kernel, in the model"), SeriesStyle::Marks,
             {exactPoint(bytes * explanation.warps, *explanation.speed->gbPerS)});
    plot.add(sourceName(study.report.source), measuredLabel(study), SeriesStyle::Marks,
             measuredRates(explanation, bytes));
    return plot.content();
}

} // namespace lab
