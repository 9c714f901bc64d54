// Measures each kernel of kernels.cu at each occupancy that it can reach, and prints CSV lines of
// name,threads,warps,gb_per_s.
#include "kernels.cu"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <type_traits>
#include <vector>

#define CHECK(call) check(call, #call)

namespace {

const char* current_kernel = "start-up";
std::vector<void*> allocations;

void check(cudaError_t status, const char* call) {
    if (status == cudaSuccess)
        return;
    std::fprintf(stderr, "%s: %s: %s\n", current_kernel, call, cudaGetErrorString(status));
    std::exit(1);
}

enum class Fill { zero, bits, index, f16, f32, f64 };

// Floating-point values get a random mantissa and lowest exponent bit, which puts them in [0.5, 2).
__global__ void fill_words(uint64_t* words, size_t n, Fill fill, uint32_t limit, uint64_t seed) {
    for (size_t i = size_t(blockIdx.x) * blockDim.x + threadIdx.x; i < n;
         i += size_t(gridDim.x) * blockDim.x) {
        uint64_t r = i + (seed << 40);
        for (int round = 0; round < 3; ++round) {
            r *= 0x9e3779b97f4a7c15;
            r ^= r >> 32;
        }
        switch (fill) {
        case Fill::zero:
            r = 0;
            break;
        case Fill::bits:
            break;
        case Fill::index:
            r = ((r >> 32) % limit) << 32 | uint32_t(r) % limit;
            break;
        case Fill::f16:
            r = (r & 0x07ff07ff07ff07ff) | 0x3800380038003800;
            break;
        case Fill::f32:
            r = (r & 0x00ffffff00ffffff) | 0x3f0000003f000000;
            break;
        case Fill::f64:
            r = (r & 0x001fffffffffffff) | 0x3fe0000000000000;
            break;
        }
        words[i] = r;
    }
}

// Allocates when it converts to a kernel's parameter, so the element size always matches the kernel's.
struct Array {
    Fill fill;
    size_t count;
    uint32_t limit = 0;

    template <typename T>
    operator T*() const {
        const size_t words = (count * sizeof(T) + 7) / 8;
        void* data = nullptr;
        CHECK(cudaMalloc(&data, words * 8));
        allocations.push_back(data);
        fill_words<<<2048, 256>>>(static_cast<uint64_t*>(data), words, fill, limit, allocations.size());
        CHECK(cudaGetLastError());
        return static_cast<T*>(data);
    }
};

Array zeros(size_t n) {
    return {Fill::zero, n};
}
Array bits(size_t n) {
    return {Fill::bits, n};
}
Array indices(size_t n, uint32_t limit) {
    return {Fill::index, n, limit};
}
Array f16(size_t n) {
    return {Fill::f16, n};
}
Array f32(size_t n) {
    return {Fill::f32, n};
}
Array f64(size_t n) {
    return {Fill::f64, n};
}

int device_attribute(cudaDeviceAttr attribute) {
    int value = 0;
    CHECK(cudaDeviceGetAttribute(&value, attribute, 0));
    return value;
}

int resident_warps(const void* kernel, int threads, int shared) {
    int blocks = 0;
    CHECK(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, kernel, threads, shared));
    return blocks * threads / 32;
}

// The least dynamic shared memory that leaves exactly `warps` on an SM, or -1. More would shrink the L1.
int capping_shared_memory(const void* kernel, int threads, int warps) {
    cudaFuncAttributes attributes{};
    CHECK(cudaFuncGetAttributes(&attributes, kernel));
    int low = 0;
    int high = device_attribute(cudaDevAttrMaxSharedMemoryPerBlockOptin) - int(attributes.sharedSizeBytes);
    CHECK(cudaFuncSetAttribute(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, high));
    while (low < high) {
        const int middle = (low + high) / 2;
        if (resident_warps(kernel, threads, middle) <= warps)
            high = middle;
        else
            low = middle + 1;
    }
    return resident_warps(kernel, threads, low) == warps ? low : -1;
}

// `grid` is 0 for a kernel with a persistent loop, whose grid sets its occupancy.
template <typename... Params>
void measure(void (*kernel)(Params...), int threads, int grid, double bytes, std::decay_t<Params>... args) {
    const void* entry = reinterpret_cast<const void*>(kernel);
    void* arguments[] = {&args...};
    cudaEvent_t start, stop;
    CHECK(cudaEventCreate(&start));
    CHECK(cudaEventCreate(&stop));
    for (int warps : {4, 8, 16, 24, 32, 48, 64}) {
        const int shared = grid ? capping_shared_memory(entry, threads, warps) : 0;
        if (shared < 0 || resident_warps(entry, threads, shared) < warps)
            continue;
        const int blocks = grid ? grid : device_attribute(cudaDevAttrMultiProcessorCount) * warps / 4;
        const auto launch = [&] {
            CHECK(cudaLaunchKernel(entry, blocks, threads, arguments, shared, nullptr));
        };
        launch();
        float fastest = INFINITY;
        for (int repeat = 0; repeat < 3; ++repeat) {
            CHECK(cudaEventRecord(start));
            launch();
            CHECK(cudaEventRecord(stop));
            CHECK(cudaEventSynchronize(stop));
            float ms = 0;
            CHECK(cudaEventElapsedTime(&ms, start, stop));
            fastest = std::min(fastest, ms);
        }
        std::printf("%s,%d,%d,%.1f\n", current_kernel, threads, warps, bytes / fastest / 1e6);
    }
    CHECK(cudaEventDestroy(start));
    CHECK(cudaEventDestroy(stop));
    for (void* data : allocations)
        CHECK(cudaFree(data));
    allocations.clear();
}

} // namespace

