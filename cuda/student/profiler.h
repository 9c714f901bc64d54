#pragma once

#include "core/protocol/kernel_report.h"
#include "cuda/student/scratch.h"

#include <map>
#include <set>

// Nsight Compute's command line, and the table that it answers with.

namespace lab {

constexpr auto profileFileName = "profile.csv";

/// The words to put before a program's own. `kernel` may be empty, for all of them.
std::vector<std::string> profilerWords(const std::string& ncu, const std::string& kernel);

/// The same, for the counters of these launches of each kernel, which count from 1.
std::vector<std::string> counterWords(const std::string& ncu, const std::set<int>& launches);
/// By the kernel's symbol, in order of launch.
std::map<std::string, std::vector<KernelCounters>> readCounters(const std::string& log);

/// Throws Error(ProfilerDenied) or Error(ProfilerFailed) if the log says that ncu itself failed.
void requireProfilerWorked(const std::string& log);

/// By the names of profileSpec()'s series and figures.
using Metrics = std::map<std::string, double>;

/// By warps per SM, for the kernel that was launched in the most sizes. A size's last launch counts.
std::map<int, Metrics> readProfile(const std::string& log, int smCount);

} // namespace lab
