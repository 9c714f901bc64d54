#pragma once

#include "core/protocol/report.h"

#include <functional>

namespace lab {

using RunBuiltIn = std::function<Result(const std::string& experiment, const Parameters& given, int device)>;

/// Builds, runs or profiles as `requestLine` asks. What the student's code does wrong is in the report; an
/// Error is the machine's fault or the request's.
CodeReport doCodeJob(const std::string& requestLine, const RunBuiltIn& runBuiltIn);

/// The same for someone else's challenge, which is compiled and run in the sandbox or not at all.
CodeReport doConfinedJob(const std::string& requestLine);

} // namespace lab
