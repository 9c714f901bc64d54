// With one warp per scheduler, nothing else fills a wait. So each pass of the inner loop is long, which
// leaves few branches, and the next inputs are loaded while these ones are worked on.

const int steps = 4096;
const int chains = 12;

__global__ void iterate(const float* in, float* out, size_t n) {
    const size_t threads = gridDim.x * blockDim.x;
    const size_t first = blockIdx.x * blockDim.x + threadIdx.x;
    float next[chains];
    for (int k = 0; k < chains; ++k)
        next[k] = in[min(first + k * threads, n - 1)];
    for (size_t i = first; i < n; i += chains * threads) {
        float c[chains];
        float x[chains] = {};
        for (int k = 0; k < chains; ++k) {
            c[k] = next[k];
            next[k] = in[min(i + (chains + k) * threads, n - 1)];
        }
#pragma unroll 128
        for (int step = 0; step < steps; ++step) {
            for (int k = 0; k < chains; ++k)
                x[k] = fmaf(x[k], x[k], c[k]);
        }
        for (int k = 0; k < chains; ++k) {
            if (i + k * threads < n)
                out[i + k * threads] = x[k];
        }
    }
}
