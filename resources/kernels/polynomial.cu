// Each element goes through a polynomial of degree 256, by Horner's rule.

__global__ void polynomial(const float* a, float* b, int n) {
    for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x) {
        const float x = a[i];
        float y = 1;
#pragma unroll
        for (int k = 0; k < 256; ++k)
            y = y * x + 0.5F;
        b[i] = y;
    }
}

int main() {
    const int n = 1 << 26;
    float* a = nullptr;
    cudaMalloc(&a, n * sizeof(float));
    cudaMemset(a, 1, n * sizeof(float));
    float* b = nullptr;
    cudaMalloc(&b, n * sizeof(float));
    cudaMemset(b, 1, n * sizeof(float));
    int sms = 0;
    cudaDeviceGetAttribute(&sms, cudaDevAttrMultiProcessorCount, 0);
    for (int repeat = 0; repeat < 3; ++repeat)
        polynomial<<<16 * sms, 128>>>(a, b, n);
    return cudaDeviceSynchronize() == cudaSuccess ? 0 : 1;
}
