#include "core/results/curves.h"
#include "core/sweeps/sweeps.h"

#include <numeric>

namespace lab {
namespace {

/// One block takes every size from 32 to 1024 threads. The whole GPU goes on to a full SM.
std::vector<int> chaseWarpCounts(bool wholeGpu, int maxWarpsPerSm) {
    std::vector<int> oneBlock(32);
    std::iota(oneBlock.begin(), oneBlock.end(), 1);
    return wholeGpu ? evenWarpCounts(maxWarpsPerSm) : oneBlock;
}

/// What one warp on each SM loads in a pass. Kilobytes a microsecond are GB/s.
double kbPerWarp(const ChaseShape& shape, const Device& device) {
    return (shape.wholeGpu ? device.smCount : 1.0) * shape.ilp * bytesPerLine / 1000;
}

/// The most that this scope and pattern can pull. Eight chains a thread find it, if they get no more from
/// all the warps than from half.
std::optional<double> findCeiling(const ChaseTimers& timers, ChaseShape shape, const Device& device,
                                  int mostWarps) {
    shape.ilp = mostIlp;
    const auto gbPerS = [&](int warps) {
        return warps * kbPerWarp(shape, device) / timers.passUs(shape, warps).minimum;
    };
    const double flooded = gbPerS(mostWarps);
    return gbPerS(mostWarps / 2) >= 0.9 * flooded ? std::optional(flooded) : std::nullopt;
}

Phrase whyNoPlateau(bool wholeGpu, bool ceilingIsMeasured, double shareOfCeiling) {
    if (shareOfCeiling >= 0.9)
        return phrase("No plateau: throughput nears its ceiling only as the warps run out. More ILP gets "
                      "there sooner.");
    if (wholeGpu)
        return phrase("No plateau: the SMs are full and throughput is still rising. More ILP puts more loads "
                      "in flight.");
    if (ceilingIsMeasured)
        return phrase("No plateau: one block has too few loads in flight even for the peak of its own SM. "
                      "Little's law gives the warps that this peak would need. Go on to the whole GPU.");
    return phrase("No plateau: one block cannot fill a memory system that is built for every SM. Little's "
                  "law gives the warps that one SM would need to use all of that bandwidth alone. Go on to "
                  "the whole GPU.");
}

} // namespace

std::vector<int> evenWarpCounts(int most) {
    std::vector<int> counts;
    for (int warps = 1; warps <= most; warps += warps >= 4 ? 2 : 1)
        counts.push_back(warps);
    return counts;
}

void sweepChase(Logbook& book, const ChaseTimers& timers) {
    const Device& device = book.device();
    const bool wholeGpu = book.choice("scope") == "gpu";
    const ChaseShape shape{wholeGpu, book.choice("pattern") == "coalesced", book.integer("ilp")};
    const std::vector<int> counts = chaseWarpCounts(wholeGpu, device.maxWarpsPerSm);

    book.begin(phrase("Copying, to find the memory's bandwidth"), counts.size() + 1);
    const double bandwidthGbPerS = timers.bandwidthGbPerS();
    // The latency in Little's law is that of a load with no queue in front of it.
    const double latencyUs = timers.passUs({wholeGpu, shape.coalesced, 1}, 1).minimum;

    std::vector<Point> curve;
    for (const int warps : counts) {
        book.begin(phrase("%1 warps per SM", warps), counts.size() + 1);
        const Spread us = timers.passUs(shape, warps);
        curve.push_back(fastest(warps, warps * kbPerWarp(shape, device), us));
        book.addPoint("throughput", curve.back());
        const double cycles = us.minimum * device.clockMhz;
        book.addPoint("loaded_latency", {curve.back().x, cycles, cycles, us.maximum * device.clockMhz});
    }

    const double peak = peakOf(curve);
    const std::optional<double> plateau = plateauOf(curve);
    const std::optional<double> measured = plateau ? peak : findCeiling(timers, shape, device, counts.back());
    // Otherwise only the memory's bandwidth is known. A scattered thread uses 4 bytes of a 32-byte sector.
    const double ceiling =
        std::max(peak, measured.value_or(shape.coalesced ? bandwidthGbPerS : bandwidthGbPerS * 4 / 32));
    const LittleLines lines = littleLines(curve, kbPerWarp(shape, device) / latencyUs, ceiling);
    book.addPoints("latency_bound", lines.latencyBound);
    book.addPoints("ceiling", lines.ceiling);

    const LittleInputs little{
        .label =
            phrase(wholeGpu ? listed("%1 loads") : listed("%1 loads from one block"), book.choice("pattern")),
        .latencyCycles = latencyUs * device.clockMhz,
        .warpInstructionsPerCycle =
            ceiling * 1000 / device.clockMhz / bytesPerLine / (wholeGpu ? device.smCount : 1),
        .ilp = static_cast<double>(shape.ilp)};
    // The whole memory's bandwidth is no rate that one SM could have.
    if (wholeGpu || measured)
        book.addLittleInputs(little);
    book.setFigure("peak_gb_per_s", peak);
    book.setFigure("peak_g_loads_per_s", peak / sizeof(unsigned));
    book.setFigure("plateau_warps", plateau);
    book.setFigure("latency_cycles", little.latencyCycles);
    book.setFigure("little_warps", little.warps());
    if (!plateau)
        book.addNote(whyNoPlateau(wholeGpu, measured.has_value(), peak / ceiling));
}

} // namespace lab
