#pragma once

#include "core/results/json.h"
#include "db/actions/workspace.h"

namespace lab {

/// Runs every example and both profiles from the real window's buttons. Each entry has `passed`, which says
/// whether it was told what it should be. `only` names the tasks, or is empty for all that the card can run.
Json runCodeSelfTest(Workspace& workspace, Source source, const QString& screenshotFolder,
                     const QStringList& only);

} // namespace lab
