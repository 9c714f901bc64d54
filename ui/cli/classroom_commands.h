#pragma once

#include "ui/cli/commands.h"

namespace lab {

Output rosterImportCommand(const Arguments& arguments);
Output rosterListCommand(const Arguments& arguments);
Output rosterRenameCommand(const Arguments& arguments);
Output rosterMergeCommand(const Arguments& arguments);
Output rosterDeleteCommand(const Arguments& arguments);
Output handInExportCommand(const Arguments& arguments);
Output handInImportCommand(const Arguments& arguments);
Output feedbackExportCommand(const Arguments& arguments);
Output feedbackImportCommand(const Arguments& arguments);
Output reportCommand(const Arguments& arguments);
Output queueCommand(const Arguments& arguments);
Output markCommand(const Arguments& arguments);
Output insightsCommand(const Arguments& arguments);
Output gradebookCommand(const Arguments& arguments);
Output courseCheckCommand(const Arguments& arguments);
Output courseRemarkCommand(const Arguments& arguments);
Output pinCommand(const Arguments& arguments);
Output passphraseCommand(const Arguments& arguments);
Output backupCommand(const Arguments& arguments);
Output restoreCommand(const Arguments& arguments);

Json reviewJson(const Review& review);

} // namespace lab
