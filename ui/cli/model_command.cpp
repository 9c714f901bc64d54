// model: a preset or a chain of one's own in the scheduler model.

#include "ui/cli/model_command.h"
#include "db/store/files.h"
#include "exercises/model/model_text.h"
#include "exercises/numbers/number_reader.h"
#include "ui/cli/choice.h"
#include "ui/cli/command_spec.h"
#include "ui/cli/gate.h"
#include "ui/model/scene_plot.h"

#include <QTextStream>

namespace lab {
namespace {

struct ModelArguments : Arguments {
    const Typed& file = option("file", "The chain; by default the preset's");
    const Typed& preset = option("--preset ID", "A preset of the Model tab, such as 2 or 4.dependent");
    const Typed& ilp = option("--ilp N", "Copies of the chain per thread");
    const Typed& latency = option("--latency CYCLES", "The latency of a load, in cycles");
    const Typed& bandwidth = option("--bandwidth BYTES", "The bandwidth of one SM, in bytes per cycle");
    const Typed& queueing = option("--queueing on|off", "Whether loads wait in queues");
    const Typed& student = option("--student ID", "Use their calibration", Profile);
    const Typed& calibration = option("--calibration FILE", "Use what run calibrate --json printed");
};

double numberInRange(const QString& option, const Typed& typed, const QString& unit, double usual,
                     SceneRange range) {
    if (!typed)
        return usual;
    const double value = requireNumber(*typed, unit, option);
    if (value < range.least || value > range.most)
        fail(Fault::BadInput,
             QString("%1 must be from %2 to %3.").arg(option).arg(range.least).arg(range.most));
    return value;
}

Output modelCommand(const ModelArguments& arguments) {
    const Catalog catalog;
    const Scene scene = arguments.preset ? sceneNamed(arguments.course(), *arguments.preset) : Scene();
    if (!arguments.preset && !arguments.file)
        fail(Fault::BadInput, "Name a file that holds a chain, or a preset, such as --preset 2.");
    const Chain chain =
        readChain(arguments.file ? QTextStream(readFile(*arguments.file, 1)).readAll() : scene.chain);
    const CardModel card = calibratedCard(arguments, arguments.calibration, arguments.student, catalog);
    Sm sm = smOf(scene, card);
    sm.latencyCycles =
        numberInRange("--latency", arguments.latency, "cycles", sm.latencyCycles, latencyRange);
    sm.bytesPerCycle =
        numberInRange("--bandwidth", arguments.bandwidth, {}, sm.bytesPerCycle, bandwidthRange);
    if (arguments.queueing)
        sm.queueing = chosenIndex("--queueing", arguments.queueing, {"off", "on"}) == 1;
    const double typedIlp = numberInRange("--ilp", arguments.ilp, {}, scene.ilp, {1, mostModelIlp});
    const int ilp = static_cast<int>(typedIlp);
    if (ilp != typedIlp)
        fail(Fault::BadInput, "--ilp must be a whole number.");

    const ModelCurve curve = modelCurve(chain, sm, ilp, Effort::Full);
    const PlotContent content = scenePlot(scene, curve, ilp);
    const bool usesCard = !scene.sm || sm.queueing;
    Output output{Json{{"source", sourceName(Source::Model)},
                       {"card", usesCard ? Json(card.calibration.device.name) : Json()},
                       {"queueing", sm.queueing},
                       {"unit", scene.countsThreads ? "thread chains/cycle" : "warp chains/cycle"},
                       {"latency_cycles", jsonNumber(curve.limits.latencyCycles)},
                       {"peak_per_cycle", jsonNumber(curve.limits.peakPerCycle * countPerWarp(scene))},
                       {"little_warps", jsonNumber(curve.limits.warps(ilp))},
                       {"warps", curve.warpsNeeded ? Json(*curve.warpsNeeded) : Json()},
                       {"points", content.result.series.front().points}},
                  {QString("Scheduler model.") + (usesCard ? " " + calibrationText(card) : ""),
                   curveText(scene, curve, ilp), ""}};
    QList<QStringList> rows{{"warps", throughputUnit(scene)}};
    for (const Point& point : content.result.series.front().points)
        rows << QStringList{formatNumber(point.x), formatNumber(point.y)};
    output.lines << alignColumns(rows);
    return output;
}

} // namespace

CardModel calibratedCard(const Typed& file, const Catalog& catalog, const std::vector<Run>& runs) {
    if (!file)
        return cardModelOf(runs, catalog);
    const QString text = QTextStream(readFile(*file, 1)).readAll();
    Result calibration;
    try {
        calibration = parseJson(text.toStdString()).get<Result>();
    } catch (const std::exception&) {
        fail(Fault::BadInput, QString("%1 is not a calibration.").arg(*file),
             "Save one with: latency-lab run calibrate --json");
    }
    return fitCard(calibration);
}

CardModel calibratedCard(const Arguments& arguments, const Typed& file, const Typed& student,
                         const Catalog& catalog) {
    if (!student)
        return calibratedCard(file, catalog, {});
    const auto [store, profile] = openStudent(arguments, *student);
    return calibratedCard(file, catalog, store->runs(profile));
}

CommandSpecs modelCommands() {
    return {
        command("model", "A chain's throughput with 1 to 64 warps, in the scheduler model", modelCommand)};
}

} // namespace lab
