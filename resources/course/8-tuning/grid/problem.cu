void sumAll(const unsigned* in, size_t n, unsigned* total, int sms, cudaStream_t stream);

struct Problem {
    size_t n = itemsOf(sizeof(unsigned));
    const unsigned* in = randomIntegers("in", n);
    Output<unsigned> total = integerTotals("total", 1);

    double work() const { return 4.0 * n; }
    void launch(cudaStream_t stream) const { sumAll(in, n, total.got, sms, stream); }
    void reference() const {
        forEach(n / 1024 + 1, [*this] __device__(size_t first) {
            unsigned part = 0;
            for (size_t i = first; i < n; i += n / 1024 + 1)
                part += in[i];
            atomicAdd(total.wanted, part);
        });
    }
};
