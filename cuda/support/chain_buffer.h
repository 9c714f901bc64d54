#pragma once

#include "core/base/tour.h"
#include "core/results/buffer_fit.h"
#include "cuda/support/bench.h"
#include "cuda/support/handles.h"

namespace lab {

/// A row is one cache line: a word for each thread of a warp.
constexpr unsigned wordsPerRow = bytesPerLine / sizeof(unsigned);

/// The `buffer_mib` parameter, cut down by fitBuffer() to what this card can spare, with a note if it was.
FittedBuffer takeBuffer(Bench& bench);
/// Word indices have 32 bits, so `mostMib` stays under 16 GiB.
ParameterSpec bufferParameter(double defaultMib, double mostMib);

/// Writes the tour into `data`: each word holds the index of the same word at the tour's next stop.
/// A stop is `adjacent` rows that lie side by side.
void writeTour(unsigned* data, Tour tour, unsigned adjacent = 1);

/// Where the chains of one launch start, and how far each walks.
struct Walk {
    Tour tour;
    unsigned adjacent; ///< Chains that travel together, each in its own row of the same stop.
    unsigned firstPosition;
    unsigned steps;
    unsigned ilp;             ///< Chains that each thread follows.
    unsigned threadsPerChain; ///< 32 if a warp walks the rows together, 1 if each thread has its own.

    /// The word that a thread's chain has reached after `taken` steps. Chains walk stretches of the tour
    /// that lie end to end, so none loads what another has loaded.
    constexpr unsigned wordAfter(unsigned thread, unsigned chain, unsigned taken) const {
        const unsigned index = thread / threadsPerChain * ilp + chain;
        const unsigned stop = tour.rowAt(firstPosition + index / adjacent * steps + taken);
        return (stop * adjacent + index % adjacent) * wordsPerRow + thread % wordsPerRow;
    }
};

/// A launch that puts the same number of warps on each SM that it uses.
struct Grid {
    unsigned blocks;
    unsigned threadsPerBlock;

    unsigned threads() const { return blocks * threadsPerBlock; }
};

/// A block holds 32 warps at most, so more than that take two blocks per SM and must be even.
Grid gridFor(int sms, int warpsPerSm);

/// A buffer far larger than the caches for many threads to chase through.
class ChainBuffer {
public:
    explicit ChainBuffer(Bench& bench, unsigned adjacent = 1);

    const unsigned* data() const { return m_data.get(); }
    /// Where each thread leaves the sum of its chains' last words.
    unsigned* ends() const { return m_ends.get(); }
    std::size_t bytes() const { return m_fitted.mib * mib; }
    bool isShared() const { return m_shared; }
    /// For a measurement that needs no chains, and so may write over them. A new buffer would be slow at
    /// first, while the driver wipes the old one.
    void* spend() { return m_data.get(); }

    /// A walk over rows that the last one left alone, so that nothing it loads is still cached.
    Walk freshWalk(const Grid& grid, unsigned ilp, unsigned threadsPerChain, unsigned mostSteps);

    /// Throws Error(WrongResult) unless every chain ended where the tour says. A kernel whose loads were
    /// optimised away, and whose time therefore means nothing, cannot pass.
    void verify(const Grid& grid, const Walk& walk) const;

    /// The memory's bandwidth by a device-to-device copy, counting bytes read and bytes written.
    double copyGbPerS(int repeats);

private:
    FittedBuffer m_fitted;
    bool m_shared;
    unsigned m_adjacent;
    Tour m_tour;
    DeviceArray<unsigned> m_data;
    DeviceArray<unsigned> m_ends;
    unsigned m_nextPosition = 0;
};

} // namespace lab
