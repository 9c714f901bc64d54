// Everyday kernels to check predictions against. Their styles differ on purpose, so that the compiler emits
// many shapes of loop. None reuses bytes through a cache or branches on ordinary data.
#include <cstddef>
#include <cstdint>
#include <cuda_fp16.h>
#include <cuda_pipeline.h>

__device__ __forceinline__ float warp_sum(float v) {
    for (int offset = 16; offset > 0; offset /= 2)
        v += __shfl_down_sync(0xffffffffu, v, offset);
    return v;
}

// Kernels with a persistent loop. Those that use shared memory expect blocks of 128 threads.

__global__ void stream_triad(double* a, const double* b, const double* c, double scalar, size_t n) {
    const size_t stride = size_t(gridDim.x) * blockDim.x;
    for (size_t i = size_t(blockIdx.x) * blockDim.x + threadIdx.x; i < n; i += stride)
        a[i] = b[i] + scalar * c[i];
}

__global__ void saxpy(int n, float a, const float* x, float* y) {
    for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += blockDim.x * gridDim.x)
        y[i] = a * x[i] + y[i];
}

__global__ void copy_words(uint4* __restrict__ dst, const uint4* __restrict__ src, unsigned count) {
    for (unsigned i = blockIdx.x * blockDim.x + threadIdx.x; i < count; i += blockDim.x * gridDim.x)
        dst[i] = src[i];
}

__global__ void fill_value(float* data, float value, size_t n) {
    size_t i = size_t(blockIdx.x) * blockDim.x + threadIdx.x;
    while (i < n) {
        data[i] = value;
        i += size_t(blockDim.x) * gridDim.x;
    }
}

__global__ void dot_product(const float* __restrict__ x, const float* __restrict__ y, float* result, int n) {
    const int stride = blockDim.x * gridDim.x;
    float sum = 0.0f;
    for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += stride)
        sum += x[i] * y[i];
    sum = warp_sum(sum);
    if (threadIdx.x % 32 == 0)
        atomicAdd(result, sum);
}

__global__ void __launch_bounds__(128) sum_of_squares(const float4* __restrict__ x, float* result, size_t n) {
    __shared__ float partial[4];
    float sum = 0.0f;
#pragma unroll 2
    for (size_t i = blockIdx.x * 128ull + threadIdx.x; i < n; i += gridDim.x * 128ull) {
        const float4 v = x[i];
        sum += v.x * v.x + v.y * v.y + v.z * v.z + v.w * v.w;
    }
    sum = warp_sum(sum);
    if (threadIdx.x % 32 == 0)
        partial[threadIdx.x / 32] = sum;
    __syncthreads();
    if (threadIdx.x == 0)
        atomicAdd(result, partial[0] + partial[1] + partial[2] + partial[3]);
}

__global__ void largest_magnitude(const __half* x, int* result_bits, unsigned n) {
    float largest = 0.0f;
    for (unsigned i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x)
        largest = fmaxf(largest, fabsf(__half2float(x[i])));
    for (int mask = 16; mask > 0; mask >>= 1)
        largest = fmaxf(largest, __shfl_xor_sync(0xffffffffu, largest, mask));
    // Non-negative floats sort as their bits do.
    if ((threadIdx.x & 31) == 0)
        atomicMax(result_bits, __float_as_int(largest));
}

__global__ void leaky_relu(float* x, float slope, long long n) {
    const long long step = (long long)gridDim.x * blockDim.x;
    for (long long i = (long long)blockIdx.x * blockDim.x + threadIdx.x; i < n; i += step)
        x[i] = fmaxf(x[i], slope * x[i]);
}

__device__ inline float gelu(float x) {
    const float inner = 0.7978846f * (x + 0.044715f * x * x * x);
    return x / (1.0f + expf(-2.0f * inner));
}

__global__ void gelu_forward(float* __restrict__ out, const float* __restrict__ in, int n) {
    for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += blockDim.x * gridDim.x)
        out[i] = gelu(in[i]);
}

