#pragma once

#include "core/explain/kernel_chain.h"

// The places in a pass that a remark or a piece of advice points to.

namespace lab {

/// Why a warp does not have more of its loads in flight.
struct Hold {
    enum class Kind {
        NoLoads,
        AllInFlight, ///< The pass has no more.
        MayAlias,    ///< A store comes between two loads.
        ExitTest,    ///< A branch does.
        Dependent,   ///< A load's address comes from another load.
        Registers,   ///< The compiler waits so as to use a register again.
    };

    Kind kind = Kind::NoLoads;
    int line = 0;
    int loads = 0; ///< In the pass.
};

Hold holdOf(const SassKernel& kernel, const KernelReading& reading);

/// The step of the access that fetches the most that it does not need. Empty if all are coalesced.
std::optional<int> worstAccess(const KernelReading& reading);

const SassInstruction& instructionOf(const SassKernel& kernel, const KernelReading& reading, int step);

/// To three significant digits, or whole.
std::string roundedText(double value);

} // namespace lab
