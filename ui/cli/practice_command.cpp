#include "db/actions/answering.h"
#include "db/store/assignments.h"
#include "db/store/store.h"
#include "exercises/numbers/number_reader.h"
#include "exercises/practice/practice.h"
#include "exercises/text/text.h"
#include "ui/cli/command_spec.h"
#include "ui/cli/gate.h"

namespace lab {
namespace {

struct PracticeArguments : Arguments {
    const QString& question = required("question", "The question's id");
    const Typed& answer = option("text", "The answer", Answer);
    const Typed& student =
        option("--student ID", "Their numbers, and their latest attempt; a new id makes a profile", Profile);
    const bool& next = flag("--next", "Go on to the student's next attempt");
    const Typed& attempt = option("--attempt N", "This attempt's numbers, from 1");
    const bool& solution = flag("--solution", "Show the hints and the worked solution");
};

int chosenAttempt(const PracticeArguments& arguments, const Question& lesson) {
    if (arguments.next && (!arguments.student || arguments.attempt || arguments.answer)) {
        fail(Fault::BadInput, "--next needs --student, and takes no --attempt or answer.",
             "Ask with --next, then answer without it.");
    }
    if (arguments.attempt) {
        const double attempt = requireNumber(*arguments.attempt, {}, "--attempt");
        return attempt == std::floor(attempt) && std::abs(attempt) < 1e9 ? static_cast<int>(attempt) : 0;
    }
    if (!arguments.student)
        return 1;
    const Student student = checkedStudent(*arguments.student);
    Store store(arguments.database);
    const int latest = store.practiceAttempt(student, lesson.id);
    return latest == 0 || arguments.next ? store.nextPracticeAttempt(student, lesson.id) : latest;
}

Output practiceCommand(const PracticeArguments& arguments) {
    const Course course = arguments.course();

    const Question& lesson = course.question(arguments.question);
    const PracticeForm& form = practiceFormOf(course.practice, lesson);
    requireNotHeld(holdsFor(arguments, arguments.student), lesson.id);
    const int attempt = chosenAttempt(arguments, lesson);
    const Question fresh =
        practiceQuestion(lesson, form, studentKey(arguments.student.value_or("")), attempt);

    Output output{
        Json{{"question", lesson.id},
             {"attempt", attempt},
             {"prompt", fresh.prompt},
             {"unit", textOrNull(fresh.unit)}},
        {QString("Practice %1 of question %2, for no marks").arg(attempt).arg(lesson.id), fresh.prompt}};
    if (arguments.answer) {
        const Mark mark = markAlone(fresh, *arguments.answer, Catalog());
        output.json.update(Json{{"verdict", verdictName(mark.verdict)},
                                {"value", jsonNumber(mark.value)},
                                {"read_as", textOrNull(mark.readAs)},
                                {"feedback", mark.feedback}});
        output.lines << "";
        if (!mark.readAs.isEmpty())
            output.lines << QString("Read as %1").arg(mark.readAs);
        output.lines << verdictText(mark.verdict) + ". " + mark.feedback;
    }
    if (arguments.solution) {
        output.json.update(Json{{"hints", fresh.hints},
                                {"solution", fresh.explanation},
                                {"key", jsonNumber(evaluate(fresh.keys.front().value))}});
        output.lines << "" << fresh.hints << "" << fresh.explanation;
    }
    return output;
}

} // namespace

CommandSpecs practiceCommands() {
    return {command("practice", "A paper question with fresh numbers; to answer it, add -- TEXT",
                    practiceCommand)};
}

} // namespace lab
