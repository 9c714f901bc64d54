#pragma once

#include "exercises/model/scene.h"
#include "ui/cli/commands.h"

namespace lab {

Output occupancyCommand(const Arguments& arguments);
Output modelCommand(const Arguments& arguments);
Output practiceCommand(const Arguments& arguments);
Output notebookExportCommand(const Arguments& arguments);
Output notebookImportCommand(const Arguments& arguments);

/// From --calibration, or else as cardModelOf() has it.
CardModel chosenCard(const Arguments& arguments, const Catalog& catalog, const std::vector<Run>& runs);

} // namespace lab
