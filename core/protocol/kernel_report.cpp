#include "core/protocol/report_json.h"

namespace lab {
namespace {

constexpr std::array formats{KernelFormat::Cuda, KernelFormat::Ptx, KernelFormat::Cubin};

} // namespace

std::string formatName(KernelFormat format) {
    return format == KernelFormat::Cuda ? "cu" : format == KernelFormat::Ptx ? "ptx" : "cubin";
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
