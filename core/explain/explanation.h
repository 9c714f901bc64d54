#pragma once

#include "core/explain/predictor.h"
#include "core/protocol/kernel_report.h"

// Why a kernel is as fast as it is, and what would make it faster. docs/your-kernel.md has the method.

namespace lab {

enum class SpeedLimit { Latency, Bandwidth, Arithmetic, Uncoalesced, Turnover, Unknown };

/// "latency" and so on. Scripts rely on these.
std::string speedLimitName(SpeedLimit limit);

struct KernelRemark {
    enum class Kind { Verdict, Fact, Refusal, Advice, Measured, Assumption };

    Kind kind = Kind::Fact;
    std::string code; ///< Scripts rely on these too.
    Phrase text;
    int line = 0;               ///< In the kernel's file, or 0.
    std::optional<double> gain; ///< Of advice: the speed with it, over the speed without.
};

struct SpeedPoint {
    int warps = 0;
    int threads = 0; ///< In a block.
    /// What threads read and write. A loop of nothing but arithmetic has none.
    std::optional<double> gbPerS;
    double instructionsPerCycle = 0; ///< Of one SM.
};

struct MeasuredPoint {
    int warps = 0;
    double us = 0;
    std::optional<double> gbPerS;
    std::optional<double> predictedGbPerS; ///< For exactly that launch.
};

/// What is known of how the kernel is launched.
struct KernelSetting {
    std::optional<int> threads;
    std::optional<int> rowsOfThreads; ///< With `threads`: the second dimension of its blocks.
    std::optional<int> warps;
    const TimedKernel* timed = nullptr; ///< It counts unless `threads` is another number than its own.
    bool fixed = false;                 ///< The launch is not the user's to change.
};

struct Explanation {
    KernelReading reading;
    KernelChain chain;
    Blocks blocks;

    bool launchIsKnown = false;
    bool launchIsFixed = false;
    SpeedLimit limit = SpeedLimit::Unknown;
    bool waitsOnArithmetic = false; ///< A lone warp would, for longer than it waits on memory.
    std::optional<bool> coalesced;  ///< Empty if an address is not known.
    Occupancy occupancy;
    int warps = 0; ///< Per SM: what the limit and the advice are for.
    double bytesNeededPerSm = 0;
    std::optional<SpeedPoint> speed;
    std::optional<double> peakGbPerS; ///< With any amount in flight.
    std::vector<SpeedPoint> points;   ///< None where the model does not apply.
    std::vector<MeasuredPoint> measured;
    std::optional<KernelCounters> counters;
    std::vector<KernelRemark> remarks;

    int threads() const { return static_cast<int>(reading.pass.launch.block.count()); }
    int bytesInFlightPerWarp() const { return reading.waits.mostBytesInFlight; }
};

constexpr int usualThreads = 256;

/// Threads and warps are cut down to what the kernel can have.
Explanation explain(const SassKernel& kernel, const CardModel& card, const KernelSetting& given = {});

/// Each load of the pass and the first instruction that waits for it, by their places in the kernel.
std::vector<std::pair<int, int>> loadsAndWaiters(const KernelReading& reading);

/// The GB/s that the card gives against the bytes of loads in flight on an SM, for coalesced traffic that
/// writes this many bytes for each that it reads.
std::vector<Point> cardCurve(const CardModel& card, double writtenPerRead);
double writtenPerRead(const SassKernel& kernel, const KernelReading& reading);

} // namespace lab
