#include "core/base/statistics.h"
#include "core/model/card_model.h"

#include <algorithm>
#include <cmath>

namespace lab {
namespace {

double within(const std::string& name, std::optional<double> value, double least, double most) {
    if (!value || !(*value >= least && *value <= most)) {
        throw Error(Fault::BadInput,
                    phrase("The calibration's %1 is missing, or is one that no GPU has.", name),
                    phrase("Calibrate again, while nothing else uses the card."));
    }
    return *value;
}

/// The times of single loads, less their mean, in units of the mean difference between two of them.
std::vector<double> spreadShapeOf(const Result& calibration) {
    const Series* loads = findNamed(calibration.series, "loads");
    if (loads == nullptr || loads->points.empty())
        return {-1, 1}; // Any two of these differ by 1 in the mean.
    std::vector<double> shape;
    shape.reserve(loads->points.size());
    for (const Point& point : loads->points)
        shape.push_back(within("loads", point.y, 0, 1e6));
    std::ranges::sort(shape);
    const double mean = spreadOf(shape).mean;
    const auto count = static_cast<double>(shape.size());
    double difference = 0;
    for (std::size_t rank = 0; rank < shape.size(); ++rank)
        difference += 2 * (2 * static_cast<double>(rank) + 1 - count) * shape[rank] / (count * count);
    for (double& cycles : shape)
        cycles = (cycles - mean) / std::max(1.0, difference);
    return shape;
}

/// An H100's, rounded, for a calibration that lacks them.
void borrowTraffic(Sm& sm) {
    sm.memory.sectorCost = 0.75;
    sm.memory.readStripCost = sm.memory.writtenStripCost = 1.9;
    sm.memory.turningShare = 0.1;
    sm.memory.wideCycles = 0.06 * sm.latencyCycles;
    sm.memory.lineCycles = 1.3;
    sm.memory.writeQueueCycles = 0.6 * sm.latencyCycles;
    sm.blockStartCycles = 160;
    sm.blockGapCycles = 300;
}

/// The share of the memory's time that warps take when each has one errand of this cost in flight.
double busyShare(const Sm& sm, double warps, double cost, double latencyCycles) {
    return std::clamp(warps * cost * bytesPerLine / sm.bytesPerCycle / latencyCycles, 0.01, 0.99);
}

void fitTraffic(Sm& sm, const Result& calibration) {
    const auto figure = [&](const std::string& name, double least, double most) {
        return within(name, calibration.figure(name), least, most);
    };
    const double lineGbPerS = figure("peak_gb_per_s", 0, INFINITY);
    const auto stripCost = [&](const std::string& name) {
        return 2 * lineGbPerS / figure(name, lineGbPerS / 10, lineGbPerS * 10);
    };
    MemoryHabits& memory = sm.memory;
    memory.readStripCost = stripCost("read_gb_per_s");
    memory.writtenStripCost = stripCost("write_gb_per_s");
    const double mixedCost = stripCost("mixed_gb_per_s");
    memory.turningShare = std::max(0.0, 2 * mixedCost / (memory.readStripCost + memory.writtenStripCost) - 1);
    const double linesPerNs = lineGbPerS / bytesPerLine;
    memory.sectorCost = linesPerNs / figure("sector_g_per_s", linesPerNs / 100, linesPerNs * 100);
    memory.lineCycles = figure("line_cycles", 0.1, 1000);
    memory.wideCycles = std::max(0.0, figure("wide_extra_cycles", -10'000, 10'000) - 3 * memory.lineCycles);
    const double mixedLatency = figure("mixed_latency_cycles", 20, 100'000);
    const double busy = busyShare(sm, figure("mixed_warps", 1, mostModelWarps), mixedCost, mixedLatency);
    memory.writeQueueCycles = std::max(0.0, mixedLatency + chaseLoopCycles - sm.latencyCycles -
                                                memory.queueCycles * busy / (1 - busy)) /
                              busy;
    sm.blockStartCycles = figure("block_start_cycles", 1, 100'000);
    sm.blockGapCycles = figure("block_gap_cycles", 1, 100'000);
}

} // namespace

CardModel fitCard(const Result& calibration) {
    if (calibration.experiment != calibrationExperiment) {
        throw Error(Fault::BadInput, phrase("That is a run of %1, not of calibrate.", calibration.experiment),
                    phrase("Save one with: latency-lab run calibrate --json"));
    }
    const auto figure = [&](const std::string& name, double least, double most) {
        return within(name, calibration.figure(name), least, most);
    };
    const Device& device = calibration.device;
    within("max_warps_per_sm", device.maxWarpsPerSm, 32, mostModelWarps);
    const double cyclesPerNs = within("sm_count", device.smCount, 1, 1000) *
                               within("clock_mhz", device.clockMhz, 100, 10'000) / 1000;
    const double latency = figure("latency_cycles", 20, 10'000);
    Sm sm{.latencyCycles = latency,
          .bytesPerCycle = figure("peak_gb_per_s", cyclesPerNs / 4, cyclesPerNs * bytesPerLine) / cyclesPerNs,
          .arithmeticCycles = static_cast<int>(std::lround(figure("fma_latency_cycles", 1, 100))),
          .arithmeticPerCycle = std::min<double>(schedulersPerSm, figure("fma_per_cycle", 0.25, 4.5)),
          .queueing = true};
    sm.residentWarps = device.maxWarpsPerSm;
    sm.memory.spreadShare = figure("spread_cycles", 0, latency) / latency;
    sm.memory.spreadShape = spreadShapeOf(calibration);
    const double loaded = figure("loaded_latency_cycles", 20, 100'000);
    const double busy = busyShare(sm, figure("loaded_warps", 1, mostModelWarps), 1, loaded);
    sm.memory.queueCycles = std::max(0.0, loaded - latency) * (1 - busy) / busy;
    const bool borrows = !calibration.summary.contains("read_gb_per_s");
    if (borrows)
        borrowTraffic(sm);
    else
        fitTraffic(sm, calibration);
    return {sm, calibration, borrows};
}

} // namespace lab
