// c = a + b, for three arrays that do not overlap. The loop is unrolled already.
// It is launched with one block of 128 threads on each SM. Keep its name and parameters.

const int each = 8;

__global__ void add(const float* a, const float* b, float* c, size_t n) {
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