struct AdamOptions {
    float rate, beta1, beta2, epsilon;
};

__global__ void adam_step(float* weight, const float* grad, float* m, float* v, AdamOptions opt, size_t n) {
    for (size_t i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += blockDim.x * gridDim.x) {
        const float g = grad[i];
        const float mean = opt.beta1 * m[i] + (1.0f - opt.beta1) * g;
        const float variance = opt.beta2 * v[i] + (1.0f - opt.beta2) * g * g;
        m[i] = mean;
        v[i] = variance;
        weight[i] -= opt.rate * mean / (sqrtf(variance) + opt.epsilon);
    }
}

__global__ void float_to_half(const float* __restrict__ in, __half* __restrict__ out, int n) {
    const int stride = gridDim.x * blockDim.x;
#pragma unroll 8
    for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += stride)
        out[i] = __float2half(in[i]);
}

__device__ __forceinline__ signed char to_int8(float x) {
    return static_cast<signed char>(max(-127, min(127, __float2int_rn(x))));
}

__global__ void quantize_int8(const float4* __restrict__ in, char4* __restrict__ out, float scale, size_t n) {
    const size_t stride = size_t(gridDim.x) * blockDim.x;
    for (size_t i = size_t(blockIdx.x) * blockDim.x + threadIdx.x; i < n; i += stride) {
        const float4 v = in[i];
        out[i] = make_char4(to_int8(v.x * scale), to_int8(v.y * scale), to_int8(v.z * scale),
                            to_int8(v.w * scale));
    }
}

__global__ void invert_image(const unsigned char* in, unsigned char* out, int pixels) {
    for (int p = blockIdx.x * blockDim.x + threadIdx.x; p < pixels; p += blockDim.x * gridDim.x)
        out[p] = 255 - in[p];
}

__global__ void rgb_to_gray(const uint8_t* __restrict__ rgb, uint8_t* __restrict__ gray, unsigned pixels) {
    for (unsigned p = blockIdx.x * blockDim.x + threadIdx.x; p < pixels; p += blockDim.x * gridDim.x) {
        const uint8_t* pixel = rgb + 3 * size_t(p);
        gray[p] = uint8_t(0.299f * pixel[0] + 0.587f * pixel[1] + 0.114f * pixel[2]);
    }
}

__global__ void complex_multiply(const float2* a, const float2* b, float2* product, int n) {
    const int first = threadIdx.x + blockIdx.x * blockDim.x;
    const int threads = blockDim.x * gridDim.x;
    for (int i = first; i < n; i += threads) {
        const float2 p = a[i], q = b[i];
        product[i] = make_float2(p.x * q.x - p.y * q.y, p.x * q.y + p.y * q.x);
    }
}

__global__ void drift_soa(float* x, float* y, float* z, const float* vx, const float* vy, const float* vz,
                          float dt, int count) {
    for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < count; i += blockDim.x * gridDim.x) {
        x[i] += vx[i] * dt;
        y[i] += vy[i] * dt;
        z[i] += vz[i] * dt;
    }
}

struct Particle {
    float x, y, z, vx, vy, vz;
};

__global__ void spring_aos(Particle* particles, float stiffness, float dt, unsigned count) {
    for (unsigned i = blockIdx.x * blockDim.x + threadIdx.x; i < count; i += blockDim.x * gridDim.x) {
        Particle p = particles[i];
        p.vx -= stiffness * p.x * dt;
        p.vy -= stiffness * p.y * dt;
        p.vz -= stiffness * p.z * dt;
        p.x += p.vx * dt;
        p.y += p.vy * dt;
        p.z += p.vz * dt;
        particles[i] = p;
    }
}

__global__ void average_seven(float* __restrict__ mean, const float* a, const float* b, const float* c,
                              const float* d, const float* e, const float* f, const float* g, size_t n) {
    const size_t stride = size_t(gridDim.x) * blockDim.x;
    for (size_t i = size_t(blockIdx.x) * blockDim.x + threadIdx.x; i < n; i += stride)
        mean[i] = (a[i] + b[i] + c[i] + d[i] + e[i] + f[i] + g[i]) * (1.0f / 7.0f);
}

