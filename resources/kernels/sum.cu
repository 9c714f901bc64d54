// Each thread adds up its share of an array.

__global__ void sum(const float* a, float* sums, int n) {
    float total = 0;
    for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x)
        total += a[i];
    sums[blockIdx.x * blockDim.x + threadIdx.x] = total;
}

int main() {
    const int n = 1 << 28;
    float* a = nullptr;
    cudaMalloc(&a, n * sizeof(float));
    cudaMemset(a, 1, n * sizeof(float));
    int sms = 0;
    cudaDeviceGetAttribute(&sms, cudaDevAttrMultiProcessorCount, 0);
    float* sums = nullptr;
    cudaMalloc(&sums, 16 * sms * 128 * sizeof(float));
    for (int repeat = 0; repeat < 3; ++repeat)
        sum<<<16 * sms, 128>>>(a, sums, n);
    return cudaDeviceSynchronize() == cudaSuccess ? 0 : 1;
}
