#pragma once

#include "core/explain/explanation.h"

namespace lab {

/// Up to three changes, the best first. Each gain comes from playing the kernel as that change would leave
/// it.
std::vector<KernelRemark> adviceFor(const Explanation& explanation, const Predictor& predictor,
                                    const Placement& placement);

} // namespace lab
