#pragma once

#include "core/protocol/kernel_report.h"
#include "core/results/json.h"

namespace lab {

void to_json(Json& json, const CodeRequest& request);
void from_json(const Json& json, CodeRequest& request);
void to_json(Json& json, const CodeReport& report);
void from_json(const Json& json, CodeReport& report);

Json exitJson(const std::optional<Exit>& exit);
std::optional<Exit> exitFrom(const Json& json);

void to_json(Json& json, const Extent& extent);
Json timedJson(const TimedKernel& kernel);
TimedKernel timedFrom(const Json& json);

void to_json(Json& json, const KernelRequest& request);
void from_json(const Json& json, KernelRequest& request);
void to_json(Json& json, const KernelReport& report);
void from_json(const Json& json, KernelReport& report);

} // namespace lab
