#pragma once

#include "core/explain/traffic.h"

// Who waits for whom in a pass, by its scoreboards.

namespace lab {

struct Waits {
    /// For each step, how many steps back the loads are that it waits for. They may be passes back.
    std::vector<std::vector<int>> loadsBack;
    /// For each step, the cycles until the next can issue, if no load holds that up.
    std::vector<int> stallCycles;

    int mostBytesInFlight = 0;
    int mostLoadsInFlight = 0;
    int rounds = 0; ///< The latencies that a pass waits through, one after another.
};

Waits waitsOf(const SassKernel& kernel, const HotPass& pass, const Traffic& traffic);

} // namespace lab
