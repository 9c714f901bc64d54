#pragma once

#include "core/base/cards.h"
#include "core/model/chain.h"

namespace lab {

constexpr int schedulersPerSm = 4;
constexpr int mostModelWarps = 64;
constexpr int mostModelIlp = mostIlp;

/// What the calibration's latency includes of the chase's own instructions. Machine code has its own.
constexpr int chaseLoopCycles = 20;

/// What a memory does beyond a latency and a bandwidth.
struct MemoryHabits {
    // Costs are in units of a line that is read with none of its neighbours.
    double sectorCost = 0.25;
    double readStripCost = 2;
    double writtenStripCost = 2;
    double turningShare = 0; ///< What an even mix of reads and writes costs beyond its parts.

    // These count only with queues on.
    double spreadShare = 0; ///< The mean difference between two loads, as a share of the latency.
    /// Equally likely differences from the mean latency, in units of that mean difference.
    std::vector<double> spreadShape{0};
    double wideCycles = 0;       ///< What four lines of a page take beyond one.
    double lineCycles = 1;       ///< In which the SM asks for one line.
    double queueCycles = 0;      ///< A load's wait in queues when half the bandwidth is in use.
    double writeQueueCycles = 0; ///< Its further wait behind writes, when an even mix uses all of it.
};

/// One SM, and its share of the memory.
struct Sm {
    double latencyCycles = 400; ///< The mean for a load that meets no queue.
    double bytesPerCycle = 4;
    int arithmeticCycles = 4;
    double arithmeticPerCycle = 4; ///< Warp instructions.

    /// Off, this is the textbook's SM: a load takes exactly its latency, and only the peak rates limit it.
    /// On, loads vary and queue, and each warp belongs to one scheduler.
    bool queueing = false;
    MemoryHabits memory;

    double blockStartCycles = 0; ///< From the start of one block to that of the next, at the least.
    double blockGapCycles = 0;   ///< From the end of a block to the start of the one that takes its place.

    int residentWarps = mostModelWarps; ///< What the card holds. The model runs more if asked.

    double latencyOf(const Instruction& instruction) const {
        if (instruction.cycles != 0)
            return instruction.cycles;
        return instruction.isLoad ? latencyCycles : arithmeticCycles;
    }
};

/// What one pass of one warp asks of the SM's share of the memory.
struct MemoryDemand {
    std::vector<double> cycles; ///< For each instruction.
    double totalCycles = 0;
    double mix = 0; ///< From 0 for only reads or only writes, to 1 for as much of one as of the other.
};

MemoryDemand memoryDemandOf(const Chain& chain, const Sm& sm);

/// Little's two limits on a chain, in chains that whole warps finish.
struct ChainLimits {
    double latencyCycles = 0; ///< The longest path, in order of issue.
    double peakPerCycle = 0;
    bool memoryBound = false;
    double memoryCycles = 0; ///< That a pass keeps the memory busy, or the SM's cache.
    double issueCycles = 0;  ///< That it keeps the schedulers busy, or the busiest of their pipes.

    double perCycle(int warps, int ilp) const { return std::min(warps * ilp / latencyCycles, peakPerCycle); }
    double warps(int ilp) const { return latencyCycles * peakPerCycle / ilp; }
};

/// The cycles of one scheduler, of the SM's four, that issuing it takes.
double slotCyclesOf(const Instruction& instruction, const Sm& sm);

/// The cycles that the SM's cache takes to look up its lines.
double cacheCyclesOf(const Instruction& instruction, const Sm& sm);

ChainLimits limitsOf(const Chain& chain, const Sm& sm);

/// In warp instructions.
struct WorkInFlight {
    double loads = 0;
    double arithmetic = 0;
};

/// What Little's law asks of each unit that the chain uses, for that unit to run at its own peak.
WorkInFlight inFlightAtPeak(const Chain& chain, const Sm& sm);

} // namespace lab
