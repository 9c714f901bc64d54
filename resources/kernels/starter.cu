// Put your own kernels here, and press Explain.
// With a main() that launches them, Measure times them too.

__global__ void scale(float factor, const float* x, float* y, int n) {
    for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x)
        y[i] = factor * x[i];
}
