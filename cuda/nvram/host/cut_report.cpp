#include "cuda/nvram/host/cut_report.h"

#include "core/nvram/invariants.h"
#include "core/results/curves.h"

#include <algorithm>

namespace lab::nvram {

std::vector<ParameterSpec> cutParameters(const std::vector<std::string>& names, const Parameters& defaults) {
    std::vector<ParameterSpec> parameters = sharedParameters(names, defaults);
    for (ParameterSpec& parameter : parameters)
        std::erase(parameter.choices, modeName(Mode::Volatile));
    parameters.insert(parameters.begin(),
                      choiceParameter("recovery", "Recovery",
                                      "Both are always tried; this picks the summary's violations. prefix "
                                      "replays up to the first gap, and complete every whole record.",
                                      {"prefix", "complete"}));
    return parameters;
}

Rule chosenRule(const Bench& bench) {
    return bench.choice("recovery") == "prefix" ? Rule::Prefix : Rule::Complete;
}

PlotSpec cutPlot() {
    return {"cut",
            "What the cut left",
            {"Count", "", false, {"Committed", "Durable", "Kept by prefix", "Kept by complete"}},
            {"Transactions", ""},
            {{"cut", "Transactions", SeriesStyle::Bars}}};
}

std::vector<FigureSpec> cutFigures() {
    return {{"committed", "Committed", "transactions"},
            {"durable", "Durable", "transactions"},
            {"kept_prefix", "Kept by prefix", "transactions"},
            {"kept_complete", "Kept by complete", "transactions"},
            {"total_before", "Bank's total before", "", true},
            {"total_prefix", "After prefix", "", true},
            {"total_complete", "After complete", "", true},
            {"cuts", "Cuts", ""},
            {"violations", "Violations, chosen rule", ""},
            {"violations_prefix", "Violations, prefix", "", true},
            {"violations_complete", "Violations, complete", "", true}};
}

void reportCuts(Bench& bench, const Workload& workload, const CutReport& shown,
                std::span<const CutReport> all) {
    double bar = 0;
    const auto show = [&](const std::string& name, Word count) {
        bench.addPoint("cut", exactPoint(bar++, count));
        bench.setFigure(name, count);
    };
    const auto setTotal = [&](const std::string& name, Wide total) {
        bench.setFigure(name, workload.isBank() ? std::optional(static_cast<double>(total)) : std::nullopt);
    };
    const auto violations = [&](Rule rule) {
        return static_cast<double>(std::count_if(
            all.begin(), all.end(), [&](const CutReport& cut) { return cut.under(rule).violation(); }));
    };
    show("committed", shown.committed);
    show("durable", shown.durable);
    setTotal("total_before", bankTotal(workload.initial));
    for (const auto& [rule, name] :
         {std::pair(Rule::Prefix, "prefix"), std::pair(Rule::Complete, "complete")}) {
        show(std::string("kept_") + name, shown.under(rule).kept);
        setTotal(std::string("total_") + name, shown.under(rule).bankTotal);
        bench.setFigure(std::string("violations_") + name, violations(rule));
    }
    bench.setFigure("cuts", static_cast<double>(all.size()));
    bench.setFigure("violations", violations(chosenRule(bench)));

    const auto count = [](Word number) { return std::to_string(number); };
    bench.addNote(phrase("At the cut, %1 transactions had committed and %2 were durable. Recovery kept %3 by "
                         "the prefix rule, and %4 by the complete rule.",
                         count(shown.committed), count(shown.durable), count(shown.under(Rule::Prefix).kept),
                         count(shown.under(Rule::Complete).kept)));
}

} // namespace lab::nvram
