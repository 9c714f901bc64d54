#pragma once

#include "core/explain/kernel_chain.h"
#include "core/laws/occupancy.h"
#include "core/model/card_model.h"
#include "core/model/simulator.h"

namespace lab {

/// How a kernel sits on the GPU.
struct Placement {
    int warps = 0; ///< On an SM at once.
    int warpsPerBlock = 0;
    /// In the whole grid. With none, there are as many as fill the SMs once, or for a kernel without a loop,
    /// a great many.
    double blocks = 0;
};

/// A kernel's speed on one card, in the scheduler model.
class Predictor {
public:
    /// They must all outlive it.
    Predictor(const SassKernel& kernel, const KernelReading& reading, const CardModel& card);

    const SassKernel& kernel() const { return m_kernel; }
    const KernelReading& reading() const { return m_reading; }
    const CardModel& card() const { return m_card; }
    const Architecture& architecture() const { return m_architecture; }
    const KernelChain& chain() const { return m_chain; }

    Occupancy occupancy(int threads, int moreRegisters = 0) const;
    /// With the kernel's own blocks, or with smaller ones where those do not add up to these warps.
    Placement placementAt(int warps) const;
    Blocks blocksOf(const Placement& placement) const;
    KernelChain rewritten(const Rewrite& rewrite) const;

    /// Of the chain, by all the warps of the GPU. `ilp` copies of it are interleaved.
    double passesPerNs(const KernelChain& chain, const Placement& placement, int ilp = 1) const;
    double passesPerNs(const Placement& placement) const { return passesPerNs(m_chain, placement); }
    /// Cycles of all the SMs.
    double cyclesPerNs() const;

private:
    const SassKernel& m_kernel;
    const KernelReading& m_reading;
    const CardModel& m_card;
    Architecture m_architecture;
    KernelChain m_chain;
};

} // namespace lab
