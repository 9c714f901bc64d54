#pragma once

#include "core/code/operation.h"

#include <optional>

namespace lab {

/// A kernel, ready for any number of warps to walk through.
struct Program {
    /// The kernel must outlive it.
    explicit Program(const SassKernel& of)
        : kernel(of), operations(of.instructions.begin(), of.instructions.end()) {}

    const SassKernel& kernel;
    std::vector<Operation> operations; ///< For each instruction.
};

/// One instruction, as one warp issued it.
struct WarpStep {
    int instruction = 0;
    LaneMask lanes = 0;
    Origins origins = 0; ///< Of what it worked on. For an access to memory, that is its address.
    bool jumps = false;
    bool guessed = false; ///< Data decides whether it branches, ends the thread or goes to memory.
};

/// Walks one warp through a kernel, with real addresses and loop counts and with made-up data.
class WarpWalk {
public:
    /// The program and the launch must outlive it.
    WarpWalk(const Program& program, const KernelLaunch& launch, const WarpPlace& place);

    /// Empty once the warp has ended.
    std::optional<WarpStep> next();
    /// Those of the last step, if it went to global or shared memory.
    const Lanes64& addresses() const { return m_addresses; }
    /// The arguments that have been multiplied by something that varies, or divided by.
    Origins factors() const { return m_factors; }

private:
    /// Lanes that are at the same instruction.
    struct Group {
        int at;
        LaneMask lanes;
    };

    void resume(int at, LaneMask lanes);
    void access(const SassInstruction& instruction, WarpStep& step);
    void branch(const SassInstruction& instruction, WarpStep& step, LaneMask here);
    void call(const SassInstruction& instruction, WarpStep& step, LaneMask here);
    LaneMask guessBranch(WarpStep& step, LaneMask here);

    const Program& m_program;
    Registers m_registers;
    std::vector<Group> m_groups;               ///< The earliest runs, so lanes that part meet again.
    std::vector<std::vector<Group>> m_callers; ///< What goes on when each call has returned.
    int m_bothWaysUntil = 0; ///< Before this instruction, both sides of a short branch on data are taken.
    Lanes64 m_addresses{};
    Origins m_factors = 0;
};

} // namespace lab
