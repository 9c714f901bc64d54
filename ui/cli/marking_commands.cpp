// queue, mark and insights.

#include "db/classroom/class_summary.h"
#include "db/classroom/counted_work.h"
#include "db/store/assignments.h"
#include "exercises/classroom/class_text.h"
#include "exercises/course/catalog.h"
#include "exercises/numbers/number_reader.h"
#include "exercises/text/text.h"
#include "ui/cli/choice.h"
#include "ui/cli/command_spec.h"
#include "ui/cli/gate.h"
#include "ui/kit/preferences.h"

namespace lab {
namespace {

Json questionInsightJson(const QuestionInsight& insight) {
    Json wrong = Json::array();
    for (const WrongAnswer& one : insight.wrongAnswers)
        wrong.push_back(
            {{"answer", textOrNull(one.answer)}, {"slip", textOrNull(one.slip)}, {"students", one.students}});
    const bool written = insight.question->isWritten() || insight.question->isChallenge();
    return {{"id", insight.question->name()},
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

std::optional<QString> chosenSection(const Store& store, const Typed& typed) {
    const QStringList sections = sectionsOf(store);
    return typed ? std::optional(sections[chosenIndex("--section", typed, sections)]) : std::nullopt;
}

/// The one that is named, or else the whole course and then each graded assignment.
std::vector<Course> coursesToMark(const Arguments& arguments, const Store& store, const Typed& assignment) {
    std::vector<Course> courses{shownCourse(arguments, store, assignment)};
    for (const Assignment& one : assignment ? std::vector<Assignment>() : classAssignments(store)) {
        if (one.graded)
            courses.push_back(partOf(courses.front(), one));
    }
    return courses;
}

/// By "2.1" or by "lab1/2.1". Null if the course lacks it.
const Question* questionCalled(const Course& course, const QString& typed) {
    const bool isOthers = typed.contains('/') && (!course.part || studentKey(typed.section('/', 0, 0)) !=
                                                                      studentKey(course.part->assignment.id));
    return isOthers ? nullptr : course.findQuestion(typed.section('/', -1));
}

void requireQuestion(const std::vector<Course>& courses, const QString& typed) {
    if (std::ranges::none_of(courses,
                             [&](const Course& course) { return questionCalled(course, typed) != nullptr; }))
        courses.front().question(typed);
}

void addToQueue(Output& output, QList<QStringList>& rows, const Question& question,
                const Submission& submission) {
    const Standing standing = submission.standing(question);
    const Attempt* shown = standing.unread == nullptr ? standing.last : standing.unread;
    const QString text = shown == nullptr ? QString() : shown->text;
    output.json.push_back({{"student", submission.student.id},
                           {"question", question.label()},
                           {"text", text},
                           {"versions", versionsOf(submission)}});
    const bool isCode = question.isAnsweredByCode();
    rows << QStringList{submission.student.id, question.label(),
                        isCode ? "(code, for latency-lab rerun)" : text.simplified()};
    for (const QString& version : versionsOf(submission)) {
        if (version != text && !isCode)
            rows << QStringList{"", "also", version.simplified()};
    }
    if (standing.rival == nullptr)
        return;
    output.json.back()["disagreement"] = {reviewJson(*standing.review), reviewJson(*standing.rival)};
    for (const QString& line : marksText(question, submission.reviews).split('\n'))
        rows << QStringList{"", "mark", line};
}

struct QueueArguments : Arguments {
    const Typed& question = option("--question QUESTION", "Only this one");
    const Typed& assignment = option("--assignment ID", "Only this one's");
    const Typed& section = option("--section NAME", "Only its students");
};

Output queueCommand(const QueueArguments& arguments) {
    const auto store = openClass(arguments);
    const std::vector<Course> courses = coursesToMark(arguments, *store, arguments.assignment);
    if (arguments.question)
        requireQuestion(courses, *arguments.question);
    const std::optional<QString> section = chosenSection(*store, arguments.section);
    Output output{Json::array()};
    QList<QStringList> rows;
    for (const Course& course : courses) {
        for (const ClassRow& row : classRows(*store, course)) {
            for (const QString& id : row.awaiting) {
                const Question& question = course.question(id);
                if ((!arguments.question || questionCalled(course, *arguments.question) == &question) &&
                    section.value_or(row.enrolment.section) == row.enrolment.section)
                    addToQueue(output, rows, question,
                               submissionOf(*store, course, row.enrolment.student, question));
            }
        }
    }
    output.lines = alignColumns(rows) << QString("Answers that await marking: %1").arg(output.json.size());
    return output;
}

/// A question that is both the course's and a graded assignment's means the one that the student has
/// answered.
const Course& courseOfAnswer(const std::vector<Course>& courses, const Store& store, const Student& student,
                             const QString& typed) {
    requireQuestion(courses, typed);
    std::vector<const Course*> asking;
    std::vector<const Course*> answered;
    for (const Course& course : courses) {
        if (const Question* question = questionCalled(course, typed)) {
            asking.push_back(&course);
            if (!submissionOf(store, course, student, *question).attempts.empty())
                answered.push_back(&course);
        }
    }
    if (answered.size() > 1 && answered.front()->part)
        fail(Fault::BadInput, QString("%1 has answered %2 in several assignments.").arg(student.id, typed),
             "Name one with --assignment.");
    return *(answered.empty() ? asking : answered).front();
}

struct MarkArguments : Arguments {
    const QString& member = required("--student ID", "The student's id");
    const QString& question = required("question", "The question's id");
    const Typed& points = option("--points N", "What the answer earns");
    const Typed& comment = option("--comment TEXT", "For the student; an override needs it as its reason");
    const bool& clear = flag("--clear", "Take the mark back");
    const Typed& assignment = option("--assignment ID", "The one that asks it, whose points these are");
    const Typed& marker = option("--marker NAME", "Whose mark it is; by default the setting, or your login");
};

Output markCommand(const MarkArguments& arguments) {
    if (arguments.clear == arguments.points.has_value())
        fail(Fault::BadInput, "Give either --points or --clear.");
    const auto store = openClass(arguments);
    const std::vector<Course> courses = coursesToMark(arguments, *store, arguments.assignment);
    const Student student = requireEnrolment(*store, arguments.member).student;
    const Course& course = courseOfAnswer(courses, *store, student, arguments.question);
    const Question& question = *questionCalled(course, arguments.question);
    Submission submission = submissionOf(*store, course, student, question);
    Review review{.comment = arguments.comment.value_or(""),
                  .marker = arguments.marker.value_or(markerName()).simplified()};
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
                       .arg(submission.student.id, question.label(),
                            standingText(question, submission.standing(question)))}};
    output.json["replaced"] = replaced ? reviewJson(*replaced) : Json();
    if (replaced)
        output.lines << QString("This replaces the mark of %1 that was given at %2.")
                            .arg(formatNumber(replaced->points.value_or(0) * question.terms.scale),
                                 formatTime(replaced->at));
    return output;
}

struct InsightsArguments : Arguments {
    const Typed& assignment = option("--assignment ID", "Only this one's questions");
    const Typed& section = option("--section NAME", "Only its students");
};

Output insightsCommand(const InsightsArguments& arguments) {
    const auto store = openClass(arguments);
    const Course course = shownCourse(arguments, *store, arguments.assignment);
    const Catalog catalog;
    const Insights insights = classInsights(*store, course, catalog.experiments(), ignoreProgress,
                                            chosenSection(*store, arguments.section));
    Output output{Json{{"questions", Json::array()}, {"experiments", Json::array()}},
                  alignColumns(questionTable(insights))};
    for (const QuestionInsight& one : insights.questions) {
        output.json["questions"].push_back(questionInsightJson(one));
        if (!one.wrongAnswers.empty())
            output.lines << "" << one.question->name() << alignColumns(wrongAnswerTable(one));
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
