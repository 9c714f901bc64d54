void coolPlate(const float* in, float* out, float* spare, cudaStream_t stream);

struct Problem {
    const float* in = randomFloats("in", 256 * 256, 0, 1);
    float* spare = spareFloats("spare", 256 * 256);
    // The order of the additions is free. A step that is left out shows as half a percent.
    Output<float> out = floatOutput("out", 256 * 256, 5e-5F);

    double work() const { return 1000; }
    void launch(cudaStream_t stream) const { coolPlate(in, out.got, spare, stream); }
    void reference() const {
        const float* from = in;
        for (int step = 0; step < 1000; ++step) {
            float* to = step % 2 == 0 ? spare : out.wanted;
            forEach(256 * 256, [from, to] __device__(size_t i) {
                const size_t row = i / 256 * 256;
                to[i] = 0.199F * (from[i] + from[row + (i + 255) % 256] + from[row + (i + 1) % 256] +
                                  from[(i + 65280) % 65536] + from[(i + 256) % 65536]);
            });
            from = to;
        }
    }
};
