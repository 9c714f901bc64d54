__global__ void addRows(const uint4* table, const unsigned* index, size_t n, unsigned* totals);

struct Problem {
    // The table is so large that few rows are picked again while they are still in the L2.
    size_t n = itemsOf(512);
    const unsigned* table = randomIntegers("table", 128 * n);
    const unsigned* index = randomIntegers("index", n, static_cast<unsigned>(n));
    Output<unsigned> totals = integerTotals("totals", 128);

    double work() const { return 516.0 * n; }
    void launch(cudaStream_t stream) const {
        addRows<<<sms, 128, 0, stream>>>(reinterpret_cast<const uint4*>(table), index, n, totals.got);
    }
    void reference() const {
        forEach(128 * 2048, [*this] __device__(size_t thread) {
            unsigned part = 0;
            for (size_t i = thread / 128; i < n; i += 2048)
                part += table[size_t(index[i]) * 128 + thread % 128];
            atomicAdd(totals.wanted + thread % 128, part);
        });
    }
};
