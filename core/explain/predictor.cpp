#include "core/explain/predictor.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace lab {

Predictor::Predictor(const SassKernel& kernel, const KernelReading& reading, const CardModel& card)
    : m_kernel(kernel), m_reading(reading), m_card(card),
      m_architecture(architectureOf(card.calibration.device)), m_chain(rewritten({})) {}

Occupancy Predictor::occupancy(int threads, int moreRegisters) const {
    return occupancyOf(m_architecture,
                       {threads, std::clamp(m_kernel.registers + moreRegisters, 1, mostRegistersPerThread),
                        m_kernel.sharedBytes + m_reading.pass.launch.dynamicSharedBytes});
}

Placement Predictor::placementAt(int warps) const {
    return {warps, std::gcd(warps, m_reading.pass.launch.warpsPerBlock())};
}

Blocks Predictor::blocksOf(const Placement& placement) const {
    return {placement.warpsPerBlock, m_reading.pass.isLoop ? Blocks::Life::LongLoop : Blocks::Life::OnePass};
}

KernelChain Predictor::rewritten(const Rewrite& rewrite) const {
    std::string digits = m_architecture.computeCapability;
    std::erase(digits, '.');
    return chainOf(m_kernel, m_reading, m_card.sm, static_cast<int>(std::strtol(digits.c_str(), nullptr, 10)),
                   rewrite);
}

double Predictor::cyclesPerNs() const {
    const Device& device = m_card.calibration.device;
    return device.smCount * device.clockMhz / 1000;
}

double Predictor::passesPerNs(const KernelChain& chain, const Placement& placement, int ilp) const {
    const Device& device = m_card.calibration.device;
    const double sms =
        placement.blocks > 0 ? std::min<double>(placement.blocks, device.smCount) : device.smCount;
    Sm sm = m_card.sm;
    sm.bytesPerCycle *= device.smCount / sms; // Idle SMs leave their share to the others.
    Blocks blocks = blocksOf(placement);
    const auto cycles = [&](int warps) {
        // A short simulation can pass the peak by a little.
        return std::max(passCycles(chain.chain, sm, warps, ilp, Effort::Full, blocks),
                        warps * ilp / limitsOf(chain.chain, sm).peakPerCycle);
    };
    if (placement.blocks == 0)
        return placement.warps * ilp / cycles(placement.warps) * cyclesPerNs();

    // The SMs that get the most blocks decide, and work through them in waves.
    const double atOnce = std::max(1, placement.warps / placement.warpsPerBlock);
    const double each = std::ceil(placement.blocks / sms);
    const double waves = std::floor(each / atOnce);
    const int lastWarps = static_cast<int>(each - waves * atOnce) * placement.warpsPerBlock;
    const double lastCycles = lastWarps > 0 ? cycles(lastWarps) : 0;
    constexpr double manyWaves = 100;
    blocks.waves = static_cast<int>(std::min(waves, manyWaves));
    const double all = (waves > 0 ? waves * cycles(placement.warps) : 0) + lastCycles;
    return placement.blocks * placement.warpsPerBlock * ilp / all * device.clockMhz / 1000;
}

} // namespace lab
