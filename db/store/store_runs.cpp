// Predictions and runs.

#include "db/store/store.h"

#include "db/store/stored_json.h"
#include "exercises/text/text.h"

namespace lab {
namespace {

Result resultFromStored(const QVariant& stored, const QString& path, const QString& runId) {
    return fromStoredJson<Result>(stored, Storage::tr("%1: run %2 cannot be read."), path, runId);
}

} // namespace

std::vector<Prediction> Store::predictions(const Student& student) const {
    std::vector<Prediction> all;
    for (const Row& row : m_connection.query(
             "SELECT id, experiment, figure, text, value, at, parameters, sequence FROM predictions "
             "WHERE student = ? ORDER BY sequence, id",
             {keyOf(student)})) {
        all.push_back({row[0].toString(),
                       row[1].toString(),
                       row[2].toString(),
                       row[3].toString(),
                       numberFromStored(row[4]),
                       timeFromStored(row[5]),
                       {},
                       row[7].toLongLong()});
        try {
            if (!row[6].isNull())
                all.back().parameters = parametersFromJson(parseJson(row[6].toByteArray().toStdString()));
        } catch (const std::exception&) {
            fail(Fault::Damaged,
                 Storage::tr("%1: prediction %2 cannot be read.").arg(path(), row[0].toString()));
        }
    }
    return all;
}

Prediction Store::addPrediction(const Student& student, Prediction prediction) {
    Transaction transaction(m_connection);
    ensureStudent(student);
    prediction.id = newId();
    prediction.at = now();
    prediction.sequence = nextSequence(student);
    insert(keyOf(student), prediction);
    transaction.commit();
    return prediction;
}

void Store::insert(const QString& key, const Prediction& prediction) {
    m_connection.query(
        "INSERT INTO predictions (id, student, experiment, figure, text, value, at, parameters, sequence) "
        "VALUES "
        "(?, ?, ?, ?, ?, ?, ?, ?, ?)",
        {prediction.id, key, storedText(prediction.experiment), storedText(prediction.figure),
         storedText(prediction.text), storedNumber(prediction.value), storedTime(prediction.at),
         prediction.parameters ? QVariant(qt(jsonText(parametersToJson(*prediction.parameters))))
                               : QVariant(),
         prediction.sequence});
}

std::vector<Run> Store::selectRuns(const Student& student, const QString& condition,
                                   const QVariantList& values) const {
    const QList<Row> rows = m_connection.query(
        "SELECT id, result, prediction, at, sequence FROM runs WHERE student = ? " + condition,
        QVariantList{keyOf(student)} + values);
    if (rows.isEmpty())
        return {};
    QHash<QString, std::optional<Prediction>> predictionById;
    for (const Prediction& prediction : predictions(student))
        predictionById[prediction.id] = prediction;

    std::vector<Run> all;
    for (const Row& row : rows)
        all.push_back({row[0].toString(), resultFromStored(row[1], path(), row[0].toString()),
                       predictionById.value(row[2].toString()), timeFromStored(row[3]), row[4].toLongLong()});
    return all;
}

std::vector<Run> Store::runs(const Student& student) const {
    return selectRuns(student, "ORDER BY sequence, id", {});
}

Result Store::storedResult(const QString& runId) const {
    return resultFromStored(m_connection.scalar("SELECT result FROM runs WHERE id = ?", {runId}), path(),
                            runId);
}

Run Store::addRun(const Student& student, const Result& result) {
    Transaction transaction(m_connection);
    ensureStudent(student);
    Run run{.id = newId(), .result = result, .at = now(), .sequence = nextSequence(student)};
    // Only a prediction from format 1 needs a run to tell its setting.
    const std::vector<Run> telling = selectRuns(student,
                                                "AND experiment = ? AND (SELECT parameters IS NULL FROM "
                                                "predictions WHERE id = prediction) GROUP BY prediction",
                                                {qt(result.experiment)});
    run.prediction = predictionFor(result.experiment, result.parameters, predictions(student), telling);
    insert(keyOf(student), run);
    transaction.commit();
    return run;
}

void Store::insert(const QString& key, const Run& run) {
    insert(key, run, QByteArray::fromStdString(jsonText(run.result)));
}

void Store::insert(const QString& key, const Run& run, const QByteArray& resultJson) {
    m_connection.query(
        "INSERT INTO runs (id, student, experiment, source, result, prediction, at, sequence) VALUES "
        "(?, ?, ?, ?, CAST(? AS TEXT), ?, ?, ?)",
        {run.id, key, storedText(qt(run.result.experiment)), qt(sourceName(run.result.source)), resultJson,
         run.prediction ? QVariant(run.prediction->id) : QVariant(), storedTime(run.at), run.sequence});
}

} // namespace lab
