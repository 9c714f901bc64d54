// The student writes this kernel.
__global__ void reverse(const float* in, float* out, size_t n);

struct Problem {
    size_t n = itemsOf(2 * sizeof(float));
    const float* in = randomFloats("in", n, 1, 2);
    Output<float> out = floatOutput("out", n);

    double work() const { return 8.0 * n; } // In bytes, because the limit is a copy.
    void launch(cudaStream_t stream) const { reverse<<<sms, 256, 0, stream>>>(in, out.got, n); }
    void reference() const {
        forEach(n, [*this] __device__(size_t i) { out.wanted[i] = in[n - 1 - i]; });
    }
};
