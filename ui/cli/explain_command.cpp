// explain: why any kernel is as fast as it is.

#include "db/actions/kernel_trial.h"
#include "exercises/code/kernel_file.h"
#include "exercises/text/language.h"
#include "ui/cli/choice.h"
#include "ui/cli/command_spec.h"
#include "ui/cli/gate.h"
#include "ui/cli/model_command.h"
#include "ui/cli/waiting.h"
#include "ui/code/kernel_plots.h"
#include "ui/results/result_export.h"

#include <QRegularExpression>
#include <QThreadPool>

namespace lab {
namespace {

struct ExplainArguments : Arguments {
    const Typed& file = option("file", "A .cu, .ptx or .cubin file");
    const Typed& example = option("--example sum|add|field|scale|polynomial|stencil", "In place of a file");
    const Typed& kernel = option("--kernel NAME", "By default all of them");
    const Typed& threads =
        option("--threads N", "In a block, such as 128 or 16x16; by default as launched, or 256");
    const Typed& warps = option("--warps N", "Per SM; by default as launched, or all that fit");
    const Typed& calibration = option("--calibration FILE", "Use what run calibrate --json printed");
    const Typed& student = option("--student ID", "Use their calibration", Profile);
    const Typed& source =
        option("--source gpu|recorded|model", "By default gpu if there is one; model runs nothing");
    const Typed& device = option("--device N", "The GPU's index, from doctor");
    const Typed& timeLimit = option("--time-limit SECONDS", "Seconds that the program may take (20)");
    const Typed& plotFile =
        option("--plot FILE", "Write the first kernel's curve as .png, .pdf or .csv", Plot);
};

KernelRequest chosenKernels(const ExplainArguments& arguments) {
    if (arguments.file.has_value() == arguments.example.has_value())
        fail(Fault::BadInput, "Name one thing to explain: a file, or an --example.",
             "Try: latency-lab explain --example sum");
    if (arguments.file)
        return readKernelFile(*arguments.file);
    QStringList names;
    for (const KernelExample& example : kernelExamples())
        names << example.name;
    return kernelRequestFor(kernelExamples()[chosenIndex("--example", arguments.example, names)].code);
}

KernelSetting chosenSetting(const ExplainArguments& arguments) {
    KernelSetting setting;
    if (arguments.warps)
        setting.warps = wholeOption("--warps", arguments.warps, 0, 1, mostModelWarps);
    if (!arguments.threads)
        return setting;
    static const QRegularExpression twoSizes(R"(^\s*(\d{1,4})\s*[xX×*,]\s*([1-9]\d{0,3})\s*$)");
    Typed threads = arguments.threads;
    if (const QRegularExpressionMatch match = twoSizes.match(*arguments.threads); match.hasMatch()) {
        setting.rowsOfThreads = match.captured(2).toInt();
        threads = QString::number(match.captured(1).toInt() * match.captured(2).toInt());
    }
    setting.threads = wholeOption("--threads", threads, 0, 1, mostThreadsPerBlock);
    return setting;
}

Json remarkJson(const KernelRemark& remark) {
    constexpr std::array kinds{"verdict", "fact", "refusal", "advice", "measured", "assumption"};
    Json json{{"kind", kinds.at(static_cast<std::size_t>(remark.kind))},
              {"code", remark.code},
              {"text", remark.text},
              {"line", remark.line > 0 ? Json(remark.line) : Json()}};
    if (remark.kind == KernelRemark::Kind::Advice)
        json["gain"] = jsonNumber(remark.gain);
    return json;
}

Json explanationJson(const KernelStudy& study, const SassKernel& kernel, const Explanation& it) {
    Json json{{"name", kernel.name},
              {"symbol", kernel.symbol},
              {"limiter", speedLimitName(it.limit)},
              {"coalesced", it.coalesced ? Json(*it.coalesced) : Json()},
              {"bytes_in_flight_per_warp", it.bytesInFlightPerWarp()},
              {"bytes_needed_per_sm", std::lround(it.bytesNeededPerSm)},
              {"threads", it.threads()},
              {"warps", it.warps},
              {"most_warps", it.occupancy.warps},
              {"registers", kernel.registers},
              {"shared_bytes", kernel.sharedBytes},
              {"loop", it.reading.pass.isLoop},
              {"gb_per_s", jsonNumber(it.speed ? it.speed->gbPerS : std::nullopt)},
              {"peak_gb_per_s", jsonNumber(it.peakGbPerS)},
              {"occupancy_limiters", Json::array()},
              {"remarks", Json::array()},
              {"advice", Json::array()},
              {"points", Json::array()},
              {"measured", nullptr}};
    for (const Limiter limiter : it.occupancy.limiters)
        json["occupancy_limiters"].push_back(limiterName(limiter));
    for (const KernelRemark& remark : it.remarks)
        json[remark.kind == KernelRemark::Kind::Advice ? "advice" : "remarks"].push_back(remarkJson(remark));
    for (const SpeedPoint& point : it.points)
        json["points"].push_back({{"warps", point.warps},
                                  {"threads", point.threads},
                                  {"gb_per_s", jsonNumber(point.gbPerS)},
                                  {"instructions_per_cycle", point.instructionsPerCycle}});
    for (const MeasuredPoint& point : it.measured) {
        json["measured"]["source"] = sourceName(study.report.source);
        json["measured"]["points"].push_back({{"warps", point.warps},
                                              {"us", point.us},
                                              {"gb_per_s", jsonNumber(point.gbPerS)},
                                              {"predicted_gb_per_s", jsonNumber(point.predictedGbPerS)}});
    }
    if (it.counters)
        json["measured"]["counters"] = {{"dram_bytes", it.counters->dramBytes},
                                        {"load_stall_percent", it.counters->loadStallPercent},
                                        {"occupancy_percent", it.counters->occupancyPercent}};
    return json;
}

QStringList explanationLines(const SassKernel& kernel, const Explanation& it) {
    QStringList lines{"", qt(kernel.name)};
    for (const KernelRemark& remark : it.remarks)
        lines << (remark.kind == KernelRemark::Kind::Advice ? "  Try: " : "  ") + remarkText(remark);
    const auto cell = [](std::optional<double> value) { return value ? formatNumber(*value) : QString(); };
    const bool moves = it.chain.bytes > 0;
    std::map<int, QStringList> byWarps;
    for (const SpeedPoint& point : it.points)
        byWarps[point.warps] = {cell(moves ? point.gbPerS : point.instructionsPerCycle)};
    for (const MeasuredPoint& point : it.measured)
        byWarps[point.warps] = {byWarps[point.warps].value(0), cell(point.gbPerS), cell(point.us)};
    QList<QStringList> rows{{"  warps per SM", moves ? "model GB/s" : "model instructions/cycle"}};
    if (!it.measured.empty())
        rows.first() << "measured GB/s"
                     << "measured µs";
    for (const auto& [warps, cells] : byWarps)
        rows << QStringList("  " + QString::number(warps)) + cells;
    return byWarps.empty() ? lines : lines << "" << alignColumns(rows);
}

Output explainCommand(const ExplainArguments& arguments) {
    // Whatever can be refused is refused before the compiler starts.
    KernelRequest request = chosenKernels(arguments);
    request.seconds =
        wholeOption("--time-limit", arguments.timeLimit, usualProgramSeconds, 1, mostProgramSeconds);
    const KernelSetting setting = chosenSetting(arguments);
    if (arguments.plotFile)
        requireExportable(*arguments.plotFile);
    const Catalog catalog;
    const CardModel card = calibratedCard(arguments, arguments.calibration, arguments.student, catalog);
    Origin origin{chosenSource(arguments.source, true), chosenDevice(arguments.device)};
    if (!arguments.source &&
        (arguments.calibration || usualSource(waitForProbe(arguments.worker)) != Source::Gpu))
        origin.source = Source::Model;

    KernelTrial trial(catalog);
    const auto study =
        waitFor<KernelStudy>(trial, [&] { trial.take(origin, arguments.worker, request, card); });
    if (study.kernels.empty())
        throw Error(study.failure());
    std::vector<const SassKernel*> kernels;
    kernels.reserve(study.kernels.size());
    for (const SassKernel& kernel : study.kernels)
        kernels.push_back(&kernel);
    if (arguments.kernel)
        kernels = study.named(*arguments.kernel);
    std::vector<Explanation> explanations(kernels.size());
    QThreadPool pool;
    for (std::size_t i = 0; i < kernels.size(); ++i)
        pool.start([&, i] { explanations[i] = study.explained(*kernels[i], setting); });
    pool.waitForDone();

    const Result& calibration = study.card.calibration;
    Output output{{{"source", sourceName(Source::Model)},
                   {"card", calibration.device.name},
                   {"calibration", sourceName(calibration.source)},
                   {"notes", study.report.notes},
                   {"warnings", calibration.warnings}},
                  {studySourceText(study)}};
    for (const Failure& warning : calibration.warnings)
        output.lines << failureText(warning);
    for (const Phrase& note : study.report.notes)
        output.lines << translated(note);
    if (study.report.program && !study.report.program->succeeded())
        output.lines << qt(study.report.program->output).trimmed().right(1500);
    for (std::size_t i = 0; i < kernels.size(); ++i) {
        output.json["kernels"].push_back(explanationJson(study, *kernels[i], explanations[i]));
        output.lines << explanationLines(*kernels[i], explanations[i]);
    }
    if (const auto plot = arguments.plotFile ? warpsPlot(study, explanations.front()) : std::nullopt)
        exportPlot(*plot, *arguments.plotFile);
    else if (arguments.plotFile)
        printNotice("There are no figures, so no plot was written.");
    return output;
}

} // namespace

CommandSpecs explainCommands() {
    return {command("explain", "Why a kernel is as fast as it is, and what to change", explainCommand)};
}

} // namespace lab
