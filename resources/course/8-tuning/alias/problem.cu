__global__ void add(const float* a, const float* b, float* c, size_t n);

struct Problem {
    size_t n = itemsOf(3 * sizeof(float));
    const float* a = randomFloats("a", n, 1, 2);
    const float* b = randomFloats("b", n, 1, 2);
    Output<float> c = floatOutput("c", n);

    double work() const { return 12.0 * n; }
    void launch(cudaStream_t stream) const { add<<<sms, 128, 0, stream>>>(a, b, c.got, n); }
    void reference() const {
        forEach(n, [*this] __device__(size_t i) { c.wanted[i] = a[i] + b[i]; });
    }
};
