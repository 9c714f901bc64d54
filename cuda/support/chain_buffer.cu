#include "cuda/support/chain_buffer.h"

#include "core/base/wsl.h"
#include "core/results/step_time.h"
#include "cuda/support/devices.h"
#include "cuda/support/timing.h"

#include <algorithm>

namespace lab {
namespace {

__global__ void linkStops(unsigned* data, Tour tour, unsigned wordsPerStop) {
    const unsigned thread = blockIdx.x * blockDim.x + threadIdx.x;
    const unsigned position = thread / wordsPerStop;
    const unsigned word = thread % wordsPerStop;
    if (position < tour.rows())
        data[tour.rowAt(position) * wordsPerStop + word] = tour.rowAt(position + 1) * wordsPerStop + word;
}

} // namespace

ParameterSpec bufferParameter(double defaultMib, double mostMib) {
    return {"buffer_mib", "Buffer", "MiB",  "It is made smaller if the GPU has less free memory.",
            defaultMib,   64,       mostMib};
}

FittedBuffer takeBuffer(Bench& bench) {
    std::size_t freeBytes = 0;
    std::size_t totalBytes = 0;
    check(cudaMemGetInfo(&freeBytes, &totalBytes), "asking for the free memory");
    const Device& device = bench.device();
    const FittedBuffer buffer =
        fitBuffer(bench.integer("buffer_mib"), {static_cast<double>(freeBytes / mib), device.l2Mib,
                                                ratedGbPerS(device.index), bench.isShared(), onWsl()});
    if (buffer.note)
        bench.addNote(*buffer.note);
    bench.setFigure("buffer_mib", static_cast<double>(buffer.mib));
    return buffer;
}

void writeTour(unsigned* data, Tour tour, unsigned adjacent) {
    const unsigned wordsPerStop = adjacent * wordsPerRow;
    constexpr unsigned threads = 256;
    linkStops<<<(tour.rows() * wordsPerStop + threads - 1) / threads, threads>>>(data, tour, wordsPerStop);
    check(cudaGetLastError(), "writing the chains");
}

Grid gridFor(int sms, int warpsPerSm) {
    const int blocksPerSm = warpsPerSm > 32 ? 2 : 1;
    return {static_cast<unsigned>(sms * blocksPerSm),
            static_cast<unsigned>(warpsPerSm / blocksPerSm * threadsPerWarp)};
}

ChainBuffer::ChainBuffer(Bench& bench, unsigned adjacent)
    : m_fitted(takeBuffer(bench)), m_shared(bench.isShared()), m_adjacent(adjacent),
      m_tour(bytes() / bytesPerLine / adjacent), m_data(bytes() / sizeof(unsigned)),
      m_ends(gridFor(bench.device().smCount, bench.device().maxWarpsPerSm).threads()) {
    writeTour(m_data.get(), m_tour, m_adjacent);
    const double rated = ratedGbPerS(bench.device().index);
    if (const std::optional<Phrase> note = shortWalkNote(m_fitted.mib, rated))
        bench.addNote(*note);
    if (const auto warning = onWsl() ? offCardWarning(copyGbPerS(2), rated) : std::nullopt)
        bench.addWarning(*warning);
}

Walk ChainBuffer::freshWalk(const Grid& grid, unsigned ilp, unsigned threadsPerChain, unsigned mostSteps) {
    const unsigned stretches = (grid.threads() / threadsPerChain * ilp + m_adjacent - 1) / m_adjacent;
    // It stays within half the buffer: the other half is what the last walk may have left in the cache.
    const unsigned room = m_tour.rows() / 2 / stretches;
    if (room < fewestSteps)
        refuseBuffer(m_fitted,
                     (std::size_t{2} * bytesPerLine * m_adjacent * fewestSteps * stretches + mib - 1) / mib);
    const unsigned steps = std::min(mostSteps, room);
    const Walk walk{m_tour, m_adjacent, m_nextPosition, steps, ilp, threadsPerChain};
    m_nextPosition = (m_nextPosition + stretches * steps) % m_tour.rows();
    return walk;
}

void ChainBuffer::verify(const Grid& grid, const Walk& walk) const {
    const std::vector<unsigned> ends = m_ends.download(grid.threads());
    for (unsigned thread = 0; thread < ends.size(); ++thread) {
        unsigned expected = 0;
        for (unsigned chain = 0; chain < walk.ilp; ++chain)
            expected += walk.wordAfter(thread, chain, walk.steps);
        if (ends[thread] != expected)
            throw Error(Fault::WrongResult, phrase("Thread %1 lost its chain.", thread));
    }
}

double ChainBuffer::copyGbPerS(int repeats) {
    const std::size_t halfBytes = bytes() / 2;
    const GpuTimer timer;
    const Spread us = repeated(repeats, [&] {
        return timer.timeUs([&] {
            check(cudaMemcpyAsync(m_data.get() + halfBytes / sizeof(unsigned), m_data.get(), halfBytes,
                                  cudaMemcpyDeviceToDevice),
                  "copying on the GPU");
        });
    });
    writeTour(m_data.get(), m_tour, m_adjacent); // The copy overwrote half of it.
    return 2.0 * static_cast<double>(halfBytes) / us.minimum / 1000;
}

} // namespace lab
