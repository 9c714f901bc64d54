// The pointer chase, shared by the experiments that sweep warps.
#pragma once

#include "core/results/step_time.h"
#include "core/sweeps/sweeps.h"
#include "cuda/support/chain_buffer.h"
#include "cuda/support/timing.h"

namespace lab {

// Each load's address is what the last one returned, so a chain has one load in flight. A thread with
// Ilp chains has Ilp. The build holds it to 32 registers per thread, so that any SM can be filled with it.
template <int Ilp>
__global__ void chase(const unsigned* data, Walk walk, unsigned* ends) {
    const unsigned thread = blockIdx.x * blockDim.x + threadIdx.x;
    unsigned a[Ilp];
#pragma unroll
    for (int chain = 0; chain < Ilp; ++chain)
        a[chain] = walk.wordAfter(thread, chain, 0);

    for (unsigned step = 0; step < walk.steps; ++step) {
#pragma unroll
        for (int chain = 0; chain < Ilp; ++chain)
            a[chain] = data[a[chain]];
    }

    unsigned sum = 0;
#pragma unroll
    for (int chain = 0; chain < Ilp; ++chain)
        sum += a[chain];
    ends[thread] = sum; // Without this store the compiler would remove every load.
}

using ChaseKernel = void (*)(const unsigned*, Walk, unsigned*);

ChaseKernel chaseKernel(int ilp);

// How a kernel is to walk the buffer.
struct Chase {
    ChaseKernel kernel;
    int sms;
    int ilp;
    int threadsPerChain;
};

// Microseconds per step: the time in which every warp finishes one load on each of its chains.
inline Spread timeStep(ChainBuffer& buffer, const Chase& how, int warpsPerSm, int repeats) {
    const Grid grid = gridFor(how.sms, warpsPerSm);
    int blocksPerSm = 0;
    check(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocksPerSm, how.kernel, grid.threadsPerBlock, 0),
          "asking for the occupancy");
    if (static_cast<unsigned>(blocksPerSm * how.sms) < grid.blocks)
        throw Error(Fault::WrongResult, phrase("An SM cannot hold %1 of its warps.", warpsPerSm));

    const GpuTimer timer;
    std::optional<Walk> walk;
    const auto timeWalk = [&](unsigned mostSteps) {
        walk = buffer.freshWalk(grid, how.ilp, how.threadsPerChain, mostSteps);
        const auto launch = [&] {
            how.kernel<<<grid.blocks, grid.threadsPerBlock>>>(buffer.data(), *walk, buffer.ends());
        };
        return TimedLaunch{walk->steps, timer.timeUs(launch)};
    };
    const Spread us = stepTime(timeWalk, repeats, buffer.isShared());
    buffer.verify(grid, *walk);
    return us;
}

} // namespace lab
