#include "core/model/trace.h"

namespace lab {

Trace::Trace(Chain chain, const Sm& sm, int warps, int ilp, const Blocks& blocks)
    : m_chain(std::move(chain)), m_rows(warps) {
    const double onePass = warps * ilp / limitsOf(m_chain, sm).perCycle(warps, ilp);
    m_cycles = std::max<Cycle>(48, std::llround(3 * onePass));
    Simulator simulator(m_chain, sm, warps, ilp, blocks);
    // A warp's last wait is known only from the issue that ends it, which comes after the trace does.
    for (int unfinished = warps; unfinished > 0;) {
        const Issue issue = simulator.next();
        if (issue.at > 20 * m_cycles)
            break;
        std::vector<Span>& row = m_rows[issue.warp];
        if (issue.at < m_cycles)
            m_issues.push_back(issue);
        if (!row.empty() && row.back().to == m_cycles)
            continue;
        if (row.empty() || (blocks.life == Blocks::Life::OnePass && issue.instruction == 0)) {
            const Cycle start = std::min(issue.readyAt, m_cycles);
            row.push_back({start, start, WarpState::Ready});
        }
        extend(issue.warp, issue.readyAt,
               issue.waitedOnMemory ? WarpState::OnMemory : WarpState::OnArithmetic);
        extend(issue.warp, issue.at, WarpState::Ready);
        extend(issue.warp, issue.at + 1, WarpState::Issuing);
        unfinished -= row.back().to == m_cycles ? 1 : 0;
    }
    // Older blocks can keep a warp from ever issuing.
    for (int warp = 0; warp < warps; ++warp) {
        if (m_rows[warp].empty())
            m_rows[warp].push_back({0, 0, WarpState::Ready});
        extend(warp, m_cycles, WarpState::Ready);
    }
}

void Trace::extend(int warp, Cycle to, WarpState state) {
    std::vector<Span>& row = m_rows[warp];
    to = std::min(to, m_cycles);
    if (to <= row.back().to)
        return;
    if (row.back().state == state)
        row.back().to = to;
    else
        row.push_back({row.back().to, to, state});
}

Moment Trace::at(Cycle cycle) const {
    Moment moment;
    for (const std::vector<Span>& row : m_rows) {
        const auto span =
            std::partition_point(row.begin(), row.end(), [&](const Span& one) { return one.to <= cycle; });
        if (span != row.end() && span->from <= cycle)
            ++moment.warpsIn[static_cast<std::size_t>(span->state)];
    }
    for (const Issue& issue : m_issues) {
        if (issue.at == cycle)
            moment.issues.push_back(issue);
        if (issue.at <= cycle && cycle < issue.doneAt)
            ++(m_chain[issue.instruction].isLoad ? moment.loadsInFlight : moment.arithmeticInFlight);
    }
    return moment;
}

Cycle Trace::issueAfter(Cycle cycle) const {
    const auto next = std::partition_point(m_issues.begin(), m_issues.end(),
                                           [&](const Issue& one) { return one.at <= cycle; });
    return next == m_issues.end() ? cycle : next->at;
}

Cycle Trace::issueBefore(Cycle cycle) const {
    const auto next = std::partition_point(m_issues.begin(), m_issues.end(),
                                           [&](const Issue& one) { return one.at < cycle; });
    return next == m_issues.begin() ? cycle : std::prev(next)->at;
}

} // namespace lab
