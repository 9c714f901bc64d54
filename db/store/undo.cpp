#include "db/store/undo.h"

#include "db/store/mark_rows.h"
#include "db/store/receipts.h"
#include "db/store/students.h"

#include <map>
#include <set>

namespace lab {
namespace {

/// A row that a file added passes to another file that holds it too, and goes if there is none.
class ReceiptUndoing {
public:
    ReceiptUndoing(Store& store, const Student& student, UndoOutcome& outcome)
        : m_store(store), m_connection(store.connection()), m_student(student), m_key(store.keyOf(student)),
          m_outcome(outcome) {}

    void undo(int number) {
        std::vector<Receipt> undone;
        for (Receipt& receipt : receiptsOf(m_store, m_student))
            (receipt.import == number ? undone : m_kept).push_back(std::move(receipt));
        for (Receipt& receipt : m_kept) {
            for (ReceivedEntry& entry : receipt.entries)
                m_holders[nameOf(entry)].push_back(&entry);
        }
        for (const Receipt& receipt : undone)
            release(receipt);
        for (const Receipt& receipt : undone) {
            for (const ReceivedEntry& entry : receipt.entries)
                restoreOrder(entry);
        }
        for (const Receipt& receipt : m_kept)
            replaceEntries(m_store, receipt);
        spareWhatIsFollowed();

        m_store.setSetting("undoing", "yes");
        for (const auto& [kind, id, part] : m_doomed)
            remove(kind, id, part);
        restoreEnrolment();
        m_store.setSetting("undoing", {});
    }

private:
    using Kind = ReceivedEntry::Kind;
    using Name = std::tuple<Kind, QString, int>;

    static Name nameOf(const ReceivedEntry& entry) { return {entry.kind, entry.id, entry.part}; }

    int changes() const { return m_connection.scalar("SELECT changes()").toInt(); }

    void release(const Receipt& receipt) {
        for (const ReceivedEntry& entry : receipt.entries) {
            if (entry.added && m_holders.contains(nameOf(entry)))
                m_holders[nameOf(entry)].front()->added = true;
            else if (entry.added)
                m_doomed.insert(nameOf(entry));
        }
        m_connection.query("DELETE FROM receipts WHERE id = ?", {receipt.id});
        if (m_outcome.files++ == 0 || receipt.receivedAt < m_outcome.firstReceivedAt)
            m_outcome.firstReceivedAt = receipt.receivedAt;
    }

    /// An import keeps the highest sequence of any file, and a hint's earliest opening.
    void restoreOrder(const ReceivedEntry& entry) {
        const auto found = m_holders.find(nameOf(entry));
        if (found == m_holders.end() || std::ranges::none_of(found->second, &ReceivedEntry::added))
            return;
        const std::vector<ReceivedEntry*>& holders = found->second;
        if (entry.kind == Kind::Hints) {
            m_connection.query(
                "UPDATE hints SET at = ?, sequence = ? WHERE student = ? AND subject = ? AND step = ?",
                {storedTime(QDateTime::fromMSecsSinceEpoch(
                     std::ranges::min(holders, {}, &ReceivedEntry::atMs)->atMs)),
                 std::ranges::min(holders, {}, &ReceivedEntry::sequence)->sequence, m_key,
                 storedText(entry.id), entry.part});
        } else if (entry.kind >= Kind::Attempts && entry.kind <= Kind::Predictions) {
            m_connection.query("UPDATE " + tableOf(entry.kind) + " SET sequence = ? WHERE id = ?",
                               {std::ranges::max(holders, {}, &ReceivedEntry::sequence)->sequence, entry.id});
        }
    }

    /// Someone may have gone on working in this database, on top of what they imported.
    void spareWhatIsFollowed() {
        std::vector<Attempt> attempts = m_store.attempts(m_student);
        std::ranges::reverse(attempts);
        for (const Attempt& attempt : attempts) {
            if (m_doomed.contains({Kind::Attempts, attempt.id, 0}))
                continue;
            for (const QString& id : attempt.follows.value_or(QStringList()))
                m_doomed.erase({Kind::Attempts, id, 0});
        }
    }

    void setMarksAside(const QString& condition, const QVariantList& values) {
        const QString rows = "FROM reviews WHERE student = ? AND NOT received AND " + condition;
        m_connection.query(QString("INSERT OR IGNORE INTO waiting_marks (%1) SELECT %1 ").arg(markColumns) +
                               rows,
                           QVariantList{m_key} + values);
        m_connection.query("DELETE " + rows, QVariantList{m_key} + values);
        m_outcome.waitingMarks += changes();
    }

