#pragma once

#include "exercises/code/outcome.h"
#include "ui/results/plot_content.h"

namespace lab {

/// A task's runs, in order.
std::vector<CodeOutcome> attemptsAt(const CodeTask& task, const std::vector<CodeRun>& runs);

/// Each against the worked solution of its own run, so that any cards can share the plot. It is empty if
/// none has a rate to compare.
std::optional<PlotContent> attemptsPlot(const Challenge& challenge, const std::vector<CodeOutcome>& attempts);

} // namespace lab
