#include "db/formats/imported_runs.h"

#include "core/protocol/report_json.h"
#include "db/formats/handin.h"
#include "db/store/files.h"
#include "exercises/code/challenge.h"
#include "exercises/code/code_runner.h"
#include "exercises/code/code_text.h"
#include "exercises/model/scene.h"
#include "exercises/running/worker_limits.h"
#include "exercises/text/text.h"

#include <QTextStream>

namespace lab {
namespace {

constexpr int mostImportedMegabytes = 16;
constexpr int mostImportedLines = 1000;

Result importedResult(const Json& json, const Catalog& catalog) {
    requireModestRun(json);
    auto result = json.get<Result>();
    if (!isMeasured(result.source))
        fail(Fault::BadInput,
             Exchange::tr("Its source is \"%1\", not a GPU.").arg(qt(sourceName(result.source))));
    const ExperimentSpec& spec = catalog.experiment(qt(result.experiment));
    requireComplete(result, spec, resolveParameters(spec, result.parameters));
    if (!QDateTime::fromString(qt(result.measuredAt), Qt::ISODate).isValid() || result.device.smCount < 1 ||
        result.device.maxWarpsPerSm < 1 || result.device.clockMhz <= 0)
        fail(Fault::BadInput, Exchange::tr("Its time or its card is not a real one."));
    result.source = Source::Imported;
    return result;
}

void addImportedCode(ImportedRuns& runs, const Json& json, const Course& course, const Catalog& catalog,
                     const std::vector<CodeRun>& stored) {
    auto report = json.get<CodeReport>();
    requireModest(report);
    const QString name = qt(json.at("run").get<std::string>()).left(100);
    const CodeTask* task = course.findTask(name);
    // Another problem or solution would earn other marks.
    if (task == nullptr || !report.device ||
        report.request != requestFor(*task, CodeAction::Run, programText(qt(report.request.code)))) {
        runs.failed << Exchange::tr(
                           "%1: This course has no such task, or has changed it. Save a new notebook.")
                           .arg(name);
        return;
    }
    requireWholeResult(report);
    report.source = Source::Imported;
    if (report.result)
        report.result->source = Source::Imported;
    const CodeOutcome outcome = judgeReport(*task, report, cardModelOf({}, catalog)).outcome;
    const auto unassigned = [](CodeRun run) { // Storing a run notes its assignments.
        run.outcome.assignments.clear();
        return run.outcome;
    };
    if (!isWorthKeeping(report))
        runs.failed << name + ": " + findingText(outcome.findings.at(0)).left(300);
    else if (std::ranges::count(stored, outcome, unassigned) + std::ranges::count(runs.code, outcome) > 0)
        ++runs.known;
    else
        runs.code.push_back(outcome);
}

} // namespace

ImportedRuns readImportedRuns(const QString& path, const Course& course, const Catalog& catalog,
                              const std::vector<Run>& stored, const std::vector<CodeRun>& storedCode) {
    const QString again =
        Exchange::tr("Nothing was imported. Download latency-lab-results.jsonl from the notebook again.");
    const QString text = QTextStream(readFile(path, mostImportedMegabytes))
                             .readAll()
                             .replace("\r\n", "\n")
                             .replace('\r', '\n');
    if (text.contains("\"nbformat\""))
        fail(Fault::BadInput, Exchange::tr("%1 is the notebook, not the results that it writes.").arg(path),
             again);
    if (text.count('\n') > mostImportedLines)
        fail(Fault::BadInput,
             Exchange::tr("%1 has more lines than the limit of %2.").arg(path).arg(mostImportedLines), again);

    ImportedRuns runs;
    int number = 0;
    for (const QString& line : text.split('\n')) {
        const QString where = Exchange::tr("%1, line %2: ").arg(path, QString::number(++number));
        if (line.trimmed().isEmpty())
            continue;
        try {
            const Json json = parseJson(line.toStdString());
            if (json.value("type", "") == "error") {
                runs.failed << qt(json.value("run", "?") + ": " + json.get<Failure>().message.english)
                                   .left(300)
                                   .simplified();
                continue;
            }
            if (json.value("type", "") == "code") {
                addImportedCode(runs, json, course, catalog, storedCode);
                continue;
            }
            const Result result = importedResult(json, catalog);
            if (std::any_of(stored.begin(), stored.end(),
                            [&](const Run& run) { return run.result == result; }) ||
                std::find(runs.fresh.begin(), runs.fresh.end(), result) != runs.fresh.end())
                ++runs.known;
            else
                runs.fresh.push_back(result);
        } catch (const Error& error) {
            fail(Fault::BadInput, where + qt(error.what()).left(300), again);
        } catch (const std::exception&) {
            fail(Fault::BadInput, where + Exchange::tr("It is cut short or changed, or is no result at all."),
                 again);
        }
    }
    if (runs.fresh.empty() && runs.code.empty() && runs.known == 0) {
        fail(Fault::BadInput,
             Exchange::tr("%1 holds no results. %2").arg(path, runs.failed.value(0)).trimmed(),
             Exchange::tr("Run the notebook again, and read what its last cell prints."));
    }
    return runs;
}

QString importText(const ImportedRuns& runs) {
    QStringList lines{
        Exchange::tr("Runs imported: %1. They are in the history, and on their exercises' plots.")
            .arg(runs.fresh.size())};
    if (!runs.code.empty())
        lines << Exchange::tr(
                     "Runs of your own code imported: %1. They are under Your code, and in the history.")
                     .arg(runs.code.size());
    if (runs.known > 0)
        lines << Exchange::tr("Imported before, and so left out: %1.").arg(runs.known);
    if (!runs.failed.isEmpty())
        lines << Exchange::tr("Failed in the notebook: %1.").arg(runs.failed.size()) << runs.failed.mid(0, 3);
    return lines.join('\n');
}

} // namespace lab
