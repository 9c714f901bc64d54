void evolve(const unsigned* in, unsigned* out, unsigned* spare, cudaStream_t stream);

// Integers, because a stencil of floats would smooth a wrong halo away to less than its rounding.
struct Problem {
    const unsigned* in = randomIntegers("in", 256 * 256);
    unsigned* spare = static_cast<unsigned*>(spareWords("spare", 256 * 256));
    Output<unsigned> out = integerOutput("out", 256 * 256);

    double work() const { return 1000; }
    void launch(cudaStream_t stream) const { evolve(in, out.got, spare, stream); }
    void reference() const {
        const unsigned* from = in;
        for (int step = 0; step < 1000; ++step) {
            unsigned* to = step % 2 == 0 ? spare : out.wanted;
            forEach(256 * 256, [from, to] __device__(size_t i) {
                const size_t row = i / 256 * 256;
                to[i] = from[i] + from[row + (i + 255) % 256] + from[row + (i + 1) % 256] +
                        from[(i + 65280) % 65536] + from[(i + 256) % 65536];
            });
            from = to;
        }
    }
};
