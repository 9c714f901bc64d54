#include "cuda/student/launch_notes.h"

#include <algorithm>
#include <sstream>

namespace lab {

LaunchNotes readLaunchNotes(const std::string& text) {
    LaunchNotes notes;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with("error cuda") && notes.error.empty())
            notes.error = line.substr(line.find(' ') + 1, 100);
        std::istringstream words(line);
        NotedLaunch one;
        words >> one.symbol >> one.number;
        for (Extent* extent : {&one.launch.grid, &one.launch.block})
            words >> extent->x >> extent->y >> extent->z;
        if (!(words >> one.launch.dynamicSharedBytes >> one.timing.blocksPerSm >> one.timing.us) ||
            one.timing.blocksPerSm < 1)
            continue;
        for (std::uint32_t word = 0; words >> word;)
            one.launch.argumentWords.push_back(word);
        notes.launches.push_back(std::move(one));
    }
    return notes;
}

std::map<std::string, SameLaunches> longestLaunches(const LaunchNotes& notes) {
    std::map<std::string, std::vector<SameLaunches>> kinds;
    for (const NotedLaunch& one : notes.launches) {
        std::vector<SameLaunches>& own = kinds[one.symbol];
        auto same = std::find_if(own.begin(), own.end(), [&](const SameLaunches& kind) {
            return kind.quickest.launch == one.launch;
        });
        if (same == own.end())
            same = own.insert(same, {.quickest = one});
        same->numbers.insert(one.number);
        if (one.timing.us < same->quickest.timing.us)
            same->quickest = one;
    }
    std::map<std::string, SameLaunches> longest;
    for (const auto& [symbol, own] : kinds)
        longest[symbol] =
            std::ranges::max(own, {}, [](const SameLaunches& kind) { return kind.quickest.timing.us; });
    return longest;
}

std::optional<KernelTiming> timingAgain(const SameLaunches& repeats, const LaunchNotes& again) {
    const NotedLaunch& first = repeats.quickest;
    std::optional<KernelTiming> quickest;
    for (const NotedLaunch& one : again.launches) {
        // Its pointers may differ from run to run.
        const bool same = one.symbol == first.symbol && repeats.numbers.contains(one.number) &&
                          one.launch.grid == first.launch.grid && one.launch.block == first.launch.block;
        if (same && (!quickest || one.timing.us < quickest->us))
            quickest = one.timing;
    }
    return quickest;
}

} // namespace lab
