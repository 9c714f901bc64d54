// Copy n floats.
// It is launched with one block of 128 threads on each SM. Keep its name and parameters.

__global__ void copy(const float* in, float* out, size_t n) {
    const size_t threads = gridDim.x * blockDim.x;
    for (size_t i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += threads)
        out[i] = in[i];
}
