// Add n numbers to *total, which starts at zero. The sum may wrap around.
// It is launched with one block of 32 threads on each SM. Keep its name and parameters.

__global__ void sum(const unsigned* in, size_t n, unsigned* total) {
    const size_t threads = gridDim.x * blockDim.x;
    unsigned mine = 0;
    for (size_t i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += threads)
        mine += in[i];
    atomicAdd(total, mine);
}
