// The rows are in flight for only about half of each pass, so it takes twice as many.

const int each = 32;

__device__ void add(uint4& sum, uint4 more) {
    sum = {sum.x + more.x, sum.y + more.y, sum.z + more.z, sum.w + more.w};
}

__global__ void __launch_bounds__(128, 1)
    addRows(const uint4* table, const unsigned* index, size_t n, unsigned* totals) {
    const int lane = threadIdx.x % 32;
    const size_t warp = blockIdx.x * 4 + threadIdx.x / 32;
    const size_t warps = gridDim.x * 4;
    uint4 sum = {};
    const size_t grouped = n / each * each;
    for (size_t i = warp * each; i < grouped; i += warps * each) {
        unsigned names[each];
        uint4 rows[each];
        for (int k = 0; k < each; ++k)
            names[k] = index[i + k];
        for (int k = 0; k < each; ++k)
            rows[k] = table[names[k] * size_t(32) + lane];
        for (int k = 0; k < each; ++k)
            add(sum, rows[k]);
    }
    for (size_t i = grouped + warp; i < n; i += warps)
        add(sum, table[index[i] * size_t(32) + lane]);
    atomicAdd(totals + 4 * lane, sum.x);
    atomicAdd(totals + 4 * lane + 1, sum.y);
    atomicAdd(totals + 4 * lane + 2, sum.z);
    atomicAdd(totals + 4 * lane + 3, sum.w);
}
