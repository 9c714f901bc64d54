// How fast blocks start, from a kernel that does nothing.

#include "cuda/kernels/traffic.h"
#include "cuda/support/timing.h"

namespace lab {
namespace {

__global__ void nothing() {}

} // namespace

void measureTurnover(Bench& bench) {
    constexpr int blocksPerSm = 20'000; // Enough that the launch itself is lost in them.
    const Device& device = bench.device();
    const GpuTimer timer;
    const auto cyclesPerBlock = [&](int sharedBytes) {
        const Spread us = repeated(bench.integer("repeats"), [&] {
            return timer.timeUs([&] { nothing<<<device.smCount * blocksPerSm, 128, sharedBytes>>>(); });
        });
        return us.minimum * device.clockMhz / blocksPerSm;
    };
    bench.setFigure("block_start_cycles", cyclesPerBlock(0));

    // With over half of the shared memory, a block has to wait for the one before it to end.
    const int overHalf = device.capacity.sharedBytes / 2 + 1024;
    check(cudaFuncSetAttribute(nothing, cudaFuncAttributeMaxDynamicSharedMemorySize, overHalf),
          "asking for shared memory");
    bench.setFigure("block_gap_cycles", cyclesPerBlock(overHalf));
}

} // namespace lab
