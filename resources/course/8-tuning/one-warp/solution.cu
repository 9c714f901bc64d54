// Asynchronous copies land in shared memory and need no registers, so 48 KiB can be in flight.

#include <cuda_pipeline_primitives.h>

const int stages = 6;
const int each = 16;
const int tile = 32 * each; // The uint4s of one stage.

__global__ void __launch_bounds__(32, 1) sum(const unsigned* in, size_t n, unsigned* total) {
    // A thread reads only what it copied itself, so there is no need for a barrier.
    __shared__ uint4 ring[stages][each][32];
    const uint4* fours = reinterpret_cast<const uint4*>(in) + threadIdx.x;
    const size_t tiled = n / 4 / tile * tile;
    const size_t stride = gridDim.x * tile;
    const auto request = [&](int stage, size_t i) {
        if (i < tiled) {
            for (int k = 0; k < each; ++k)
                __pipeline_memcpy_async(&ring[stage][k][threadIdx.x], fours + i + k * 32, sizeof(uint4));
        }
        __pipeline_commit();
    };

    for (int stage = 0; stage < stages; ++stage)
        request(stage, blockIdx.x * tile + stage * stride);
    unsigned mine = 0;
    int stage = 0;
    for (size_t i = blockIdx.x * tile; i < tiled; i += stride) {
        __pipeline_wait_prior(stages - 1); // The oldest stage has landed.
        for (int k = 0; k < each; ++k) {
            const uint4 four = ring[stage][k][threadIdx.x];
            mine += four.x + four.y + four.z + four.w;
        }
        request(stage, i + stages * stride);
        stage = stage + 1 == stages ? 0 : stage + 1;
    }
    for (size_t i = 4 * tiled + blockIdx.x * 32 + threadIdx.x; i < n; i += gridDim.x * 32)
        mine += in[i];
    atomicAdd(total, mine);
}