__global__ void series_float(const float* __restrict__ in, float* __restrict__ out, unsigned n) {
    for (unsigned i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += blockDim.x * gridDim.x) {
        const float x = 0.4f * in[i];
        float sum = 0.0f;
#pragma unroll
        for (int k = 40; k >= 1; --k)
            sum = sum * x + 1.0f / k;
        out[i] = sum;
    }
}

__global__ void chebyshev_double(const double* in, double* out, int n) {
    for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += blockDim.x * gridDim.x) {
        const double x = 0.5 * in[i];
        double previous = 1.0, current = x;
        for (int degree = 2; degree <= 160; ++degree) {
            const double next = 2.0 * x * current - previous;
            previous = current;
            current = next;
        }
        out[i] = current;
    }
}

__device__ __forceinline__ uint32_t scramble(uint32_t h) {
    h = (h ^ (h >> 15)) * 0x9e3779b1u;
    return h ^ (h >> 13);
}

__global__ void stretch_keys(const uint32_t* __restrict__ keys, uint32_t* __restrict__ digests, size_t n) {
    const size_t stride = size_t(gridDim.x) * blockDim.x;
    for (size_t i = size_t(blockIdx.x) * blockDim.x + threadIdx.x; i < n; i += stride) {
        uint32_t h = keys[i];
#pragma unroll 4
        for (uint32_t round = 0; round < 24; ++round)
            h = scramble(h + round);
        digests[i] = h;
    }
}

__global__ void decimate_by_four(const float* __restrict__ in, float* __restrict__ out, int n_out) {
    for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n_out; i += blockDim.x * gridDim.x)
        out[i] = in[4 * i];
}

__global__ void gather_floats(float* out, const float* source, const int* index, int n) {
    for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += blockDim.x * gridDim.x)
        out[i] = source[index[i]];
}

constexpr int kRowLength = 384;

__global__ void row_means(const float* __restrict__ matrix, float* __restrict__ means, int rows) {
    const int lane = threadIdx.x % 32;
    const int warps = gridDim.x * blockDim.x / 32;
    for (int row = (blockIdx.x * blockDim.x + threadIdx.x) / 32; row < rows; row += warps) {
        const float* values = matrix + size_t(row) * kRowLength;
        float sum = 0.0f;
#pragma unroll
        for (int k = 0; k < kRowLength / 32; ++k)
            sum += values[32 * k + lane];
        sum = warp_sum(sum);
        if (lane == 0)
            means[row] = sum / kRowLength;
    }
}

__global__ void distance_bias(const float* scores, float* out, float slope, int rows, int cols) {
    for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < rows * cols; i += blockDim.x * gridDim.x) {
        const int row = i / cols, col = i % cols;
        out[i] = scores[i] - slope * abs(row - col);
    }
}

__device__ __forceinline__ void fetch_async(float4* shared, const float4* global) {
#if __CUDA_ARCH__ >= 800
    __pipeline_memcpy_async(shared, global, sizeof(float4));
#else
    *shared = *global;
#endif
}

// Each thread reads only the slots that it filled, so the pipeline needs no barrier.
__global__ void __launch_bounds__(128)
    scale_pipelined(const float4* in, float4* out, float factor, size_t n) {
    constexpr int kStages = 4;
    __shared__ float4 slots[kStages][128];
    const size_t stride = size_t(gridDim.x) * 128;
    const size_t first = size_t(blockIdx.x) * 128 + threadIdx.x;
    for (int s = 0; s < kStages; ++s) {
        if (first + s * stride < n)
            fetch_async(&slots[s][threadIdx.x], in + first + s * stride);
        __pipeline_commit();
    }
    int stage = 0;
    for (size_t i = first; i < n; i += stride) {
        __pipeline_wait_prior(kStages - 1);
        const float4 v = slots[stage][threadIdx.x];
        out[i] = make_float4(factor * v.x, factor * v.y, factor * v.z, factor * v.w);
        if (i + kStages * stride < n)
            fetch_async(&slots[stage][threadIdx.x], in + i + kStages * stride);
        __pipeline_commit();
        stage = (stage + 1) % kStages;
    }
}

