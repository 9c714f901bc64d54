#pragma once

#include "core/explain/hot_pass.h"
#include "core/model/chain.h"

#include <map>

// What a pass asks of the memory, from the addresses of a few neighbouring warps.

namespace lab {

/// A stride of this much is taken for a row of a matrix.
constexpr std::int64_t rowStrideBytes = 512;

struct Access {
    int bytes = 0;      ///< That the warp's threads name.
    int freshBytes = 0; ///< The same, less those that an earlier load of the pass has named.
    int sectors = 0;
    bool followed = true; ///< Otherwise its address is not known, and it is taken to be coalesced.
    std::optional<std::int64_t>
        laneStrideBytes; ///< From each thread to the next, if that is always the same.
    Footprint footprint;
    /// An earlier step of the pass has asked for all its sectors, so that it finds them in the SM's cache.
    int after = -1;
    bool alwaysCached = false;    ///< Every warp reads the same sector there, such as that of a scalar.
    bool fetchedByOthers = false; ///< Several warps share its sector, so it is often in the L2 already.

    int sectorsNeeded() const { return (bytes + bytesPerSector - 1) / bytesPerSector; }
    /// One more than needed is only a start off a sector's edge.
    bool isCoalesced() const { return sectors <= sectorsNeeded() + 1; }
};

struct Traffic {
    std::map<int, Access> accesses; ///< To global memory, by their place in the pass.
    std::map<int, int> bankRounds;  ///< The turns that each access to shared memory takes.
    std::vector<Obstacle> obstacles;
};

Traffic trafficOf(const Program& program, const HotPass& pass, double cacheBytes);

} // namespace lab
