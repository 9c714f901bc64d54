// Add the n rows that `index` names to the 128 totals. A row is 512 bytes: a uint4 for each thread of a warp.
// It is launched with one block of 128 threads on each SM. Keep its name and parameters.

__device__ void add(uint4& sum, uint4 more) {
    sum = {sum.x + more.x, sum.y + more.y, sum.z + more.z, sum.w + more.w};
}

__global__ void addRows(const uint4* table, const unsigned* index, size_t n, unsigned* totals) {
    const int lane = threadIdx.x % 32;
    const size_t warp = blockIdx.x * 4 + threadIdx.x / 32;
    const size_t warps = gridDim.x * 4;
    uint4 sum = {};
    for (size_t i = warp; i < n; i += warps)
        add(sum, table[index[i] * size_t(32) + lane]);
    atomicAdd(totals + 4 * lane, sum.x);
    atomicAdd(totals + 4 * lane + 1, sum.y);
    atomicAdd(totals + 4 * lane + 2, sum.z);
    atomicAdd(totals + 4 * lane + 3, sum.w);
}
