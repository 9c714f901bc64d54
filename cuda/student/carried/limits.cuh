// The most that a card can do, measured with the harness's own clock.
#pragma once

#include <algorithm>
#include <cstring>

namespace harness {

__global__ void doNothing() {}

constexpr int peakChains = 8;
constexpr int peakSteps = 8192;

__global__ void multiplyAndAdd(float* out, float factor) {
    float x[peakChains];
    for (int chain = 0; chain < peakChains; ++chain)
        x[chain] = static_cast<float>(threadIdx.x + chain);
#pragma unroll 128
    for (int step = 0; step < peakSteps; ++step) {
        for (float& one : x)
            one = fmaf(one, factor, 1);
    }
    for (const float one : x) {
        if (one < 0) // It never is, which the compiler cannot know.
            *out = one;
    }
}

/// In bytes, FMAs or launches per microsecond. `timeUs` times what a function puts into the stream.
template <typename Clock>
double measureLimit(const char* kind, size_t bytes, int smCount, cudaStream_t stream, Clock timeUs) {
    const auto rateOf = [&](double work, auto start) {
        constexpr int repeats = 7;
        double us[repeats];
        for (double& one : us)
            one = timeUs(start);
        std::sort(us, us + repeats);
        return work / us[repeats / 2];
    };
    if (std::strcmp(kind, "fma") == 0) {
        return rateOf(16.0 * smCount * 256 * peakChains * peakSteps,
                      [&] { multiplyAndAdd<<<16 * smCount, 256, 0, stream>>>(nullptr, 0.5F); });
    }
    if (std::strcmp(kind, "launch") == 0) {
        constexpr int launches = 1000;
        cudaGraph_t graph = nullptr;
        cudaGraphExec_t ready = nullptr;
        require(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
        for (int launch = 0; launch < launches; ++launch)
            doNothing<<<1, 1, 0, stream>>>();
        require(cudaStreamEndCapture(stream, &graph));
        require(cudaGraphInstantiate(&ready, graph, 0));
        return rateOf(launches, [&] { require(cudaGraphLaunch(ready, stream)); });
    }
    char* both = nullptr;
    require(cudaMalloc(&both, bytes));
    const double rate = rateOf(static_cast<double>(bytes), [&] {
        require(cudaMemcpyAsync(both + bytes / 2, both, bytes / 2, cudaMemcpyDeviceToDevice, stream));
    });
    require(cudaFree(both));
    return rate;
}

} // namespace harness
