#pragma once

#include "core/base/launch.h"

#include <optional>
#include <string>
#include <vector>

namespace lab {

struct KernelTiming {
    int blocksPerSm = 0; ///< That could be there at once.
    double us = 0;

    bool operator==(const KernelTiming&) const = default;
};

/// From Nsight Compute.
struct KernelCounters {
    double dramBytes = 0;
    double loadStallPercent = 0;
    double occupancyPercent = 0;

    bool operator==(const KernelCounters&) const = default;
};

/// The longest of a kernel's launches.
struct TimedKernel {
    std::string symbol;
    KernelLaunch launch;
    std::vector<KernelTiming>
        timings; ///< The first is as the program launches it, and the others are capped.
    std::optional<KernelCounters> counters;

    bool operator==(const TimedKernel&) const = default;
};

} // namespace lab
