#include "core/explain/waits.h"

#include <algorithm>
#include <deque>
#include <utility>

namespace lab {
namespace {

// In cycles. These are an H100's, and are small beside the latency of a load on any card.
constexpr int takenBranchCycles = 6;
constexpr int operandCycles = 12;
constexpr int longWaitCycles = 200; // Longer than any of the others.

int resultCyclesOf(Role role, int bankRounds) {
    switch (role) {
    case Role::Special:
        return 18;
    case Role::Shared:
        return 21 + 2 * bankRounds;

    case Role::Double:
        return 48; // Only a card with few units for them counts them on a scoreboard.
    default:
        return 25;
    }
}

class ScoreboardPlay {
public:
    ScoreboardPlay(const SassKernel& kernel, const HotPass& pass, const Traffic& traffic)
        : m_kernel(kernel), m_pass(pass), m_traffic(traffic), m_size(static_cast<int>(pass.steps.size())) {}

    /// Plays one more pass.
    const Waits& play() {

        m_waits = {std::vector<std::vector<int>>(m_size), std::vector<int>(m_size)};
        for (int step = 0; step < m_size; ++step, ++m_at) {
            const SassInstruction& instruction = m_kernel.instructions[m_pass.steps[step].instruction];
            const int held = waitBefore(instruction, step);
            m_waits.stallCycles[(step + m_size - 1) % m_size] += held;
            count(instruction, step);
            const int stall = std::max(1, instruction.control.stallCycles) +
                              (m_pass.steps[step].jumps ? takenBranchCycles : 0);
            m_waits.stallCycles[step] += stall;
            m_now += stall;
        }
        return m_waits;
    }

private:
    /// A load, or a group of asynchronous copies, by their places since the first pass began.
    using Entry = std::vector<int>;

    const Access* accessAt(int at) const {
        const auto found = m_traffic.accesses.find(at % m_size);
        return found == m_traffic.accesses.end() ? nullptr : &found->second;
    }

    void clear(int scoreboard, std::size_t leave, int step) {
        for (std::deque<Entry>& entries = m_entries[scoreboard]; entries.size() > leave;
             entries.pop_front()) {
            for (const int load : entries.front()) {
                const Access& access = *accessAt(load);
                m_waits.loadsBack[step].push_back(m_at - load);
                if (access.after >= 0)
                    m_waits.loadsBack[step].push_back(m_at - load + load % m_size - access.after);
                m_bytesInFlight -= access.alwaysCached ? 0 : access.freshBytes;
                m_loadsInFlight -= access.alwaysCached ? 0 : 1;
                m_waitedLong = m_waitedLong || (access.footprint.pages > 0 && load > m_lastLongWait);
            }
        }
    }

    /// Returns the cycles for which anything but a load holds it up.
    int waitBefore(const SassInstruction& instruction, int step) {
        std::int64_t ready = m_now;
        for (int scoreboard = 0; scoreboard < scoreboards; ++scoreboard) {
            if ((instruction.control.waitMask >> scoreboard & 1U) != 0) {
                clear(scoreboard, 0, step);
                ready = std::max(ready, m_clearAt[scoreboard]);
            }
        }
        const std::vector<Operand>& operands = instruction.operands;
        if (instruction.opcode.role == Role::AsyncWait && operands.size() >= 2 &&
            operands[0].number < scoreboards)
            clear(static_cast<int>(operands[0].number), operands[1].number, step);
        if (std::exchange(m_waitedLong, false)) {
            m_lastLongWait = m_at;
            m_now += longWaitCycles;
            ++m_waits.rounds;
        }
        const auto held = static_cast<int>(std::max<std::int64_t>(0, ready - m_now));
        m_now += held;
        return held;
    }

    void count(const SassInstruction& instruction, int step) {
        const Role role = instruction.opcode.role;
        const Control& control = instruction.control;
        const Access* access = role == Role::Store ? nullptr : accessAt(step);
        if (access != nullptr && !access->alwaysCached) {
            m_bytesInFlight += access->freshBytes;
            m_waits.mostBytesInFlight = std::max(m_waits.mostBytesInFlight, m_bytesInFlight);
            m_waits.mostLoadsInFlight = std::max(m_waits.mostLoadsInFlight, ++m_loadsInFlight);
        }
        // Loads come back in order, so one with no scoreboard is waited for with the next that has one.
        if (access != nullptr)
            (role == Role::AsyncCopy ? m_uncommitted : m_uncounted).push_back(m_at);
        if (control.operandScoreboard < scoreboards)
            keepUntil(control.operandScoreboard, operandCycles);
        if (control.resultScoreboard >= scoreboards)
            return;
        if (role == Role::Load || role == Role::AsyncCommit) {
            m_entries[control.resultScoreboard].push_back(
                std::exchange(role == Role::Load ? m_uncounted : m_uncommitted, {}));
        } else if (m_pass.steps[step].lanes != 0) {
            const auto rounds = m_traffic.bankRounds.find(step);
            keepUntil(control.resultScoreboard,
                      resultCyclesOf(role, rounds == m_traffic.bankRounds.end() ? 1 : rounds->second));
        }
    }

    void keepUntil(int scoreboard, int cycles) {
        m_clearAt[scoreboard] = std::max(m_clearAt[scoreboard], m_now + cycles);
    }

    const SassKernel& m_kernel;
    const HotPass& m_pass;
    const Traffic& m_traffic;
    int m_size;
    Waits m_waits;
    std::array<std::deque<Entry>, scoreboards> m_entries;
    std::array<std::int64_t, scoreboards> m_clearAt{};
    Entry m_uncommitted;
    Entry m_uncounted;
    std::int64_t m_now = 0;
    int m_at = 0;

    int m_lastLongWait = -1;
    bool m_waitedLong = false;
    int m_bytesInFlight = 0;
    int m_loadsInFlight = 0;
};

} // namespace

Waits waitsOf(const SassKernel& kernel, const HotPass& pass, const Traffic& traffic) {
    // A pipeline of asynchronous copies fills over as many passes as it leaves groups in flight.
    constexpr std::uint64_t mostGroups = 63;
    std::uint64_t passesBefore = pass.isLoop ? 2 : 0;
    for (const WarpStep& step : pass.steps) {
        const SassInstruction& instruction = kernel.instructions[step.instruction];
        if (pass.isLoop && instruction.opcode.role == Role::AsyncWait && instruction.operands.size() >= 2)
            passesBefore = std::max(passesBefore, std::min(instruction.operands[1].number, mostGroups) + 2);
    }
    ScoreboardPlay play(kernel, pass, traffic);
    for (; passesBefore > 0; --passesBefore)
        play.play();
    return play.play();
}

} // namespace lab
