#include "db/formats/imported_runs.h"
#include "db/store/files.h"
#include "exercises/notebook/notebook.h"
#include "ui/cli/command_spec.h"
#include "ui/cli/gate.h"

namespace lab {
namespace {

struct NotebookExportArguments : Arguments {
    const QString& file = required("file", "Such as latency-lab.ipynb");
    const Typed& student = option("--student ID", "Carry their code too", Profile);
};

Output notebookExportCommand(const NotebookExportArguments& arguments) {
    const Course course = arguments.course();
    const Catalog catalog;
    QMap<QString, QString> code;
    if (arguments.student) {
        const auto [store, student] = openStudent(arguments, *arguments.student);
        code = codeToCarry(course, store->codeWithDrafts(student, course));
    }
    saveFile(arguments.file, makeNotebook(course, catalog, code));
    return {Json{{"file", arguments.file}, {"runs", notebookRuns(course, catalog)}, {"code", code.keys()}},
            {QString("Saved as %1. In Colab, choose File > Upload notebook.").arg(arguments.file)}};
}

struct NotebookImportArguments : Arguments {
    const QString& student = required("--student ID", "A new id makes a profile", Profile);
    const QString& file = required("file", "latency-lab-results.jsonl");
};

Output notebookImportCommand(const NotebookImportArguments& arguments) {
    const Student student = checkedStudent(arguments.student);
    Store store(arguments.database);
    const Course course = arguments.course();
    const ImportedRuns runs =
        readImportedRuns(arguments.file, course, Catalog(), store.runs(student), store.codeRuns(student));
    Output output{Json{{"imported", runs.fresh.size()},
                       {"known", runs.known},
                       {"failed", runs.failed},
                       {"runs", Json::array()},
                       {"code", Json::array()}},
                  {importText(runs)}};
    for (const Result& result : runs.fresh) {
        output.json["runs"].push_back({{"id", store.addRun(student, result).id},
                                       {"experiment", result.experiment},
                                       {"source", sourceName(result.source)}});
    }
    for (const CodeOutcome& outcome : runs.code)
        output.json["code"].push_back(
            {{"id", store.addCodeRun(student, outcome, course.questionOf(outcome.task)).id},
             {"task", outcome.task}});
    return output;
}

} // namespace

CommandSpecs notebookCommands() {
    return {{"notebook", "Run the experiments in Google Colab"},
            command("notebook export", "Write a notebook that builds and runs them", notebookExportCommand),
            command("notebook import", "Store the runs in the file that the notebook wrote",
                    notebookImportCommand)};
}

} // namespace lab
