#pragma once

#include "core/base/failure.h"

#include <optional>

// How large a buffer an experiment takes, on a card that it may not have to itself.

namespace lab {

/// On a shared card, a launch this short fits between two turns of a desktop in one repeat of two.
constexpr double sharedLaunchUs = 2000;
/// Starting a launch takes about 9 µs on an H100, which is 2% of this.
constexpr double shortLaunchUs = 450;

struct CardMemory {
    double freeMib = 0;
    double l2Mib = 0;
    double ratedGbPerS = 0; ///< 0 if the driver does not say.
    bool shared = false;
    bool wsl = false;
};

struct FittedBuffer {
    std::size_t mib = 0;
    std::optional<Phrase> note; ///< Why it is smaller than was asked.
};

/// Throws unless it can be four times the L2, since a smaller buffer measures the cache.
FittedBuffer fitBuffer(std::size_t askedMib, const CardMemory& memory);

/// Blames the parameter if the student set it too low, and the card if it had no more to give.
[[noreturn]] void refuseBuffer(const FittedBuffer& buffer, std::size_t neededMib);

/// Warns if walking half of this buffer ends so soon that starting it counts.
std::optional<Phrase> shortWalkNote(std::size_t bufferMib, double ratedGbPerS);

/// For WSL2, where Windows moves a buffer to the host's memory without a word. PCIe is then what is timed.
std::optional<Failure> offCardWarning(double copyGbPerS, double ratedGbPerS);

} // namespace lab
