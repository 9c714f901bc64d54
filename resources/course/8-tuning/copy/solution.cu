// Four warps leave each thread 255 registers. Spend them on loads in flight.

const int each = 32;
const int tile = 128 * each; // The float4s that a block moves in one pass.

__global__ void __launch_bounds__(128, 1) copy(const float* in, float* out, size_t n) {
    const float4* from = reinterpret_cast<const float4*>(in) + threadIdx.x;
    float4* to = reinterpret_cast<float4*>(out) + threadIdx.x;
    const size_t tiled = n / 4 / tile * tile;
    for (size_t i = blockIdx.x * tile; i < tiled; i += gridDim.x * tile) {
        float4 held[each];
        for (int k = 0; k < each; ++k)
            held[k] = from[i + k * 128];
        for (int k = 0; k < each; ++k)
            to[i + k * 128] = held[k];
    }
    for (size_t i = 4 * tiled + blockIdx.x * 128 + threadIdx.x; i < n; i += gridDim.x * 128)
        out[i] = in[i];
}