__global__ void uniform_noise(float2* out, uint32_t seed, uint32_t n) {
    for (uint32_t i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += blockDim.x * gridDim.x) {
        const uint32_t a = scramble(scramble(i) + seed), b = scramble(a + i);
        out[i] = make_float2((a >> 8) * 0x1p-24f, (b >> 8) * 0x1p-24f);
    }
}

// Takes whole tiles, so that no load waits behind a bounds check.
__global__ void subtract_tiles(const int* a, const int* b, int* difference, int tiles) {
    constexpr int kItems = 6;
    for (int tile = blockIdx.x; tile < tiles; tile += gridDim.x) {
        const size_t base = size_t(tile) * kItems * 128 + threadIdx.x;
        int values[kItems];
#pragma unroll
        for (int k = 0; k < kItems; ++k)
            values[k] = (a[base + k * 128] >> 1) - (b[base + k * 128] >> 1);
#pragma unroll
        for (int k = 0; k < kItems; ++k)
            difference[base + k * 128] = values[k];
    }
}

// Kernels whose grid covers the data.

__global__ void vector_add(const float* a, const float* b, float* c, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n)
        c[i] = a[i] + b[i];
}

__global__ void scale_in_place(double2* x, double alpha, size_t pairs) {
    const size_t i = size_t(blockIdx.x) * blockDim.x + threadIdx.x;
    if (i >= pairs)
        return;
    const double2 v = x[i];
    x[i] = make_double2(alpha * v.x, alpha * v.y);
}

__global__ void __launch_bounds__(512)
    sigmoid(const float* __restrict__ x, float* __restrict__ y, unsigned n) {
    const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n)
        y[i] = 1.0f / (1.0f + expf(-x[i]));
}

__global__ void double_to_float(const double* __restrict__ in, float* __restrict__ out, int n) {
    const int base = blockIdx.x * blockDim.x * 4 + threadIdx.x;
#pragma unroll
    for (int k = 0; k < 4; ++k) {
        const int i = base + k * blockDim.x;
        if (i < n)
            out[i] = static_cast<float>(in[i]);
    }
}

__global__ void brighten(const uchar4* in, uchar4* out, int amount, int pixels) {
    const int p = blockIdx.x * blockDim.x + threadIdx.x;
    if (p >= pixels)
        return;
    const uchar4 c = in[p];
    out[p] = make_uchar4(min(c.x + amount, 255), min(c.y + amount, 255), min(c.z + amount, 255), c.w);
}

struct alignas(16) Half8 {
    __half2 pair[4];
};

__global__ void residual_add(const Half8* __restrict__ x, const Half8* __restrict__ skip,
                             Half8* __restrict__ y, size_t n) {
    const size_t i = size_t(blockIdx.x) * blockDim.x + threadIdx.x;
    if (i < n) {
        const Half8 a = x[i], b = skip[i];
        Half8 sum;
        for (int k = 0; k < 4; ++k)
            sum.pair[k] = __hadd2(a.pair[k], b.pair[k]);
        y[i] = sum;
    }
}

__global__ void normalize_vectors(const float3* in, float3* out, int n) {
    const int i = threadIdx.x + blockDim.x * blockIdx.x;
    if (i < n) {
        const float3 v = in[i];
        const float inverse = rsqrtf(v.x * v.x + v.y * v.y + v.z * v.z);
        out[i] = make_float3(v.x * inverse, v.y * inverse, v.z * inverse);
    }
}

__global__ void logistic_map(const float* growth, float* population, int n) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= n)
        return;
    const float r = 1.9f + growth[i];
    float x = 0.5f;
#pragma unroll
    for (int generation = 0; generation < 100; ++generation)
        x = r * x * (1.0f - x);
    population[i] = x;
}
