#pragma once

#include "core/protocol/kernel_report.h"
#include "cuda/student/code_job.h"

namespace lab {

/// Compiles, disassembles and times as `requestLine` asks. What the user's code does wrong is in the report;
/// an Error is the machine's fault or the request's.
KernelReport doKernelJob(const std::string& requestLine, const RunBuiltIn& runBuiltIn);

} // namespace lab
