#include "db/formats/handin_merge.h"

#include "db/formats/modest.h"
#include "exercises/text/contexts.h"

namespace lab {
namespace {

std::size_t hashOfId(const QString& id) {
    return std::hash<std::string>()(id.toStdString());
}

/// The last of it counts, so a later file must not change its order.
template <typename Entry>
bool isGradedWork(const Entry& entry) {
    if constexpr (std::is_same_v<Entry, Attempt>)
        return isGradedId(entry.question);
    else if constexpr (std::is_same_v<Entry, CodeRun>)
        return !entry.outcome.assignments.isEmpty();
    else
        return false;
}

} // namespace

HandInMerge::HandInMerge(Store& store, HandIn handIn, QString path, const QString& owner)
    : m_store(store), m_handIn(std::move(handIn)), m_path(std::move(path)),
      m_known(owner.isEmpty() ? findSender() : findEnrolment(store, owner)) {
    const Student& sender = m_handIn.work.student;
    m_enrolment =
        m_known.value_or(Enrolment{.student = owner.isEmpty() ? sender : checkedStudent(owner, sender.name),
                                   .namedBy = NamedBy::HandIn});
    Student& student = m_enrolment.student;
    // Until an instructor names them, the newest file does.
    if (m_enrolment.namedBy == NamedBy::HandIn && studentKey(student.id) == studentKey(sender.id) &&
        std::tie(m_enrolment.handedInAt, student.name, student.id) <
            std::tie(m_handIn.writtenAt, sender.name, sender.id))
        student = sender;
    m_enrolment.handedInAt = std::max(m_enrolment.handedInAt, m_handIn.writtenAt);
    m_key = studentKey(student.id);
}

std::optional<Enrolment> HandInMerge::findSender() const {
    const Work& work = m_handIn.work;
    // An instructor who gave this work to another student once need not say so again.
    const QVariant given =
        work.attempts.empty()
            ? QVariant()
            : m_store.connection().scalar("SELECT student FROM attempts JOIN receipts USING (student) WHERE "
                                          "attempts.id = ? AND sender_id = ? LIMIT 1",
                                          {work.attempts.front().id, work.student.id});
    if (std::optional<Enrolment> known =
            findEnrolment(m_store, given.isValid() ? given.toString() : work.student.id))
        return known;
    std::optional<Enrolment> listed = findEnrolment(m_store, withoutLeadingZeros(work.student.id));
    return listed && listed->namedBy == NamedBy::Instructor && lostItsZeros(work.student, listed->student)
               ? listed
               : std::nullopt;
}

template <typename Entry>
void HandInMerge::keepNew(Kind kind, std::vector<Entry>& entries, const NewEntries& brought) {
    const QString table = tableOf(kind);
    qint64 highest = 0;
    std::erase_if(entries, [&](const Entry& entry) {
        if (const QString first = brought.value(hashOfId(entry.id));
            !first.isEmpty() && studentKey(first) != m_key) {
            m_rivals << first;
            return false;
        }
        if (!isStored(entry))
            return false;
        const qint64 stored = m_store.connection()
                                  .scalar("SELECT sequence FROM " + table + " WHERE id = ?", {entry.id})
                                  .toLongLong();
        // The class went by its time, and the student's machine knows better.
        const bool movable = entry.sequence > 0 && !isGradedWork(entry);
        if (movable && entry.sequence > stored)
            m_later.emplace_back(table, entry.id, entry.sequence);
        highest = std::max(highest, stored);
        m_entries.push_back({kind, entry.id, false, movable ? entry.sequence : stored});
        return true;
    });
    // An older release's file has times alone. What it adds came after what it repeats, whatever they say.
    for (Entry& entry : entries) {
        if (entry.sequence == 0)
            highest = entry.sequence = std::max(entry.at.toMSecsSinceEpoch(), highest + 1);
        m_entries.push_back({kind, entry.id, true, entry.sequence});
    }
}

HandInOutcome HandInMerge::compare(const NewEntries& brought, std::optional<Claim>& claim) {
    m_claim = &claim;
    Work& work = m_handIn.work;
    keepNew(Kind::Predictions, work.predictions, brought);
    keepNew(Kind::Runs, work.runs, brought);
    keepNew(Kind::Attempts, work.attempts, brought);
    keepNew(Kind::CodeRuns, m_handIn.code, brought);
    HandInOutcome outcome{
        m_path, std::nullopt, student(), !m_known, int(work.attempts.size()), int(work.runs.size())};
    outcome.newPrograms = int(m_handIn.code.size());
    for (const Attempt& attempt : work.attempts) {
        if (attempt.disputed && !outcome.disputedQuestions.contains(attempt.question))
            outcome.disputedQuestions << attempt.question;
    }
    if (m_known && !namesAgree(m_known->student.name, work.student.name))
        outcome.conflictingNames = QStringList{work.student.name, m_known->student.name};
    return outcome;
}

bool HandInMerge::answers(const Assignment& assignment) const {
    return std::ranges::any_of(assignment.questions,
                               [&](const AssignedQuestion& one) {
                                   return std::ranges::count(m_handIn.work.attempts,
                                                             assignment.storedId(one.asked.id),
                                                             &Attempt::question) > 0;
                               }) ||
           std::ranges::any_of(m_handIn.code, [&](const CodeRun& run) {
               return run.outcome.assignments.contains(assignment.tag);
           });
}

void HandInMerge::noteNewEntries(NewEntries& brought) const {
    for (const ReceivedEntry& entry : m_entries) {
        if (entry.added && !brought.contains(hashOfId(entry.id)))
            brought[hashOfId(entry.id)] = student().id;
    }
}

void HandInMerge::apply(int import, const QDateTime& receivedAt) {
    const Work& work = m_handIn.work;
    writeEnrolment(m_store, m_enrolment);
    for (const Prediction& prediction : work.predictions)
        m_store.insert(m_key, prediction);
    for (const Run& run : work.runs)
        m_store.insert(m_key, run, m_handIn.resultJson[run.id]);
    for (const CodeRun& run : m_handIn.code)
        m_store.insert(m_key, run);
    for (const Attempt& attempt : work.attempts)
        m_store.insert(m_key, attempt);
    for (const auto& [table, id, sequence] : m_later)
        m_store.connection().query("UPDATE " + table + " SET sequence = ? WHERE id = ?", {sequence, id});
    addSmallThings();
    addReceipt(m_store, student(), {import, m_path, work.student, m_handIn.writtenAt, receivedAt, m_entries});
    m_store.connection().query("DELETE FROM claims WHERE student = ? AND claimant = ?",
                               {m_key, work.student.id});
}

void HandInMerge::addSmallThings() {
    const Work& work = m_handIn.work;
    m_entries.push_back({Kind::Students, {}, !m_known});
    if (work.student.id != student().id &&
        lostItsZeros(work.student, student())) { // So the id with its zeros finds them.
        m_entries.push_back(
            {Kind::Aliases, studentKey(work.student.id), !m_store.findStudent(work.student.id)});
        if (m_entries.back().added)
            addAlias(m_store, student(), work.student.id);
    }
    for (const auto& [attempt, items] : m_handIn.selfChecks.asKeyValueRange()) {
        const QSet<int> ticked = m_store.selfChecks(attempt);
        for (const int item : items) {
            m_store.setSelfCheck(attempt, item, true);
            m_entries.push_back({Kind::SelfChecks, attempt, !ticked.contains(item), 0, item});
        }
    }
    QSet<std::pair<QString, int>> opened;
    for (const HintOpened& hint : m_store.hints(student()))
        opened.insert({hint.subject, hint.step});
    for (HintOpened hint : work.hints) {
        hint.sequence = hint.sequence > 0 ? hint.sequence : hint.at.toMSecsSinceEpoch();
        m_store.insert(m_key, hint);
        m_entries.push_back({Kind::Hints, hint.subject, !opened.contains({hint.subject, hint.step}),
                             hint.sequence, hint.step, hint.at.toMSecsSinceEpoch()});
    }
}

bool HandInMerge::isStored(const QString& table, const QString& id, const QString& sameIf,
                           const QVariantList& values) const {
    const Row row = m_store.connection()
                        .query("SELECT student, " + sameIf + " FROM " + table + " WHERE id = ?",
                               values + QVariantList{id})
                        .value(0);
    if (row.isEmpty())
        return false;
    if (row[0].toString() != m_key) {
        *m_claim = Claim{{row[0].toString()}, student().id, m_path};
        fail(Fault::BadInput,
             Exchange::tr("%1 is from %2, but holds work that %3 has handed in.")
                 .arg(m_path, student().id, row[0].toString()),
             Exchange::tr("If they are one person, rename or merge them and import it again. If not, one "
                          "copied the other's "
                          "file: to take this one, undo the other's import."));
    }
    if (!row[1].toBool())
        failAsEdited();
    return true;
}

bool HandInMerge::hasSameText(const QString& table, const QString& id, const QString& text) const {
    const QVariant stored = m_store.connection().scalar("SELECT text FROM " + table + " WHERE id = ?", {id});
    if (modestText(stored.toString()) != text)
        failAsEdited();
    return true;
}

bool HandInMerge::isStored(const Prediction& one) const {
    return isStored("predictions", one.id, "experiment = ? AND value IS ? AND at = ?",
                    {storedText(one.experiment), storedNumber(one.value), storedTime(one.at)}) &&
           hasSameText("predictions", one.id, one.text);
}

bool HandInMerge::isStored(const Attempt& one) const {
    return isStored(
               "attempts", one.id,
               "numbers_for = ? AND question = ? AND number_style = ? AND run IS NULLIF(?, '') AND at = ?",
               {storedText(one.numbersFor), one.question, storedText(one.numberStyle), storedText(one.runId),
                storedTime(one.at)}) &&
           hasSameText("attempts", one.id, one.text);
}

bool HandInMerge::isStored(const Run& run) const {
    if (!isStored("runs", run.id, "at = ?", {storedTime(run.at)}))
        return false;
    // Not as text, which another release may write differently.
    if (modestRun(m_store.storedResult(run.id)) != run.result)
        failAsEdited();
    return true;
}

bool HandInMerge::isStored(const CodeRun& run) const {
    if (!isStored("code_runs", run.id, "at = ?", {storedTime(run.at)}))
        return false;
    CodeOutcome stored = m_store.storedOutcome(run.id);
    if (stored.result)
        stored.result = modestRun(*stored.result);
    if (stored != run.outcome)
        failAsEdited();
    return true;
}

void HandInMerge::failAsEdited() const {
    fail(Fault::BadInput,
         Exchange::tr("%1 contradicts work that is already in the class, so one of the two was edited.")
             .arg(m_path),
         Exchange::tr(
             "Ask the student to hand in again. To take this file instead, undo the earlier import first."));
}

} // namespace lab
