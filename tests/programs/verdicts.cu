// A kernel for each thing that an explanation can find.

#include <cstdio>
#include <cuda_pipeline.h>
#include <mma.h>

#define THREAD (blockIdx.x * blockDim.x + threadIdx.x)
#define THREADS (gridDim.x * blockDim.x)
#define EACH for (int i = THREAD; i < n; i += THREADS)
#define EACH_OF(count)                                                                                       \
    _Pragma("unroll 1") for (int i = THREAD; i + (count - 1) * THREADS < n; i += count * THREADS)
#define UNROLLED(count) _Pragma("unroll") for (int k = 0; k < count; ++k)

__global__ void sum(const float* a, float* total, int n) {
    float sum = 0;
    EACH_OF(1) sum += a[i];
    __syncthreads(); // What comes after the loop does not count.
    atomicAdd(total, sum);
}

__global__ void wideSum(const float4* a, float* sums, int n) {
    float sum = 0;
    EACH_OF(2) {
        const float4 p = a[i];
        const float4 q = a[i + THREADS];
        sum += p.x * q.x + p.y * q.y + p.z * q.z + p.w * q.w;
    }
    if (sum == 42)
        sums[0] = sum;
}

__global__ void aliased(const float* a, const float* b, float* c, int n) {
    EACH_OF(4) UNROLLED(4) c[i + k * THREADS] = a[i + k * THREADS] + b[i + k * THREADS];
}

__global__ void restricted(const float* __restrict__ a, const float* __restrict__ b, float* __restrict__ c,
                           int n) {
    EACH_OF(2) UNROLLED(2) c[i + k * THREADS] = a[i + k * THREADS] + b[i + k * THREADS];
}

__global__ void thrifty(const float4* a, float* sums, int n) {
    float sum = 0;
    EACH_OF(32) UNROLLED(32) {
        const float4 p = a[i + k * THREADS];
        sum += p.x + p.y + p.z + p.w;
    }
    sums[THREAD] = sum;
}

__global__ void strided(const float* a, float* b, int n) {
    EACH_OF(1) b[i] = a[8 * i];
}

__global__ void gathered(const float* a, const int* index, float* b, int n) {
    EACH_OF(1) b[i] = a[index[i]];
}

__global__ void rowSums(const float* a, float* sums, size_t rows, size_t columns) {
    float sum = 0;
    for (size_t column = 0; THREAD < rows && column < columns; ++column)
        sum += a[THREAD * columns + column];
    sums[THREAD] = sum;
}

__global__ void polynomial(const float* a, float* b, int n) {
    EACH_OF(1) {
        const float x = a[i];
        float y = 1;
        UNROLLED(512) y = y * x + 0.5F;
        b[i] = y;
    }
}

__global__ void onlyArithmetic(float* a, int n) {
    float x = a[THREAD];
    for (int i = 0; i < n; ++i)
        x = x * x + 0.25F;
    a[THREAD] = x;
}

__global__ void __launch_bounds__(32) tiny(const float* a, float* b, int n) {
    if (THREAD < n)
        b[THREAD] = 2 * a[THREAD];
}

__global__ void withSlowPaths(const float* a, const double* b, double* c, const float* factor, int n) {
    EACH_OF(1) {
        const float x = a[i];
        const double y = b[i];
        c[i] = *factor * sinf(x) / sqrtf(x) + tanhf(x) + 1 / y;
    }
}

__global__ void image(const uchar4* in, uchar4* out, int width, int height) {
    const int x = blockIdx.x * blockDim.x + threadIdx.x;
    const int y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x < width && y < height)
        out[y * width + x] = in[y * width + x];
}

__global__ void staged(const float4* a, float* sums, int n) {
    __shared__ float4 stages[4][256];
    float sum = 0;
    int stage = 0;
    EACH_OF(1) {
        __pipeline_memcpy_async(&stages[stage][threadIdx.x], a + i, sizeof(float4));
        __pipeline_commit();
        __pipeline_wait_prior(3);
        stage = (stage + 1) % 4;
        sum += stages[stage][threadIdx.x].x;
    }
    sums[THREAD] = sum;
}

__global__ void stencil(const float* a, float* b, int n) {
    EACH b[i] = a[i] + a[i + 1] + a[i + 2];
}

