// Reading a hand-in, and trusting nothing in it.

#include "db/formats/handin.h"

#include "db/formats/document.h"
#include "db/formats/handin_parts.h"
#include "exercises/marking/course_changes.h"
#include "exercises/text/text.h"

namespace lab {
namespace {

/// 0 if the file is from a release that wrote none.
qint64 sequenceIn(const Json& entry) {
    if (!entry.contains("sequence"))
        return 0;
    if (!entry["sequence"].is_number_unsigned())
        fail(Fault::BadInput, Exchange::tr("\"sequence\" is not a whole number."));
    // Held far below what would overflow when it is counted on from.
    return qint64(std::min(entry["sequence"].get<std::uint64_t>(), std::uint64_t(1) << 53));
}

/// Reads a file's lists, each after those that it refers to.
class HandInReader {
public:
    HandInReader(const Json& document, const Course& course) : m_course(course) {
        std::size_t entries = 0;
        for (const char* list : handInLists) {
            for (std::size_t i = 0; document.contains(list) && i < listAt(document, list).size(); ++i)
                entries += entriesIn(document[list][i]);
        }
        requireFewEntries(entries);
        handIn.work.student = studentIn(document);
        handIn.writtenAt = timeAt(document, "written_at");
        for (const Json& hint : listAt(document, "hints"))
            m_work.hints.push_back(
                {textAt(hint, "subject"), indexIn(hint.at("step")), timeAt(hint, "at"), sequenceIn(hint)});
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
        for (std::size_t i = 0; i < m_work.attempts.size(); ++i) {
            Attempt& attempt = m_work.attempts[i];
            const Verdict opposite =
                attempt.mark.verdict == Verdict::Correct ? Verdict::Incorrect : Verdict::Correct;
            attempt.disputed =
                course.findQuestion(attempt.question) != nullptr &&
                document["attempts"][i].value("verdict", Json()) == verdictName(opposite).toStdString();
        }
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
            fail(Fault::BadInput, Exchange::tr("the id %1 is used twice.").arg(id));
        places.insert(id, places.size());
        return id;
    }

    static std::size_t placeOf(const Places& places, const QString& id) {
        if (!places.contains(id))
            fail(Fault::BadInput, Exchange::tr("it refers to \"%1\", which it does not hold.").arg(id));
        return places[id];
    }

    void readPrediction(const Json& json) {
        Prediction prediction{placed(m_predictions, json),
                              textAt(json, "experiment"),
                              textAt(json, "figure"),
                              textAt(json, "text", longestTextAnswer),
                              numberAt(json, "value"),
                              timeAt(json, "at"),
                              {},
                              sequenceIn(json)};
        if (prediction.value)
            checkPredictedValue(*prediction.value);
        if (!json.at("parameters").is_null())
            prediction.parameters = parametersFromJson(json.at("parameters"));
        m_work.predictions.push_back(prediction);
    }

    void readRun(const Json& json) {
        requireModestRun(json.at("result"));
        Run run{.id = placed(m_runs, json),
                .result = json.at("result").get<Result>(),
                .at = timeAt(json, "at"),
                .sequence = sequenceIn(json)};
        if (const QString id = idAt(json, "prediction", true); !id.isEmpty())
            run.prediction = m_work.predictions[placeOf(m_predictions, id)];
        handIn.resultJson[run.id] = QByteArray::fromStdString(jsonText(json["result"]));
        m_work.runs.push_back(std::move(run));
    }

    void readCode(const Json& json) {
        requireModestRun(json.at("outcome").at("result"));
        handIn.code.push_back({placed(m_programs, json), json.at("outcome").get<CodeOutcome>(),
                               timeAt(json, "at"), sequenceIn(json)});
    }

    void readAttempt(const Json& json) {
        Attempt attempt{.id = placed(m_attempts, json),
                        .question = questionAt(json, m_course),
                        .text = textAt(json, "text", longestTextAnswer),
                        .runId = idAt(json, "run", true),
                        .at = timeAt(json, "at"),
                        .numberStyle = textAt(json, "number_style"),
                        .follows = idsAt(json, "follows"),
                        .sequence = sequenceIn(json)};
        if (json.contains("numbers_for"))
            attempt.numbersFor = textAt(json, "numbers_for", 1000);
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
