// The numbers that the scheduler model needs. All but the peak rates come from threads with one instruction
// in flight, so what the model says about ILP is a prediction.

#include "cuda/kernels/chase_kernel.cuh"
#include "cuda/kernels/fma_kernel.h"
#include "cuda/kernels/traffic.h"

#include <algorithm>

namespace lab {
namespace {

constexpr unsigned timedSteps = 512;

// The chase again, reading the SM's cycle counter as each load comes back.
__global__ void timedChase(const unsigned* data, Walk walk, unsigned* ends, unsigned* cycles) {
    __shared__ volatile unsigned arrived[threadsPerWarp];
    const unsigned thread = blockIdx.x * blockDim.x + threadIdx.x;
    unsigned a = walk.wordAfter(thread, 0, 0);
    auto before = static_cast<unsigned>(clock());
    for (unsigned step = 0; step < walk.steps; ++step) {
        a = data[a];
        arrived[threadIdx.x] = a; // The store waits for the load, and the clock is read after it.
        const auto now = static_cast<unsigned>(clock());
        if (threadIdx.x == 0)
            cycles[blockIdx.x * walk.steps + step] = now - before;
        before = now;
    }
    ends[thread] = arrived[threadIdx.x];
}

// Of single loads, from one warp on each SM, in rising order.
std::vector<unsigned> loadCycles(ChainBuffer& buffer, int sms) {
    const Grid grid = gridFor(sms, 1);
    const DeviceArray<unsigned> cycles(grid.blocks * timedSteps);
    std::vector<unsigned> all;
    for (int launch = 0; launch < 2; ++launch) { // The first is the warm-up.
        const Walk walk = buffer.freshWalk(grid, 1, threadsPerWarp, timedSteps);
        timedChase<<<grid.blocks, grid.threadsPerBlock>>>(buffer.data(), walk, buffer.ends(), cycles.get());
        check(cudaGetLastError(), "launching the timed chase");
        buffer.verify(grid, walk);
        all = cycles.download(grid.blocks * walk.steps);
    }
    std::sort(all.begin(), all.end());
    return all;
}

// The mean difference between two loads. The slower of two is later than the mean by half of it.
double meanDifference(const std::vector<unsigned>& sorted) {
    const auto count = static_cast<double>(sorted.size());
    double sum = 0;
    for (std::size_t rank = 0; rank < sorted.size(); ++rank)
        sum += (2 * static_cast<double>(rank) + 1 - count) * sorted[rank];
    return 2 * sum / (count * (count - 1));
}

constexpr int stages = 5;

void measureFmas(Bench& bench) {
    const int repeats = bench.integer("repeats");
    bench.begin(phrase("Dependent FMAs"), stages);

    bench.setFigure("fma_latency_cycles", timeFmas(1, repeats).minimum);
    double fmasPerCycle = 0;
    for (const int warps : {24, 28, 32})
        fmasPerCycle = std::max(fmasPerCycle, warps / timeFmas(warps, repeats).minimum);
    bench.setFigure("fma_per_cycle", fmasPerCycle);
}

// Returns the warps at the knee.
int measureLoads(Bench& bench, ChainBuffer& buffer) {
    const Device& device = bench.device();
    const int repeats = bench.integer("repeats");
    bench.begin(phrase("Single loads"), stages);
    const std::vector<unsigned> cycles = loadCycles(buffer, device.smCount);
    bench.setFigure("spread_cycles", meanDifference(cycles));
    for (std::size_t percent = 1; percent < 100; percent += 2)
        bench.addPoint("loads",
                       exactPoint(static_cast<double>(percent), cycles[cycles.size() * percent / 100]));

    bench.begin(phrase("Loads from many warps"), stages);
    const auto passCycles = [&](int ilp, int warps) {
        const Chase how{chaseKernel(ilp), device.smCount, ilp, threadsPerWarp};
        return timeStep(buffer, how, warps, repeats).minimum * device.clockMhz;
    };
    const double latency = passCycles(1, 1);
    const double loadsPerCycle = mostIlp * device.maxWarpsPerSm / passCycles(mostIlp, device.maxWarpsPerSm);
    // Queues show best at Little's number of warps: with fewer there are none, and with more, only the peak.
    const int knee = std::clamp(2 * static_cast<int>(latency * loadsPerCycle / 2), 2, device.maxWarpsPerSm);
    bench.setFigure("latency_cycles", latency);
    bench.setFigure("peak_gb_per_s", loadsPerCycle * bytesPerLine * device.smCount * device.clockMhz / 1000);
    bench.setFigure("loaded_latency_cycles", passCycles(1, knee));
    bench.setFigure("loaded_warps", knee);
    return knee;
}

void measure(Bench& bench) {
    measureFmas(bench);
    ChainBuffer buffer(bench);
    const int knee = measureLoads(bench, buffer);
    bench.begin(phrase("Stores, wide loads and sectors"), stages);
    measureTraffic(bench, buffer, knee);
    bench.begin(phrase("Empty blocks"), stages);
    measureTurnover(bench);
}

} // namespace

Experiment calibrateExperiment() {
    return {{.name = "calibrate",
             .title = "Constants for the model",
             .method = "The plot ranks single loads by their time, which includes reading the clock. The "
                       "figures, but for the spread, are the fastest repeat.",
             .sources = {"experiments/calibrate.cu", "kernels/fma_kernel.cu", "kernels/chase_kernel.cuh",
                         "kernels/traffic.cu", "kernels/turnover.cu"},
             .parameters = {bufferParameter(8192, 16000),
                            {"repeats", "Repeats", "", "How often each timing is repeated.", 5.0, 1, 50}},
             .plots = {{"loads",
                        "Not every load takes as long",
                        {"Loads that were quicker", "%"},
                        {"Time per load", "cycles"},
                        {{"loads", "Loads from one warp per SM"}}}},
             .figures = {{"latency_cycles", "Latency of a load", "cycles", true},
                         {"spread_cycles", "Mean difference between two loads", "cycles", true},
                         {"loaded_latency_cycles", "Latency at the knee", "cycles", true},
                         {"peak_gb_per_s", "Peak", "GB/s", true},
                         {"fma_latency_cycles", "Latency of an FMA", "cycles"},
                         {"fma_per_cycle", "Peak rate of warp FMAs per SM", "per cycle"},
                         {"loaded_warps", "The knee", "warps"},
                         {"read_gb_per_s", "Reading in order", "GB/s"},
                         {"write_gb_per_s", "Writing in order", "GB/s"},
                         {"mixed_gb_per_s", "Reading and writing at once", "GB/s"},
                         {"mixed_latency_cycles", "Latency among stores", "cycles"},
                         {"mixed_warps", "Warps for that latency", "warps"},
                         {"wide_extra_cycles", "Extra latency of a 16-byte load", "cycles"},
                         {"sector_g_per_s", "Scattered sectors", "G loads/s"},
                         {"line_cycles", "Time for an SM to ask for a line", "cycles"},
                         {"block_start_cycles", "Time between an SM's blocks", "cycles"},
                         {"block_gap_cycles", "Time to replace a block", "cycles"},
                         {"buffer_mib", "Buffer", "MiB"}}},
            measure};
}

} // namespace lab
