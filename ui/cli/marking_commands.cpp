// queue, mark and insights.

#include "db/classroom/class_summary.h"
#include "exercises/classroom/class_text.h"
#include "exercises/course/catalog.h"
#include "exercises/numbers/number_reader.h"
#include "exercises/text/text.h"
#include "ui/cli/command_spec.h"
#include "ui/cli/gate.h"

namespace lab {
namespace {

Json questionInsightJson(const QuestionInsight& insight) {
    Json wrong = Json::array();
    for (const WrongAnswer& one : insight.wrongAnswers)
        wrong.push_back(
            {{"answer", textOrNull(one.answer)}, {"slip", textOrNull(one.slip)}, {"students", one.students}});
    const bool written = insight.question->isWritten() || insight.question->isChallenge();
    return {{"id", insight.question->id},
            {"answered", insight.answered},
            {written ? "share_of_points" : "right_first_try", jsonNumber(insight.success)},
            {"mean_attempts", jsonNumber(insight.meanAttempts)},
            {"used_hint", jsonNumber(insight.hintShare)},
            {"discrimination", jsonNumber(insight.discrimination)},
            {"wrong_answers", wrong}};
}

Json experimentInsightJson(const ExperimentInsight& insight) {
    Json measurements = Json::array();
    for (const MeasurementInsight& one : insight.measurements) {
        measurements.push_back({{"source", one.source},
                                {"setting", one.setting},
                                {"figure", one.figure.name},
                                {"students", one.students},
                                {"median", one.spread.median},
                                {"lowest", one.spread.minimum},
                                {"highest", one.spread.maximum}});
    }
    Json guesses = Json::array();
    for (const Guess& guess : insight.guesses)
        guesses.push_back({{"predicted", jsonNumber(guess.predicted)},
                           {"found", jsonNumber(guess.found)},
                           {"source", sourceName(guess.source)}});
    return {{"experiment", insight.spec->name}, {"measurements", measurements}, {"predictions", guesses}};
}

/// Each different text that was submitted, oldest first.
QStringList versionsOf(const Submission& submission) {
    QStringList texts;
    for (const Attempt& attempt : submission.attempts)
        texts << attempt.text;
    texts.removeDuplicates();
    return texts;
}

struct QueueArguments : Arguments {
    const Typed& question = option("--question QUESTION", "Only this one");
};

Output queueCommand(const QueueArguments& arguments) {
    const Course course = arguments.course();
    const Question* only = arguments.question ? &course.question(*arguments.question) : nullptr;
    const auto store = openClass(arguments);
    Output output{Json::array()};
    QList<QStringList> rows;
    int count = 0;
    for (const ClassRow& row : classRows(*store, course)) {
        const Student& student = row.enrolment.student;
        for (const QString& question : row.awaiting) {
            if (only != nullptr && only->id != question)
                continue;
            const Submission submission = submissionOf(*store, student, course.question(question));
            const Standing standing = submission.standing(course.question(question));
            const Attempt* shown = standing.unread == nullptr ? standing.last : standing.unread;
            const QString text = shown == nullptr ? QString() : shown->text;
            output.json.push_back({{"student", student.id},
                                   {"question", question},
                                   {"text", text},
                                   {"versions", versionsOf(submission)}});
            rows << QStringList{student.id, question, text.simplified()};
            ++count;
            for (const QString& version : versionsOf(submission)) {
                if (version != text)
                    rows << QStringList{"", "also", version.simplified()};
            }
        }
    }
    output.lines = alignColumns(rows) << QString("Answers that await marking: %1").arg(count);
    return output;
}

struct MarkArguments : Arguments {
    const QString& member = required("--student ID", "The student's id");
    const QString& question = required("question", "The question's id");
    const Typed& points = option("--points N", "What the answer earns");
    const Typed& comment = option("--comment TEXT", "For the student; an override needs it as its reason");
    const bool& clear = flag("--clear", "Take the mark back");
};

Output markCommand(const MarkArguments& arguments) {
    if (arguments.clear == arguments.points.has_value())
        fail(Fault::BadInput, "Give either --points or --clear.");
    const Course course = arguments.course();
    const Question& question = course.question(arguments.question);
    const auto store = openClass(arguments);
    Submission submission =
        submissionOf(*store, requireEnrolment(*store, arguments.member).student, question);
    Review review{.comment = arguments.comment.value_or("")};
    if (arguments.points)
        review.points = requireNumber(*arguments.points, "", "--points");
    const Review* before = submission.standing(question).review;
    const std::optional<Review> replaced = before == nullptr ? std::nullopt : std::optional(*before);
    if (!markSubmission(*store, question, submission, review)) {
        fail(Fault::BadInput, "Someone else has marked this answer meanwhile.",
             "Look at their mark with latency-lab show, and mark it again to replace theirs.");
    }
    Output output{reviewJson(submission.reviews.back()),
                  {QString("%1, %2: %3.")
                       .arg(submission.student.id, question.id,
                            standingText(question, submission.standing(question)))}};
    output.json["replaced"] = replaced ? reviewJson(*replaced) : Json();
    if (replaced)
        output.lines << QString("This replaces the mark of %1 that was given at %2.")
                            .arg(formatNumber(replaced->points.value_or(0)), formatTime(replaced->at));
    return output;
}

Output insightsCommand(const Arguments& arguments) {
    const Course course = arguments.course();
    const Catalog catalog;
    const Insights insights = classInsights(*openClass(arguments), course, catalog.experiments());
    Output output{Json{{"questions", Json::array()}, {"experiments", Json::array()}},
                  alignColumns(questionTable(insights))};
    for (const QuestionInsight& one : insights.questions) {
        output.json["questions"].push_back(questionInsightJson(one));
        if (!one.wrongAnswers.empty())
            output.lines << "" << one.question->id << alignColumns(wrongAnswerTable(one));
    }
    for (const ExperimentInsight& one : insights.experiments) {
        output.json["experiments"].push_back(experimentInsightJson(one));
        if (!one.measurements.empty())
            output.lines << "" << qt(one.spec->title) << alignColumns(measurementTable(one))
                         << guessesText(one);
    }
    return output;
}

} // namespace

CommandSpecs markingCommands() {
    return {command("queue", "List the answers that await marking", queueCommand),
            command("mark", "Mark a written answer, or override an automatic mark", markCommand),
            command("insights", "Say what the class did not understand", insightsCommand)};
}

} // namespace lab
