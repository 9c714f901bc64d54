// handin import, list and undo: the instructor's end of a hand-in.
#include "db/formats/handin.h"
#include "db/store/students.h"
#include "db/store/undo.h"
#include "exercises/assignment/drafting.h"
#include "exercises/text/text.h"
#include "ui/cli/choice.h"
#include "ui/cli/command_spec.h"
#include "ui/cli/import_target.h"
#include "ui/kit/preferences.h"

namespace lab {
namespace {

struct HandInImportArguments : Arguments {
    const QStringList& paths = list("paths PATH", "Files or folders; by default the hand-in folder");
    const bool& preview = flag("--preview", "Say what would change, and change nothing");
    const QStringList& skipped = list("--skip FILE", "Leave this file out");
    const Typed& member = option("--student ID", "The files are this student's work, whatever id they give");
    const Typed& received = option("--received TIME", "When the files came, if that was not now");
};

HandInChoices importChoices(const HandInImportArguments& arguments, const QStringList& paths) {
    HandInChoices choices{.receivedAt = readReceivedTime(arguments.received.value_or("")),
                          .classFolder = handInFolder()};
    const auto files = arguments.skipped.isEmpty() ? std::vector<HandInOutcome>() : findHandIns(paths);
    for (const QString& skipped : arguments.skipped) {
        const auto found = std::ranges::find(files, QFileInfo(skipped),
                                             [](const HandInOutcome& one) { return QFileInfo(one.path); });
        if (found == files.end())
            fail(Fault::BadInput, QString("%1 is not among the files to import.").arg(skipped),
                 "Give --skip its whole path.");
        choices.skipped << found->path;
    }
    if (arguments.member &&
        std::ranges::any_of(paths, [](const QString& path) { return QFileInfo(path).isDir(); }))
        fail(Fault::BadInput, "--student takes files, and not a folder.", "Name that student's files.");
    for (const QString& path : arguments.member ? paths : QStringList())
        choices.owners[path] = checkedStudent(arguments.member.value_or("")).id;
    return choices;
}

Output handInImportCommand(const HandInImportArguments& arguments) {
    const QStringList paths =
        arguments.paths.isEmpty() ? QStringList{requireHandInFolder()} : arguments.paths;
    const Course course = arguments.course();
    const ImportTarget target(arguments, arguments.preview);
    Json files = Json::array();
    QList<QStringList> rows;
    QStringList refusals;
    for (const HandInOutcome& outcome : importHandIns(target.store(), course, paths, target.mode,
                                                      ignoreProgress, importChoices(arguments, paths))) {
        if (outcome.skipped) {
            files.push_back({{"file", outcome.path}, {"skipped", true}});
        } else if (outcome.refusal) {
            files.push_back({{"file", outcome.path}, {"error", *outcome.refusal}, {"held", outcome.held}});
            refusals << outcome.text();
        } else {
            files.push_back({{"file", outcome.path},
                             {"student", outcome.student.id},
                             {"new_student", outcome.newStudent},
                             {"late_for", outcome.lateFor},
                             {"received_at", storedTime(outcome.receivedAt)},
                             {"name_differs", !outcome.conflictingNames.isEmpty()},
                             {"new_answers", outcome.newAttempts},
                             {"new_runs", outcome.newRuns},
                             {"new_programs", outcome.newPrograms},
                             {"not_in_course", outcome.missingQuestions},
                             {"marked_differently", outcome.disputedQuestions}});
            rows << QStringList{outcome.student.id, outcome.student.name, outcome.text()};
        }
    }
    Output output{Json{{"imported", rows.size()},
                       {"refused", refusals.size()},
                       {"preview", arguments.preview},
                       {"files", files}},
                  alignColumns(rows) << target.summary(
                      QString("%1 imported, %2 refused").arg(rows.size()).arg(refusals.size()))};
    if (!refusals.isEmpty()) {
        output.failure = makeFailure(Fault::BadInput, refusals.join('\n').toStdString(),
                                     "A refused file changes nothing, and does not hold up the others.");
    }
    return output;
}

Output handInListCommand(const Arguments& arguments) {
    Output output{Json::array()};
    QList<QStringList> rows{{"Import", "When", "Files", "Students"}};
    for (const PastImport& past : pastImports(*openClass(arguments))) {
        output.json.push_back({{"import", past.number},
                               {"at", storedTime(past.at)},
                               {"files", past.files},
                               {"students", past.students}});
        rows << QStringList{QString::number(past.number), formatTime(past.at), QString::number(past.files),
                            past.students.join(", ").left(60)};
    }
    output.lines = alignColumns(rows);
    return output;
}

struct HandInUndoArguments : Arguments {
    const Typed& number = option("import N", "From handin list; by default the latest");
    const Typed& member = option("--student ID", "Only their files");
};

Output handInUndoCommand(const HandInUndoArguments& arguments) {
    const auto store = openClass(arguments);
    const UndoOutcome outcome = undoImport(
        *store,
        arguments.number ? std::optional(wholeOption("The import", arguments.number, 0, 1, 1'000'000'000))
                         : std::nullopt,
        arguments.member ? std::optional(requireEnrolment(*store, *arguments.member).student) : std::nullopt);
    return {Json{{"import", outcome.import},
                 {"files", outcome.files},
                 {"answers", outcome.answers},
                 {"runs", outcome.runs},
                 {"students", outcome.students},
                 {"waiting_marks", outcome.waitingMarks},
                 {"received_at", storedTime(outcome.firstReceivedAt)}},
            outcome.text().split('\n')};
}

} // namespace

CommandSpecs handInCommands() {
    return {{"handin", "Students' work as files"},
            command("handin import", "Add hand-ins to the class", handInImportCommand),
            command("handin list", "List the imports", handInListCommand),
            command("handin undo", "Take an import back, and keep its marks for when the work returns",
                    handInUndoCommand)};
}

} // namespace lab
