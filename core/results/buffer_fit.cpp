#include "core/results/buffer_fit.h"

#include <algorithm>
#include <cmath>

namespace lab {
namespace {

constexpr double kbPerMib = 1048.576; // Kilobytes per microsecond are GB/s.

Phrase mibPhrase(std::size_t mib) {
    return std::to_string(mib) + " MiB";
}

} // namespace

FittedBuffer fitBuffer(std::size_t askedMib, const CardMemory& memory) {
    FittedBuffer buffer{askedMib};
    const auto cutTo = [&](double mib, const char* why) {
        if (const auto whole = static_cast<std::size_t>(mib); whole < buffer.mib)
            buffer = {whole, phrase(why, mibPhrase(whole))};
    };
    const double neededMib = std::ceil(4 * memory.l2Mib);
    // Leave a fifth to the desktop and the driver.
    cutTo(0.8 * memory.freeMib, listed("The buffer was cut to %1 to fit the GPU's free memory."));
    if (memory.wsl) {
        cutTo(std::max(neededMib, 0.5 * memory.freeMib),
              listed("The buffer was cut to %1, so that Windows keeps it on the card."));
    }
    if (memory.shared && memory.ratedGbPerS > 0) {
        // A copy of one half to the other moves the whole of it, and cannot be made in shorter launches.
        cutTo(std::max(neededMib, 2 * sharedLaunchUs * memory.ratedGbPerS / kbPerMib),
              listed("The buffer was cut to %1, so that a launch fits between another program's turns."));
    }
    if (static_cast<double>(buffer.mib) < neededMib)
        refuseBuffer(buffer, static_cast<std::size_t>(neededMib));
    return buffer;
}

void refuseBuffer(const FittedBuffer& buffer, std::size_t neededMib) {
    const Phrase why =
        phrase("This measurement needs a buffer of %1 on this card to stay out of the cache, and has %2.",
               mibPhrase(neededMib), mibPhrase(buffer.mib));
    if (buffer.note)
        throw Error(Fault::OutOfMemory, why);
    throw Error(Fault::BadInput, why, phrase("Raise buffer_mib."));
}

std::optional<Phrase> shortWalkNote(std::size_t bufferMib, double ratedGbPerS) {
    if (ratedGbPerS <= 0 || static_cast<double>(bufferMib) / 2 * kbPerMib / ratedGbPerS >= shortLaunchUs)
        return std::nullopt;
    return phrase(
        "With a buffer this small, launches are so short that starting them counts. That time is "
        "measured and left out of each chase, but other rates, such as a copy's, may read too low.");
}

std::optional<Failure> offCardWarning(double copyGbPerS, double ratedGbPerS) {
    if (copyGbPerS >= ratedGbPerS / 2)
        return std::nullopt;
    return makeFailure(
        Fault::OutOfMemory,
        phrase("A copy ran at %1 of the memory's %2 GB/s, so Windows may have moved part of the "
               "buffer off the card.",
               std::lround(copyGbPerS), std::lround(ratedGbPerS)),
        phrase("Close programs in Windows that use the card, plug a laptop in, or lower buffer_mib."));
}

} // namespace lab
