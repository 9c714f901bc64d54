#include "core/explain/kernel_chain.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace lab {
namespace {

constexpr int cacheHitCycles = 33;
/// Half the warps that share a sector find it in the L2, at about a third of the latency.
constexpr double sharedSectorLatencyShare = 0.65;

/// The cycles for which one instruction keeps a scheduler's pipe. The rates are those of the table of
/// arithmetic throughputs in NVIDIA's CUDA C++ Best Practices Guide.
std::pair<Pipe, double> pipeOf(Role role, const Sm& sm, int architecture) {
    const bool dataCentre =
        architecture == 70 || architecture == 80 || architecture == 90 || architecture == 100;
    const double floatCycles = std::max(1.0, std::round(schedulersPerSm / sm.arithmeticPerCycle));
    switch (role) {
    case Role::Float:
        return {Pipe::Float, floatCycles};
    case Role::Multiply:
        return {Pipe::Multiply, 2};
    case Role::Integer:
        return {Pipe::Integer, 2};
    case Role::Double:
        return {Pipe::Double, !dataCentre ? 64 : architecture >= 90 ? 2 : 4};
    case Role::Special:
        return {Pipe::Special, 8};
    case Role::Shared:
    case Role::Load:
    case Role::Store:
    case Role::AsyncCopy:
        return {Pipe::Memory, 4};
    default:
        return {Pipe::None, 0};
    }
}

/// On an H100 a double takes a cycle to come from the registers, so an FMA of three outlasts its pipe's two.
double readingCycles(const SassInstruction& one, const SassInstruction& before) {
    std::set<int> read;
    for (std::size_t place = 1; place < one.operands.size(); ++place) {
        const Operand& operand = one.operands[place];
        const bool kept = place < before.operands.size() && before.operands[place].kept &&
                          before.operands[place].index == operand.index;
        if (operand.kind == Operand::Kind::Register && operand.index < zeroRegister && !kept)
            read.insert(operand.index);
    }
    return static_cast<double>(read.size());
}

Footprint coalescedFootprint(double bytes, bool stores) {
    const int lines = static_cast<int>(std::ceil(bytes / bytesPerLine));
    Footprint footprint{
        .cacheLines = lines, .pages = stores ? 0 : 1, .linesPerPage = static_cast<double>(lines), .read = {}};
    (stores ? footprint.written : footprint.read).back() = bytes / bytesPerBurst / burstsPerStrip;
    return footprint;
}

class ChainMaker {
public:
    ChainMaker(const SassKernel& kernel, const KernelReading& reading, const Sm& sm, int architecture,
               const Rewrite& rewrite)
        : m_kernel(kernel), m_reading(reading), m_sm(sm), m_architecture(architecture), m_rewrite(rewrite),
          m_size(static_cast<int>(reading.pass.steps.size())) {}

    KernelChain make() {
        // A load has to be waited for before its place in the chain comes round again.
        int furthest = 1;
        for (const std::vector<int>& back : m_reading.waits.loadsBack)
            furthest = std::max(furthest, back.empty() ? 0 : std::ranges::max(back));
        const int steps = (furthest + m_size - 1) / m_size * m_size;
        constexpr int enoughEntries = 128;
        const int longestRun = (steps + enoughEntries - 1) / enoughEntries;

        std::vector<int> entryOf(steps);
        std::array<double, pipes> runCycles{};
        bool inRun = false;
        for (int at = 0; at < steps; ++at) {
            Instruction one = instructionAt(at % m_size);
            m_made.instructions += one.count;
            const bool plain = !one.isLoad && !one.isStore;
            if (inRun && plain && m_reading.waits.loadsBack[at % m_size].empty() &&
                m_made.chain.back().count < longestRun) {
                join(m_made.chain.back(), one, runCycles);
            } else {
                one.footprint.firstPage += one.footprint.firstPage < 0 ? 0 : at - at % m_size;
                runCycles = {};
                runCycles[static_cast<std::size_t>(one.pipe)] = one.pipeCycles;
                m_made.chain.push_back(std::move(one));
            }
            inRun = plain;
            entryOf[at] = static_cast<int>(m_made.chain.size()) - 1;
        }
        for (int at = 0; at < steps; ++at) {
            for (const int back : m_reading.waits.loadsBack[at % m_size])
                m_made.chain[entryOf[at]].inputs.push_back(entryOf[(at + steps - back) % steps]);
        }
        return std::move(m_made);
    }

private:
    /// A run holds only the pipe that it needs the longest.
    static void join(Instruction& run, const Instruction& one, std::array<double, pipes>& runCycles) {
        run.count += one.count;
        run.cycles = run.stallCycles += one.stallCycles;
        runCycles[static_cast<std::size_t>(one.pipe)] += one.pipeCycles;
        const auto* const busiest = std::max_element(runCycles.begin(), runCycles.end());
        run.pipe = static_cast<Pipe>(busiest - runCycles.begin());
        run.pipeCycles = *busiest;
    }

