#include "core/model/sm.h"

#include <algorithm>

namespace lab {

namespace {

double costOf(const Strips& strips, const MemoryHabits& memory, double wholeCost) {
    return strips[0] * memory.sectorCost + strips[1] + strips[2] * (1 + wholeCost) / 2 +
           strips[3] * wholeCost;
}

} // namespace

MemoryDemand memoryDemandOf(const Chain& chain, const Sm& sm) {
    MemoryDemand demand;
    double reading = 0;
    double writing = 0;
    for (const Instruction& instruction : chain) {
        const bool moves = instruction.isLoad || instruction.isStore;
        const double read =
            moves ? costOf(instruction.footprint.read, sm.memory, sm.memory.readStripCost) : 0;
        const double written =
            moves ? costOf(instruction.footprint.written, sm.memory, sm.memory.writtenStripCost) : 0;
        demand.cycles.push_back(read + written);
        reading += read;
        writing += written;
    }
    // DRAM loses time whenever it turns from reading to writing. A few reads among writes turn it more often
    // than a few writes among reads, because writes can be saved up.
    if (writing > 0)
        demand.mix = std::min({2 * writing, reading + writing, 4 * reading}) / (reading + writing);
    for (double& cycles : demand.cycles) {
        cycles *= (1 + demand.mix * sm.memory.turningShare) * bytesPerLine / sm.bytesPerCycle;
        demand.totalCycles += cycles;
    }
    return demand;
}

double slotCyclesOf(const Instruction& instruction, const Sm& sm) {
    // A written chain names no pipes, so there the schedulers stand for the arithmetic unit.
    const bool written = instruction.stallCycles == 0 && !instruction.isLoad;
    return written ? schedulersPerSm / sm.arithmeticPerCycle : instruction.count;
}

double cacheCyclesOf(const Instruction& instruction, const Sm& sm) {
    if (!sm.queueing || !(instruction.isLoad || instruction.isStore))
        return 0;
    const bool hits = instruction.isLoad && instruction.footprint.pages == 0;
    return instruction.footprint.cacheLines * (hits ? 1 : sm.memory.lineCycles);
}

ChainLimits limitsOf(const Chain& chain, const Sm& sm) {
    double cacheCycles = 0;
    std::vector<double> doneAt;
    std::array<double, pipes> pipeCycles{};
    double slotCycles = 0;
    double start = 0; // A warp issues in order, so this never goes back.
    double end = 0;
    for (const Instruction& instruction : chain) {
        for (const int input : instruction.inputs)
            start = std::max(start, input < std::ssize(doneAt) ? doneAt[input] : 0);
        doneAt.push_back(start + sm.latencyOf(instruction));
        start += instruction.stallCycles;
        end = std::max({end, start, doneAt.back()});
        cacheCycles += cacheCyclesOf(instruction, sm);
        slotCycles += slotCyclesOf(instruction, sm);
        pipeCycles[static_cast<std::size_t>(instruction.pipe)] += instruction.pipeCycles;
    }
    const double memoryCycles = std::max(cacheCycles, memoryDemandOf(chain, sm).totalCycles);
    const double issueCycles = std::max(slotCycles, std::ranges::max(pipeCycles)) / schedulersPerSm;
    return {.latencyCycles = end,
            .peakPerCycle = 1 / std::max(memoryCycles, issueCycles),
            .memoryBound = memoryCycles >= issueCycles,
            .memoryCycles = memoryCycles,
            .issueCycles = issueCycles};
}

WorkInFlight inFlightAtPeak(const Chain& chain, const Sm& sm) {
    WorkInFlight cycles;
    double operations = 0;
    for (const Instruction& instruction : chain) {
        (instruction.isLoad ? cycles.loads : cycles.arithmetic) += sm.latencyOf(instruction);
        operations += instruction.isLoad ? 0 : 1;
    }
    const double memoryCycles = memoryDemandOf(chain, sm).totalCycles;
    return {memoryCycles == 0 ? 0 : cycles.loads / memoryCycles,
            operations == 0 ? 0 : cycles.arithmetic / operations * sm.arithmeticPerCycle};
}

} // namespace lab
