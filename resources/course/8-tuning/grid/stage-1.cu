// Sixteen blocks of four warps fill an SM.

__global__ void sum(const unsigned* in, size_t n, unsigned* total) {
    const size_t threads = gridDim.x * blockDim.x;
    unsigned mine = 0;
    for (size_t i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += threads)
        mine += in[i];
    atomicAdd(total, mine);
}

void sumAll(const unsigned* in, size_t n, unsigned* total, int sms, cudaStream_t stream) {
    sum<<<16 * sms, 128, 0, stream>>>(in, n, total);
}
