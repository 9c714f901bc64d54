// Reading a hand-in, and trusting nothing in it.

#include "db/handin.h"

#include "db/document.h"
#include "exercises/course_changes.h"
#include "exercises/text.h"

#include <QObject>

namespace lab {

void requireModestRun(const Json& result) {
    std::size_t values = 0;
    std::size_t characters = 0;
    for (std::vector<const Json*> pending{&result}; !pending.empty(); ++values) {
        const Json& value = *pending.back();
        pending.pop_back();
        characters += value.is_string() ? value.get_ref<const std::string&>().size() : 0;
        for (auto inner = value.begin(); value.is_structured() && inner != value.end(); ++inner) {
            pending.push_back(&*inner);
            // A point's four keys do not count.
            characters += value.is_object() && inner.key().size() > 4 ? inner.key().size() : 0;
        }
    }
    if (values > 100'000 || characters > 50'000)
        fail(Fault::BadInput, QObject::tr("a run in it is far larger than any experiment's."));
}

namespace {

/// Reads a file's lists, each after those that it refers to.
class HandInReader {
public:
    HandInReader(const Json& document, const Course& course) : m_course(course) {
        handIn.work.student = studentIn(document);
        handIn.writtenAt = timeAt(document, "written_at");
        for (const Json& hint : listAt(document, "hints"))
            m_work.hints.push_back({textAt(hint, "subject"), indexIn(hint.at("step")), timeAt(hint, "at")});
        for (const Json& prediction : listAt(document, "predictions"))
            readPrediction(prediction);
        for (const Json& run : listAt(document, "runs"))
            readRun(run);
        for (const Json& attempt : listAt(document, "attempts"))
            readAttempt(attempt);
        for (const Attempt& attempt : m_work.attempts) {
            for (const QString& id : attempt.follows.value_or(QStringList()))
                placeOf(m_attempts, id);
        }
        markAfresh(course, m_work.attempts, m_work.runs);
        if (document.contains("code")) { // The first release wrote none.
            for (const Json& run : listAt(document, "code"))
                readCode(run);
        }
    }

    HandIn handIn;

private:
    using Places = QHash<QString, std::size_t>;

    static QString placed(Places& places, const Json& json) {
        const QString id = idAt(json, "id");
        if (places.contains(id))
            fail(Fault::BadInput, QObject::tr("the id %1 is used twice.").arg(id));
        places.insert(id, places.size());
        return id;
    }

    static std::size_t placeOf(const Places& places, const QString& id) {
        if (!places.contains(id))
            fail(Fault::BadInput, QObject::tr("it refers to \"%1\", which it does not hold.").arg(id));
        return places[id];
    }

    void readPrediction(const Json& json) {
        Prediction prediction{placed(m_predictions, json), textAt(json, "experiment"), textAt(json, "figure"),
                              textAt(json, "text"),        numberAt(json, "value"),    timeAt(json, "at")};
        if (prediction.value)
            checkPredictedValue(*prediction.value);
        if (!json.at("parameters").is_null())
            prediction.parameters = parametersFromJson(json.at("parameters"));
        m_work.predictions.push_back(prediction);
    }

    void readRun(const Json& json) {
        requireModestRun(json.at("result"));
        Run run{
            .id = placed(m_runs, json), .result = json.at("result").get<Result>(), .at = timeAt(json, "at")};
        if (const QString id = idAt(json, "prediction", true); !id.isEmpty())
            run.prediction = m_work.predictions[placeOf(m_predictions, id)];
        m_work.runs.push_back(std::move(run));
    }

    void readCode(const Json& json) {
        requireModestRun(json.at("outcome").at("result"));
        handIn.code.push_back(
            {placed(m_programs, json), json.at("outcome").get<CodeOutcome>(), timeAt(json, "at")});
    }

    void readAttempt(const Json& json) {
        Attempt attempt{.id = placed(m_attempts, json),
                        .question = questionAt(json, m_course),
                        .text = textAt(json, "text", longestTextAnswer),
                        .runId = idAt(json, "run", true),
                        .at = timeAt(json, "at"),
                        .numberStyle = textAt(json, "number_style")};
        QStringList follows;
        for (const Json& id : listAt(json, "follows"))
            follows << qt(id.get<std::string>());
        attempt.follows = follows;
        if (!attempt.runId.isEmpty())
            placeOf(m_runs, attempt.runId);
        for (const Json& item : listAt(json, "self_checks"))
            handIn.selfChecks[attempt.id] << indexIn(item);
        m_work.attempts.push_back(attempt);
    }

    const Course& m_course;
    Work& m_work = handIn.work;
    Places m_predictions;
    Places m_runs;
    Places m_attempts;
    Places m_programs;
};

} // namespace

HandIn readHandIn(const QString& path, const Course& course) {
    HandIn handIn;
    readDocument(path, handInKind(),
                 [&](const Json& document) { handIn = std::move(HandInReader(document, course).handIn); });
    return handIn;
}

} // namespace lab
