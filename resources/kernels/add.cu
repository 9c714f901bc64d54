// Each thread adds eight pairs in a pass. How many of its sixteen loads are in flight at once?

__global__ void add(const float* a, const float* b, float* c, int n) {
    const int threads = gridDim.x * blockDim.x;
    for (int i = blockIdx.x * blockDim.x + threadIdx.x; i + 7 * threads < n; i += 8 * threads) {
#pragma unroll
        for (int k = 0; k < 8; ++k)
            c[i + k * threads] = a[i + k * threads] + b[i + k * threads];
    }
}

int main() {
    int sms = 0;
    cudaDeviceGetAttribute(&sms, cudaDevAttrMultiProcessorCount, 0);
    const int n = sms * 512 * 1024; // A whole number of passes.
    float* a = nullptr;
    cudaMalloc(&a, n * sizeof(float));
    cudaMemset(a, 1, n * sizeof(float));
    float* b = nullptr;
    cudaMalloc(&b, n * sizeof(float));
    cudaMemset(b, 1, n * sizeof(float));
    float* c = nullptr;
    cudaMalloc(&c, n * sizeof(float));
    cudaMemset(c, 1, n * sizeof(float));
    for (int repeat = 0; repeat < 3; ++repeat)
        add<<<4 * sms, 128>>>(a, b, c, n);
    return cudaDeviceSynchronize() == cudaSuccess ? 0 : 1;
}
