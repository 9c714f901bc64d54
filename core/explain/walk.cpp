#include "core/explain/walk.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace lab {
namespace {

constexpr std::size_t mostSteps = 40'000;
/// A loop that ends sooner is played with the rest of its warp's life.
constexpr std::size_t fewestPasses = 48;

/// The shortest period of the steps from `from` to `to`, by Knuth, Morris and Pratt's table of borders.
std::size_t periodOf(const std::vector<WarpStep>& steps, std::size_t from, std::size_t to) {
    std::vector<std::size_t> border(to - from);
    for (std::size_t at = 1; at < border.size(); ++at) {
        std::size_t length = border[at - 1];
        while (length > 0 && steps[from + at].instruction != steps[from + length].instruction)
            length = border[length - 1];
        border[at] = length + (steps[from + at].instruction == steps[from + length].instruction ? 1 : 0);
    }
    return border.empty() ? 0 : border.size() - border.back();
}

/// An inner loop of arithmetic so long that the walk sees too little of the outer one, which hardly counts.
std::optional<Loop> innerLoopOf(const Program& program, const std::vector<WarpStep>& steps) {
    const std::size_t window = steps.size() / 6;
    for (std::size_t from = window / 4; from + window <= steps.size(); from += window / 2) {
        const std::size_t period = periodOf(steps, from, from + window);
        if (3 * period > window)
            continue;
        std::vector<bool> inside(program.kernel.instructions.size());
        std::size_t start = from;
        for (std::size_t at = from; at < from + period; ++at) {
            inside[steps[at].instruction] = true;
            start = steps[at].instruction < steps[start].instruction ? at : start;
        }
        std::size_t others = 0;
        std::size_t accesses = 0;
        for (const WarpStep& step : steps) {
            const Role role = program.kernel.instructions[step.instruction].opcode.role;
            others += inside[step.instruction] ? 0 : 1;
            accesses += goesToMemory(role) || role >= Role::Barrier ? 1 : 0;
        }
        if (50 * others <= steps.size() && 1000 * accesses <= steps.size())
            return Loop{start, period};
    }
    return std::nullopt;
}

} // namespace

WarpPlace middleOf(const Extent& grid) {
    return {{grid.x / 4 / 16 * 16, grid.y / 4, grid.z / 4}, 0};
}

Walked walk(const Program& program, const KernelLaunch& launch, const WarpPlace& place) {
    Walked walked;
    WarpWalk warp(program, launch, place);
    while (walked.steps.size() < mostSteps && !walked.ended) {
        const std::optional<WarpStep> step = warp.next();
        walked.ended = !step;
        if (!step)
            break;
        walked.steps.push_back(*step);
        const SassInstruction& instruction = program.kernel.instructions[step->instruction];
        walked.deciding |= instruction.opcode.sum == Sum::Compare ? step->origins : 0;
        if (goesToMemory(instruction.opcode.role) && step->lanes != 0)
            walked.highWords.push_back(
                static_cast<std::uint32_t>(warp.addresses()[std::countr_zero(step->lanes)] >> 32U));
    }
    walked.factors = warp.factors();
    return walked;
}

std::optional<Loop> loopOf(const Program& program, const Walked& walked) {
    const std::vector<WarpStep>& steps = walked.steps;
    std::size_t from = steps.size() / 5;
    std::size_t to = walked.ended ? steps.size() - steps.size() / 8 : steps.size();
    const std::size_t period = periodOf(steps, from, to);
    if (period == 0 || (to - from) / period < 3)
        return walked.ended ? std::nullopt : innerLoopOf(program, steps);
    while (from > 0 && steps[from - 1].instruction == steps[from - 1 + period].instruction)
        --from;
    while (to < steps.size() && steps[to].instruction == steps[to - period].instruction)
        ++to;
    const auto accessesIn = [&](std::size_t first, std::size_t end) {
        std::size_t count = 0;
        for (; first < end; ++first)
            count += goesToMemory(program.kernel.instructions[steps[first].instruction].opcode.role) ? 1 : 0;
        return count;
    };
    if (walked.ended &&
        ((to - from) / period < fewestPasses || 10 * accessesIn(from, to) < 9 * accessesIn(0, steps.size())))
        return std::nullopt;
    // From the top of the loop, and not in its first pass, which a pipeline may still be filling.
    std::size_t start = from + period;
    for (std::size_t at = start; at < from + 2 * period; ++at)
        start = steps[at].instruction < steps[start].instruction ? at : start;
    return Loop{start, period};
}

