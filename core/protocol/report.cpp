#include "core/protocol/report_json.h"

namespace lab {

NLOHMANN_JSON_SERIALIZE_ENUM(Exit::How, {{Exit::How::Exited, "exited"},
                                         {Exit::How::Signalled, "signalled"},
                                         {Exit::How::OutOfTime, "out_of_time"},
                                         {Exit::How::TooMuchOutput, "too_much_output"},
                                         {Exit::How::TooMuchMemory, "too_much_memory"}})

Json exitJson(const std::optional<Exit>& exit) {
    return exit ? Json{{"how", exit->how}, {"status", exit->status}, {"output", exit->output}} : Json();
}

std::optional<Exit> exitFrom(const Json& json) {
    return json.is_null() ? std::nullopt
                          : std::optional(Exit{json.at("how"), json.at("status"), json.at("output")});
}

std::string actionName(CodeAction action) {
    return action == CodeAction::Build ? "build" : action == CodeAction::Run ? "run" : "profile";
}

CodeAction actionNamed(const std::string& name) {
    for (const CodeAction action : {CodeAction::Build, CodeAction::Run, CodeAction::Profile}) {
        if (actionName(action) == name)
            return action;
    }
    throw Error(Fault::BadInput, phrase("The action must be build, run or profile."));
}

void to_json(Json& json, const CodeRequest& request) {
    json = {{"action", actionName(request.action)},
            {"experiment", request.experiment},
            {"code", request.code},
            {"device", request.device},
            {"compute_capability", request.computeCapability},
            {"seconds", request.seconds}};
    if (request.dryKernelUs)
        json["dry_kernel_us"] = *request.dryKernelUs;
    if (const auto& challenge = request.challenge) {
        json["challenge"] = {{"problem", challenge->problem},
                             {"solution", challenge->solution},
                             {"limit", challenge->limit},
                             {"least_sm", challenge->leastSm}};
        json["calibrated_card"] = request.calibratedCard;
    }
}

void from_json(const Json& json, CodeRequest& request) {
    request = {actionNamed(json.at("action")),
               json.at("experiment"),
               json.value("code", ""),
               json.value("device", 0),
               json.value("compute_capability", ""),
               json.value("seconds", usualProgramSeconds)};
    if (json.contains("dry_kernel_us"))
        request.dryKernelUs = json["dry_kernel_us"].get<double>();
    if (const auto challenge = json.find("challenge"); challenge != json.end())
        request.challenge = {challenge->at("problem"), challenge->at("solution"), challenge->at("limit"),
                             challenge->value("least_sm", 0)};
    request.calibratedCard = json.value("calibrated_card", "");
}

void to_json(Json& json, const CodeReport& report) {
    json = {{"request", report.request},
            {"device", report.device ? Json(*report.device) : Json()},
            {"compiler", exitJson(report.compiler)},
            {"ptx", report.ptx},
            {"sass", report.sass},
            {"program", exitJson(report.program)},
            {"calls", report.calls},
            {"result", report.result ? Json(*report.result) : Json()}};
    if (const auto& challenge = report.challenge) {
        json["challenge"] = {{"listing", challenge->listing},
                             {"timed", Json::array()},
                             {"notes", challenge->notes},
                             {"solution_notes", challenge->solutionNotes}};
        for (const TimedKernel& kernel : challenge->timed)
            json["challenge"]["timed"].push_back(timedJson(kernel));
    }
}

void from_json(const Json& json, CodeReport& report) {
    report = {.request = json.at("request"),
              .compiler = exitFrom(json.at("compiler")),
              .ptx = json.at("ptx"),
              .sass = json.at("sass"),
              .program = exitFrom(json.at("program")),
              .calls = json.at("calls")};
    if (!json.at("device").is_null())
        report.device = json["device"].get<Device>();
    if (!json.at("result").is_null())
        report.result = json["result"].get<Result>();
    if (const auto challenge = json.find("challenge"); challenge != json.end()) {
        report.challenge = {
            challenge->at("listing"), {}, challenge->at("notes"), challenge->at("solution_notes")};
        for (const Json& kernel : challenge->at("timed"))
            report.challenge->timed.push_back(timedFrom(kernel));
    }
}

const ExperimentSpec& profileSpec() {
    static const AxisSpec warps{listed("Warps per SM"), ""};
    static const ExperimentSpec spec{
        .name = "profile",
        .title = listed("Nsight Compute"),
        .method =
            listed("Each point is one launch under Nsight Compute, with the caches emptied first. Stalls are "
                   "averaged over all instructions, not only the loads."),
        .plots = {{"occupancy",
                   listed("Achieved occupancy against warps"),
                   warps,
                   {listed("Occupancy"), "%"},
                   {{"achieved", listed("Achieved")},
                    {"launched", listed("Warps launched"), SeriesStyle::Guide}}},
                  {"stalls",
                   listed("Why warps wait"),
                   warps,
                   {listed("Stall per instruction"), "cycles"},
                   {{"long_scoreboard", listed("Long scoreboard: a load")},
                    {"lg_throttle", listed("LG throttle: the load queue is full")},
                    {"short_scoreboard", listed("Short scoreboard: shared memory")},
                    {"wait", listed("Wait: arithmetic")},
                    {"not_selected", listed("Not selected: another warp's turn")}}}},
        .figures = {{"most_warps", listed("Largest launch"), "warps", true},
                    {"achieved_percent", listed("Achieved occupancy there"), "%", true},
                    {"long_scoreboard_percent", listed("Time spent waiting for loads there"), "%", true}}};
    return spec;
}

} // namespace lab
