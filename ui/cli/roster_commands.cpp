// roster: the class's list.

#include "db/classroom/class_summary.h"
#include "db/classroom/roster.h"

#include "exercises/text/text.h"
#include "ui/cli/command_spec.h"
#include "ui/cli/gate.h"
#include "ui/cli/list_options.h"

#include "ui/cli/import_target.h"

namespace lab {
namespace {

Json enrolmentJson(const Enrolment& enrolment) {
    return {{"id", enrolment.student.id},
            {"name", enrolment.student.name},
            {"section", enrolment.section},
            {"login", enrolment.login},
            {"email", enrolment.email}};
}

struct RosterImportArguments : ListArguments {
    const QString& file = required("file", "A .csv, .xlsx or .ods file, or Blackboard's .xls");
    const bool& preview = flag("--preview", "Say what would change, and change nothing");
    const Typed& sheet = option("--sheet NAME", "Of a workbook that has several");
};

Output rosterImportCommand(const RosterImportArguments& arguments) {
    const ListChoice choice = arguments.choice(arguments.sheet);
    const ImportTarget target(arguments, arguments.preview);
    const RosterOutcome outcome =
        importRoster(target.store(), arguments.file, target.mode, ignoreProgress, choice);
    Json students = Json::array();
    QList<QStringList> rows;
    for (const RosterChange& change : outcome.changes) {
        students.push_back(enrolmentJson(change.enrolment));
        students.back()["change"] = change.text;
        if (change.kind != RosterChange::Unchanged)
            rows << QStringList{change.enrolment.student.id, change.enrolment.student.name, change.text};
    }
    return {Json{{"added", outcome.count(RosterChange::Added)},
                 {"updated", outcome.count(RosterChange::Updated)},
                 {"unchanged", outcome.count(RosterChange::Unchanged)},
                 {"layout", lmsName(outcome.lms).toLower()},
                 {"preview", arguments.preview},
                 {"students", students},
                 {"notes", outcome.notes}},
            alignColumns(rows) << outcome.notes << target.summary(outcome.text())};
}

struct RosterListArguments : Arguments {
    const Typed& assignment = option("--assignment ID", "Its points, in place of the course's");
};

Output rosterListCommand(const RosterListArguments& arguments) {
    const auto store = openClass(arguments);
    const Course course = shownCourse(arguments, *store, arguments.assignment);
    Output output{Json::array()};
    QStringList header{"Id", "Section"};
    const std::vector<const Exercise*> graded = gradedExercises(course);
    for (const Exercise* exercise : graded)
        header << exercise->id;
    QList<QStringList> rows{header << "Total"
                                   << "To mark" << QString("Name")};
    for (const ClassRow& row : classRows(*store, course)) {
        Json json = enrolmentJson(row.enrolment);
        QStringList cells{row.enrolment.student.id, row.enrolment.section};
        const auto add = [&](Json& value, const std::optional<Score>& score) {
            value = score ? jsonNumber(score->earned) : Json();
            cells << (score ? formatNumber(score->earned) : "");
        };
        for (std::size_t i = 0; i < graded.size(); ++i)
            add(json["exercises"][graded[i]->id.toStdString()], row.exercises[i]);
        add(json["total"], row.total);
        json["awaiting"] = Json::array();
        for (const QString& question : row.awaiting)
            json["awaiting"].push_back(course.question(question).name());
        json["not_in_course"] = row.missing;
        output.json.push_back(json);
        rows << (cells << QString::number(row.awaiting.size()) << row.enrolment.student.name);
    }
    output.lines = alignColumns(rows);
    return output;
}

struct RenameArguments : Arguments {
    const QString& member = required("id", "The student's id");
    const Typed& newId = option("--new-id ID", "Work under the former id still finds them");
    const Typed& name = option("--name NAME", "The new name");
    const Typed& section = option("--section NAME", "The new section");
};

Output rosterRenameCommand(const RenameArguments& arguments) {
    if (!arguments.newId && !arguments.name && !arguments.section)
        fail(Fault::BadInput, "Give --new-id, --name or --section.");
    const auto store = openClass(arguments);
    const Enrolment before = requireEnrolment(*store, arguments.member);
    const Student renamed{arguments.newId.value_or(before.student.id),
                          arguments.name.value_or(before.student.name)};
    renameStudent(*store, before.student, renamed, arguments.section.value_or(before.section));
    const Enrolment after = requireEnrolment(*store, renamed.id);
    return {
        enrolmentJson(after),
        {QString("%1 is now %2, %3.").arg(before.student.id, after.student.id, after.student.displayName())}};
}

struct MergeArguments : Arguments {
    const QString& member = required("id", "The student's id");
    const QString& into = required("into", "The id that stays");
};

Output rosterMergeCommand(const MergeArguments& arguments) {
    const auto store = openClass(arguments);
    const Student from{arguments.member};
    const Student into{arguments.into};
    mergeStudents(*store, from, into);
    return {enrolmentJson(requireEnrolment(*store, into.id)),
            {QString("The work of %1 now belongs to %2.").arg(from.id, into.id)}};
}

struct DeleteArguments : Arguments {
    const QString& member = required("id", "The student's id");
    const bool& confirmed = flag("--yes", "This cannot be undone");
};

Output rosterDeleteCommand(const DeleteArguments& arguments) {
    const auto store = openClass(arguments);
    const Student student = requireEnrolment(*store, arguments.member).student;
    if (!arguments.confirmed) {
        fail(Fault::BadInput,
             QString("This would delete %1 with all their work and marks.").arg(student.displayName()),
             "Add --yes to go ahead.");
    }
    deleteStudent(*store, student);
    return {Json{{"deleted", student.id}}, {QString("Deleted %1.").arg(student.id)}};
}

} // namespace

CommandSpecs rosterCommands() {
    return {{"roster", "The class's list of students"},
            command("roster import", "Add and update students from a sheet or an LMS's download",
                    rosterImportCommand),
            command("roster list", "List the class with its points by exercise", rosterListCommand),
            command("roster rename", "Change a student's id, name or section", rosterRenameCommand),
            command("roster merge", "Move one student's work and marks to another", rosterMergeCommand),
            command("roster delete", "Delete a student with all their work", rosterDeleteCommand)};
}

} // namespace lab
