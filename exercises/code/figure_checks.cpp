#include "exercises/code/comparison.h"
#include "exercises/code/examination.h"

#include <QRegularExpression>
#include <cmath>

namespace lab {
namespace {

bool isAbout(double value, double target, double factor) {
    return value < target * factor && value > target / factor;
}

/// Figures can agree although the program did not measure all that was asked.
void checkCoverage(Examination& exam, const Result& result) {
    if (exam.task.asks(CodeCheck::CreatedStream) && !exam.calls.usesCreatedStream && !exam.calls.cut)
        exam.add(cause::noCreatedStream, exam.lines.only("<<<"));
    const Series* program = findNamed(result.series, "program");
    if (exam.task.curve && exam.task.asks(CodeCheck::WarpSweep) && program != nullptr &&
        (program->points.back().x < threadsPerWarp || program->points.size() < 4)) {
        exam.add(cause::missingPoints, exam.lines.only("\\bprintf.*" + qt(exam.task.curve->y)),
                 {QString::number(program->points.size()), formatNumber(program->points.back().x)});
    }
}

void inferFromSlowness(Examination& exam) {
    constexpr qint64 manyRoundTrips = 100;
    const Calls& calls = exam.calls;
    // Whether every repeat of some work was timed with earlier launches still to run.
    std::map<QString, bool> early;
    for (const TimedStretch& one : exam.timings.stretches)
        early.try_emplace(one.work, true).first->second &= one.holdsEarlierWork;
    if (std::any_of(early.begin(), early.end(), [](const auto& work) { return work.second; }))
        exam.infer(cause::earlierWorkTimed);
    else if (exam.timings.stretches.empty() && calls.roundTrips >= manyRoundTrips &&
             areFewLaunches(calls.launches, calls.roundTrips))
        exam.infer(cause::waitInLoopUntraced, exam.lines.waitInTimedLoop(true));
}

void inferFromFigures(Examination& exam, const Result& result, const std::vector<double>& ratios) {
    const double median = ratios[ratios.size() / 2];
    const std::vector<TimedStretch>& timed = exam.timings.stretches;
    const bool onHost = std::any_of(timed.begin(), timed.end(), std::mem_fn(&TimedStretch::onHost));
    const int reading = onHost ? 0 : exam.lines.only("cudaEventElapsedTime");
    for (const TimedStretch& one : timed) {
        for (const Point& point : result.series.front().points) {
            const bool whole =
                isAbout(point.y, one.milliseconds, 1.01) || isAbout(point.y, 1000 * one.milliseconds, 1.01);
            if (whole && !exam.task.curve && one.launches > 1 && ratios.front() > 5)
                exam.infer(cause::notDivided, reading,
                           {exam.task.asks(CodeCheck::PerLaunch)
                                ? phrase("the %1 launches", formatNumber(double(one.launches)))
                                : phrase("the number of repeats")});
        }
    }
    // Narrow enough to tell 1000 from the 512 launches of a graph.
    for (const double ratio : {ratios.front(), ratios.back()}) {
        if (isAbout(ratio, 1e-3, 1.4) ||
            (exam.task.curve && isAbout(ratio, 1e3, 1.4) && !exam.has(CodeFinding::Kind::Mistake)))
            exam.infer(cause::milliseconds.onHost(onHost), reading,
                       {ratio < 1 ? phrase("small") : phrase("large")});
    }
    if (const double launches = launchesPerFigure(exam.task, result);
        launches > 2 && isAbout(ratios.front() * launches, 1, 1.35))
        exam.infer(cause::perLaunch, reading, {formatNumber(launches)});

    // A figure that was not traced comes from a clock whose readings cannot be seen.
    const bool tooFast = exam.task.curve ? median > 2 : ratios.front() < 0.5;
    if (timed.empty() && !exam.calls.cut &&
        (exam.calls.endsWithoutWaiting || (tooFast && !exam.has(CodeFinding::Kind::Mistake))))
        exam.infer(cause::noSync);
    if (!exam.task.curve && ratios.back() > 1 + agreementPercent / 100.0 &&
        !exam.has(CodeFinding::Kind::Mistake))
        inferFromSlowness(exam);
    // The L1 is about twenty times faster than the memory.
    if (exam.task.asks(CodeCheck::Uncached) && median > 1.4 && median < 25 &&
        !exam.has(CodeFinding::Kind::Mistake))
        exam.infer(cause::cachedWalk, exam.lines.only(QRegularExpression::escape(exam.task.kernel) + " *<<<"),
                   {formatNumber(median, 2)});
}

} // namespace

void checkFigures(Examination& exam, const std::optional<Result>& result) {
    const std::vector<double> ratios = result ? ratiosToBuiltIn(*result) : std::vector<double>();
    if (exam.calls.launches == 0)
        return exam.add(cause::nothingLaunched);
    if (!result || ratios.empty()) {
        if (qt(exam.report.program.value_or(Exit()).output)
                .contains(QRegularExpression(R"(= *-0*\.?0*[1-9])")))
            return exam.add(cause::negativeFigure, exam.lines.only("cudaEventElapsedTime"));
        QStringList wanted;
        for (const std::string& name :
             exam.task.curve ? std::vector{exam.task.curve->x, exam.task.curve->y} : exam.task.figures)
            wanted << qt(name) + " = …";
        return exam.add(cause::noFigures, exam.lines.only("\\bprintf"), {"\"" + wanted.join(", ") + "\""});
    }
    checkCoverage(exam, *result);
    inferFromFigures(exam, *result, ratios);
    const double percent = result->figure("difference_percent").value_or(0);
    if (percent <= agreementPercent)
        return exam.add(exam.has(CodeFinding::Kind::Mistake) ? cause::close : cause::agrees, 0,
                        {formatNumber(std::ceil(percent))});
    const QString least = formatNumber(ratios.front(), 2);
    const QString most = formatNumber(ratios.back(), 2);
    exam.add(cause::differs, 0, {least == most ? least : phrase("from %1 to %2", least, most)});
    if (!exam.has(CodeFinding::Kind::Mistake))
        exam.add(cause::unexplained);
}

} // namespace lab
