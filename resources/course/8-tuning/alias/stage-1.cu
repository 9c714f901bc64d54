// __restrict__ promises that no store to c changes a or b, so later loads can go first.

const int each = 8;

__global__ void add(const float* __restrict__ a, const float* __restrict__ b, float* __restrict__ c,
                    size_t n) {
    const size_t threads = gridDim.x * blockDim.x;
    size_t i = blockIdx.x * blockDim.x + threadIdx.x;
    for (; i + (each - 1) * threads < n; i += each * threads) {
#pragma unroll
        for (int k = 0; k < each; ++k)
            c[i + k * threads] = a[i + k * threads] + b[i + k * threads];
    }
    for (; i < n; i += threads)
        c[i] = a[i] + b[i];
}
