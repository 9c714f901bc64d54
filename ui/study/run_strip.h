#pragma once

#include "db/actions/workspace.h"

class QWidget;

namespace lab {

/// Says which run of the experiment the measured questions are about, and lets the student pick another.
QWidget* makeRunStrip(Workspace& workspace, const Lab& lab);

} // namespace lab
