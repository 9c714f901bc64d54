// assignment: setting one, handing it out and opening it.
#include "db/formats/assignment_file.h"
#include "db/store/students.h"
#include "exercises/assignment/drafting.h"
#include "exercises/text/text.h"
#include "ui/cli/command_spec.h"
#include "ui/cli/gate.h"
#include "ui/kit/preferences.h"

namespace lab {
namespace {

Json timeOrNull(const QDateTime& time) {
    return textOrNull(storedTime(time));
}

Output assignmentOutput(const Assignment& assignment, const QDateTime& due) {
    QStringList ids;
    for (const AssignedQuestion& one : assignment.questions)
        ids << one.asked.id;
    return {Json{{"id", assignment.id},
                 {"graded", assignment.graded},
                 {"needs_gpu", assignment.needsGpu},
                 {"due", timeOrNull(due)},
                 {"late_percent", jsonNumber(assignment.latePercent)},
                 {"points", jsonNumber(assignment.points())},
                 {"questions", ids}},
            {assignment.id + ": " + sizeText(assignment) + " " + dueText(assignment, due)}};
}

struct TermsArguments : Arguments {
    const QString& id = required("id", "Its name, such as lab1");
    const Typed& due = option("--due TIME", "Such as '2027-03-15 23:59', or none");
    const Typed& late =
        option("--late PERCENT", "What a late answer loses per day (10); 100 takes no late work");

    void applyTo(Assignment& assignment) const {
        if (due)
            assignment.due = readTime(*due);
        if (late)
            assignment.latePercent = readLatePercent(*late);
    }
};

struct CreateArguments : TermsArguments {
    const Typed& exercises = option("--exercises LIST", "Such as 2,4: all their questions that have points");
    const Typed& questions =
        option("--questions LIST", "Such as 2.1,3.5=4: single ones, with other points after =");
    const Typed& challenges = option("--challenges LIST", "Such as copy,grid=5, from code list");
    const bool& graded = flag("--graded", "Each student's own numbers, and no verdict until feedback");
    const bool& needsGpu = flag("--require-gpu", "Measured questions take no recording");
};

Output assignmentCreateCommand(const CreateArguments& arguments) {
    const Course course = arguments.course();
    Assignment terms{.id = arguments.id, .graded = arguments.graded, .needsGpu = arguments.needsGpu};
    arguments.applyTo(terms);
    const Assignment assignment =
        draftAssignment(terms,
                        readPicks(course, arguments.exercises.value_or(""), arguments.questions.value_or(""),
                                  arguments.challenges.value_or("")),
                        course);
    const auto store = openClass(arguments, IfMissing::Create);
    addAssignment(*store, assignment);
    const QStringList notes = draftingNotes(assignment, classAssignments(*store));
    Output output = assignmentOutput(assignment, assignment.due);
    output.json["notes"] = notes;
    output.lines << notes << "latency-lab assignment export hands it out.";
    return output;
}

Output assignmentChangeCommand(const TermsArguments& arguments) {
    if (!arguments.due && !arguments.late)
        fail(Fault::BadInput, "Give --due or --late.");
    const Assignment changed = changeAssignment(*openClass(arguments), arguments.id,
                                                [&](Assignment& one) { arguments.applyTo(one); });
    Output output = assignmentOutput(changed, changed.due);
    output.lines << "Students see this once you hand it out again.";
    return output;
}

struct ExtendArguments : Arguments {
    const QString& id = required("id", "The assignment");
    const QString& member = required("--student ID", "The student's id");
    const QString& due = required("--due TIME", "Their own due time; none takes an extension back");
};

Output assignmentExtendCommand(const ExtendArguments& arguments) {
    const auto store = openClass(arguments);
    const Student student = requireEnrolment(*store, arguments.member).student;
    const Assignment changed = extendAssignment(*store, arguments.id, student, readTime(arguments.due));
    Output output = assignmentOutput(changed, changed.dueFor(keysOf(*store, student)));
    output.json["student"] = student.id;
    return output;
}

struct AssignmentExportArguments : Arguments {
    const QString& id = required("id", "The assignment");
    const Typed& file = option("file", "Such as lab1.assignment; by default in the class's folder");
};

Output assignmentExportCommand(const AssignmentExportArguments& arguments) {
    const auto store = openClass(arguments);
    const Assignment assignment = classAssignment(*store, arguments.id);
    if (arguments.file)
        exportAssignment(*store, assignment, *arguments.file);
    const QString path =
        arguments.file ? *arguments.file : publishAssignment(*store, assignment, requireHandInFolder());
    return {Json{{"file", path}, {"id", assignment.id}}, {QString("Wrote %1.").arg(path)}};
}

struct AssignmentOpenArguments : Arguments {
    const QString& student = required("--student ID", "A new id makes a profile", Profile);
    const Typed& name = option("--name NAME", "For a new profile");
    const QString& file = required("file", "The file from your instructor");
};

Output assignmentOpenCommand(const AssignmentOpenArguments& arguments) {
    const Student student = checkedStudent(arguments.student, arguments.name.value_or(""));
    Store store(arguments.database);
    const Assignment assignment = openAssignmentFile(store, student, arguments.file);
    Output output = assignmentOutput(assignment, assignment.dueFor(keysOf(store, student)));
    output.json["student"] = student.id;
    output.lines << "questions --assignment lists its questions, and answer --assignment takes your answers.";
    return output;
}

struct AssignmentListArguments : Arguments {
    const Typed& student = option("--student ID", "Those that they have opened, with their grades", Profile);
};

void addGrade(Output& output, const AssignmentGrade& grade) {
    output.json["grade"] = grade;
    output.lines << "Your grade is " + grade.text() + ".";
    for (const AssignmentGrade::Item& item : grade.items) {
        QStringList parts{QString("  %1 earns %2.").arg(item.question, formatNumber(item.earned)),
                          item.feedback, item.comment, item.solution};
        parts.removeAll(QString());
        output.lines << parts.join(' ').replace('\n', ' ');
    }
}

Output assignmentListCommand(const AssignmentListArguments& arguments) {
    Output output{Json::array()};
    const auto add = [&](const Output& one) {
        output.json.push_back(one.json);
        output.lines << one.lines;
    };
    if (arguments.student) {
        const auto [store, student] = openStudent(arguments, *arguments.student);
        for (const auto& [assignment, grade] : openedAssignments(*store, student)) {
            Output one = assignmentOutput(assignment, assignment.dueFor(keysOf(*store, student)));
            one.json["grade"] = nullptr;
            if (grade)
                addGrade(one, *grade);
            add(one);
        }
    } else {
        for (const Assignment& assignment : classAssignments(*openClass(arguments)))
            add(assignmentOutput(assignment, assignment.due));
    }
    if (output.lines.isEmpty())
        output.lines << "There are no assignments yet.";
    return output;
}

} // namespace

CommandSpecs assignmentCommands() {
    return {
        {"assignment", "Work with its own due time and grade"},
        command("assignment create", "Set an assignment", assignmentCreateCommand),
        command("assignment export", "Write the file to hand out", assignmentExportCommand),
        command("assignment change", "Change its due time or late rule", assignmentChangeCommand),
        command("assignment extend", "Give one student more time", assignmentExtendCommand),
        command("assignment open", "Open your instructor's file", assignmentOpenCommand),
        command("assignment list", "List the class's assignments, or a student's", assignmentListCommand)};
}

} // namespace lab