KernelLaunch withSizes(const SassKernel& kernel, KernelLaunch launch, const Walked& walked, Origins sizes,
                       std::uint32_t size) {

    std::vector<std::uint32_t>& words = launch.argumentWords;
    const auto among = [](Origins origins, std::size_t word) {
        return word < trackedArgumentWords - 1 && (origins >> word & 1U) != 0;
    };
    const auto pointsAt = [&](std::size_t word) {
        return word % 2 == 0 && word + 1 < words.size() &&
               std::any_of(walked.highWords.begin(), walked.highWords.end(),
                           [&](std::uint32_t high) { return high - words[word + 1] + 16 <= 32; });
    };
    for (const KernelArgument& argument : kernel.arguments) {
        const std::size_t first = argument.offset / 4;
        for (std::size_t word = first; word < first + argument.bytes / 4 && word < trackedArgumentWords;
             ++word) {
            if (argument.bytes > 4 && pointsAt(word)) {
                ++word;
                continue;
            }
            words[word] = among(sizes, word) ? size : words[word];
            if (argument.bytes == 8 && word + 1 < words.size() &&
                among(walked.deciding | walked.factors, word + 1))
                words[++word] = 0;
        }
    }
    return launch;
}

int bytesOfAccess(const Lanes64& addresses, LaneMask lanes, int bytesEach) {
    Lanes64 named{};
    auto end = named.begin();
    for (unsigned lane = 0; lane < threadsPerWarp; ++lane) {
        if (inLane(lanes, lane) != 0)
            *end++ = addresses[lane];
    }
    if (!std::is_sorted(named.begin(), end))
        std::sort(named.begin(), end);
    return static_cast<int>(std::unique(named.begin(), end) - named.begin()) * bytesEach;
}

std::optional<double> bytesOfLaunch(const Program& program, const KernelLaunch& launch) {
    constexpr int mostSamples = 128;
    constexpr std::size_t enoughSteps = 200'000;
    constexpr std::size_t mostLifeSteps = 2'000'000;
    const Extent& grid = launch.grid;
    const double warps = grid.count() * launch.warpsPerBlock();
    double bytes = 0;
    std::size_t steps = 0;
    int samples = 0;
    for (; samples < mostSamples && steps < enoughSteps; ++samples) {
        // Steps of the golden ratio cover the grid evenly wherever they stop.
        const auto number =
            static_cast<std::uint64_t>(std::fmod(0.3 + samples * 0.6180339887, 1) * std::min(warps, 1e18));
        const std::uint64_t block = number / launch.warpsPerBlock();
        WarpWalk warp(program, launch,
                      {{static_cast<int>(block % grid.x), static_cast<int>(block / grid.x % grid.y),
                        static_cast<int>(block / grid.x / grid.y)},
                       static_cast<int>(number % launch.warpsPerBlock())});
        while (const std::optional<WarpStep> step = warp.next()) {
            const SassInstruction& instruction = program.kernel.instructions[step->instruction];
            const Role role = instruction.opcode.role;
            if (step->guessed || role == Role::Unknown || role == Role::Jump || role == Role::BulkCopy ||
                role == Role::Texture || ++steps > mostLifeSteps)
                return std::nullopt;
            if (goesToMemory(role)) {
                const bool known = (step->origins & fromElsewhere) == 0;
                bytes += known ? bytesOfAccess(warp.addresses(), step->lanes, instruction.accessBytes())
                               : std::popcount(step->lanes) * instruction.accessBytes();
            }
        }
    }
    return bytes / samples * warps;
}

} // namespace lab
