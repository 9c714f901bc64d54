#pragma once

#include "core/explain/walk.h"

// The stretch of a kernel in which its time goes: one pass of its hot loop, or all of a short-lived warp.

namespace lab {

/// A reason why the model does not apply.
struct Obstacle {
    enum class Kind {
        UnknownInstruction,
        Uncovered, ///< By the instruction's role, such as a barrier.
        Call,
        BranchOnData,
        UnknownAddress,
        Reuse,
        SharedSectors,
        UnequalWarps,
        NoSteadyLoop,
        SeveralLoops,
        NoWork,
        DoesNotFit,
        FitsInCache,
    };

    Kind kind = Kind::NoWork;
    int instruction = -1;
};

struct HotPass {
    KernelLaunch launch;
    WarpPlace place; ///< Of the warp that was followed.
    bool isLoop = false;
    bool hasSizes = false; ///< Arguments decide how much it does.
    std::vector<WarpStep> steps;
    std::size_t stepsBefore = 0;
    std::vector<Obstacle> obstacles;
};

HotPass hotPassOf(const Program& program, const KernelLaunch& launch);
/// The same, from a walk that has been made.
HotPass hotPassIn(const Program& program, const KernelLaunch& launch, const WarpPlace& place,
                  const Walked& walked);

} // namespace lab
