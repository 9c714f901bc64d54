#include "core/model/simulator.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace lab {
namespace {

constexpr Cycle never = std::numeric_limits<Cycle>::max();

/// The share of the settled throughput that is left when blocks of equal work end one after another.
/// `speeds` are by age, and a block that ends leaves its rank to the next.
double shareAfterTail(const std::vector<double>& speeds, int waves) {
    const std::size_t blocks = speeds.size() * waves;
    std::size_t started = speeds.size();
    std::vector<double> left(speeds.size(), 1);
    double time = 0;
    while (!left.empty()) {
        std::size_t first = 0;
        for (std::size_t rank = 1; rank < left.size(); ++rank)
            first = left[rank] / speeds[rank] < left[first] / speeds[first] ? rank : first;
        const double step = left[first] / speeds[first];
        for (std::size_t rank = 0; rank < left.size(); ++rank)
            left[rank] -= step * speeds[rank];
        left.erase(left.begin() + static_cast<std::ptrdiff_t>(first));
        if (started++ < blocks)
            left.push_back(1);
        time += step;
    }
    return static_cast<double>(blocks) / time / std::accumulate(speeds.begin(), speeds.end(), 0.0);
}

/// A warp's speed is the share of the time in which it was not passed over. Counting its passes would say
/// the same, but with the memory's luck in it.
struct WarpWatch {
    Cycle first = 0;
    Cycle last = 0;
    Cycle passedOver = 0;

    void note(const Issue& issue) {
        if (last == 0)
            first = issue.at;
        else
            passedOver += issue.at - issue.readyAt;
        last = issue.at;
    }
    double speed(Cycle watched) const {
        const Cycle seen = last - first;
        return static_cast<double>(seen - passedOver + 1) /
               static_cast<double>(1 + (2 * seen > watched ? seen : watched));
    }
};

} // namespace

Simulator::Simulator(const Chain& chain, const Sm& sm, int warps, int ilp, const Blocks& blocks)
    : m_chain(chain), m_sm(sm), m_ilp(ilp), m_blocks(blocks),
      m_givesWayAfter(static_cast<int>(chain.size()) - 1),
      m_slotShare(sm.queueing ? 1 : 1.0 / schedulersPerSm), m_endedWarps(warps),
      m_memory(chain, sm, warps, ilp), m_warps(warps), m_results(chain.size() * warps * ilp) {
    // The textbook's SM pools its schedulers, so that any warp can use any free slot.
    const int schedulers = sm.queueing ? schedulersPerSm : 1;
    m_schedulers.resize(std::min(schedulers, warps));
    // Giving way only once its loads are out lets a warp wait for them while others compute.
    for (int index = 0; index < std::ssize(chain); ++index) {
        if (chain[index].isLoad)
            m_givesWayAfter = index;
    }

    // Warps start evenly apart, which is close to how they settle.
    const double apart = limitsOf(chain, sm).latencyCycles / warps;
    for (int warp = 0; warp < warps; ++warp) {
        const int place = blocks.life == Blocks::Life::OnePass ? warp - warp % blocks.warps : warp;
        m_schedulers[warp % schedulers].line.push_back(
            {static_cast<Cycle>(place * apart), warp, chain.front().pipe});
    }
    for (Scheduler& scheduler : m_schedulers)
        scheduler.choose();
}

void Simulator::Scheduler::choose() {
    const auto now = static_cast<Cycle>(freeAt);
    Cycle soonest = never;
    std::size_t chosen = 0;
    for (std::size_t place = 0; place < line.size() && soonest > now; ++place) {
        const Waiting& waiting = line[place];
        if (waiting.readyAt >= soonest)
            continue;
        const auto pipeAt = static_cast<Cycle>(pipeFreeAt[static_cast<std::size_t>(waiting.pipe)]);
        if (pipeAt < soonest) {
            soonest = std::max(waiting.readyAt, pipeAt);
            chosen = place;
        }
    }
    next = chosen;
    nextAt = std::max(now, soonest);
}

Cycle* Simulator::resultsOf(int warp, int instruction) {
    return &m_results[(warp * m_chain.size() + instruction) * m_ilp];
}

Cycle Simulator::lookAhead(int warp, Cycle earliest) {
    Warp& state = m_warps[warp];
    state.waitsOnMemory = false;
    for (const int input : m_chain[state.instruction].inputs) {
        if (const Cycle done = resultsOf(warp, input)[state.copy]; done > earliest) {
            earliest = done;
            state.waitsOnMemory = m_chain[input].isLoad;
        }
    }
    return earliest;
}

void Simulator::endWarp(int warp, Cycle now) {
    const int block = warp / m_blocks.warps;
    const int size = std::min(m_blocks.warps, static_cast<int>(m_warps.size()) - block * m_blocks.warps);
    if (++m_endedWarps[block] < size)
        return;
    m_endedWarps[block] = 0;
    // The gap was measured with blocks of four warps, and each further one takes two cycles to set up.
    m_lastBlockAt = std::max(now + static_cast<Cycle>(m_sm.blockGapCycles) + Cycle{2} * (size - 4),
                             m_lastBlockAt + static_cast<Cycle>(m_sm.blockStartCycles));
    for (Scheduler& scheduler : m_schedulers) {
        const auto older = [&](const Waiting& one) { return one.warp / m_blocks.warps != block; };
        for (auto fresh = std::stable_partition(scheduler.line.begin(), scheduler.line.end(), older);
             fresh != scheduler.line.end(); ++fresh)
            fresh->readyAt = m_lastBlockAt;
        scheduler.choose();
    }
}

