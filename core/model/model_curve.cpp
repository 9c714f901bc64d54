#include "core/model/model_curve.h"

#include "core/results/curves.h"

#include <future>

namespace lab {

ModelCurve modelCurve(const Chain& chain, const Sm& sm, int ilp, Effort effort) {
    ModelCurve curve{.points = std::vector<Point>(mostModelWarps),
                     .limits = limitsOf(chain, sm),
                     .goalShare = sm.queueing ? 0.9 : 1,
                     .residentWarps = sm.residentWarps};
    // Even alone, a scattered load waits for the last of its lines.
    if (sm.queueing && std::any_of(chain.begin(), chain.end(),
                                   [](const Instruction& one) { return one.footprint.cacheLines > 1; }))
        curve.limits.latencyCycles = passCycles(chain, sm, 1, 1, Effort::Full);
    const auto everyOtherFrom = [&](int first) {
        for (int warps = first; warps <= mostModelWarps; warps += 2)
            curve.points[warps - 1] =
                exactPoint(warps, warps * ilp / passCycles(chain, sm, warps, ilp, effort));
    };
    std::future<void> odd = std::async(std::launch::async, everyOtherFrom, 1);
    everyOtherFrom(2);
    odd.get();

    constexpr double wholeCycles = 0.998; // Allows for a rate that is no whole number of cycles.
    for (const Point& point : curve.points) {
        if (!curve.warpsNeeded && point.y >= wholeCycles * curve.goalShare * curve.limits.peakPerCycle)
            curve.warpsNeeded = static_cast<int>(point.x);
    }
    return curve;
}

std::optional<ModelError> modelError(const PlotSpec& plot, const Result& measured, const Result& model) {
    std::vector<double> errors;
    for (const SeriesSpec& spec : plot.series) {
        const Series* real = findNamed(measured.series, spec.name);
        const Series* predicted = findNamed(model.series, spec.name);
        if (spec.style == SeriesStyle::Guide || real == nullptr || predicted == nullptr)
            continue;
        for (const Point& point : real->points) {
            for (const Point& twin : predicted->points) {
                if (twin.x == point.x && point.y > 0)
                    errors.push_back(std::abs(twin.y / point.y - 1));
            }
        }
    }
    if (errors.empty())
        return std::nullopt;
    const Spread spread = spreadOf(errors);
    return ModelError{spread.median, spread.maximum};
}

} // namespace lab
