#pragma once

#include "exercises/code/outcome.h"
#include "ui/cli/commands.h"

namespace lab {

/// `selftest --code`.
Output codeSelfTestOutput(const Json& runs);

/// For `show`.
void addCodeRuns(Output& output, const std::vector<CodeRun>& runs);

} // namespace lab
