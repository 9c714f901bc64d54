#include "core/results/json.h"

namespace lab {
namespace {

/// Nothing that is measured comes near this, and a plot's axes cannot span much more.
double measuredNumber(const Json& json) {
    const auto value = json.get<double>();
    if (std::abs(value) > 1e18)
        throw std::out_of_range("a number is absurdly large");
    return value;
}

} // namespace

void to_json(Json& json, const Failure& failure) {
    json = {{"code", faultCode(failure.fault)}};
    putPhrase(json, "message", failure.message);
    putPhrase(json, "next_step", failure.nextStep);
}

void from_json(const Json& json, Failure& failure) {
    failure = makeFailure(faultFromCode(json.at("code").get<std::string>()), phraseAt(json, "message"),
                          json.contains("next_step") ? phraseAt(json, "next_step") : Phrase());
}

void to_json(Json& json, const Device& device) {
    json = {{"index", device.index},
            {"name", device.name},
            {"compute_capability", device.computeCapability},
            {"sm_count", device.smCount},
            {"max_warps_per_sm", device.maxWarpsPerSm},
            {"clock_mhz", jsonNumber(device.clockMhz)},
            {"memory_mib", jsonNumber(device.memoryMib)},
            {"l2_mib", jsonNumber(device.l2Mib)},
            {"driver", device.driver},
            {"runtime", device.runtime}};
    if (const SmCapacity& sm = device.capacity; sm != SmCapacity()) {
        json["sm_capacity"] = {{"blocks", sm.blocks},
                               {"registers", sm.registers},
                               {"shared_bytes", sm.sharedBytes},
                               {"reserved_shared_bytes", sm.reservedSharedBytes}};
    }
}

void from_json(const Json& json, Device& device) {
    device = {.index = json.at("index"),
              .name = json.at("name"),
              .computeCapability = json.at("compute_capability"),
              .smCount = json.at("sm_count"),
              .maxWarpsPerSm = json.at("max_warps_per_sm"),
              .clockMhz = json.at("clock_mhz"),
              .memoryMib = json.at("memory_mib"),
              .l2Mib = json.at("l2_mib"),
              .driver = json.at("driver"),
              .runtime = json.at("runtime")};
    if (json.contains("sm_capacity")) {
        const auto amount = [&](const char* key) {
            const auto value = json.at("sm_capacity").at(key).get<double>();
            if (value < 0 || value > 1e8)
                throw std::out_of_range("no SM has such a capacity");
            return static_cast<int>(value);
        };
        device.capacity = {amount("blocks"), amount("registers"), amount("shared_bytes"),
                           amount("reserved_shared_bytes")};
    }
}

void to_json(Json& json, const Point& point) {
    // A result has thousands, and a list in braces would build an array for each key first.
    json = Json::object();
    auto& members = json.get_ref<Json::object_t&>();
    members.emplace_hint(members.end(), "high", point.high);
    members.emplace_hint(members.end(), "low", point.low);
    members.emplace_hint(members.end(), "x", jsonNumber(point.x));
    members.emplace_hint(members.end(), "y", point.y);
}

void from_json(const Json& json, Point& point) {
    point = {measuredNumber(json.at("x")), measuredNumber(json.at("y")), measuredNumber(json.at("low")),
             measuredNumber(json.at("high"))};
}

void to_json(Json& json, const Result& result) {
    json = {{"experiment", result.experiment},
            {"source", sourceName(result.source)},
            {"measured_at", result.measuredAt},
            {"device", result.device},
            {"parameters", parametersToJson(result.parameters)},
            {"series", Json::array()},
            {"summary", Json::object()},
            {"little_inputs", Json::array()},
            {"notes", result.notes},
            {"warnings", result.warnings}};
    for (const Series& one : result.series) {
        json["series"].push_back(
            {{"name", one.name}, {"x_unit", one.xUnit}, {"y_unit", one.yUnit}, {"points", one.points}});
    }
    for (const auto& [name, value] : result.summary)
        json["summary"][name] = jsonNumber(value);
    for (const auto& [name, passed] : result.checks)
        json["summary"][name] = passed;
    if (!result.standIn.empty())
        json["stand_in"] = result.standIn;
    for (const LittleInputs& inputs : result.littleInputs) {
        json["little_inputs"].push_back({{"latency_cycles", inputs.latencyCycles},
                                         {"warp_instructions_per_cycle", inputs.warpInstructionsPerCycle},
                                         {"ilp", jsonNumber(inputs.ilp)}});
        putPhrase(json["little_inputs"].back(), "label", inputs.label);
    }
    for (std::size_t i = 0; i < result.notes.size(); ++i) {
        if (!result.notes[i].values.empty())
            putPhrase(json["note_phrases"][std::to_string(i)], "text", result.notes[i]);
    }
}

void from_json(const Json& json, Result& result) {
    result = {.experiment = json.at("experiment"),
              .source = sourceFromName(json.at("source")),
              .measuredAt = json.at("measured_at"),
              .device = json.at("device"),
              .standIn = json.value("stand_in", ""),
              .parameters = parametersFromJson(json.at("parameters")),
              .notes = json.value("notes", std::vector<Phrase>()),
              .warnings = json.value("warnings", std::vector<Failure>())};
    const Json phrases = json.value("note_phrases", Json::object());
    for (std::size_t i = 0; i < result.notes.size(); ++i) {
        if (const auto found = phrases.find(std::to_string(i)); found != phrases.end())
            result.notes[i] = phraseAt(*found, "text");
    }
    for (const Json& one : json.at("series"))
        result.series.push_back({one.at("name"), one.at("x_unit"), one.at("y_unit"), one.at("points")});
    for (const auto& [name, value] : json.at("summary").items()) {
        if (value.is_boolean())
            result.checks[name] = value;
        else
            result.summary[name] = value.is_null() ? std::nullopt : std::optional(measuredNumber(value));
    }
    for (const Json& inputs : json.value("little_inputs", Json::array())) {
        result.littleInputs.push_back({phraseAt(inputs, "label"), inputs.at("latency_cycles"),
                                       inputs.at("warp_instructions_per_cycle"), inputs.at("ilp")});
    }
}

} // namespace lab
