// questions, check and answer.

#include "db/actions/answering.h"
#include "exercises/marking/run_text.h"
#include "exercises/text/text.h"
#include "ui/cli/command_spec.h"
#include "ui/cli/gate.h"

#include <QFileInfo>

namespace lab {
namespace {

struct AnsweringArguments : Arguments {
    const QString& question = required("question", "The question's id");
    const Typed& answer = option("text", "The answer", Answer);
    const Typed& runId = option("--run ID", "The run to mark against; by default the latest");

    const QString& typed() const {
        if (!answer)
            fail(Fault::BadInput, "The answer, after --, is required", "See latency-lab --help.");
        return *answer;
    }
};

Output markOutput(const Question& question, const Attempt& attempt) {
    const Mark& mark = attempt.mark;
    const bool written = mark.verdict == Verdict::NeedsReview;
    Output output{Json{{"question", question.name()},
                       {"verdict", verdictName(mark.verdict)},
                       {"value", jsonNumber(mark.value)},
                       {"read_as", textOrNull(mark.readAs)},
                       {"feedback", mark.feedback},
                       {"followed_through", followedThrough(mark)},
                       {"run", textOrNull(attempt.runId)}}};
    if (!mark.readAs.isEmpty())
        output.lines << QString("Read as %1").arg(mark.readAs);
    if (written && question.terms.sealed) {
        output.lines << "Saved. Your instructor marks your last answer once you hand in.";
        return output;
    }
    output.lines << verdictText(mark.verdict) + ". " + (written ? QString("Model answer: ") : "") +
                        mark.feedback;
    if (written) {
        output.json["rubric"] = question.rubric;
        for (const QString& item : question.rubric)
            output.lines << "[ ] " + item;
    }
    return output;
}

void listQuestion(Output& output, QList<QStringList>& rows, const Question& question,
                  const Exercise& exercise) {
    QStringList options;
    for (const Option& option : question.options)
        options << option.id;
    output.json.push_back({{"id", question.name()},
                           {"kind", question.traits().name},
                           {"points", jsonNumber(question.points)},
                           {"exercise", exercise.id},
                           {"bonus", exercise.bonus},
                           {"prompt", question.prompt},
                           {"unit", textOrNull(question.unit)},
                           {"options", options},
                           {"experiment", textOrNull(question.experiment)}});
    rows << QStringList{question.name(), question.traits().name, formatNumber(question.points),
                        question.prompt + (options.isEmpty() ? "" : " (" + options.join(", ") + ")")};
}

struct QuestionsArguments : Arguments {
    const Typed& assignment = option("--assignment ID", "Only this one's");
    const Typed& student =
        option("--student ID", "With their numbers; by default those of the one who opened it", Profile,
               "--assignment");
};

/// The assignment as a course, with its questions as the student has them.
Course askedCourse(const QuestionsArguments& arguments, const QString& id) {
    if (!QFileInfo::exists(arguments.database))
        fail(Fault::BadInput, QString("There is no assignment \"%1\" in %2.").arg(id, arguments.database),
             "Open the file from your instructor first.");
    const Store store(arguments.database);
    const Assignment assignment = assignmentToAnswer(store, id);
    const std::vector<Student> openers = openersOf(store, assignment);
    const QString key = arguments.student     ? store.keyOf({*arguments.student})
                        : openers.size() == 1 ? store.keyOf(openers.front())
                                              : QString();
    if (key.isEmpty() && assignment.graded)
        printNotice(
            "Each student has their own numbers in place of the names in braces. --student shows them.");
    Course part = partOf(arguments.course(), assignment);
    for (Exercise& exercise : part.exercises) {
        for (Question& question : exercise.questions)
            question = askedOf(assignment, assignment.question(question.id), wholeOf(part), key);
    }
    return part;
}

Output questionsCommand(const QuestionsArguments& arguments) {
    Output output{Json::array()};
    QList<QStringList> rows{{"Id", "Kind", "Points", "Question"}};
    const Course course =
        arguments.assignment ? askedCourse(arguments, *arguments.assignment) : arguments.course();
    for (const Exercise& exercise : course.exercises) {
        for (const Question& question : exercise.questions)
            listQuestion(output, rows, question, exercise);
    }
    output.lines = alignColumns(rows);
    return output;
}

struct CheckArguments : AnsweringArguments {
    const Typed& student = option("--student ID", "Use their runs and earlier answers", Profile);
};

Output checkCommand(const CheckArguments& arguments) {
    const Course course = arguments.course();
    const Question& question = course.question(arguments.question);
    const QString& typed = arguments.typed();
    if (arguments.student) {
        const auto [store, student] = openStudent(arguments, *arguments.student);
        return markOutput(question, store->assess(student, question, typed, arguments.runId.value_or("")));
    }
    if (arguments.runId)
        fail(Fault::BadInput, "--run needs --student.");
    requireNotHeld(holdsFor(arguments, {}), question.id);
    return markOutput(question, {.mark = markAlone(question, typed, Catalog())});
}

struct AnswerArguments : AnsweringArguments {
    const QString& student = required("--student ID", "A new id makes a profile", Profile);
    const Typed& name = option("--name NAME", "For a new profile");
    const Typed& assignment = option("--assignment ID", "The one that asks it");
};

Output answerAssigned(const AnswerArguments& arguments, const QString& id) {
    const QString& typed = arguments.typed();
    const Student student = checkedStudent(arguments.student, arguments.name.value_or(""));
    Store store(arguments.database);
    const Assignment assignment = assignmentToAnswer(store, id);
    const Question question = askedOf(assignment, assignment.question(arguments.question), arguments.course(),
                                      store.keyOf(student));
    openAssignment(store, student, assignment);
    Output output =
        markOutput(question, store.submit(student, question, typed, arguments.runId.value_or("")));
    for (const auto& [opened, grade] : openedAssignments(store, student)) {
        if (opened.tag == assignment.tag && opened.graded && grade)
            output.lines << closedText();
    }
    return output;
}

Output answerCommand(const AnswerArguments& arguments) {
    if (arguments.assignment)
        return answerAssigned(arguments, *arguments.assignment);
    const Course course = arguments.course();
    const Question& question = course.question(arguments.question);
    const QString& typed = arguments.typed();
    const Student student = checkedStudent(arguments.student, arguments.name.value_or(""));
    Store store(arguments.database);
    return markOutput(question, store.submit(student, question, typed, arguments.runId.value_or("")));
}

} // namespace

CommandSpecs questionCommands() {
    return {command("questions", "List the questions", questionsCommand),
            command("check", "Mark an answer without storing it: check QUESTION -- TEXT", checkCommand),
            command("answer", "Mark an answer and store it: answer QUESTION -- TEXT", answerCommand)};
}

} // namespace lab
