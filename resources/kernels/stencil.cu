// Each element becomes the mean of itself and its two neighbours.

__global__ void smooth(const float* a, float* b, int n) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i > 0 && i < n - 1)
        b[i] = (a[i - 1] + a[i] + a[i + 1]) / 3;
}

int main() {
    const int n = 1 << 26;
    float* a = nullptr;
    cudaMalloc(&a, n * sizeof(float));
    cudaMemset(a, 1, n * sizeof(float));
    float* b = nullptr;
    cudaMalloc(&b, n * sizeof(float));
    cudaMemset(b, 1, n * sizeof(float));
    for (int repeat = 0; repeat < 3; ++repeat)
        smooth<<<n / 256, 256>>>(a, b, n);
    return cudaDeviceSynchronize() == cudaSuccess ? 0 : 1;
}
