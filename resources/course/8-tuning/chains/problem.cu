__global__ void iterate(const float* in, float* out, size_t n);

struct Problem {
    size_t n = itemsOf(128);
    // Most of these orbits are chaotic, so that no step can be left out unseen.
    const float* in = randomFloats("in", n, -1.99F, -1.45F);
    Output<float> out = floatOutput("out", n);

    double work() const { return 4096.0 * n; }
    void launch(cudaStream_t stream) const { iterate<<<sms, 128, 0, stream>>>(in, out.got, n); }
    void reference() const {
        forEach(n, [*this] __device__(size_t i) {
            float x = 0;
            for (int step = 0; step < 4096; ++step)
                x = fmaf(x, x, in[i]);
            out.wanted[i] = x;
        });
    }
};
