// Load everything first, 16 bytes at a time, and let the compiler spend the registers.

const int each = 16;
const int tile = 128 * each; // The float4s that a block adds in one pass.

__global__ void __launch_bounds__(128, 1) add(const float* a, const float* b, float* c, size_t n) {
    const float4* a4 = reinterpret_cast<const float4*>(a) + threadIdx.x;
    const float4* b4 = reinterpret_cast<const float4*>(b) + threadIdx.x;
    float4* c4 = reinterpret_cast<float4*>(c) + threadIdx.x;
    const size_t tiled = n / 4 / tile * tile;
    for (size_t i = blockIdx.x * tile; i < tiled; i += gridDim.x * tile) {
        float4 x[each], y[each];
        for (int k = 0; k < each; ++k) {
            x[k] = a4[i + k * 128];
            y[k] = b4[i + k * 128];
        }
        for (int k = 0; k < each; ++k)
            c4[i + k * 128] = {x[k].x + y[k].x, x[k].y + y[k].y, x[k].z + y[k].z, x[k].w + y[k].w};
    }
    for (size_t i = 4 * tiled + blockIdx.x * 128 + threadIdx.x; i < n; i += gridDim.x * 128)
        c[i] = a[i] + b[i];
}
