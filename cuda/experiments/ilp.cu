// Exercise 4's two kernels: two loads, then 40 cycles of arithmetic on both. They differ only in whether
// the second load needs the first. The sweep over warps is in core/sweeps.

#include "cuda/kernels/chase_kernel.cuh"
#include "cuda/kernels/mix_kernel.cuh"
#include "cuda/support/bench.h"

namespace lab {
namespace {

__constant__ float hiddenZero = 0;

// Ten dependent FMAs that need both values. The result is 0, but the compiler cannot know that.
__device__ unsigned arithmeticOn(unsigned x, unsigned y) {
    float z = fmaf(__uint_as_float(x), hiddenZero, __uint_as_float(y));
#pragma unroll
    for (int i = 1; i < 10; ++i)
        z = fmaf(z, hiddenZero, 0.0F);
    return __float_as_uint(z);
}

__global__ void independentLoads(const unsigned* data, Walk walk, unsigned* ends) {
    const unsigned thread = blockIdx.x * blockDim.x + threadIdx.x;
    unsigned a = walk.wordAfter(thread, 0, 0);
    unsigned b = walk.wordAfter(thread, 1, 0);
    for (unsigned step = 0; step < walk.steps; ++step) {
        const unsigned x = data[a];
        const unsigned y = data[b]; // In flight together with x.
        const unsigned z = arithmeticOn(x, y);
        a = x + z; // Using z makes the next pass wait for this one.
        b = y + z;
    }
    ends[thread] = a + b;
}

__global__ void dependentLoads(const unsigned* data, Walk walk, unsigned* ends) {
    const unsigned thread = blockIdx.x * blockDim.x + threadIdx.x;
    unsigned a = walk.wordAfter(thread, 0, 0);
    for (unsigned step = 1; step < walk.steps; step += 2) {
        const unsigned x = data[a];
        const unsigned y = data[x]; // Cannot start until x is back.
        a = y + arithmeticOn(x, y);
    }
    ends[thread] = walk.steps % 2 == 0 ? a : data[a];
}

void measure(Bench& bench) {
    ChainBuffer buffer(bench);
    sweepIlp(bench, [&](bool dependent, int warps) {
        const Chase how{dependent ? dependentLoads : independentLoads, bench.device().smCount,
                        dependent ? 1 : 2, threadsPerWarp};
        const Spread us = timeStep(buffer, how, warps, bench.integer("repeats"));
        const double steps = dependent ? 2 : 1; // That one pass takes along each chain.
        return Spread{steps * us.minimum, steps * us.median, steps * us.mean, steps * us.maximum};
    });
}

} // namespace

Experiment ilpExperiment() {
    return {
        {.name = "ilp",
         .title = "Independent and dependent loads",
         .method = "Points are the fastest repeat on the whole GPU; whiskers reach the slowest. A chain "
                   "is one thread's two loads and its arithmetic.",
         .sources = {"experiments/ilp.cu", "kernels/chase_kernel.cuh"},
         .parameters = {mixBufferParameter(),
                        {"repeats", "Repeats", "", "How often each number of warps is timed.", 5.0, 1, 50}},
         .plots = {{"throughput",
                    "Throughput with independent and dependent loads",
                    {"Warps per SM", ""},
                    {"Throughput per SM", "chains/cycle"},
                    {{"independent", "Independent loads"},
                     {"dependent", "Dependent loads"},
                     {"target", "Target", SeriesStyle::Guide}}}},
         .figures = {{"independent_warps", "Independent: on target at", "warps", true},
                     {"dependent_warps", "Dependent: on target at", "warps", true},
                     {"independent_latency_cycles", "Independent: latency", "cycles", true},
                     {"dependent_latency_cycles", "Dependent: latency", "cycles", true},
                     {"warps_ratio", "Dependent ÷ independent warps", "×"},
                     {"target_per_cycle", "Target", "chains/cycle"},
                     {"buffer_mib", "Buffer", "MiB"}}},
        measure};
}

} // namespace lab
