#include "db/handin.h"

#include "db/document.h"
#include "exercises/text.h"

#include <set>

namespace lab {
namespace {

Json attemptJson(const Attempt& attempt, const QStringList& follows, const QSet<int>& ticked) {
    Json json{{"id", idJson(attempt.id)},
              {"question", attempt.question.toStdString()},
              {"text", attempt.text.toStdString()},
              {"number_style", attempt.numberStyle.toStdString()},
              {"verdict", verdictName(attempt.mark.verdict).toStdString()},
              {"run", idJson(attempt.runId)},
              {"follows", Json::array()},
              {"self_checks", std::set<int>(ticked.begin(), ticked.end())},
              {"at", storedTime(attempt.at).toStdString()}};
    for (const QString& id : follows)
        json["follows"].push_back(idJson(id));
    return json;
}

} // namespace

QStringList exportHandIn(const Store& store, const Course& course, const Student& student,
                         const QString& path) {
    const Work work = store.work(student);
    Json document = newDocument(handInKind(), student);
    for (const char* list : {"attempts", "hints", "predictions", "runs", "code"})
        document[list] = Json::array();

    QHash<QString, QString> unsent = store.drafts(student);
    std::vector<Attempt> fromFormat1;
    for (const Attempt& attempt : work.attempts) {
        const Question* question = course.findQuestion(attempt.question);
        const QStringList follows = !attempt.follows && question != nullptr
                                        ? attemptsFollowed(*question, fromFormat1)
                                        : attempt.follows.value_or(QStringList());
        if (!attempt.follows)
            fromFormat1.push_back(attempt);
        document["attempts"].push_back(attemptJson(attempt, follows, store.selfChecks(attempt.id)));
        if (unsent.value(attempt.question) == attempt.text)
            unsent.remove(attempt.question);
    }
    for (const HintOpened& hint : work.hints)
        document["hints"].push_back({{"subject", hint.subject.toStdString()},
                                     {"step", hint.step},
                                     {"at", storedTime(hint.at).toStdString()}});
    for (const Prediction& prediction : work.predictions) {
        document["predictions"].push_back(
            {{"id", idJson(prediction.id)},
             {"experiment", prediction.experiment.toStdString()},
             {"figure", prediction.figure.toStdString()},
             {"text", prediction.text.toStdString()},
             {"value", jsonNumber(prediction.value)},
             {"parameters", prediction.parameters ? parametersToJson(*prediction.parameters) : Json()},
             {"at", storedTime(prediction.at).toStdString()}});
    }
    for (const Run& run : work.runs) {
        document["runs"].push_back({{"id", idJson(run.id)},
                                    {"result", run.result},
                                    {"prediction", idJson(run.prediction ? run.prediction->id : QString())},
                                    {"at", storedTime(run.at).toStdString()}});
    }
    for (const CodeRun& run : store.codeWithDrafts(student))
        document["code"].push_back(
            {{"id", idJson(run.id)}, {"outcome", run.outcome}, {"at", storedTime(run.at).toStdString()}});
    saveDocument(store, path, document);

    unsent.removeIf([&](QHash<QString, QString>::iterator draft) {
        return course.findQuestion(draft.key()) == nullptr || visibleText(*draft).isEmpty();
    });
    QStringList questions = unsent.keys();
    questions.sort();
    return questions;
}

} // namespace lab
