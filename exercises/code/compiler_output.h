#pragma once

#include "exercises/code/outcome.h"

// Reading what nvcc prints.

namespace lab {

/// The errors and warnings that name a line of the student's file, in nvcc's form or the host compiler's.
/// The starters' CHECK prints its errors in the same form.
std::vector<CodeFinding> messagesWithLines(const QString& output);

/// From --resource-usage.
std::vector<CompiledKernel> compiledKernels(const QString& output);
QString withoutResourceUsage(const QString& output);

} // namespace lab
