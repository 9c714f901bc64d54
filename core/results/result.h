#pragma once

#include "core/base/cards.h"
#include "core/base/experiment.h"
#include "core/base/failure.h"

#include <optional>

namespace lab {

/// Where a result comes from. It is shown, stored and exported with every number.
enum class Source { Gpu, Recorded, Imported, Model };

/// From the student's own GPU, here or in a notebook.
constexpr bool isMeasured(Source source) {
    return source == Source::Gpu || source == Source::Imported;
}

std::string sourceName(Source source);
/// Throws std::out_of_range for a name that is no source.
Source sourceFromName(const std::string& name);

struct Device {
    int index = 0;
    std::string name;
    std::string computeCapability;
    int smCount = 0;
    int maxWarpsPerSm = 0;
    double clockMhz = 0; ///< Measured in a result; the rated clock in a list of devices.
    double memoryMib = 0;
    double l2Mib = 0;
    std::string driver;  ///< The newest CUDA that the driver supports.
    std::string runtime; ///< The CUDA that the worker was built with.
    SmCapacity capacity; ///< All zero from a worker that does not report it.

    Card card() const { return {name, smCount, maxWarpsPerSm, clockMhz, computeCapability}; }
    bool operator==(const Device&) const = default;
};

/// `low` and `high` bound the repeats behind `y`.
struct Point {
    double x = 0;
    double y = 0;
    double low = 0;
    double high = 0;

    bool operator==(const Point&) const = default;
};

struct Series {
    std::string name;
    std::string xUnit;
    std::string yUnit;
    std::vector<Point> points;

    bool operator==(const Series&) const = default;
};

/// A measured latency and peak rate, ready for the calculator.
struct LittleInputs {
    Phrase label;
    double latencyCycles = 0;
    double warpInstructionsPerCycle = 0; ///< For one SM.
    double ilp = 1;

    double warps() const { return latencyCycles * warpInstructionsPerCycle / ilp; }
    bool operator==(const LittleInputs&) const = default;
};

struct Result {
    std::string experiment;
    Source source = Source::Gpu;
    std::string measuredAt; ///< ISO 8601, UTC.
    Device device;
    std::string standIn; ///< What took the place of hardware that is not there, such as NVRAM.
    Parameters parameters;
    std::vector<Series> series;
    std::map<std::string, std::optional<double>> summary; ///< Empty where the run found no such value.
    std::map<std::string, bool> checks;                   ///< The summary's yes-or-no entries.
    std::vector<LittleInputs> littleInputs;
    std::vector<Phrase> notes;
    std::vector<Failure> warnings; ///< The run finished, but on a busy or throttled card.

    /// Throws Error(BadOutput) if the experiment describes no such series.
    void addPoint(const ExperimentSpec& spec, const std::string& name, const Point& point);
    std::optional<double> figure(const std::string& name) const;
    bool operator==(const Result&) const = default;
};

/// Throws Error(BadOutput) unless this is a whole answer to what was asked.
void requireComplete(const Result& result, const ExperimentSpec& spec, const Parameters& asked);

} // namespace lab
