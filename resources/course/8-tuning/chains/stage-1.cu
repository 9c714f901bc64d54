// An FMA takes 4 cycles and a scheduler can issue one in each, so its one warp needs 4 chains.

const int steps = 4096;
const int chains = 4;

__global__ void iterate(const float* in, float* out, size_t n) {
    const size_t threads = gridDim.x * blockDim.x;
    for (size_t i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += chains * threads) {
        float c[chains];
        float x[chains] = {};
        for (int k = 0; k < chains; ++k)
            c[k] = i + k * threads < n ? in[i + k * threads] : 0;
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
