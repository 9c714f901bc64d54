// A full SM with 4 bytes per thread is just short of the knee. With 16 bytes it is well past it.

__global__ void sum(const unsigned* in, size_t n, unsigned* total) {
    const size_t thread = blockIdx.x * blockDim.x + threadIdx.x;
    const size_t threads = gridDim.x * blockDim.x;
    const uint4* fours = reinterpret_cast<const uint4*>(in);
    unsigned mine = 0;
    for (size_t i = thread; i < n / 4; i += threads) {
        const uint4 four = fours[i];
        mine += four.x + four.y + four.z + four.w;
    }
    if (thread < n % 4)
        mine += in[n / 4 * 4 + thread];
    atomicAdd(total, mine);
}

void sumAll(const unsigned* in, size_t n, unsigned* total, int sms, cudaStream_t stream) {
    sum<<<16 * sms, 128, 0, stream>>>(in, n, total);
}
