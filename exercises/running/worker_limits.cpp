#include "exercises/running/worker_limits.h"

#include "exercises/text/text.h"

namespace lab {
namespace {

void requireLittleText(const Message& message) {
    constexpr std::size_t mostTextBytes = 50'000;
    if (encodeMessage(message).size() > mostTextBytes)
        fail(Fault::BadOutput,
             Running::tr("A line holds more than %1 bytes beside its points.").arg(mostTextBytes));
}

void requireModestResult(Result result) {
    requireFewPoints(result);
    for (Series& series : result.series)
        series.points.clear();
    requireLittleText(result);
}

/// The worker reads 4 MiB of each file, and less of what is printed.
void requireModestReport(const CodeReport& report) {
    constexpr std::size_t mostPartBytes = std::size_t{4} << 20U;
    const std::size_t printed = std::max(report.compiler.value_or(Exit()).output.size(),
                                         report.program.value_or(Exit()).output.size());
    const std::size_t noted =
        report.challenge ? std::max(report.challenge->notes.size(), report.challenge->solutionNotes.size())
                         : 0;
    if (std::max({report.ptx.size(), report.sass.size(), report.calls.size(), printed, noted}) >
        mostPartBytes)
        fail(Fault::BadOutput, Running::tr("A part of its report is over the limit of 4 MiB."));
    if (report.result)
        requireModestResult(*report.result);
}

void requireModestKernels(const KernelReport& report) {
    const std::size_t printed =
        std::max(report.compiler.output.size(), report.program.value_or(Exit()).output.size());
    if (printed > 2 * mostProgramOutputBytes)
        fail(Fault::BadOutput, Running::tr("Its report has more output than a program may print."));
    requireLittleText(KernelReport{.notes = report.notes});
    if (report.calibration)
        requireModestResult(*report.calibration);
}

} // namespace

Failure withOldWorkerNamed(const Failure& failure) {
    if (failure.fault != Fault::BadInput || failure.message.english.find("subcommand") == std::string::npos)
        return failure;
    return makeFailure(Fault::NoWorker, Running::tr("That worker is too old for this job."),
                       Running::tr("Copy this release's latency-lab-gpu to the GPU's machine."));
}

void requireFewPoints(const Result& result) {
    constexpr std::size_t mostSentPoints = 20'000;
    std::size_t points = 0;
    for (const Series& series : result.series)
        points += series.points.size();
    if (points > mostSentPoints)
        fail(Fault::BadOutput, Running::tr("It sent more than %1 points.").arg(mostSentPoints));
}

void requireModest(const Message& message) {
    if (const auto* result = std::get_if<Result>(&message))
        requireModestResult(*result);
    else if (const auto* report = std::get_if<CodeReport>(&message))
        requireModestReport(*report);
    else if (const auto* kernels = std::get_if<KernelReport>(&message))
        requireModestKernels(*kernels);
    else if (!std::holds_alternative<ExperimentList>(message) && !std::holds_alternative<Failure>(message) &&
             !std::holds_alternative<SeriesPoint>(message))
        requireLittleText(message);
}

} // namespace lab
