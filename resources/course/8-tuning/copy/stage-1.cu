// A float4 puts four times the bytes into each load.

__global__ void copy(const float* in, float* out, size_t n) {
    const size_t thread = blockIdx.x * blockDim.x + threadIdx.x;
    const size_t threads = gridDim.x * blockDim.x;
    for (size_t i = thread; i < n / 4; i += threads)
        reinterpret_cast<float4*>(out)[i] = reinterpret_cast<const float4*>(in)[i];
    if (thread < n % 4)
        out[n / 4 * 4 + thread] = in[n / 4 * 4 + thread];
}
