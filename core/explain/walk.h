#pragma once

#include "core/code/warp.h"

// One warp's way through a kernel, kept whole, and what can be counted from such ways.

namespace lab {

inline bool goesToMemory(Role role) {
    return role == Role::Load || role == Role::Store || role == Role::AsyncCopy;
}

struct Walked {
    std::vector<WarpStep> steps;
    bool ended = false;
    Origins factors = 0;
    Origins deciding = 0;                 ///< What its branches depended on.
    std::vector<std::uint32_t> highWords; ///< Of the addresses that it went to.
};

/// Away from the edges, where a kernel may do something else, and where a large strip of blocks begins.
WarpPlace middleOf(const Extent& grid);

/// Until it ends, or for some tens of thousands of steps.
Walked walk(const Program& program, const KernelLaunch& launch, const WarpPlace& place);

struct Loop {
    std::size_t start = 0;
    std::size_t period = 0;
};

/// The loop that takes nearly all of the walk, if there is one. Its pass includes any loops inside it.
std::optional<Loop> loopOf(const Program& program, const Walked& walked);

/// Sets these arguments to `size`, unless they are pointers, and clears the high words of all 64-bit sizes.
KernelLaunch withSizes(const SassKernel& kernel, KernelLaunch launch, const Walked& walked, Origins sizes,
                       std::uint32_t size);

/// Threads that name the same bytes count once.
int bytesOfAccess(const Lanes64& addresses, LaneMask lanes, int bytesEach);

/// Of loads and stores by all the threads of a launch, from a sample of its warps. Empty if data decides it,
/// or a warp's life is too long to follow.
std::optional<double> bytesOfLaunch(const Program& program, const KernelLaunch& launch);

} // namespace lab
