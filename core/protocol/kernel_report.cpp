#include "core/protocol/report_json.h"

namespace lab {
namespace {

constexpr std::array formats{KernelFormat::Cuda, KernelFormat::Ptx, KernelFormat::Cubin};

int countFrom(const Json& json, double least, double most) {
    const double count = json;
    if (!(count >= least && count <= most))
        throw std::out_of_range("no launch has that size");
    return static_cast<int>(count);
}

Extent extentFrom(const Json& json, double most) {
    return {countFrom(json.at(0), 1, most), countFrom(json.at(1), 1, most), countFrom(json.at(2), 1, most)};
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

} // namespace

std::string formatName(KernelFormat format) {
    return format == KernelFormat::Cuda ? "cu" : format == KernelFormat::Ptx ? "ptx" : "cubin";
}

void to_json(Json& json, const Extent& extent) {
    json = {extent.x, extent.y, extent.z};
}

void to_json(Json& json, const KernelRequest& request) {
    json = {{"format", formatName(request.format)},
            {"code", request.code},
            {"headers", request.headers},
            {"compute_capability", request.computeCapability},
            {"device", request.device ? Json(*request.device) : Json()},
            {"calibrated_card", request.calibratedCard},
            {"run", request.run},
            {"seconds", request.seconds}};
}

void from_json(const Json& json, KernelRequest& request) {
    const auto* const format = std::find_if(formats.begin(), formats.end(), [&](KernelFormat one) {
        return formatName(one) == json.value("format", "cu");
    });
    if (format == formats.end())
        throw Error(Fault::BadInput, phrase("The format must be cu, ptx or cubin."));
    request = {.format = *format,
               .code = json.at("code"),
               .headers = json.value("headers", Json::object()),
               .computeCapability = json.value("compute_capability", ""),
               .calibratedCard = json.value("calibrated_card", ""),
               .run = json.value("run", false),
               .seconds = json.value("seconds", usualProgramSeconds)};
    if (!json.value("device", Json()).is_null())
        request.device = json["device"].get<int>();
}

void to_json(Json& json, const KernelReport& report) {
    json = {{"request", report.request},
            {"device", report.device ? Json(*report.device) : Json()},
            {"compiler", exitJson(report.compiler)},
            {"listing", report.listing},
            {"program", exitJson(report.program)},
            {"timed", Json::array()},
            {"calibration", report.calibration ? Json(*report.calibration) : Json()},
            {"notes", Json::array()}};
    for (const TimedKernel& kernel : report.timed)
        json["timed"].push_back(timedJson(kernel));
    for (const Phrase& note : report.notes)
        putPhrase(json["notes"].emplace_back(), "text", note);
}

void from_json(const Json& json, KernelReport& report) {
    report = {.request = json.at("request"),
              .compiler = exitFrom(json.at("compiler")).value_or(Exit()),
              .listing = json.at("listing"),
              .program = exitFrom(json.at("program"))};
    if (!json.at("device").is_null())
        report.device = json["device"].get<Device>();
    if (!json.at("calibration").is_null())
        report.calibration = json["calibration"].get<Result>();
    for (const Json& kernel : json.at("timed"))
        report.timed.push_back(timedFrom(kernel));
    for (const Json& note : json.at("notes"))
        report.notes.push_back(phraseAt(note, "text"));
}

} // namespace lab
