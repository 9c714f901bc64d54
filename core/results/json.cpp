#include "core/results/json.h"

#include <cmath>

namespace lab {
namespace {

/// A first pass that builds nothing, and leaves faults of syntax to the parser. A parser callback could do
/// the same, but with one nlohmann-json rereads an array after each object in it.
void requireWithinBounds(std::string_view text) {
    int values = 1;
    int depth = 0;
    for (std::size_t at = 0; at < text.size() && depth >= 0; ++at) {
        const char next = text[at];
        if (next == '"') {
            for (++at; at < text.size() && text[at] != '"'; ++at)
                at += text[at] == '\\' ? 1 : 0;
        } else if (next == '[' || next == '{') {
            const std::size_t inner = text.find_first_not_of(" \t\r\n", at + 1);
            values += inner == std::string_view::npos || text[inner] == ']' || text[inner] == '}' ? 0 : 1;
            if (++depth > 32)
                throw std::length_error("it is nested too deeply");
        } else if (next == ']' || next == '}') {
            --depth;
        } else if (next == ',') {
            ++values;
        }
        if (values > 2'500'000)
            throw std::length_error("it holds too many values");
    }
}

} // namespace

Json parseJson(std::string_view text) {
    // Copying and printing JSON recurse, so depth has to be refused before anything is built.
    requireWithinBounds(text);
    return Json::parse(text);
}

std::string jsonText(const Json& json, int indent) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

Json jsonNumber(std::optional<double> value) {
    if (!value)
        return nullptr;
    if (std::abs(*value) < 1e15 && *value == std::floor(*value))
        return static_cast<std::int64_t>(*value);
    return *value;
}

Json valueToJson(const ParameterValue& value) {
    if (value.isWord)
        return value.word;
    return jsonNumber(value.number);
}

ParameterValue valueFromJson(const Json& json) {
    if (json.is_string())
        return json.get<std::string>();
    return json.get<double>();
}

Json parametersToJson(const Parameters& parameters) {
    Json json = Json::object();
    for (const auto& [name, value] : parameters)
        json[name] = valueToJson(value);
    return json;
}

Parameters parametersFromJson(const Json& json) {
    Parameters parameters;
    for (const auto& [name, value] : json.get_ref<const Json::object_t&>())
        parameters[name] = valueFromJson(value);
    return parameters;
}

} // namespace lab
