// What the memory charges for each kind of traffic. Every word of the buffer is `filler`, so a thread's sum
// shows whether it made all its loads.

#include "cuda/kernels/traffic.h"
#include "cuda/support/timing.h"

#include <algorithm>
#include <bit>

namespace lab {
namespace {

constexpr unsigned filler = 0x9E3779B9U;
constexpr unsigned together = 4; // Independent accesses in a step, which is enough to fill any memory.

struct Errand {
    uint4* data;
    unsigned half; ///< Of the buffer, in units of 16 bytes. It is a power of two.
    unsigned steps;
    unsigned salt; ///< Differs between launches, so that each goes to other places.
    unsigned* sums;
};

__device__ unsigned threadNumber() {
    return blockIdx.x * blockDim.x + threadIdx.x;
}

// Odd factors permute the places, so none comes up twice before all have.
__device__ unsigned shuffled(unsigned number, unsigned places) {
    number = number * 0x2C1B3C6DU & (places - 1);
    return (number ^ number >> 11) * 0x297A2D39U & (places - 1);
}

__device__ unsigned sumOf(uint4 words) {
    return words.x + words.y + words.z + words.w;
}

// Each block has a stretch of its own. Nothing that is stored depends on a load.
template <bool Reads, bool Writes>
__global__ void stretches(Errand errand) {
    unsigned sum = 0;
#pragma unroll 1
    for (unsigned step = 0; step < errand.steps; ++step) {
        const unsigned first = (step * gridDim.x + blockIdx.x) * together * blockDim.x + threadIdx.x;
        uint4 loaded[together]{};
        for (unsigned i = 0; Reads && i < together; ++i)
            loaded[i] = errand.data[first + i * blockDim.x];
        for (unsigned i = 0; Writes && i < together; ++i)
            errand.data[errand.half + first + i * blockDim.x] = {filler, filler, filler, filler};
        for (const uint4& words : loaded)
            sum += sumOf(words);
    }
    errand.sums[threadNumber()] = sum;
}

// Each thread reads single words from all over the buffer.
__global__ void sectors(Errand errand) {
    const unsigned threads = gridDim.x * blockDim.x;
    unsigned sum = 0;
    for (unsigned load = 0; load < errand.steps * together; load += together) {
        for (unsigned i = 0; i < together; ++i) {
            const unsigned number =
                (errand.salt * errand.steps * together + load + i) * threads + threadNumber();
            sum += errand.data[shuffled(number, errand.half / 4) * 8].x;
        }
    }
    errand.sums[threadNumber()] = sum;
}

// A warp has one load in flight, because the next address is offset by what it returned, less the filler.
template <typename Word, bool Writes>
__global__ void oneAtATime(Errand errand) {
    constexpr unsigned words = sizeof(Word) / sizeof(unsigned);
    const unsigned threads = gridDim.x * blockDim.x;
    const Word* from =
        reinterpret_cast<Word*>(errand.data) + errand.salt * errand.steps * threads + threadNumber();
    unsigned* to = reinterpret_cast<unsigned*>(errand.data + errand.half) + threadNumber();
    unsigned sum = 0;
#pragma unroll 1
    for (unsigned step = 0; step < errand.steps; ++step) {
        unsigned loaded = 0;
        if constexpr (words == 1)
            loaded = *from;
        else
            loaded = sumOf(*from);
        if constexpr (Writes)
            to[(errand.salt * errand.steps + step) * threads] = filler;
        from += threads + loaded - words * filler;
        sum += loaded;
    }
    errand.sums[threadNumber()] = sum;
}

__global__ void fillAll(uint4* data) {
    data[threadNumber()] = {filler, filler, filler, filler};
}

class TrafficBench {
public:
    TrafficBench(Bench& bench, ChainBuffer& buffer)
        : m_bench(bench), m_half(std::bit_floor(buffer.bytes()) / sizeof(uint4) / 2),
          m_data(static_cast<uint4*>(buffer.spend())), m_sums(fullGrid().threads()) {
        fillAll<<<2 * m_half / 256, 256>>>(m_data);
    }

    Grid fullGrid() const { return gridFor(m_bench.device().smCount, m_bench.device().maxWarpsPerSm); }
    unsigned half() const { return m_half; }

    /// `salts` launches fit into the buffer without meeting.
    double stepCycles(void (*kernel)(Errand), const Grid& grid, unsigned steps, unsigned wordsPerStep,
                      unsigned salts = 1) {
        const GpuTimer timer;
        unsigned launches = 0;
        const Spread us = repeated(m_bench.integer("repeats"), [&] {
            const Errand errand{m_data, m_half, steps, launches++ % salts, m_sums.get()};
            return timer.timeUs([&] { kernel<<<grid.blocks, grid.threadsPerBlock>>>(errand); });
        });
        const std::vector<unsigned> sums = m_sums.download(grid.threads());
        for (unsigned thread = 0; thread < sums.size(); ++thread) {
            if (sums[thread] != steps * wordsPerStep * filler)
                throw Error(Fault::WrongResult, phrase("Thread %1 lost its chain.", thread));
        }
        return us.minimum * m_bench.device().clockMhz / steps;
    }

    double latencyCycles(void (*kernel)(Errand), int warps, unsigned words) {
        const Grid grid = gridFor(m_bench.device().smCount, warps);
        const unsigned room = m_half / words * 4 / grid.threads(); // In steps.
        const unsigned steps = std::min(4096U, room / 2);
        return stepCycles(kernel, grid, steps, words, room / steps);
    }

private:
    Bench& m_bench;
    unsigned m_half;
    uint4* m_data;
    DeviceArray<unsigned> m_sums;
};

} // namespace

void measureTraffic(Bench& bench, ChainBuffer& buffer, int kneeWarps) {
    TrafficBench traffic(bench, buffer);
    const double ghz = bench.device().clockMhz / 1000;
    const Grid full = traffic.fullGrid();
    // Small blocks, so that a kernel with many registers still fills most of an SM.
    const Grid halfFull{full.threads() / 2 / 128, 128};
    const auto gbPerS = [&](void (*kernel)(Errand), unsigned reads, unsigned writes) {
        const unsigned units = halfFull.threads() * together;
        return (reads + writes) * sizeof(uint4) * units * ghz /
               traffic.stepCycles(kernel, halfFull, traffic.half() / units, reads * together * 4);
    };
    bench.setFigure("read_gb_per_s", gbPerS(stretches<true, false>, 1, 0));
    bench.setFigure("write_gb_per_s", gbPerS(stretches<false, true>, 0, 1));
    bench.setFigure("mixed_gb_per_s", gbPerS(stretches<true, true>, 1, 1));

    constexpr unsigned manySalts = 1000;
    const Grid one{1, 1024};
    bench.setFigure("sector_g_per_s", full.threads() * together * ghz /
                                          traffic.stepCycles(sectors, full, 16, together, manySalts));
    bench.setFigure("line_cycles",
                    traffic.stepCycles(sectors, one, 512, together, manySalts) / together / one.threads());

    // Differences, so that the loop's own instructions cancel.
    bench.setFigure("wide_extra_cycles", traffic.latencyCycles(oneAtATime<uint4, false>, 1, 4) -
                                             traffic.latencyCycles(oneAtATime<unsigned, false>, 1, 1));
    const int warps = std::max(2, kneeWarps / 4 * 2);
    bench.setFigure("mixed_latency_cycles", traffic.latencyCycles(oneAtATime<unsigned, true>, warps, 1));
    bench.setFigure("mixed_warps", warps);
}

} // namespace lab
