#include "core/explain/explanation.h"

#include "core/explain/advice.h"
#include "core/explain/likely_launch.h"
#include "core/explain/remarks.h"
#include "core/results/curves.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <set>

namespace lab {
namespace {

constexpr double bytesPerMib = 1 << 20;

KernelReading readingOf(const Program& program, const Device& device, const KernelSetting& setting) {
    const SassKernel& kernel = program.kernel;
    const int most = kernel.mostThreads > 0 ? kernel.mostThreads : mostThreadsPerBlock;
    const int threads = std::min(setting.threads.value_or(usualThreads), most);
    const int rows = setting.rowsOfThreads.value_or(0);
    KernelReading reading;
    reading.pass = setting.timed != nullptr
                       ? hotPassOf(program, setting.timed->launch)
                       : likelyHotPass(program, rows > 0 && threads % rows == 0 ? Extent{threads / rows, rows}
                                                                                : blockFor(kernel, threads));
    reading.traffic = trafficOf(program, reading.pass, device.l2Mib * bytesPerMib);
    reading.waits = waitsOf(kernel, reading.pass, reading.traffic);
    return reading;
}

SpeedPoint speedAt(const Predictor& predictor, const Placement& placement) {
    const KernelChain& chain = predictor.chain();
    const double passes = predictor.passesPerNs(placement);
    return {placement.warps, placement.warpsPerBlock * threadsPerWarp,
            chain.bytes > 0 ? std::optional(passes * chain.bytes) : std::nullopt,
            passes * chain.instructions / predictor.cyclesPerNs()};
}

std::set<int> warpCounts(const Explanation& explanation) {
    const int most = explanation.occupancy.warps;
    std::set<int> counts{1, 2, 4, 8, 16, 32, most, explanation.warps};
    for (const int warps : {12, 20, 24, 28, 40, 48, 56}) {
        if (explanation.reading.pass.isLoop || warps % explanation.reading.pass.launch.warpsPerBlock() == 0)
            counts.insert(warps);
    }
    counts.erase(counts.upper_bound(most), counts.end());
    return counts;
}

SpeedLimit limitOf(const Predictor& predictor, const Placement& placement, const SpeedPoint& speed) {
    const Sm& sm = predictor.card().sm;
    const KernelChain& chain = predictor.chain();
    const ChainLimits limits = limitsOf(chain.chain, sm);
    const double passesPerCycle = speed.instructionsPerCycle / chain.instructions;
    const double memoryBusy = passesPerCycle * limits.memoryCycles;
    const double issueBusy = passesPerCycle * limits.issueCycles;
    const double tidyCycles = limitsOf(predictor.rewritten({.coalesced = true}).chain, sm).memoryCycles;
    // Queues round the knees, so that a unit holds a kernel back before it is always busy.
    if (memoryBusy >= std::max(0.6, issueBusy) && limits.memoryCycles > 1.3 * tidyCycles)
        return SpeedLimit::Uncoalesced;
    if (memoryBusy >= std::max(0.88, issueBusy))
        return SpeedLimit::Bandwidth;
    if (issueBusy >= std::max(0.65, memoryBusy))
        return SpeedLimit::Arithmetic;
    if (predictor.reading().pass.isLoop)
        return SpeedLimit::Latency;
    const double lifeCycles = placement.warps / passesPerCycle;
    const double endlessCycles =
        passCycles(chain.chain, sm, placement.warps, 1, Effort::Full, {placement.warpsPerBlock});
    return lifeCycles > 1.15 * endlessCycles && placement.warps * 2 > predictor.occupancy(speed.threads).warps
               ? SpeedLimit::Turnover
               : SpeedLimit::Latency;
}

bool waitsOnArithmetic(const Chain& chain, const Sm& sm) {
    double stallCycles = 0;
    for (const Instruction& instruction : chain)
        stallCycles += instruction.isLoad || instruction.isStore ? 0 : instruction.stallCycles;
    return 2 * stallCycles > limitsOf(chain, sm).latencyCycles;
}

Placement placementOf(const KernelLaunch& launch, int blocksPerSm, const Device& device) {
    const double launched = std::ceil(launch.grid.count() / device.smCount);
    return {static_cast<int>(std::min<double>(blocksPerSm, launched)) * launch.warpsPerBlock(),
            launch.warpsPerBlock(), launch.grid.count()};
}

void addMeasured(Explanation& explanation, const Predictor& predictor, const TimedKernel& timed,
                 std::optional<double> bytes) {
    for (const KernelTiming& timing : timed.timings) {
        const Placement placement =
            placementOf(timed.launch, timing.blocksPerSm, predictor.card().calibration.device);
        if (placement.warps > mostModelWarps ||
            std::ranges::count(explanation.measured, placement.warps, &MeasuredPoint::warps) > 0)
            continue;
        explanation.measured.push_back(
            {placement.warps, timing.us, bytes ? std::optional(*bytes / timing.us / 1000) : std::nullopt,
             explanation.speed ? speedAt(predictor, placement).gbPerS : std::nullopt});
    }
    explanation.counters = timed.counters;
}

std::optional<double> freshBytesOfLaunch(const Program& program, const KernelReading& reading) {
    double named = 0;
    double fresh = 0;
    for (const auto& [step, access] : reading.traffic.accesses) {
        named += access.bytes;
        fresh += access.freshBytes;
    }
    const std::optional<double> bytes = bytesOfLaunch(program, reading.pass.launch);
    return bytes && named > 0 ? *bytes * fresh / named : bytes;
}

/// A launch is long enough for the model if its data cannot stay in the L2, or its loop is only arithmetic.
std::vector<Obstacle> obstaclesOf(const Explanation& explanation, const Device& device,
                                  std::optional<double> bytes) {
    std::vector<Obstacle> all = explanation.reading.pass.obstacles;
    if (all.empty())
        all = explanation.reading.traffic.obstacles;
    if (explanation.occupancy.warps == 0)
        all.push_back({Obstacle::Kind::DoesNotFit});
    const bool idle = all.size() == 1 && all.front().kind == Obstacle::Kind::NoWork;
    if (bytes && *bytes < 2 * device.l2Mib * bytesPerMib &&
        (idle ? explanation.reading.pass.place.block.x > 0 : all.empty() && explanation.chain.bytes > 0))
        all = {{Obstacle::Kind::FitsInCache}};
    return all;
}

} // namespace

std::string speedLimitName(SpeedLimit limit) {
    constexpr std::array names{"latency", "bandwidth", "arithmetic", "uncoalesced", "turnover", "unknown"};
    return names.at(static_cast<std::size_t>(limit));
}

Explanation explain(const SassKernel& kernel, const CardModel& card, const KernelSetting& given) {
    const Device& device = card.calibration.device;
    KernelSetting setting = given;
    if (setting.timed != nullptr && setting.threads &&
        *setting.threads != setting.timed->launch.block.count())
        setting.timed = nullptr;
    const Program program(kernel);
    Explanation explanation{.reading = readingOf(program, device, setting),
                            .launchIsKnown = setting.timed != nullptr,
                            .launchIsFixed = setting.fixed};
    const KernelReading& reading = explanation.reading;
    const Predictor predictor(kernel, reading, card);
    explanation.chain = predictor.chain();
    explanation.occupancy = predictor.occupancy(explanation.threads());
    explanation.bytesNeededPerSm = card.sm.latencyCycles * card.sm.bytesPerCycle;
    const auto all = [&](auto holds) {
        return std::ranges::all_of(reading.traffic.accesses,
                                   [&](const auto& one) { return std::invoke(holds, one.second); });
    };
    if (!all(&Access::isCoalesced) || all(&Access::followed))
        explanation.coalesced = all(&Access::isCoalesced);

    const int most = explanation.occupancy.warps;
    Placement placement = predictor.placementAt(std::min(setting.warps.value_or(most), most));
    if (setting.timed != nullptr && most > 0) {
        const Placement launched = placementOf(setting.timed->launch, explanation.occupancy.blocks, device);
        placement = setting.warps.value_or(launched.warps) == launched.warps ? launched : placement;
    }
    explanation.warps = placement.warps;
    explanation.blocks = predictor.blocksOf(placement);

    const std::optional<double> bytes = setting.timed == nullptr ? bytesFixedInCode(program, reading.pass)
                                                                 : freshBytesOfLaunch(program, reading);
    const std::vector<Obstacle> obstacles = obstaclesOf(explanation, device, bytes);
    if (obstacles.empty()) {
        const SpeedPoint speed = speedAt(predictor, placement);
        explanation.speed = speed;
        explanation.limit = limitOf(predictor, placement, speed);
        explanation.waitsOnArithmetic = waitsOnArithmetic(explanation.chain.chain, card.sm);
        for (const int warps : warpCounts(explanation))
            explanation.points.push_back(warps == placement.warps && placement.blocks == 0
                                             ? speed
                                             : speedAt(predictor, predictor.placementAt(warps)));
        if (speed.gbPerS)
            explanation.peakGbPerS = limitsOf(explanation.chain.chain, card.sm).peakPerCycle *
                                     explanation.chain.bytes * predictor.cyclesPerNs();
    } else if (obstacles.front().kind == Obstacle::Kind::SharedSectors) {
        explanation.limit = SpeedLimit::Uncoalesced;
    }
    if (setting.timed != nullptr)
        addMeasured(explanation, predictor, *setting.timed, bytes);
    explanation.remarks = remarksOn(explanation, predictor, placement, obstacles);
    for (KernelRemark& advice : adviceFor(explanation, predictor, placement))
        explanation.remarks.push_back(std::move(advice));
    return explanation;
}

std::vector<std::pair<int, int>> loadsAndWaiters(const KernelReading& reading) {
    const std::vector<WarpStep>& steps = reading.pass.steps;
    const auto size = static_cast<int>(steps.size());
    std::map<int, std::pair<int, int>> nearest; // By load: how far on its waiter is, and which that is.
    for (int step = 0; step < size; ++step) {
        for (const int back : reading.waits.loadsBack[step]) {
            const std::pair wait{back, steps[step].instruction};
            auto& known = nearest.try_emplace(steps[((step - back) % size + size) % size].instruction, wait)
                              .first->second;
            known = std::min(known, wait);
        }
    }
    std::vector<std::pair<int, int>> pairs;
    pairs.reserve(nearest.size());
    for (const auto& [load, wait] : nearest)
        pairs.emplace_back(load, wait.second);
    return pairs;
}

double writtenPerRead(const SassKernel& kernel, const KernelReading& reading) {
    double read = 0;
    double written = 0;
    for (const auto& [step, access] : reading.traffic.accesses)
        (kernel.instructions[reading.pass.steps[step].instruction].opcode.role == Role::Store ? written
                                                                                              : read) +=
            access.bytes;
    return read == 0 ? 0 : written / read;
}

std::vector<Point> cardCurve(const CardModel& card, double writtenPerRead) {
    const Device& device = card.calibration.device;
    constexpr double stripsPerLine = 1.0 * bytesPerLine / bytesPerBurst / burstsPerStrip;
    std::vector<Point> curve;
    for (int lines = 1; lines <= 512; lines += std::max(1, lines / 2)) {
        // Many warps with one load each, which wait for nothing else.
        const int each = (lines + mostModelWarps - 1) / mostModelWarps;
        const int warps = lines / each;
        const Chain chain{{.isLoad = true,
                           .footprint = {.cacheLines = each,
                                         .read = {0, 0, 0, each * stripsPerLine},
                                         .written = {0, 0, 0, each * stripsPerLine * writtenPerRead}},
                           .cycles = static_cast<int>(card.sm.latencyCycles) - chaseLoopCycles,
                           .inputs = {0}}};
        const double bytes = 1.0 * warps * each * bytesPerLine;
        curve.push_back(exactPoint(bytes, bytes * (1 + writtenPerRead) /
                                              passCycles(chain, card.sm, warps, 1, Effort::Full) *
                                              device.smCount * device.clockMhz / 1000));
    }
    return curve;
}

} // namespace lab
