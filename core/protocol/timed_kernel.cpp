#include "core/protocol/report_json.h"

namespace lab {
namespace {

int countFrom(const Json& json, double least, double most) {
    const double count = json;
    if (!(count >= least && count <= most))
        throw std::out_of_range("no launch has that size");
    return static_cast<int>(count);
}

Extent extentFrom(const Json& json, double most) {
    return {countFrom(json.at(0), 1, most), countFrom(json.at(1), 1, most), countFrom(json.at(2), 1, most)};
}

} // namespace

void to_json(Json& json, const Extent& extent) {
    json = {extent.x, extent.y, extent.z};
}

Json timedJson(const TimedKernel& kernel) {
    const KernelLaunch& launch = kernel.launch;
    Json json{{"symbol", kernel.symbol},
              {"grid", launch.grid},
              {"block", launch.block},
              {"shared_bytes", launch.dynamicSharedBytes},
              {"argument_words", launch.argumentWords}};
    for (const KernelTiming& timing : kernel.timings)
        json["timings"].push_back({{"blocks_per_sm", timing.blocksPerSm}, {"us", timing.us}});
    if (kernel.counters)
        json["counters"] = {{"dram_bytes", kernel.counters->dramBytes},
                            {"load_stall_percent", kernel.counters->loadStallPercent},
                            {"occupancy_percent", kernel.counters->occupancyPercent}};
    return json;
}

TimedKernel timedFrom(const Json& json) {
    TimedKernel kernel{json.at("symbol"),
                       {extentFrom(json.at("grid"), INT32_MAX), extentFrom(json.at("block"), 1024),
                        countFrom(json.at("shared_bytes"), 0, 1 << 20), json.at("argument_words")}};
    for (const Json& timing : json.at("timings"))
        kernel.timings.push_back(
            {countFrom(timing.at("blocks_per_sm"), 1, 64), std::max(1e-3, timing.at("us").get<double>())});
    countFrom(kernel.launch.block.count(), 1, 1024);
    countFrom(kernel.timings.size(), 1, 64);
    if (const auto counters = json.find("counters"); counters != json.end())
        kernel.counters = {counters->at("dram_bytes"), counters->at("load_stall_percent"),
                           counters->at("occupancy_percent")};
    return kernel;
}

} // namespace lab