    void remove(Kind kind, const QString& id, int part) {
        switch (kind) {
        case Kind::SelfChecks:
            m_store.setSelfCheck(id, part, false);
            break;
        case Kind::Attempts:
        case Kind::CodeRuns:
            setMarksAside("attempt = ?", {id});
            m_connection.query("DELETE FROM " + tableOf(kind) + " WHERE id = ?", {id});
            m_outcome.answers += kind == Kind::Attempts ? changes() : 0;
            break;
        case Kind::Runs:
            m_connection.query(
                "DELETE FROM runs WHERE id = ? AND NOT EXISTS (SELECT 1 FROM attempts WHERE run = runs.id)",
                {id});
            m_outcome.runs += changes();
            break;
        case Kind::Predictions:
            m_connection.query("DELETE FROM predictions WHERE id = ? AND NOT EXISTS (SELECT 1 FROM runs "
                               "WHERE prediction = predictions.id)",
                               {id});
            break;
        case Kind::Hints:
            m_connection.query("DELETE FROM hints WHERE student = ? AND subject = ? AND step = ?",
                               {m_key, storedText(id), part});
            break;
        case Kind::Aliases:
            m_connection.query("DELETE FROM aliases WHERE student = ? AND key = ?", {m_key, id});
            break;
        case Kind::Students:
            break;
        }
    }

    bool hasRows() const {
        return std::ranges::any_of(
            QStringList{"attempts", "runs", "code_runs", "predictions", "hints", "drafts", "assigned",
                        "releases"},
            [&](const QString& table) {
                return m_connection.scalar("SELECT 1 FROM " + table + " WHERE student = ? LIMIT 1", {m_key})
                    .isValid();
            });
    }

    void restoreEnrolment() {
        Enrolment enrolment = requireEnrolment(m_store, m_student.id);
        if (m_kept.empty())
            m_connection.query("DELETE FROM claims WHERE student = ?", {m_key});
        if (m_doomed.contains({Kind::Students, {}, 0}) && m_kept.empty() &&
            enrolment.namedBy == NamedBy::HandIn && !hasRows()) {
            setMarksAside("1", {});
            m_connection.query("DELETE FROM students WHERE key = ?", {m_key});
            ++m_outcome.students;
            return;
        }
        std::ranges::sort(m_kept, {}, [](const Receipt& one) {
            return std::tuple(one.writtenAt, one.sender.name, one.sender.id);
        });
        enrolment.handedInAt = m_kept.empty() ? QDateTime() : m_kept.back().writtenAt;
        for (const Receipt& receipt : m_kept) {
            if (enrolment.namedBy == NamedBy::HandIn && studentKey(receipt.sender.id) == m_key)
                enrolment.student = receipt.sender;
        }
        writeEnrolment(m_store, enrolment);
    }

    Store& m_store;
    const Connection& m_connection;
    const Student& m_student;
    QString m_key;
    UndoOutcome& m_outcome;
    std::vector<Receipt> m_kept;
    std::map<Name, std::vector<ReceivedEntry*>> m_holders; ///< Among those that are kept.
    std::set<Name> m_doomed;
};

} // namespace

std::vector<PastImport> pastImports(const Store& store) {
    std::vector<PastImport> all;
    for (const Row& row :
         store.connection().query("SELECT import, min(imported_at), count(*), students.id "
                                  "FROM receipts JOIN students ON key = student "
                                  "WHERE import > 0 GROUP BY import, key ORDER BY import DESC, key")) {
        if (all.empty() || all.back().number != row[0].toInt())
            all.push_back({row[0].toInt(), timeFromStored(row[1])});

        all.back().files += row[2].toInt();
        all.back().students << row[3].toString();
    }
    return all;
}

QString UndoOutcome::text() const {
    QStringList lines{
        Storage::tr("Import %1 is undone. Files: %2. Answers taken out: %3, runs: %4, students: %5.")
            .arg(import)
            .arg(files)
            .arg(answers)
            .arg(runs)
            .arg(students)};
    if (waitingMarks > 0)
        lines << Storage::tr("Marks that are kept until their answers are imported again: %1.")
                     .arg(waitingMarks);
    lines << Storage::tr("The first of those files was received at %1. If you import them again, give that "
                         "time, so that no one becomes late.")
                 .arg(firstReceivedAt.toLocalTime().toString("yyyy-MM-dd HH:mm:ss"));
    return lines.join('\n');
}

void undoReceipts(Store& store, int number, const Student& student, UndoOutcome& outcome) {
    ReceiptUndoing(store, student, outcome).undo(number);
}

UndoOutcome undoImport(Store& store, std::optional<int> number, const std::optional<Student>& only) {
    Transaction transaction(store.connection());
    for (const PastImport& past : pastImports(store)) {
        if (number.value_or(past.number) != past.number || (only && !past.students.contains(only->id)))
            continue;
        UndoOutcome outcome{past.number};
        for (const QString& id : only ? QStringList{only->id} : past.students)
            undoReceipts(store, past.number, {id}, outcome);
        transaction.commit();
        return outcome;
    }
    fail(Fault::BadInput, Storage::tr("There is no such import to undo."),
         Storage::tr("latency-lab handin list shows the imports."));
}

} // namespace lab
