#include "core/explain/likely_launch.h"

#include <algorithm>

namespace lab {
namespace {

/// A value that serves as a size, and with the word after it as a pointer. Later ones are larger, as an end
/// comes after its start.
std::uint32_t largeWord(std::size_t word) {
    return (1U << 28U) + (static_cast<std::uint32_t>(std::min<std::size_t>(word, 60)) << 22U) +
           (static_cast<std::uint32_t>(word) * 2 + 1) * 512;
}

KernelLaunch guessedLaunch(const SassKernel& kernel, const Extent& block) {
    const auto reads = [&](std::string_view name) {
        return std::any_of(kernel.instructions.begin(), kernel.instructions.end(),
                           [&](const SassInstruction& one) { return one.text.ends_with(name); });
    };
    // So few blocks that a grid-stride loop is long.
    KernelLaunch launch{.grid = {64, reads("SR_CTAID.Y") ? 8 : 1, reads("SR_CTAID.Z") ? 4 : 1},
                        .block = block};
    for (const KernelArgument& argument : kernel.arguments) {
        const std::size_t end = (argument.offset + argument.bytes + 3) / 4;
        while (launch.argumentWords.size() < end)
            launch.argumentWords.push_back(largeWord(launch.argumentWords.size()));
        if (argument.bytes == 1 || argument.bytes == 2) // A flag is on, and a short is small.
            launch.argumentWords[argument.offset / 4] |= 1U << argument.offset % 4 * 8;
    }
    return launch;
}

} // namespace

Extent blockFor(const SassKernel& kernel, int threads) {
    const bool flat = std::none_of(kernel.instructions.begin(), kernel.instructions.end(),
                                   [](const SassInstruction& one) { return one.text.ends_with("SR_TID.Y"); });
    return flat || threads % threadsPerWarp != 0 ? Extent{threads}
                                                 : Extent{threadsPerWarp, threads / threadsPerWarp};
}

HotPass likelyHotPass(const Program& program, const Extent& block) {
    const KernelLaunch plain = guessedLaunch(program.kernel, block);
    const WarpPlace place = middleOf(plain.grid);
    const Walked first = walk(program, plain, place);
    const bool loops = loopOf(program, first).has_value();
    // What an index is multiplied or divided by is a row's length. Two, three or four such sizes may be
    // multiplied together, and their product must not overflow. With 0, there are taken to be none.
    for (const std::uint32_t rowLength : {1U << 14U, 1U << 9U, 1U << 7U, 0U}) {
        const KernelLaunch likely =
            withSizes(program.kernel, plain, first, rowLength == 0 ? 0 : first.factors, rowLength);
        if (likely == plain)
            break;
        const Walked again = walk(program, likely, place);
        // A size that was wrongly taken for a row leaves the warp little or nothing to do.
        if (loopOf(program, again) || (!loops && !again.highWords.empty()))
            return hotPassIn(program, likely, place, again);
    }
    return hotPassIn(program, plain, place, first);
}

std::optional<double> bytesFixedInCode(const Program& program, const HotPass& pass) {
    if (pass.hasSizes)
        return std::nullopt;
    KernelLaunch vast = pass.launch;
    const int blocks = (1 << 27) / vast.warpsPerBlock() / threadsPerWarp;
    vast.grid = vast.grid.y == 1 ? Extent{blocks, 1, vast.grid.z} : Extent{blocks / 1024, 1024, vast.grid.z};
    return bytesOfLaunch(program, vast);
}

} // namespace lab
