// Students' own programs, and what came of running them.

#include "db/store/store.h"

#include "db/store/assignments.h"
#include "db/store/stored_json.h"
#include "exercises/code/challenge.h"
#include "exercises/numbers/numeral.h"
#include "exercises/text/text.h"

#include <QFileInfo>
#include <QUuid>

namespace lab {
namespace {

CodeOutcome outcomeFromStored(const QVariant& stored, const QString& path, const QString& id) {
    return fromStoredJson<CodeOutcome>(stored, Storage::tr("%1: program %2 cannot be read."), path, id);
}

/// A followed file may have changed since the editor last saw it. One that has gone leaves the editor's copy.
Row followedOr(const QString& file, const Row& draft) {
    try {
        if (const QString code = file.isEmpty() ? QString() : readProgram(file);
            !code.isEmpty() && code != draft.value(0).toString())
            return {code, storedTime(QFileInfo(file).lastModified().toUTC())};
    } catch (const Error&) {
        return draft;
    }
    return draft;
}

} // namespace

std::vector<CodeRun> Store::codeRuns(const Student& student) const {
    std::vector<CodeRun> all;
    for (const Row& row : m_connection.query(
             "SELECT id, outcome, at, sequence FROM code_runs WHERE student = ? ORDER BY sequence, id",
             {keyOf(student)}))
        all.push_back({row[0].toString(), outcomeFromStored(row[1], path(), row[0].toString()),
                       timeFromStored(row[2]), row[3].toLongLong()});
    return all;
}

CodeOutcome Store::storedOutcome(const QString& id) const {
    return outcomeFromStored(m_connection.scalar("SELECT outcome FROM code_runs WHERE id = ?", {id}), path(),
                             id);
}

CodeRun Store::addCodeRun(const Student& student, const CodeOutcome& outcome, const Question* question) {
    Transaction transaction(m_connection);
    ensureStudent(student);
    CodeRun run{newId(), outcome, now(), nextSequence(student)};
    run.outcome.assignments = assignmentsAsking(*this, student, outcome.task);
    insert(keyOf(student), run);
    if (const QString answer = answerFrom(outcome);
        question != nullptr && !answer.isEmpty() && !holdsOn(*this, student).contains(question->id)) {
        insert(keyOf(student), Attempt{.id = run.id,
                                       .question = question->id,
                                       .text = answer,
                                       .mark = markAnswer(*question, answer, {}, nullptr, QLocale::c()),
                                       .at = run.at,
                                       .numberStyle = numberStyleOf(QLocale::c()),
                                       .follows = QStringList(),
                                       .sequence = nextSequence(student)});
    }
    transaction.commit();
    return run;
}

void Store::insert(const QString& key, const CodeRun& run) {
    m_connection.query(
        "INSERT INTO code_runs (id, student, experiment, outcome, at, sequence) VALUES (?, ?, ?, ?, ?, ?)",
        {run.id, key, storedText(qt(run.outcome.experiment)), qt(jsonText(run.outcome)), storedTime(run.at),
         run.sequence});
}

std::vector<CodeRun> Store::codeWithDrafts(const Student& student, const Course& course) const {
    std::vector<CodeRun> all = codeRuns(student);
    qint64 sequence = nextSequence(student);
    for (const CodeTask& task : course.tasks) {
        const auto draftOf = [&](const QString& key) {
            return m_connection
                .query("SELECT text, at FROM drafts WHERE student = ? AND question = ?",
                       {keyOf(student), key})
                .value(0);
        };
        const Row draft =
            followedOr(draftOf(task.followedFileKey()).value(0).toString(), draftOf(task.draftKey()));
        const QString code = draft.value(0).toString();
        const auto last = std::find_if(all.rbegin(), all.rend(), [&](const CodeRun& run) {
            return run.outcome.task == task.name && !run.outcome.code.isEmpty();
        });
        if (code.trimmed().isEmpty() || code == task.starter || code.size() > qsizetype{mostCodeBytes})
            continue;
        const QStringList tags = assignmentsAsking(*this, student, task.name);
        if (last != all.rend() && last->outcome.code == code &&
            (tags.isEmpty() || last->outcome.assignments == tags))
            continue;
        // The same draft gets the same id, so that handing it in twice adds it once.
        const QString identity =
            (QStringList{keyOf(student), task.draftKey(), draft[1].toString(), code} + tags).join('\n');
        const CodeRun written{
            QUuid::createUuidV5({}, identity).toString(QUuid::WithoutBraces),
            {.task = task.name, .experiment = task.experiment, .code = code, .assignments = tags},
            timeFromStored(draft[1]),
            sequence++};
        if (std::none_of(all.begin(), all.end(), [&](const CodeRun& run) { return run.id == written.id; }))
            all.push_back(written);
    }
    return all;
}

void Store::keepCodeDrafts(const Student& student, const Course& course) {
    Transaction transaction(m_connection);
    for (const CodeRun& run : codeWithDrafts(student, course)) {
        if (!m_connection.scalar("SELECT 1 FROM code_runs WHERE id = ?", {run.id}).isValid())
            insert(keyOf(student), run);
    }
    transaction.commit();
}

} // namespace lab
