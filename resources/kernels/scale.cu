// Each thread doubles one element, in blocks of 64 threads.

__global__ void scale(const float* a, float* b, int n) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n)
        b[i] = 2 * a[i];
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
        scale<<<n / 64, 64>>>(a, b, n);
    return cudaDeviceSynchronize() == cudaSuccess ? 0 : 1;
}
