#include "core/explain/hot_pass.h"

#include <algorithm>

namespace lab {
namespace {

std::optional<Obstacle::Kind> obstacleAt(const SassInstruction& instruction, const WarpStep& step,
                                         bool inPass) {
    const Role role = instruction.opcode.role;
    // Before the loop, only a branch that decides how long it runs can matter, and that shows in the loop.
    if (step.guessed && (inPass || role == Role::Exit))
        return role == Role::Call ? Obstacle::Kind::Call : Obstacle::Kind::BranchOnData;
    if (!inPass || step.lanes == 0)
        return std::nullopt;
    if (role >= Role::Barrier)
        return Obstacle::Kind::Uncovered;
    if (goesToMemory(role) && (step.origins & fromElsewhere) != 0)
        return Obstacle::Kind::UnknownAddress;
    return std::nullopt;
}

/// The first access of another long loop. A loop that an argument makes long hides what comes after it, so
/// the warp is followed again with that argument small enough to let it out.
std::optional<int> laterLoop(const Program& program, const HotPass& pass, const Walked& walked) {
    const std::vector<SassInstruction>& code = program.kernel.instructions;
    std::vector<bool> hot(code.size());
    Origins bounds = 0;
    for (const WarpStep& step : pass.steps) {
        hot[step.instruction] = true;
        bounds |= code[step.instruction].opcode.sum == Sum::Compare ? step.origins & fromArguments : 0;
    }
    for (std::uint32_t size = 1U << 24U; bounds != 0 && size >= 1U << 8U; size >>= 2U) {
        const Walked again =
            walk(program, withSizes(program.kernel, pass.launch, walked, bounds, size), pass.place);
        std::size_t inLoop = 0;
        std::vector<int> later;
        for (const WarpStep& step : again.steps) {
            const Role role = code[step.instruction].opcode.role;
            if (hot[step.instruction] && goesToMemory(role))
                ++inLoop;
            else if (inLoop > 0 && (goesToMemory(role) || role == Role::Atomic))
                later.push_back(step.instruction);
        }
        // The compiler's own loops for the last few elements are short.
        constexpr std::size_t fewestLater = 24;
        if (later.size() >= fewestLater && 3 * later.size() > inLoop)
            return later[later.size() / 2];
        if (again.ended)
            break;
    }
    return std::nullopt;
}

} // namespace

HotPass hotPassIn(const Program& program, const KernelLaunch& launch, const WarpPlace& place,
                  const Walked& walked) {
    const std::vector<SassInstruction>& code = program.kernel.instructions;
    const std::optional<Loop> loop = loopOf(program, walked);
    const auto [start, length] = loop.value_or(Loop{0, walked.steps.size()});
    HotPass pass{.launch = launch,
                 .place = place,
                 .isLoop = loop.has_value(),
                 .hasSizes = (walked.deciding & fromArguments) != 0,
                 .stepsBefore = start};
    const auto note = [&](Obstacle::Kind kind, int instruction) {
        const auto same = [&](const Obstacle& one) {
            return one.kind == kind && (kind != Obstacle::Kind::Uncovered ||
                                        code[one.instruction].opcode.role == code[instruction].opcode.role);
        };
        if (std::none_of(pass.obstacles.begin(), pass.obstacles.end(), same))
            pass.obstacles.push_back({kind, instruction});
    };
    for (int index = 0; index < std::ssize(code); ++index) {
        if (code[index].opcode.role == Role::Unknown)
            note(Obstacle::Kind::UnknownInstruction, index);
        // Whether such a kernel takes that way depends on arguments that cannot be guessed.
        if (code[index].opcode.role == Role::BulkCopy)
            note(Obstacle::Kind::Uncovered, index);
    }
    for (std::size_t at = 0; at < start + length; ++at) {
        const WarpStep& step = walked.steps[at];
        if (at >= start)
            pass.steps.push_back(step);
        if (const auto kind = obstacleAt(code[step.instruction], step, at >= start))
            note(*kind, step.instruction);
    }
    if (const auto later =
            loop && !walked.ended && pass.obstacles.empty() ? laterLoop(program, pass, walked) : std::nullopt)
        note(Obstacle::Kind::SeveralLoops, *later);
    if (!loop && !walked.ended && pass.obstacles.empty())
        note(Obstacle::Kind::NoSteadyLoop, -1);
    if (!loop && walked.ended && walked.highWords.empty() && pass.obstacles.empty())
        note(Obstacle::Kind::NoWork, -1);
    return pass;
}

HotPass hotPassOf(const Program& program, const KernelLaunch& launch) {
    // A grid may be larger than its data.
    for (const WarpPlace& place : {middleOf(launch.grid), WarpPlace()}) {
        const Walked walked = walk(program, launch, place);
        if (!walked.highWords.empty() || !walked.ended)
            return hotPassIn(program, launch, place, walked);
    }
    return hotPassIn(program, launch, {}, walk(program, launch, {}));
}

} // namespace lab
