#pragma once

#include "core/explain/explanation.h"

namespace lab {

/// All but the advice.
std::vector<KernelRemark> remarksOn(const Explanation& explanation, const Predictor& predictor,
                                    const Placement& placement, const std::vector<Obstacle>& obstacles);

} // namespace lab
