#include "exercises/code/diagnosis.h"

#include "exercises/code/comparison.h"
#include "exercises/code/examination.h"
#include "exercises/course/catalog.h"

namespace lab {
namespace {

std::vector<CodeFinding> examine(Examination& exam, const std::optional<Result>& result) {
    if (exam.report.compiler && !checkBuild(exam, *exam.report.compiler))
        return exam.found;
    // The compiler's remarks would be about the gaps.
    if (const QString code = qt(exam.report.request.code); code == exam.task.starter)
        return {makeFinding(cause::starter, int(code.left(code.indexOf("// TODO")).count('\n')) + 1,
                            Evidence::Seen)};
    if (exam.report.compiler && exam.task.asks(CodeCheck::DependentLoads))
        checkChase(exam);
    if (exam.report.program) {
        exam.timings = timingsBehind(exam.calls, exam.task.curve ? std::nullopt : result,
                                     result ? launchesPerFigure(exam.task, *result) : 1);
        checkFailedCall(exam);
        checkEnding(exam, *exam.report.program);
        checkTiming(exam);
        checkBuffer(exam);
    }
    const CodeAction action = exam.report.request.action;
    if (action == CodeAction::Run && !exam.has(CodeFinding::Kind::Error))
        checkFigures(exam, result);
    if (action == CodeAction::Build && !exam.has(CodeFinding::Kind::Mistake))
        exam.add(cause::built);
    if (action == CodeAction::Profile && result)
        exam.add(cause::profiled, 0, {QString::number(result->series.front().points.size())});
    else if (exam.found.empty())
        exam.add(cause::nothingLaunched);
    for (const Failure& warning : result.value_or(Result()).warnings)
        exam.add(cause::disturbed, 0, {warning.message, warning.nextStep});
    return exam.found;
}

} // namespace

std::vector<CodeFinding> diagnoseCode(const CodeTask& task, const CodeReport& report,
                                      const std::optional<Result>& result) {
    Examination exam{task, report};
    std::vector<CodeFinding> found = examine(exam, result);
    std::stable_sort(found.begin(), found.end(),
                     [](const CodeFinding& a, const CodeFinding& b) { return a.kind < b.kind; });
    // After the verdict, which scripts read first.
    if (task.asks(CodeCheck::DependentLoads) && !report.ptx.empty() && report.sass.empty() &&
        std::none_of(found.begin(), found.end(), [](const CodeFinding& one) {
            return one.kind == CodeFinding::Kind::Error || one.code == cause::starter.code ||
                   (one.code == cause::chaseRemoved.code && !one.likely);
        }))
        found.push_back(makeFinding(cause::sassNotRead, 0, Evidence::Seen));
    return found;
}

std::vector<CodeFinding> diagnoseDryRun(const CodeTask& task, CodeReport report) {
    // The stand-in's clock keeps the reference card's pace, so that a wrong unit shows against its recording.
    const Catalog catalog;
    const ExperimentSpec& spec = catalog.experiment(qt(task.experiment));
    if (const Result* recording = catalog.findRecording(spec, resolveParameters(spec, {}))) {
        report.result = *recording;
        report.device = recording->device;
    }
    const std::optional<Result> compared = comparedResult(task, report);
    std::vector<CodeFinding> found = diagnoseCode(task, report, compared);
    std::erase_if(found, [](const CodeFinding& one) {
        return std::ranges::any_of(
            std::array{cause::agrees, cause::close, cause::differs, cause::unexplained, cause::cachedWalk},
            [&](const Cause& timed) { return one.code == timed.code; });
    });
    for (CodeFinding& one : found) {
        if (one.code == cause::failed.code)
            one = makeFinding(cause::dryRunStopped, one.line, Evidence::Seen);
    }
    // A curve may be of another setting, such as the whole GPU, and so has more room.
    const double mostOff = task.curve ? 300 : 5;
    for (const double ratio : compared ? ratiosToBuiltIn(*compared) : std::vector<double>()) {
        if (std::max(ratio, 1 / ratio) > mostOff &&
            (found.empty() || found.front().kind > CodeFinding::Kind::Mistake))
            found.insert(found.begin(),
                         makeFinding(cause::dryRunOff, 0, Evidence::Inferred, {formatNumber(ratio, 1)}));
    }
    const bool clean = std::ranges::all_of(found, [](const CodeFinding& one) {
        return one.code == "compile_warning" || one.code == cause::sassNotRead.code;
    });
    if (report.program)
        found.insert(clean ? found.begin() : found.end(),
                     makeFinding(clean ? cause::dryRunClean : cause::dryRun, 0, Evidence::Seen));
    return found;
}

} // namespace lab
