#pragma once

#include "core/model/sm.h"

#include <cstdint>

namespace lab {

using Cycle = std::int64_t;

/// Says when each load comes back. The same loads always get the same answers.
///
/// All the SMs share the real queues, so that one load hardly lengthens them. A load's wait there follows
/// instead from how busy the memory has lately been, as if every SM did what this one does.
class MemorySystem {
public:
    /// The chain and the SM must outlive it.
    MemorySystem(const Chain& chain, const Sm& sm, int warps, int ilp);

    /// Loads and stores must be given in order of time. `visit` differs for each warp, pass and copy.
    Cycle load(int instruction, Cycle issued, std::uint64_t visit);
    /// When the warp may go on, which is at once unless the memory has fallen behind.
    Cycle store(int instruction, Cycle issued);

private:
    /// Returns when the SM has asked for the last line.
    double ask(int instruction, double now);
    double waitAt(double busy) const;
    void settleAt(double inFlightCycles);

    const Chain& m_chain;
    const Sm& m_sm;
    MemoryDemand m_demand;
    double m_freeAt = 0;
    double m_cacheFreeAt = 0;
    double m_waitCycles = 0;
    double m_inFlightCycles = 0; ///< The work that is in the memory, as the time that it takes to serve.
    double m_lookedAt = 0;
    double m_askedCycles = 0; ///< Since then.
};

} // namespace lab
