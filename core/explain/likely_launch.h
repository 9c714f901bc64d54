#pragma once

#include "core/explain/hot_pass.h"

// For a kernel whose launch is not known.

namespace lab {

/// Blocks of this many threads, in two dimensions if the kernel reads the second.
Extent blockFor(const SassKernel& kernel, int threads);

/// Its arrays are taken to be large and apart, and the sizes among its arguments to be large.
HotPass likelyHotPass(const Program& program, const Extent& block);

/// What a grid of any size would move at the most, if sizes in the code itself decide that.
std::optional<double> bytesFixedInCode(const Program& program, const HotPass& pass);

} // namespace lab