Issue Simulator::next() {
    Scheduler& scheduler =
        *std::min_element(m_schedulers.begin(), m_schedulers.end(),
                          [](const auto& a, const auto& b) { return a.nextAt < b.nextAt; });
    const auto waiting = scheduler.line.begin() + static_cast<std::ptrdiff_t>(scheduler.next);
    Warp& warp = m_warps[waiting->warp];
    const Instruction& instruction = m_chain[warp.instruction];
    const Cycle now = scheduler.nextAt;
    const int inStep = m_blocks.life == Blocks::Life::OnePass
                           ? waiting->warp % m_blocks.warps % instruction.footprint.warpsPerPage
                           : 0;
    const std::uint64_t visit = (warp.passes * m_warps.size() + waiting->warp - inStep) * m_ilp + warp.copy;
    const Issue issue{.warp = waiting->warp,
                      .instruction = warp.instruction,
                      .waitedOnMemory = warp.waitsOnMemory,
                      .readyAt = waiting->readyAt,
                      .at = now,
                      .doneAt = instruction.isLoad ? m_memory.load(warp.instruction, now, visit)
                                                   : now + static_cast<Cycle>(m_sm.latencyOf(instruction))};
    const auto occupy = [&](double& freeAt, double cycles) {
        freeAt = std::max(freeAt, static_cast<double>(now)) + m_slotShare * cycles;
    };
    occupy(scheduler.freeAt, slotCyclesOf(instruction, m_sm));
    if (instruction.pipe != Pipe::None)
        occupy(scheduler.pipeFreeAt[static_cast<std::size_t>(instruction.pipe)], instruction.pipeCycles);

    Cycle* results = resultsOf(issue.warp, warp.instruction);
    results[warp.copy] = issue.doneAt;
    const Cycle taken = instruction.isStore ? m_memory.store(warp.instruction, now) : now;
    Cycle earliest = m_sm.queueing ? now + instruction.count : now;
    const bool lastCopy = ++warp.copy == m_ilp;
    if (lastCopy) {
        // Hardware counts a warp's loads that are still out, and cannot tell which: it waits for the slowest.
        if (instruction.isLoad && m_sm.queueing)
            std::fill_n(results, m_ilp, *std::max_element(results, results + m_ilp));
        // The other copies have filled a part of the stall.
        earliest = std::max(earliest, now + instruction.stallCycles - Cycle{m_ilp - 1} * instruction.count);
        warp.copy = 0;
        warp.instruction = warp.instruction + 1 == std::ssize(m_chain) ? 0 : warp.instruction + 1;
    }
    const bool passEnded = lastCopy && warp.instruction == 0;
    const bool warpEnded = passEnded && m_blocks.life == Blocks::Life::OnePass;
    warp.passes += passEnded ? 1 : 0;
    waiting->pipe = m_chain[warp.instruction].pipe;
    waiting->readyAt = warpEnded ? never : lookAhead(issue.warp, earliest);
    if (taken > waiting->readyAt) {
        waiting->readyAt = taken;
        warp.waitsOnMemory = true;
    }
    if (lastCopy && issue.instruction == m_givesWayAfter) {
        std::rotate(waiting, waiting + 1,
                    std::find_if(waiting, scheduler.line.end(), [&](const Waiting& one) {
                        return one.warp / m_blocks.warps != issue.warp / m_blocks.warps;
                    }));
    }
    scheduler.choose();
    if (warpEnded) {
        warp.waitsOnMemory = false;
        endWarp(issue.warp, std::max(now, taken));
    }
    return issue;
}

double passCycles(const Chain& chain, const Sm& sm, int warps, int ilp, Effort effort, const Blocks& blocks) {
    int workPerPass = 0;
    for (const Instruction& instruction : chain)
        workPerPass += ilp * std::max(1, instruction.footprint.pages / 4);
    const bool full = effort == Effort::Full;
    // Whole rounds, in which each warp makes about one pass: a steady pattern then gives an exact answer.
    const int fewest = full ? std::clamp(4000 / std::max(1, workPerPass), 3, 12) : 2;
    const int rounds = std::max(fewest, (full ? 30'000 : 3'000) / std::max(1, workPerPass * warps));
    Simulator simulator(chain, sm, warps, ilp, blocks);
    std::vector<WarpWatch> watches;
    const auto after = [&](int wholeRounds) {
        watches.assign(warps, {});
        Cycle at = 0;
        for (auto issues = std::ssize(chain) * ilp * warps * wholeRounds; issues > 0; --issues) {
            const Issue issue = simulator.next();
            watches[issue.warp].note(issue);
            at = issue.at;
        }
        return at;
    };
    const int sketchSettling = workPerPass > 200 ? 1 : 2; // A long chain has less time to spare.
    const Cycle settled = after(std::max(full ? fewest / 3 : sketchSettling, rounds / 4));
    const Cycle watched = after(rounds) - settled;
    const double cycles = static_cast<double>(watched) / rounds;
    if (blocks.life != Blocks::Life::LongLoop || warps % blocks.warps != 0)
        return cycles;
    std::vector<double> speeds(warps / blocks.warps);
    for (int warp = 0; warp < warps; ++warp)
        speeds[warp / blocks.warps] += watches[warp].speed(watched);
    return cycles / shareAfterTail(speeds, blocks.waves);
}

} // namespace lab
