#include "exercises/notebook/notebook.h"

#include "core/protocol/report_json.h"
#include "exercises/code/challenge.h"
#include "exercises/text/text.h"

#include <QDirIterator>

namespace lab {
namespace {

/// JSON of paths and texts, through zlib, in base 64.
QString packedSources(const Course& course, const QMap<QString, QString>& code) {
    const QString root = ":/notebook/sources/";
    Json files = Json::object();
    for (QDirIterator file(root, QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
        const QString path = file.next();
        files[QDir(root).relativeFilePath(path).toStdString()] = readResource(path).toStdString();
    }
    for (const auto& [task, text] : code.asKeyValueRange())
        files["programs/" + task.toStdString() + ".json"] =
            jsonText(requestFor(course.task(task), CodeAction::Run, text.toStdString()));
    constexpr int lengthBytes = 4; // Qt puts the length before zlib's stream.
    return qCompress(QByteArray::fromStdString(jsonText(files)), 9).mid(lengthBytes).toBase64();
}

QString introduction(const Course& course) {
    QStringList exercises;
    for (const Exercise& exercise : course.exercises) {
        if (!exercise.labs.empty())
            exercises << exercise.id;
    }
    return General::
        tr("# Latency Lab on a Colab GPU\n\n"
           "This notebook builds the experiments of exercises %1, and runs each of the lesson's settings.\n\n"
           "1. Choose **Runtime > Change runtime type > T4 GPU**.\n"
           "2. Choose **Runtime > Run all**. Building takes a few minutes.\n"
           "3. Your browser saves `latency-lab-results.jsonl`. If it does not, download it from the "
           "**Files** pane.\n"
           "4. Type your predictions on the exercises' **Measure** tabs. No figure is shown here, so as not "
           "to spoil them.\n"
           "5. In Latency Lab, open **Settings** and choose **Import its results**.\n\n"
           "The kernels' sources are unpacked into `latency-lab/cuda/`. They are under the MIT licence, as "
           "is "
           "nlohmann/json, which comes with them.")
            .arg(exercises.join(", "));
}

Json notebookCell(const char* type, const QString& text, bool folded = false) {
    Json cell{{"cell_type", type}, {"metadata", Json::object()}, {"source", text.toStdString()}};
    if (std::string_view(type) == "code")
        cell.update(Json{{"execution_count", nullptr}, {"outputs", Json::array()}});
    if (folded)
        cell["metadata"] = {{"cellView", "form"}, {"jupyter", {{"source_hidden", true}}}};
    return cell;
}

} // namespace

QStringList notebookRuns(const Course& course, const Catalog& catalog) {
    QStringList runs;
    for (const Exercise& exercise : course.exercises) {
        for (const Lab& lab : exercise.labs) {
            const ExperimentSpec& spec = catalog.experiment(qt(lab.experiment));
            for (const Setting& setting : lab.settings.empty() ? std::vector<Setting>(1) : lab.settings) {
                std::string run = spec.name;
                for (const auto& [name, value] : setting.parameters) {
                    if (value != parameterNamed(spec, name).defaultValue)
                        run.append(" ").append(name).append("=").append(valueText(value));
                }
                runs << qt(run);
            }
        }
    }
    runs << calibrationExperiment;
    runs.removeDuplicates();
    return runs;
}

QMap<QString, QString> codeToCarry(const Course& course, const std::vector<CodeRun>& written) {
    QMap<QString, QString> latest;
    for (const CodeRun& run : written) {
        if (!run.outcome.code.isEmpty() && course.findTask(run.outcome.task) != nullptr)
            latest[run.outcome.task] = run.outcome.code;
    }
    latest.removeIf([&](const auto& one) { return one.value() == course.task(one.key()).starter; });
    for (const CodeRun& run : written) {
        const bool tried =
            run.outcome.challenge ? !answerFrom(run.outcome).isEmpty() : run.outcome.ranOnGpu();
        if (tried && latest.value(run.outcome.task) == run.outcome.code)
            latest.remove(run.outcome.task);
    }
    return latest;
}

QByteArray makeNotebook(const Course& course, const Catalog& catalog, const QMap<QString, QString>& code) {
    Json runs = Json::array(); // A JSON list of strings is a Python one too.
    for (const QString& run : notebookRuns(course, catalog))
        runs.push_back(run.toStdString());
    const auto step = [](const QString& title, const QString& python) {
        return notebookCell("code", "# @title " + title + "\n" + python, true);
    };
    const Json cells{
        notebookCell("markdown", introduction(course) +
                                     (code.isEmpty() ? ""
                                                     : "\n\n" + General::tr("It also runs your code for: %1.")
                                                                    .arg(code.keys().join(", ")))),
        notebookCell("code",
                     "# " + General::tr("What to run. Remove a line, or add one such as \"chase ilp=3\".") +
                         "\nRUNS = " + qt(jsonText(runs, 4))),
        step(General::tr("The sources"), "SOURCES = \"" + packedSources(course, code) + "\""),
        step(General::tr("Build"), readResource(":/notebook/build_worker.py") + "\n\nbuild_worker(SOURCES)"),
        step(General::tr("Run"),
             readResource(":/notebook/run_experiments.py") + "\n\nrun_experiments(RUNS)")};
    const Json metadata{{"accelerator", "GPU"},
                        {"colab", {{"gpuType", "T4"}}},
                        {"kernelspec", {{"name", "python3"}, {"display_name", "Python 3"}}}};
    return QByteArray::fromStdString(
        jsonText({{"nbformat", 4}, {"nbformat_minor", 0}, {"metadata", metadata}, {"cells", cells}}, 1) +
        "\n");
}

} // namespace lab
