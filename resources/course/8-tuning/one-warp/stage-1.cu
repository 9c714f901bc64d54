// Four loads of 16 bytes each, before any is used.

const int each = 4;
const int tile = 32 * each; // The uint4s that a warp adds in one pass.

__global__ void sum(const unsigned* in, size_t n, unsigned* total) {
    const uint4* fours = reinterpret_cast<const uint4*>(in) + threadIdx.x;
    const size_t tiled = n / 4 / tile * tile;
    unsigned mine = 0;
    for (size_t i = blockIdx.x * tile; i < tiled; i += gridDim.x * tile) {
        uint4 held[each];
        for (int k = 0; k < each; ++k)
            held[k] = fours[i + k * 32];
        for (int k = 0; k < each; ++k)
            mine += held[k].x + held[k].y + held[k].z + held[k].w;
    }
    for (size_t i = 4 * tiled + blockIdx.x * 32 + threadIdx.x; i < n; i += gridDim.x * 32)
        mine += in[i];
    atomicAdd(total, mine);
}
