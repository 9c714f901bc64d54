#pragma once

#include "exercises/model/scene.h"
#include "ui/cli/arguments.h"

namespace lab {

/// From the file of --calibration, or else as cardModelOf() has it.
CardModel calibratedCard(const Typed& file, const Catalog& catalog, const std::vector<Run>& runs);

/// The same, with the runs of a `student`, if one is named.
CardModel calibratedCard(const Arguments& arguments, const Typed& file, const Typed& student,
                         const Catalog& catalog);

} // namespace lab
