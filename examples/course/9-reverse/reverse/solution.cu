// A deeper queue: each thread has 32 loads in flight.

const int each = 32;

__global__ void __launch_bounds__(256, 1) reverse(const float* in, float* out, size_t n) {
    const size_t tiled = n / (256 * each) * (256 * each);
    for (size_t i = blockIdx.x * 256 * each + threadIdx.x; i < tiled; i += gridDim.x * 256 * each) {
        float held[each];
        for (int k = 0; k < each; ++k)
            held[k] = in[n - 1 - i - k * 256];
        for (int k = 0; k < each; ++k)
            out[i + k * 256] = held[k];
    }
    for (size_t i = tiled + blockIdx.x * 256 + threadIdx.x; i < n; i += gridDim.x * 256)
        out[i] = in[n - 1 - i];
}