__global__ void product(const float* a, const float* b, float* c, int n) {
    const int row = blockIdx.y * blockDim.y + threadIdx.y;
    const int column = blockIdx.x * blockDim.x + threadIdx.x;
    float sum = 0;
    for (int k = 0; k < n; ++k)
        sum += a[row * n + k] * b[k * n + column];
    c[row * n + column] = sum;
}

__global__ void biased(const float* a, const float* bias, float* b, int n, int columns) {
    EACH b[i] = a[i] + bias[i % columns];
}

__global__ void smallTable(const unsigned char* a, const float* table, float* b, int n) {
    EACH b[i] = table[a[i]];
}

__global__ void wrapsAround(const float* a, float* b, int n) {
    EACH b[i] = a[i & 0xFFFFF];
}

__global__ void transposed(const float* a, float* b, int width, int height) {
    const int x = blockIdx.x * blockDim.x + threadIdx.x;
    const int y = blockIdx.y * blockDim.y + threadIdx.y;
    b[x * height + y] = a[y * width + x];
}

__global__ void withBarrier(const float* a, float* b, int n) {
    __shared__ float tile[256];
    EACH {
        tile[threadIdx.x] = a[i];
        __syncthreads();
        b[i] = tile[255 - threadIdx.x];
        __syncthreads();
    }
}

__global__ void histogram(const int* a, int* bins, int n) {
    EACH atomicAdd(bins + a[i] % 256, 1);
}

__global__ void tensors(const half* a, float* c, int n) {
    using namespace nvcuda::wmma;
    fragment<matrix_a, 16, 16, 16, half, row_major> left;
    fragment<matrix_b, 16, 16, 16, half, col_major> right;
    fragment<accumulator, 16, 16, 16, float> sum;
    fill_fragment(sum, 0);
    for (int i = 0; i < n; i += 256) {
        load_matrix_sync(left, a + i, 16);
        load_matrix_sync(right, a + i, 16);
        mma_sync(sum, left, right, sum);
    }
    store_matrix_sync(c, sum, 16, mem_row_major);
}

__global__ void filtered(const float* a, float* b, int n) {
    EACH if (a[i] > 0) b[i] = a[i];
}

__global__ void collatz(unsigned* a, int n) {
    EACH {
        unsigned steps = 0;
        for (unsigned x = a[i]; x > 1; ++steps)
            x = x % 2 == 0 ? x / 2 : 3 * x + 1;
        a[i] = steps;
    }
}

__global__ void talkative(const float* a) {
    printf("%f\n", a[THREAD]);
}

__global__ void twoLoops(const float* a, float* b, int n) {
    float sum = 0;
    for (int i = threadIdx.x; i < n; i += blockDim.x)
        sum += a[size_t{blockIdx.x} * n + i];
    for (int i = threadIdx.x; i < n; i += blockDim.x)
        b[size_t{blockIdx.x} * n + i] = sum;
}

__global__ void fewElements(const float* a, float* b) {
    constexpr int n = 30'000;
    EACH b[i] = a[i];
}

__global__ void biasedVolume(float* a, const float* bias, int batches, int rows, int columns) {
    const int n = batches * rows * columns;
    EACH a[i] += bias[i % columns];
}

__global__ void volume(const float* a, float* b, const float*, const float*, int batches, int rows,
                       int columns) {
    if (static_cast<int>(THREAD) < batches * rows * columns)
        b[THREAD] = a[THREAD];
}

__global__ void strideGiven(float* a, int stride) {
    a[THREAD * stride] += sinf(static_cast<float>(THREAD));
}

__global__ void reloads(const float* a, float* b, float* c, int n) {
    EACH_OF(1) {
        b[i] = a[i];
        c[i] = a[i];
    }
}

__global__ void threeDoubles(const double* a, double* b, int n) {
    double x = a[THREAD];
    const double factor = a[THREAD + THREADS];
    const double term = a[THREAD + 2 * THREADS];
    for (int i = 0; i < n; ++i)
        x = fma(x, factor, term);
    b[THREAD] = x;
}

__global__ void longOrbits(const float* a, float* b, int n) {
    EACH_OF(1) {
        const float c = a[i];
        float x = 0;
        for (int step = 0; step < 15'000; ++step)
            x = fmaf(x, x, c);
        b[i] = x;
    }
}
