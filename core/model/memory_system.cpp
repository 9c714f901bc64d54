#include "core/model/memory_system.h"

#include <algorithm>
#include <cmath>

namespace lab {
namespace {

/// Steele's SplitMix64. The standard's distributions differ by library.
std::uint64_t scrambled(std::uint64_t bits) {
    bits = (bits ^ bits >> 30U) * 0xBF58476D1CE4E5B9ULL;
    bits = (bits ^ bits >> 27U) * 0x94D049BB133111EBULL;
    return bits ^ bits >> 31U;
}

} // namespace

MemorySystem::MemorySystem(const Chain& chain, const Sm& sm, int warps, int ilp)
    : m_chain(chain), m_sm(sm), m_demand(memoryDemandOf(chain, sm)) {
    if (sm.queueing) {
        const ChainLimits limits = limitsOf(chain, sm);
        const double passes = std::min(warps * ilp / limits.latencyCycles, 1 / limits.issueCycles);
        settleAt(passes * m_demand.totalCycles * sm.latencyCycles);
        return;
    }
    // Start as busy as can be without delaying the first warp. An idle start would be a credit of
    // bandwidth, and a kernel just past the peak would take many passes to use it up.
    double shortest = INFINITY;
    for (const Instruction& instruction : chain) {
        if (instruction.isLoad)
            shortest = std::min(shortest, sm.latencyOf(instruction));
    }
    m_freeAt = shortest - ilp * m_demand.totalCycles;
}

double MemorySystem::waitAt(double busy) const {
    // Even a few writes hold loads up for much of what an even mix does.
    return m_sm.memory.queueCycles * busy / (1 - busy) +
           m_sm.memory.writeQueueCycles * std::cbrt(m_demand.mix) * busy;
}

void MemorySystem::settleAt(double inFlightCycles) {
    // Little's law: in flight = busy × (latency + wait).
    double busy = 0;
    for (int halving = 1; halving <= 14; ++halving) {
        const double more = busy + std::ldexp(1.0, -halving);
        busy = more * (m_sm.latencyCycles + waitAt(more)) <= inFlightCycles ? more : busy;
    }
    m_inFlightCycles = inFlightCycles;
    m_waitCycles = waitAt(busy);
}

double MemorySystem::ask(int instruction, double now) {
    m_freeAt = std::max(m_freeAt, now) + m_demand.cycles[instruction];
    if (!m_sm.queueing)
        return now;
    const double stay = m_sm.latencyCycles + m_waitCycles;
    if (const double passed = now - m_lookedAt; passed >= stay) {
        constexpr double heed = 0.25; // Of the latest look, which alone is too uneven.
        settleAt(m_inFlightCycles + heed * (m_askedCycles / passed * stay - m_inFlightCycles));
        m_lookedAt = now;
        m_askedCycles = 0;
    }
    m_askedCycles += m_demand.cycles[instruction];
    m_cacheFreeAt = std::max(now, m_cacheFreeAt) + cacheCyclesOf(m_chain[instruction], m_sm);
    return m_cacheFreeAt - m_sm.memory.lineCycles;
}

Cycle MemorySystem::load(int instruction, Cycle issued, std::uint64_t visit) {
    const Footprint& footprint = m_chain[instruction].footprint;
    const MemoryHabits& memory = m_sm.memory;
    const double latency = m_sm.latencyOf(m_chain[instruction]);
    double done = ask(instruction, static_cast<double>(issued)) + latency;
    if (footprint.pages == 0)
        return static_cast<Cycle>(done);
    if (m_sm.queueing) {
        // A warp's load is back when the last of its pages is.
        const std::uint64_t first =
            scrambled(visit) + 64ULL * (footprint.firstPage < 0 ? instruction : footprint.firstPage);
        // The wait in queues is anything from nothing to twice its mean, until they are always full.
        const double varied = std::min(m_waitCycles, 0.8 * m_sm.latencyCycles);
        double latest = -INFINITY;
        for (int page = 0; page < footprint.pages; ++page) {
            const std::uint64_t bits = scrambled(first + page);
            const double shape = memory.spreadShape[(bits >> 32U) * memory.spreadShape.size() >> 32U];
            const double even = static_cast<double>(bits & 0xFFFFU) / 0x8000 - 1;
            latest = std::max(latest, latency * memory.spreadShare * shape + varied * even);
        }
        done += latest + m_waitCycles + memory.wideCycles * std::log2(footprint.linesPerPage) / 2;
    }
    // The transfer hides inside the latency until the bandwidth is used up.
    return std::max(issued + 1, static_cast<Cycle>(std::llround(std::max(done, m_freeAt))));
}

Cycle MemorySystem::store(int instruction, Cycle issued) {
    const double asked = ask(instruction, static_cast<double>(issued));
    return std::max(issued, static_cast<Cycle>(std::max(asked, m_freeAt) - m_sm.latencyCycles));
}

} // namespace lab
