#pragma once

#include "core/model/simulator.h"

#include <array>

namespace lab {

enum class WarpState { Issuing, Ready, OnMemory, OnArithmetic };
constexpr std::size_t warpStates = 4;

/// From `from` up to, but not including, `to`.
struct Span {
    Cycle from = 0;
    Cycle to = 0;
    WarpState state = WarpState::Issuing;
};

/// One cycle of a trace.
struct Moment {
    std::array<int, warpStates> warpsIn{};
    std::vector<Issue> issues;
    int loadsInFlight = 0;
    int arithmeticInFlight = 0;
};

/// The first few passes of a simulation, kept whole for the timeline.
class Trace {
public:
    Trace() = default;
    Trace(Chain chain, const Sm& sm, int warps, int ilp, const Blocks& blocks = {});

    const Chain& chain() const { return m_chain; }
    Cycle cycles() const { return m_cycles; }
    /// For each warp, from its start to the end. The only gaps are where its block is being replaced.
    const std::vector<std::vector<Span>>& rows() const { return m_rows; }

    Moment at(Cycle cycle) const;
    /// The nearest later or earlier cycle in which anything issues; `cycle` itself if there is none.
    Cycle issueAfter(Cycle cycle) const;
    Cycle issueBefore(Cycle cycle) const;

private:
    void extend(int warp, Cycle to, WarpState state);

    Chain m_chain;
    Cycle m_cycles = 1;
    std::vector<Issue> m_issues;
    std::vector<std::vector<Span>> m_rows;
};

} // namespace lab
