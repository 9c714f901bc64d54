#pragma once

#include "core/protocol/kernel_report.h"
#include "core/results/result.h"

#include <variant>

// What the worker prints: one JSON object a line. docs/worker.md is the reference.

namespace lab {

struct Progress {
    double fraction = 0;
    Phrase stage;
};

struct SeriesPoint {
    std::string series;
    Point point;
};

using DeviceList = std::vector<Device>;
using ExperimentList = std::vector<ExperimentSpec>;

/// std::monostate is a type of line that only a newer worker knows; readers skip it.
using Message = std::variant<std::monostate, Progress, SeriesPoint, Result, Failure, DeviceList,
                             ExperimentList, CodeReport, KernelReport>;

/// The first line from `tether`. A client that has not asked for it would skip it as an unknown type.
constexpr const char* tetherGreeting = R"({"type":"tethered"})";

/// Without the newline.
std::string encodeMessage(const Message& message);

/// Throws Error(BadOutput), quoting the start of the line.
Message decodeMessage(std::string_view line);

} // namespace lab
