#pragma once

#include "core/base/cards.h"

#include <cstdint>

namespace lab {

struct Extent {
    int x = 1;
    int y = 1;
    int z = 1;

    double count() const { return 1.0 * x * y * z; }
    bool operator==(const Extent&) const = default;
};

/// How a kernel is started.
struct KernelLaunch {
    Extent grid;
    Extent block;
    int dynamicSharedBytes = 0;
    std::vector<std::uint32_t> argumentWords;

    int warpsPerBlock() const { return (block.x * block.y * block.z + threadsPerWarp - 1) / threadsPerWarp; }
    bool operator==(const KernelLaunch&) const = default;
};

} // namespace lab
