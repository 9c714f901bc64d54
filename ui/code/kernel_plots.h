#pragma once

#include "exercises/code/kernel_study.h"
#include "ui/results/plot_content.h"

namespace lab {

/// Throughput against warps per SM. Empty if there is neither a prediction nor a measured rate.
std::optional<PlotContent> warpsPlot(const KernelStudy& study, const Explanation& explanation);

/// The kernel on the card's curve, which comes from cardCurve(). Empty if it has no place there.
std::optional<PlotContent> bytesPlot(const KernelStudy& study, const Explanation& explanation,
                                     const std::vector<Point>& curve);

} // namespace lab