    Instruction instructionAt(int at) {
        const WarpStep& step = m_reading.pass.steps[at];
        const SassInstruction& code = m_kernel.instructions[step.instruction];
        const bool eased = m_rewrite.floats && code.opcode.role == Role::Double;
        const Role role = eased ? Role::Float : code.opcode.role;
        const auto [pipe, pipeCycles] = pipeOf(role, m_sm, m_architecture);
        const int stall = m_reading.waits.stallCycles[at];
        Instruction one{.line = code.line,
                        .operation = code.name,
                        .footprint = {.cacheLines = 0, .pages = 0, .read = {}},
                        .stallCycles = eased ? std::min(stall, m_sm.arithmeticCycles) : stall,
                        .pipe = pipe,
                        .pipeCycles = pipeCycles};
        if (role == Role::Double) {
            const WarpStep& before = m_reading.pass.steps[(at + m_size - 1) % m_size];
            one.pipeCycles =
                std::max(pipeCycles, readingCycles(code, m_kernel.instructions[before.instruction]));
        }
        if (const auto rounds = m_reading.traffic.bankRounds.find(at);
            rounds != m_reading.traffic.bankRounds.end())
            one.pipeCycles *= rounds->second;
        if (const auto access = m_reading.traffic.accesses.find(at);
            access != m_reading.traffic.accesses.end()) {
            describe(one, access->second, role == Role::Store);
            return one;
        }
        if ((step.origins & fromMemory) !=
            0) { // A wider load leaves that many times the arithmetic on its data.
            one.count = m_rewrite.width;
            one.pipeCycles *= m_rewrite.width;
            one.stallCycles = std::max(one.stallCycles, one.count);
        }
        one.cycles = one.stallCycles;
        return one;
    }

    void describe(Instruction& one, const Access& access, bool stores) {
        one.isStore = stores;
        one.isLoad = !stores;
        one.footprint = access.footprint;
        const int bytes = access.bytes * (access.alwaysCached ? 1 : m_rewrite.width);
        m_made.bytes += 1.0 * access.freshBytes * bytes / std::max(1, access.bytes);
        if (bytes != access.bytes || (m_rewrite.coalesced && !access.isCoalesced()))
            one.footprint = coalescedFootprint(bytes, stores);
        if (stores)
            one.cycles = 1;
        else if (one.footprint.pages == 0)
            one.cycles = cacheHitCycles;
        else if (access.fetchedByOthers)
            one.cycles = static_cast<int>(sharedSectorLatencyShare * m_sm.latencyCycles);
        else
            one.cycles = static_cast<int>(m_sm.latencyCycles - chaseLoopCycles);
    }

    const SassKernel& m_kernel;
    const KernelReading& m_reading;
    const Sm& m_sm;
    int m_architecture;
    Rewrite m_rewrite;
    int m_size;
    KernelChain m_made;
};

} // namespace

KernelChain chainOf(const SassKernel& kernel, const KernelReading& reading, const Sm& sm, int architecture,
                    const Rewrite& rewrite) {
    return ChainMaker(kernel, reading, sm, architecture, rewrite).make();
}

} // namespace lab
