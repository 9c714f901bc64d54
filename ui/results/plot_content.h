#pragma once

#include "exercises/marking/work.h"

namespace lab {

struct Overlay {
    QString label;
    Result result;
};

struct PredictionMark {
    double value = 0;
    bool onXAxis = false;
};

/// Everything that one plot shows. The picture, its table and its exports are all made from this.
struct PlotContent {
    PlotSpec plot;
    Result result;
    bool measuring = false; ///< The result is still coming in, and has no device yet.
    std::vector<Overlay> overlays;
    std::optional<PredictionMark> prediction;
    QString caption;               ///< In place of the result's provenance and settings.
    std::optional<double> cursorX; ///< Where a slider stands.
    double leastTop = 0;           ///< The y axis reaches at least this.
    double leastRight = 0;         ///< And the x axis this.
    /// By series, where that is not the result's: a source's name, or "student" for what they predicted.
    std::map<std::string, std::string> sources;
    /// The parameters in words, in place of their names on the command line.
    std::optional<QString> settings;
};

/// The prediction is included if `lab`, which may be null, places it on this plot.
PlotContent plotContent(const PlotSpec& plot, const Run& run, const Lab* lab);

/// One series of one run. It points into the content that it came from.
struct Curve {
    const SeriesSpec* spec;
    const Result* result;
    const Series* series;
    QString label;
};

/// The result's series, then the overlays' measured ones.
std::vector<Curve> curvesOf(const PlotContent& content);

/// A level of the memory hierarchy, and the stretch of the curve that lies on it.
struct MemoryLevel {
    QString name;
    double y = 0;
    double fromX = 0;
    double toX = 0;
};

/// Empty unless the result has the levels' latencies.
std::vector<MemoryLevel> memoryLevelsOf(const PlotContent& content);

/// A size in the unit that suits it: "1 GiB" for 1048576.
QString kibText(double kib);

/// The curves' points, under a row of headings.
QList<QStringList> pointTable(const PlotContent& content);

} // namespace lab
