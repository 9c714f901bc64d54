#include "core/protocol/protocol.h"

#include "core/protocol/report_json.h"

namespace lab {
namespace {

Json typed(const char* type, Json json) {
    json["type"] = type;
    return json;
}

struct MessageEncoder {
    Json operator()(std::monostate /*nothing*/) const { return typed("nothing", {}); }
    Json operator()(const Progress& progress) const {
        Json json = typed("progress", {{"fraction", progress.fraction}});
        putPhrase(json, "stage", progress.stage);
        return json;
    }
    Json operator()(const SeriesPoint& one) const {
        Json json = typed("point", one.point);
        json["series"] = one.series;
        return json;
    }
    Json operator()(const Result& result) const { return typed("result", result); }
    Json operator()(const Failure& failure) const { return typed("error", failure); }
    Json operator()(const DeviceList& devices) const { return typed("devices", {{"devices", devices}}); }
    Json operator()(const ExperimentList& all) const { return typed("experiments", {{"experiments", all}}); }
    Json operator()(const CodeReport& report) const { return typed("code", report); }
    Json operator()(const KernelReport& report) const { return typed("kernels", report); }
};

Message messageFrom(const Json& json) {
    const auto type = json.at("type").get<std::string>();
    if (type == "progress")
        return Progress{std::clamp(json.at("fraction").get<double>(), 0.0, 1.0),
                        json.contains("stage") ? phraseAt(json, "stage") : Phrase()};
    if (type == "point")
        return SeriesPoint{json.at("series"), json.get<Point>()};
    if (type == "result")
        return json.get<Result>();
    if (type == "error")
        return json.get<Failure>();
    if (type == "devices")
        return json.at("devices").get<DeviceList>();
    if (type == "experiments")
        return json.at("experiments").get<ExperimentList>();
    if (type == "code")
        return json.get<CodeReport>();
    if (type == "kernels")
        return json.get<KernelReport>();
    return std::monostate();
}

} // namespace

std::string encodeMessage(const Message& message) {
    return jsonText(std::visit(MessageEncoder(), message));
}

Message decodeMessage(std::string_view line) {
    try {
        return messageFrom(parseJson(line));
    } catch (const std::exception&) {
        constexpr std::size_t quoted = 80;
        throw Error(Fault::BadOutput, phrase("It printed: %1", std::string(line.substr(0, quoted)) +
                                                                   (line.size() > quoted ? "…" : "")));
    }
}

} // namespace lab
