#pragma once

#include "core/protocol/kernel_report.h"

#include <set>

// Reading what cuda/student/carried/stopwatch.cpp notes.

namespace lab {

struct NotedLaunch {
    std::string symbol;
    int number = 0; ///< Among that kernel's, from 1.
    KernelLaunch launch;
    KernelTiming timing;
};

struct LaunchNotes {
    std::vector<NotedLaunch> launches;
    std::string error; ///< CUDA's name for the first, if a launch failed.
};

LaunchNotes readLaunchNotes(const std::string& text);

/// Launches that are the same, by their numbers, and the quickest of them.
struct SameLaunches {
    std::set<int> numbers;
    NotedLaunch quickest;
};

/// For each kernel, by its symbol, the launch that takes the longest.
std::map<std::string, SameLaunches> longestLaunches(const LaunchNotes& notes);

/// The quickest of the same launches in another run of the program.
std::optional<KernelTiming> timingAgain(const SameLaunches& repeats, const LaunchNotes& again);

} // namespace lab
