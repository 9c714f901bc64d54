#include "cuda/student/profiler.h"

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <sstream>

namespace lab {
namespace {

constexpr auto achievedMetric = "sm__warps_active.avg.pct_of_peak_sustained_active";
constexpr auto loadStallMetric = "smsp__warp_issue_stalled_long_scoreboard_per_warp_active.pct";

/// Ours, by ncu's names.
std::map<std::string, std::string> metricNames() {
    std::map<std::string, std::string> names{{"launch__block_size", "threads"},
                                             {"launch__grid_size", "blocks"},
                                             {achievedMetric, "achieved"},
                                             {loadStallMetric, "long_scoreboard_percent"}};
    for (const SeriesSpec& stall : profileSpec().plots.back().series)
        names["smsp__average_warps_issue_stalled_" + stall.name + "_per_issue_active.ratio"] = stall.name;
    return names;
}

/// ncu quotes every cell.
std::vector<std::string> quotedCells(const std::string& line) {
    std::vector<std::string> cells;
    std::istringstream text(line);
    for (std::string cell; text.peek() == '"' && text >> std::quoted(cell); text.ignore())
        cells.push_back(cell);
    return cells;
}

struct ProfiledLaunch {
    std::string kernel;
    Metrics metrics;
};

/// In order of launch. The table has a row for each metric of each launch.
std::vector<ProfiledLaunch> profiledLaunches(const std::string& log,
                                             const std::map<std::string, std::string>& names) {
    std::vector<ProfiledLaunch> launches;
    std::vector<std::string> headings;
    std::string lastId;
    std::istringstream lines(log);
    for (std::string line; std::getline(lines, line);) {
        const std::vector<std::string> cells = quotedCells(line);
        if (headings.empty()) {
            headings = cells;
            continue;
        }
        std::map<std::string, std::string> row;
        for (std::size_t i = 0; i < std::min(cells.size(), headings.size()); ++i)
            row[headings[i]] = cells[i];
        std::erase(row["Metric Value"], ','); // Between thousands.
        const ParameterValue value = parseValue(row["Metric Value"]);
        if (!names.contains(row["Metric Name"]) || value.isWord || !std::isfinite(value.number))
            continue;
        if (launches.empty() || row["ID"] != lastId)
            launches.push_back({row["Kernel Name"]});
        lastId = row["ID"];
        launches.back().metrics[names.at(row["Metric Name"])] = value.number;
    }
    std::erase_if(launches, [&](const ProfiledLaunch& one) { return one.metrics.size() < names.size(); });
    return launches;
}

std::vector<std::string> wordsFor(const std::string& ncu, const std::map<std::string, std::string>& names) {
    std::string metrics;
    for (const auto& [theirs, ours] : names)
        metrics += (metrics.empty() ? "" : ",") + theirs;
    // Locking the clocks is ncu's default, and a profiler that is killed leaves them locked.
    return {ncu,          "--csv",         "--print-units",  "base", "--clock-control", "none",
            "--log-file", profileFileName, "--launch-count", "400",  "--metrics",       metrics};
}

std::map<std::string, std::string> counterNames() {
    return {{"dram__bytes.sum", "dram_bytes"}, {achievedMetric, "achieved"}, {loadStallMetric, "load_stall"}};
}

} // namespace

std::vector<std::string> counterWords(const std::string& ncu, const std::set<int>& launches) {
    std::string numbers;
    for (const int launch : launches)
        numbers += (numbers.empty() ? "" : "|") + std::to_string(launch);
    std::vector<std::string> words = wordsFor(ncu, counterNames());
    words.insert(words.end(), {"--print-kernel-base", "mangled", "--kernel-id", ":::^(" + numbers + ")$"});
    return words;
}

std::map<std::string, std::vector<KernelCounters>> readCounters(const std::string& log) {
    std::map<std::string, std::vector<KernelCounters>> all;
    for (const auto& [kernel, metrics] : profiledLaunches(log, counterNames()))
        all[kernel].push_back({metrics.at("dram_bytes"), metrics.at("load_stall"), metrics.at("achieved")});
    return all;
}

std::vector<std::string> profilerWords(const std::string& ncu, const std::string& kernel) {
    std::vector<std::string> words = wordsFor(ncu, metricNames());
    if (!kernel.empty())
        words.insert(words.end(), {"--kernel-name", kernel});
    return words;
}

void requireProfilerWorked(const std::string& log) {
    if (log.find("ERR_NVGPUCTRPERM") != std::string::npos) {
        throw Error(Fault::ProfilerDenied, phrase("ncu said ERR_NVGPUCTRPERM: the driver lets only "
                                                  "administrators read the GPU's performance counters."));
    }
    const std::string mark = "==ERROR== ";
    std::istringstream lines(log);
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with(mark) && line.find("The application returned an error") == std::string::npos)
            throw Error(Fault::ProfilerFailed, phrase("ncu said: %1", line.substr(mark.size(), 300)));
    }
}

std::map<int, Metrics> readProfile(const std::string& log, int smCount) {
    std::map<std::string, std::map<int, Metrics>> byKernel;
    for (const auto& [kernel, metrics] : profiledLaunches(log, metricNames())) {
        const double warps =
            std::ceil(metrics.at("threads") / threadsPerWarp) * std::ceil(metrics.at("blocks") / smCount);
        byKernel[kernel][static_cast<int>(std::min(warps, 1e9))] = metrics;
    }
    std::map<int, Metrics> longest;
    for (const auto& [kernel, sweep] : byKernel) {
        if (sweep.size() > longest.size())
            longest = sweep;
    }
    return longest;
}

} // namespace lab
