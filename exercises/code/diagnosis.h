#pragma once

#include "exercises/code/outcome.h"

namespace lab {

/// What is wrong with a program, the gravest first, and never nothing. `result` is its outcome's.
std::vector<CodeFinding> diagnoseCode(const CodeTask& task, const CodeReport& report,
                                      const std::optional<Result>& result);

/// The same for a run against the stand-in runtime, less all that depends on real times.
std::vector<CodeFinding> diagnoseDryRun(const CodeTask& task, CodeReport report);

} // namespace lab
