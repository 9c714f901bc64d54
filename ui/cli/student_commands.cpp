// students and show.

#include "exercises/classroom/class_text.h"
#include "exercises/code/code_text.h"
#include "exercises/marking/course_changes.h"
#include "exercises/marking/run_text.h"
#include "exercises/text/text.h"
#include "ui/cli/command_spec.h"
#include "ui/cli/gate.h"

#include <QFileInfo>

namespace lab {
namespace {

Json studentJson(const Student& student, const Score& score) {
    return {{"id", student.id},
            {"name", student.name},
            {"score", jsonNumber(score.earned)},
            {"bonus", jsonNumber(score.bonus)},
            {"out_of", jsonNumber(score.automatic)},
            {"possible", jsonNumber(score.possible)},
            {"awaiting_review", jsonNumber(score.awaitingReview)}};
}

Json predictionJson(const Prediction& prediction) {
    return {{"id", prediction.id},
            {"experiment", prediction.experiment},
            {"figure", prediction.figure},
            {"text", prediction.text},
            {"value", jsonNumber(prediction.value)},
            {"at", storedTime(prediction.at)}};
}

void addAttempts(Output& output, const Store& store, const std::vector<Attempt>& attempts) {
    QList<QStringList> rows;
    for (const Attempt& attempt : attempts) {
        QList<int> ticked = store.selfChecks(attempt.id).values();
        std::sort(ticked.begin(), ticked.end());
        output.json["answers"].push_back({{"id", attempt.id},
                                          {"question", labelOfId(attempt.question)},
                                          {"text", attempt.text},
                                          {"verdict", verdictName(attempt.mark.verdict)},
                                          {"value", jsonNumber(attempt.mark.value)},
                                          {"feedback", attempt.mark.feedback},
                                          {"followed_through", followedThrough(attempt.mark)},
                                          {"run", textOrNull(attempt.runId)},
                                          {"self_checks", ticked},
                                          {"at", storedTime(attempt.at)}});
        const QString how = followedThrough(attempt.mark) ? " (follow-through)" : "";
        rows << QStringList{formatTime(attempt.at), labelOfId(attempt.question),
                            verdictName(attempt.mark.verdict) + how, attempt.text.simplified()};
    }
    output.lines << "" << QString("Attempts: %1").arg(rows.size()) << alignColumns(rows);
}

void addMarks(Output& output, const Course& course, const std::vector<Attempt>& attempts,
              const std::vector<Review>& reviews) {
    std::vector<Question> questions;
    for (const Exercise& exercise : course.exercises)
        questions.insert(questions.end(), exercise.questions.begin(), exercise.questions.end());
    const std::vector<Question> missing = missingQuestions(course, attempts, reviews);
    questions.insert(questions.end(), missing.begin(), missing.end());
    output.json["not_in_course"] = idsOf(missing);
    for (const Question& question : questions) {
        const Standing standing = standingOf(question, attempts, reviews);
        QString text = question.id + ": " + standingText(question, standing);
        if (standing.review != nullptr) {
            output.json["marks"].push_back(reviewJson(*standing.review));
            output.json["marks"].back()["answer_changed"] = standing.awaiting;
            text += "\n" + reviewText(question, *standing.review);
        }
        if (standing.review != nullptr || question.missing || standing.keyDiffers ||
            standing.worth != question.points)
            output.lines << "" << text.trimmed();
    }
}

void addRuns(Output& output, const std::vector<Run>& runs) {
    QList<QStringList> rows;
    for (const Run& run : runs) {
        Json json = run.result;
        json.update({{"id", run.id},
                     {"at", storedTime(run.at)},
                     {"prediction", run.prediction ? predictionJson(*run.prediction) : Json()}});
        output.json["runs"].push_back(json);
        rows << QStringList{formatTime(run.at), qt(run.result.experiment), sourceText(run.result), run.id,
                            parametersText(run.result.parameters)};
    }
    output.lines << "" << QString("Runs: %1").arg(rows.size()) << alignColumns(rows);
}

void addCodeRuns(Output& output, const std::vector<CodeRun>& runs) {
    output.json["code"] = Json::array();
    for (const CodeRun& run : runs) {
        output.json["code"].push_back(Json(run.outcome));
        output.json["code"].back().update({{"id", run.id}, {"at", storedTime(run.at)}});
    }
    output.lines << "" << QString("Programs: %1").arg(runs.size()) << alignColumns(codeRunTable(runs).mid(1));
}

Output studentsCommand(const Arguments& arguments) {
    Output output{Json::array(), {QString("No profiles yet in %1.").arg(arguments.database)}};
    if (!QFileInfo::exists(arguments.database))
        return output;
    const auto store = openClass(arguments);
    const Course course = arguments.course();
    QList<QStringList> rows{{"Id", "Score", "Name"}};
    for (const Student& student : store->students()) {
        const Score score = scoreOf(course, store->attempts(student), store->reviews(student, Marks::All));
        output.json.push_back(studentJson(student, score));
        rows << QStringList{student.id, scoreWithAwaitingText(score), student.name};
    }
    if (!output.json.empty())
        output.lines = alignColumns(rows);
    return output;
}

struct ShowArguments : Arguments {
    const QString& student = required("--student ID", "The student's id", Profile);
};

Output showCommand(const ShowArguments& arguments) {
    const auto [store, student] = openStudent(arguments, arguments.student);
    std::vector<Attempt> attempts = store->attempts(student);
    const Holds holds = holdsOn(*store, student);
    for (Attempt& attempt : attempts) {
        if (holds.contains(attempt.question))
            attempt.mark.feedback.clear(); // It may be the model answer.
    }
    const std::vector<Review> reviews = store->reviews(student, Marks::All);
    const Course course = arguments.course();
    const Score score = scoreOf(course, attempts, reviews);
    Output output{studentJson(student, score),
                  {QString("%1: %2").arg(student.displayName(), scoreWithAwaitingText(score))}};
    for (const char* list : {"answers", "runs", "predictions", "hints", "marks"})
        output.json[list] = Json::array();
    addAttempts(output, *store, attempts);
    addMarks(output, course, attempts, reviews);
    addRuns(output, store->runs(student));
    addCodeRuns(output, store->codeWithDrafts(student, course));
    for (const Prediction& prediction : store->predictions(student))
        output.json["predictions"].push_back(predictionJson(prediction));
    for (const HintOpened& hint : store->hints(student))
        output.json["hints"].push_back(
            {{"subject", hint.subject}, {"step", hint.step}, {"at", storedTime(hint.at)}});
    output.json["drafts"] = Json::object();
    const QHash<QString, QString> drafts = store->drafts(student);
    for (const auto& [question, text] : drafts.asKeyValueRange())
        output.json["drafts"][question.toStdString()] = text;
    return output;
}

} // namespace

CommandSpecs studentCommands() {
    return {command("students", "List the profiles and their scores", studentsCommand),
            command("show", "Show one student's work", showCommand)};
}

} // namespace lab
