#pragma once

#include "core/model/memory_system.h"

namespace lab {

/// One instruction of one warp leaving its scheduler.
struct Issue {
    int warp = 0;
    int instruction = 0;
    bool waitedOnMemory = false; ///< Until `readyAt`; otherwise it waited on arithmetic, or not at all.
    Cycle readyAt = 0;
    Cycle at = 0;
    Cycle doneAt = 0;
};

/// How an SM's warps belong to blocks. A scheduler prefers the warps of older blocks.
struct Blocks {
    enum class Life {
        Endless,
        LongLoop, ///< All have the same long loop, so those that are preferred end first.
        OnePass,  ///< A block ends after one pass, and a new one takes its place.
    };

    int warps = mostModelWarps; ///< In each.
    Life life = Life::Endless;
    int waves = 1; ///< With a long loop, how many times over the grid fills the SM.
};

/// A cycle-level SM. Each warp runs `ilp` independent copies of the chain, interleaved, for ever.
/// A warp issues in order, so an instruction that waits holds up those behind it.
class Simulator {
public:
    /// The chain and the SM must outlive it.
    Simulator(const Chain& chain, const Sm& sm, int warps, int ilp, const Blocks& blocks = {});

    /// The next issue in order of time. Cycles in which nothing can issue cost nothing to pass.
    Issue next();

private:
    struct Warp {
        int instruction = 0;
        int copy = 0;
        bool waitsOnMemory = false;
        std::uint64_t passes = 0;
    };
    struct Waiting {
        Cycle readyAt;
        int warp;
        Pipe pipe;
    };
    struct Scheduler {
        std::vector<Waiting> line; ///< The first that is ready issues.
        double freeAt = 0;
        std::array<double, pipes> pipeFreeAt{};
        Cycle nextAt = 0;
        std::size_t next = 0;

        void choose();
    };

    Cycle* resultsOf(int warp, int instruction);
    /// When the warp's next instruction will have its inputs.
    Cycle lookAhead(int warp, Cycle earliest);
    void endWarp(int warp, Cycle now);

    const Chain& m_chain;
    const Sm& m_sm;
    int m_ilp;
    Blocks m_blocks;
    int m_givesWayAfter; ///< The instruction after which a warp goes to the back of its block's part of the
                         ///< line.
    double m_slotShare;  ///< Under 1 where the schedulers are pooled.
    Cycle m_lastBlockAt = 0;
    std::vector<int> m_endedWarps; ///< Of each block.
    MemorySystem m_memory;
    std::vector<Warp> m_warps;
    std::vector<Scheduler> m_schedulers;
    std::vector<Cycle> m_results; ///< When each copy of each instruction of each warp is done.
};

/// How long to watch. A sketch is quick enough to follow a slider.
enum class Effort { Sketch, Full };

/// The mean cycles in which a warp finishes all its copies of the chain, once the SM has settled.
/// For blocks with a long loop, that includes the time that is lost as they end one after another.
double passCycles(const Chain& chain, const Sm& sm, int warps, int ilp, Effort effort,
                  const Blocks& blocks = {});

} // namespace lab