// A row's arguments can call its number of items `n`.
#define ROW(kernel, threads, grid, items, bytes_per_item, ...)                                               \
    do {                                                                                                     \
        constexpr int n = items;                                                                             \
        current_kernel = #kernel;                                                                            \
        measure(kernel, threads, grid, double(n) * (bytes_per_item), __VA_ARGS__);                           \
    } while (false)
#define LOOP(kernel, ...) ROW(kernel, 128, 0, __VA_ARGS__)
#define FLAT(kernel, threads, per_thread, ...)                                                               \
    ROW(kernel, threads, (n - 1) / (threads * per_thread) + 1, __VA_ARGS__)

// Bytes are written as reads + writes, and leave out a reduction's few final ones. The scalars keep data that
// is updated in place ordinary through all of a kernel's 28 launches, so nothing needs refilling.
int main() {
    constexpr int M = 1 << 20;

    // Kernel, items, bytes per item, arguments.
    LOOP(stream_triad, 64 * M, 2 * 8 + 8, zeros(n), f64(n), f64(n), 3.0, n);
    LOOP(saxpy, 160 * M, 2 * 4 + 4, n, 0.01f, f32(n), f32(n));
    LOOP(copy_words, 48 * M, 16 + 16, zeros(n), bits(n), n);
    LOOP(fill_value, 384 * M, 0 + 4, zeros(n), 1.25f, n);
    LOOP(dot_product, 192 * M, 2 * 4 + 0, f32(n), f32(n), zeros(1), n);
    LOOP(sum_of_squares, 96 * M, 16 + 0, f32(n), zeros(1), n);
    LOOP(largest_magnitude, 640 * M, 2 + 0, f16(n), zeros(1), n);
    LOOP(leaky_relu, 256 * M, 4 + 4, f32(n), 0.1f, n);
    LOOP(gelu_forward, 192 * M, 4 + 4, zeros(n), f32(n), n);
    LOOP(adam_step, 64 * M, 4 * 4 + 3 * 4, f32(n), f32(n), f32(n), f32(n),
         AdamOptions{1e-3f, 0.9f, 0.999f, 1e-8f}, n);
    LOOP(float_to_half, 256 * M, 4 + 2, f32(n), zeros(n), n);
    LOOP(quantize_int8, 80 * M, 16 + 4, f32(n), zeros(n), 60.0f, n);
    LOOP(invert_image, 640 * M, 1 + 1, bits(n), zeros(n), n);
    LOOP(rgb_to_gray, 320 * M, 3 + 1, bits(3 * n), zeros(n), n);
    LOOP(complex_multiply, 64 * M, 2 * 8 + 8, f32(n), f32(n), zeros(n), n);
    LOOP(drift_soa, 48 * M, 6 * 4 + 3 * 4, f32(n), f32(n), f32(n), f32(n), f32(n), f32(n), 0.01f, n);
    LOOP(spring_aos, 43 * M, 24 + 24, f32(n), 1.5f, 0.005f, n);
    LOOP(average_seven, 48 * M, 7 * 4 + 4, zeros(n), f32(n), f32(n), f32(n), f32(n), f32(n), f32(n), f32(n),
         n);
    LOOP(series_float, 192 * M, 4 + 4, f32(n), zeros(n), n);
    LOOP(chebyshev_double, 80 * M, 8 + 8, f64(n), zeros(n), n);
    LOOP(stretch_keys, 160 * M, 4 + 4, bits(n), zeros(n), n);
    LOOP(decimate_by_four, 80 * M, 4 + 4, f32(4 * n), zeros(n), n);
    LOOP(gather_floats, 32 * M, 2 * 4 + 4, zeros(n), f32(384 * M), indices(n, 384 * M), n);
    LOOP(row_means, M, kRowLength * 4 + 4, f32(n * kRowLength), zeros(n), n);
    LOOP(distance_bias, 16000 * 12000, 4 + 4, f32(n), zeros(n), 1e-4f, 16000, 12000);
    LOOP(scale_pipelined, 48 * M, 16 + 16, f32(n), zeros(n), 1.5f, n);
    LOOP(uniform_noise, 192 * M, 0 + 8, zeros(n), 2024u, n);
    LOOP(subtract_tiles, 120 * M, 2 * 4 + 4, bits(n), bits(n), zeros(n), n / (6 * 128));

    // Kernel, threads per block, items per thread, items, bytes per item, arguments.
    FLAT(vector_add, 256, 1, 128 * M, 2 * 4 + 4, f32(n), f32(n), zeros(n), n);
    FLAT(scale_in_place, 128, 1, 64 * M, 16 + 16, f64(n), 1.001, n);
    FLAT(sigmoid, 512, 1, 192 * M, 4 + 4, f32(n), zeros(n), n);
    FLAT(double_to_float, 64, 4, 128 * M, 8 + 4, f64(n), zeros(n), n);
    FLAT(brighten, 128, 1, 192 * M, 4 + 4, bits(n), zeros(n), 20, n);
    FLAT(residual_add, 64, 1, 32 * M, 2 * 16 + 16, f16(n), f16(n), zeros(n), n);
    FLAT(normalize_vectors, 512, 1, 64 * M, 12 + 12, f32(n), zeros(n), n);
    FLAT(logistic_map, 256, 1, 160 * M, 4 + 4, f32(n), zeros(n), n);
}
