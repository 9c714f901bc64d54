#pragma once

#include "exercises/code/examination.h"
#include "exercises/code/harness_notes.h"

// Whether a challenge's code did the work, and if not, what is likely wrong with it.

namespace lab {

/// Returns whether it was built.
bool checkChallengeBuild(Examination& exam);

/// Finds nothing in a right run.
void checkChallengeRun(Examination& exam, const HarnessNotes& notes);

} // namespace lab
