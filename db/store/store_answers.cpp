// Attempts and self-checks.

#include "db/store/store.h"

#include "db/store/assignments.h"
#include "exercises/numbers/numeral.h"
#include "exercises/text/text.h"

namespace lab {

std::vector<Attempt> Store::attempts(const Student& student, const QString& question) const {
    std::vector<Attempt> all;
    for (const Row& row :
         m_connection.query("SELECT id, question, text, verdict, value, read_as, feedback, run, at, "
                            "number_style, follows, sequence, disputed, numbers_for "
                            "FROM attempts WHERE student = ? AND ? IN ('', question) ORDER BY sequence, id",
                            {keyOf(student), storedText(question)})) {
        const Mark mark{verdictFromName(row[3].toString()), numberFromStored(row[4]), row[5].toString(),
                        row[6].toString()};
        all.push_back({row[0].toString(), row[1].toString(), row[2].toString(), mark, row[7].toString(),
                       timeFromStored(row[8]), row[9].toString(), idsFromStored(row[10]),
                       row[11].toLongLong(), row[12].toBool(), row[13].toString()});
    }
    return all;
}

Attempt Store::assess(const Student& student, const Question& question, const QString& typed,
                      const QString& runId) const {
    requireNotHeld(holdsOn(*this, student), question.id);
    std::vector<Run> found;
    if (question.needsRun()) {
        found = selectRuns(student,
                           "AND experiment = ? AND ? IN ('', id) ORDER BY sequence DESC, id DESC LIMIT 1",
                           {question.experiment, storedText(runId)});
        if (found.empty() && !runId.isEmpty()) {
            fail(Fault::BadInput,
                 Storage::tr("%1 has no run %2 of %3.").arg(student.id, runId, question.experiment),
                 Storage::tr("latency-lab show lists a student's runs."));
        }
    }
    const Result* run = found.empty() ? nullptr : &found.front().result;
    if (question.terms.needsGpu && run != nullptr && !isMeasured(run->source)) {
        fail(Fault::NeedsRun,
             Assigning::tr("This assignment asks for a run on a real GPU, and that one is not."),
             Assigning::tr("Run %1 on a GPU, here or on another machine, or import a notebook's results.")
                 .arg(question.experiment));
    }
    const std::vector<Attempt> earlier = attempts(student);
    return {.question = question.id,
            .text = typed,
            .mark = refusalToType(question).value_or(markAnswer(question, typed, latestValues(earlier), run)),
            .runId = found.empty() ? QString() : found.front().id,
            .at = now(),
            .numberStyle = numberStyleOf(QLocale()),
            .follows = attemptsFollowed(question, earlier),
            .sequence = nextSequence(student),
            .numbersFor = question.terms.numbersFor};
}

Attempt Store::submit(const Student& student, const Question& question, const QString& typed,
                      const QString& runId) {
    Transaction transaction(m_connection);
    ensureStudent(student);
    Attempt attempt = assess(student, question, typed, runId);
    if (attempt.mark.verdict != Verdict::Unreadable) {
        attempt.id = newId();
        insert(keyOf(student), attempt);
    }
    transaction.commit();
    return attempt;
}

void Store::insert(const QString& key, const Attempt& attempt) {
    const Mark& mark = attempt.mark;
    m_connection.query(
        "INSERT INTO attempts (id, student, question, text, number_style, value, read_as, verdict, "
        "feedback, run, at, follows, sequence, disputed, numbers_for) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, "
        "NULLIF(?, ''), "
        "?, ?, ?, ?, ?)",
        {attempt.id, key, attempt.question, storedText(attempt.text), storedText(attempt.numberStyle),
         storedNumber(mark.value), storedText(mark.readAs), verdictName(mark.verdict),
         storedText(mark.feedback), storedText(attempt.runId), storedTime(attempt.at),
         storedIds(attempt.follows), attempt.sequence, int(attempt.disputed),
         storedText(attempt.numbersFor)});
}

QSet<int> Store::selfChecks(const QString& attemptId) const {
    QSet<int> items;
    for (const Row& row : m_connection.query("SELECT item FROM self_checks WHERE attempt = ?", {attemptId}))
        items << row[0].toInt();
    return items;
}

void Store::setSelfCheck(const QString& attemptId, int item, bool ticked) {
    m_connection.query(ticked ? "INSERT INTO self_checks (attempt, item) VALUES (?, ?) ON CONFLICT DO NOTHING"
                              : "DELETE FROM self_checks WHERE attempt = ? AND item = ?",
                       {attemptId, item});
}

} // namespace lab
