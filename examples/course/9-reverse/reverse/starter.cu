// Write n floats in reverse order. It is launched with one block of 256 threads on each SM.

__global__ void reverse(const float* in, float* out, size_t n) {
    const size_t threads = gridDim.x * blockDim.x;
    for (size_t i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += threads)
        out[i] = in[n - 1 - i];
}
