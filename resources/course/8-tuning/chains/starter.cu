// For each c of `in`, start at 0 and apply the polynomial x * x + c, 4096 times over.
// It is launched with one block of 128 threads on each SM. Keep its name and parameters.

const int steps = 4096;

__global__ void iterate(const float* in, float* out, size_t n) {
    const size_t threads = gridDim.x * blockDim.x;
    for (size_t i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += threads) {
        const float c = in[i];
        float x = 0;
        for (int step = 0; step < steps; ++step)
            x = fmaf(x, x, c);
        out[i] = x;
    }
}
