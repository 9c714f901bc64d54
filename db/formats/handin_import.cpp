// Importing many hand-ins at once.
#include "db/formats/handin_merge.h"
#include "db/formats/read_ahead.h"
#include "db/store/assignments.h"
#include "db/store/mark_rows.h"
#include "db/store/undo.h"
#include "exercises/marking/course_changes.h"
#include "exercises/text/language.h"

#include <QElapsedTimer>
#include <QFileInfo>

namespace lab {
namespace {

class HandInImport {
public:
    HandInImport(Store& store, const Course& course, Import mode, const HandInChoices& choices,
                 std::vector<HandInOutcome>& outcomes)
        : m_store(store), m_course(course), m_mode(mode), m_choices(choices), m_outcomes(outcomes) {}

    void run(const OnProgress& progress) {
        // Ids are random, so each file touches pages all over their indexes.
        m_store.connection().query("PRAGMA cache_size = -32000");
        for (std::size_t index = 0; index < m_outcomes.size(); ++index) {
            try {
                progress(qsizetype(index), std::ssize(m_outcomes));
            } catch (const Error&) {
                commit();
                throw;
            }
            if (!m_outcomes[index].refusal && !m_outcomes[index].skipped)
                take(m_outcomes[index]);
        }
        commit();
    }

private:
    /// A commit waits for the disk, so files share one. Other programs wait for the lock about this long.
    static constexpr qint64 lockMs = 500;

    void commit() {
        if (m_transaction && m_mode == Import::Apply) {
            adoptWaitingMarks(m_store.connection());
            m_transaction->commit();
        }
        m_transaction.reset();
    }

    void take(HandInOutcome& outcome) {
        if (!m_reader.isNextReady())
            commit();
        if (!m_transaction)
            m_reader.waitForSome();
        std::optional<Claim> claim;
        try {
            HandIn file = m_reader.next();
            if (!m_transaction) {
                m_transaction.emplace(m_store.connection());
                m_locked.start();
            }
            if (m_number == 0 && m_mode == Import::Apply)
                m_number = nextImportNumber(m_store);
            allOrNothing(m_store.connection(), [&] { merge(outcome, std::move(file), claim); });
        } catch (const Error& error) {
            if (error.failure().fault != Fault::BadInput)
                throw;
            outcome.refusal = error.failure();
        }
        if (claim && m_mode == Import::Apply)
            noteClaim(m_store, *claim);
        if (m_transaction && m_locked.elapsed() >= lockMs)
            commit();
    }

    void merge(HandInOutcome& outcome, HandIn file, std::optional<Claim>& claim) {
        const QStringList missing = idsOf(missingQuestions(m_course, file.work.attempts));
        HandInMerge merge(m_store, std::move(file), outcome.path, m_choices.owners.value(outcome.path));
        outcome.student = merge.student();
        outcome = merge.compare(m_brought, claim);
        outcome.missingQuestions = missing;
        outcome.receivedAt = receivedAt(outcome.path);
        for (const Assignment& assignment : m_assignments) {
            if (merge.answers(assignment) &&
                assignment.keptAt(outcome.receivedAt, assignment.dueFor(keysOf(m_store, merge.student()))) <
                    1)
                outcome.lateFor << assignment.id;
        }
        merge.noteNewEntries(m_brought);
        const QString& id = merge.student().id;
        for (const QString& rival : merge.rivals()) {
            hold(rival, id);
            hold(id, rival);
        }
        if (m_heldWith.contains(studentKey(id)))
            markHeld(outcome);
        else if (m_mode == Import::Apply)
            merge.apply(m_number, outcome.receivedAt);
    }

    QDateTime receivedAt(const QString& path) const {
        if (m_choices.receivedAt.isValid())
            return m_choices.receivedAt;
        // Whoever writes a file can set its time of modification, but not that of its last change of status.
        const QFileInfo file(path);
        const QString folder = QFileInfo(m_choices.classFolder).canonicalFilePath();
        return !folder.isEmpty() && file.canonicalFilePath().startsWith(folder + "/")
                   ? std::min(m_store.now(), file.metadataChangeTime().toUTC())
                   : m_store.now();
    }

    /// The order of the files' names must not decide whose the work is.
    void hold(const QString& id, const QString& rival) {
        if (m_heldWith.contains(studentKey(id)))
            return;
        m_heldWith[studentKey(id)] = rival;
        bool imported = false;
        for (HandInOutcome& other : m_outcomes) {
            if (!other.refusal && studentKey(other.student.id) == studentKey(id)) {
                markHeld(other);
                imported = true;
            }
        }
        if (UndoOutcome undone; imported && m_mode == Import::Apply && m_store.findStudent(id))
            undoReceipts(m_store, m_number, {id}, undone);
    }

    void markHeld(HandInOutcome& outcome) const {
        outcome.held = true;
        outcome.refusal = makeFailure(
            Fault::BadInput,
            Exchange::tr(
                "%1 is held: files from %2 and from %3 claim the same work, so neither's are imported.")
                .arg(outcome.path, outcome.student.id, m_heldWith[studentKey(outcome.student.id)])
                .toStdString(),
            Exchange::tr(
                "Leave out the copy and import the other. If they are one person, give both files to one id.")
                .toStdString());
    }

    Store& m_store;
    const Course& m_course;
    Import m_mode;
    const HandInChoices& m_choices;
    std::vector<HandInOutcome>& m_outcomes;
    std::vector<Assignment> m_assignments = classAssignments(m_store);
    ReadAhead m_reader{m_outcomes, m_course};
    std::optional<Transaction> m_transaction;
    QElapsedTimer m_locked;
    int m_number = 0;
    NewEntries m_brought;
    QHash<QString, QString> m_heldWith; ///< The rival's id, by the student's key.
};

} // namespace

QString HandInOutcome::text() const {
    if (skipped)
        return Exchange::tr("Left out");
    if (refusal)
        return translated(*refusal);
    QString news = newAttempts + newRuns + newPrograms == 0
                       ? Exchange::tr("No new answers or runs")
                       : Exchange::tr("New answers: %1, new runs: %2").arg(newAttempts).arg(newRuns);
    if (newPrograms > 0)
        news += Exchange::tr(", new programs: %1").arg(newPrograms);
    if (!lateFor.isEmpty())
        news = Exchange::tr("%1. Late for %2").arg(news, lateFor.join(", "));
    if (!missingQuestions.isEmpty())
        news = Exchange::tr("%1. Kept, but not in this course: %2")
                   .arg(news, missingQuestions.mid(0, 10).join(", "));
    if (!disputedQuestions.isEmpty())
        news = Exchange::tr("%1. The student's copy of the course marked these differently, which feedback "
                            "will tell them: %2")
                   .arg(news, disputedQuestions.mid(0, 10).join(", "));
    if (!conflictingNames.isEmpty()) {
        return Exchange::tr("Check the id: the file is from \"%1\", but the class has \"%2\". %3")
            .arg(conflictingNames[0], conflictingNames[1], news);
    }
    return newStudent ? Exchange::tr("%1. Not in the class before").arg(news) : news;
}

std::vector<HandInOutcome> importHandIns(Store& store, const Course& course, const QStringList& paths,
                                         Import mode, const OnProgress& progress,
                                         const HandInChoices& choices) {
    std::vector<HandInOutcome> outcomes = findHandIns(paths);
    for (HandInOutcome& outcome : outcomes) {
        outcome.skipped = choices.skipped.contains(outcome.path);
        if (outcome.skipped)
            outcome.refusal.reset();
    }
    HandInImport(store, course, mode, choices, outcomes).run(progress);
    return outcomes;
}

} // namespace lab
