#pragma once

#include "core/explain/waits.h"
#include "core/model/sm.h"

// A pass of machine code, as a chain for the scheduler model.

namespace lab {

/// All that is read from a kernel's code.
struct KernelReading {
    HotPass pass;
    Traffic traffic;
    Waits waits;
};

/// A change to the kernel whose gain is to be predicted.
struct Rewrite {
    int width = 1;          ///< Each coalesced access moves this many elements.
    bool coalesced = false; ///< Neighbouring threads take neighbouring elements.
    bool floats = false;    ///< Arithmetic on doubles becomes as quick as that on floats.
};

struct KernelChain {
    Chain chain;
    double bytes = 0;        ///< That a warp's threads read and write in it.
    double instructions = 0; ///< That the warp issues in it.
};

KernelChain chainOf(const SassKernel& kernel, const KernelReading& reading, const Sm& sm, int architecture,
                    const Rewrite& rewrite = {});

} // namespace lab
