#include "core/results/step_time.h"

#include "core/results/buffer_fit.h"

#include <algorithm>

namespace lab {
namespace {

double usPerStep(const TimedLaunch& launch) {
    return launch.us / launch.steps;
}

/// Where the line through the two launches meets zero steps. Noise cannot make it negative or most of a time.
double startUsOf(const TimedLaunch& longer, const TimedLaunch& shorter) {
    const double stepUs = (longer.us - shorter.us) / (longer.steps - shorter.steps);
    return std::clamp(longer.us - longer.steps * stepUs, 0.0, longer.us / 2);
}

} // namespace

Spread stepTime(const LaunchTimer& launch, int repeats, bool sharedCard) {
    constexpr unsigned mostSteps = 4096;
    TimedLaunch best = launch(mostSteps);
    std::vector<TimedLaunch> timed;
    for (int repeat = 0; repeat < repeats; ++repeat) {
        const double fitting = sharedCard ? sharedLaunchUs / usPerStep(best) : mostSteps;
        timed.push_back(launch(static_cast<unsigned>(std::clamp<double>(fitting, fewestSteps, mostSteps))));
        best = std::ranges::min(best, timed.back(), {}, usPerStep);
    }

    best = std::ranges::min(timed, {}, usPerStep);
    double startUs = 0;
    if (best.us < shortLaunchUs) {
        TimedLaunch shorter = launch(best.steps / fewestSteps);
        for (int repeat = 0; repeat < repeats; ++repeat)
            shorter = std::ranges::min(shorter, launch(shorter.steps), {}, usPerStep);
        startUs = startUsOf(best, shorter);
    }
    std::vector<double> samples(timed.size());
    // A launch that was cut short must not gain more from the correction than the one that it was made for.
    std::ranges::transform(timed, samples.begin(),
                           [&](const TimedLaunch& one) { return usPerStep(one) - startUs / best.steps; });
    return spreadOf(samples);
}

} // namespace lab
