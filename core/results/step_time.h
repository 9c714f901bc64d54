#pragma once

#include "core/base/statistics.h"

#include <functional>

// The time of one step of a kernel's loop, from launches that also take time to start and end.

namespace lab {

/// A full launch has at least this many steps.
constexpr unsigned fewestSteps = 4;

struct TimedLaunch {
    unsigned steps = 0;
    double us = 0;
};

/// Times a launch of at most this many steps, and of fewer if the buffer has no room for them.
using LaunchTimer = std::function<TimedLaunch(unsigned mostSteps)>;

/// Microseconds per step, over `repeats` launches after a warm-up. Where launches are so short that starting
/// them counts, shorter ones show how long that takes, and it is left out.
Spread stepTime(const LaunchTimer& launch, int repeats, bool sharedCard);

} // namespace lab
