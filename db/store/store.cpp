// Profiles, and the small things kept for each: place, drafts and hints.

#include "db/store/store.h"

#include "db/sqlite/schema.h"
#include "exercises/text/text.h"

#include <QRegularExpression>
#include <QStandardPaths>

namespace lab {

QString studentKey(const QString& id) {
    return visibleText(id).toCaseFolded().normalized(QString::NormalizationForm_C);
}

Student checkedStudent(const QString& id, const QString& name) {
    constexpr qsizetype longest = 200;
    static const QRegularExpression control("\\p{Cc}");
    // Names keep their invisible marks: Persian and Indic scripts spell with them.
    Student student{visibleText(id), name.simplified()};
    if (student.id.isEmpty())
        fail(Fault::BadInput, Storage::tr("A student needs an id."),
             Storage::tr("Give a student number or a nickname."));
    if (characterCount(student.id) > longest || characterCount(student.name) > longest)
        fail(Fault::BadInput, Storage::tr("An id or a name has at most %1 characters.").arg(longest));
    if ((student.id + student.name).contains(control))
        fail(Fault::BadInput, Storage::tr("An id or a name cannot hold control characters."));
    return student;
}

Store::Store(const QString& path, int waitMs, Scan scan) : m_connection(path, waitMs) {
    prepareSchema(m_connection, scan);
    if (isArchive())
        m_connection.query("PRAGMA query_only = ON");
}

QString Store::defaultPath() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/latency-lab/lab.sqlite";
}

QString Store::setting(const QString& name) const {
    return m_connection.scalar("SELECT value FROM settings WHERE name = ?", {name}).toString();
}

void Store::setSetting(const QString& name, const QString& value) const {
    if (value.isEmpty())
        m_connection.query("DELETE FROM settings WHERE name = ?", {name});
    else
        m_connection.query("INSERT OR REPLACE INTO settings VALUES (?, ?)", {name, value});
}

std::vector<Student> Store::students() const {
    std::vector<Student> all;
    for (const Row& row : m_connection.query("SELECT id, name FROM students ORDER BY key"))
        all.push_back({row[0].toString(), row[1].toString()});
    return all;
}

std::optional<Student> Store::findStudent(const QString& id) const {
    const QVariantList key{storedText(studentKey(id))};
    QList<Row> rows = m_connection.query("SELECT id, name FROM students WHERE key = ?", key);
    if (rows.isEmpty()) {
        rows = m_connection.query("SELECT id, name FROM aliases JOIN students ON students.key = student "
                                  "WHERE aliases.key = ? LIMIT 2",
                                  key);
    }
    return rows.size() == 1 ? std::optional(Student{rows[0][0].toString(), rows[0][1].toString()})
                            : std::nullopt;
}

void Store::addStudent(const Student& student) {
    Transaction transaction(m_connection);
    if (findStudent(student.id)) {
        fail(Fault::BadInput, Storage::tr("The id %1 already has a profile.").arg(student.id),
             Storage::tr("Open it from the list, or choose another id."));
    }
    ensureStudent(student);
    transaction.commit();
}

Student Store::current(const Student& student) const {
    const std::optional<Student> found = findStudent(student.id);
    if (!found) {
        fail(Fault::BadInput, Storage::tr("The profile %1 is no longer in %2.").arg(student.id, path()),
             Storage::tr("It was deleted, or a backup without it was restored. Copy any text that you need "
                         "before you leave this page."));
    }
    return *found;
}

QString Store::keyOf(const Student& student) const {
    return studentKey(findStudent(student.id).value_or(student).id);
}

void Store::ensureStudent(const Student& student) {
    if (!findStudent(student.id)) {
        m_connection.query("INSERT INTO students (key, id, name, created_at) VALUES (?, ?, ?, ?)",
                           {studentKey(student.id), student.id, storedText(student.name), storedTime(now())});
    }
}

qint64 Store::nextSequence(const Student& student) const {
    QStringList highest{"?"};
    QVariantList values{now().toMSecsSinceEpoch()};
    const QString key = keyOf(student);
    for (const QString table : {"attempts", "predictions", "runs", "code_runs", "hints"}) {
        highest << "(SELECT coalesce(max(sequence), 0) + 1 FROM " + table + " WHERE student = ?)";
        values << key;
    }
    return m_connection.scalar("SELECT max(" + highest.join(", ") + ")", values).toLongLong();
}

Work Store::work(const Student& student) const {
    // Each list is read before the one that it refers to, so another program's writes leave no loose ends.
    Work work{findStudent(student.id).value_or(student), attempts(student), hints(student)};
    work.runs = runs(student);
    work.predictions = predictions(student);
    return work;
}

QString Store::place(const Student& student) const {
    return m_connection.scalar("SELECT place FROM students WHERE key = ?", {keyOf(student)}).toString();
}

void Store::setPlace(const Student& student, const QString& place) {
    m_connection.query("UPDATE students SET place = ? WHERE key = ?", {storedText(place), keyOf(student)});
}

QString setAsideKey(const QString& question) {
    return question + "/set-aside";
}

Drafts Store::drafts(const Student& student) const {
    Drafts all;
    for (const Row& row :
         m_connection.query("SELECT question, text FROM drafts WHERE student = ?", {keyOf(student)}))
        all[row[0].toString()] = row[1].toString();
    return all;
}

Drafts Store::saveDrafts(const Student& student, const Drafts& drafts,
                         const std::optional<Drafts>& lastRead) {
    Transaction transaction(m_connection);
    const QString key = studentKey(current(student).id);
    const Drafts stored = lastRead ? this->drafts(student) : Drafts();
    Drafts stayed;
    for (const auto& [question, text] : drafts.asKeyValueRange()) {
        const QString there = stored.value(question);
        if (lastRead && !there.isEmpty() && there != lastRead->value(question) && there != text)
            stayed[question] = there;
        m_connection.query("INSERT OR REPLACE INTO drafts (student, question, text, at) VALUES (?, ?, ?, ?)",
                           {key, stayed.contains(question) ? setAsideKey(question) : question,
                            storedText(text), storedTime(now())});
    }
    transaction.commit();
    return stayed;
}

std::vector<HintOpened> Store::hints(const Student& student) const {
    std::vector<HintOpened> all;
    for (const Row& row : m_connection.query("SELECT subject, step, at, sequence FROM hints WHERE student = "
                                             "? ORDER BY sequence, subject, step",
                                             {keyOf(student)}))
        all.push_back({row[0].toString(), row[1].toInt(), timeFromStored(row[2]), row[3].toLongLong()});
    return all;
}

void Store::openHint(const Student& student, const QString& subject, int step) {
    m_connection.query("INSERT INTO hints (student, subject, step, at, sequence) VALUES (?, ?, ?, ?, ?) ON "
                       "CONFLICT DO NOTHING",
                       {keyOf(student), subject, step, storedTime(now()), nextSequence(student)});
}

void Store::insert(const QString& key, const HintOpened& hint) {
    m_connection.query("INSERT INTO hints (student, subject, step, at, sequence) VALUES (?, ?, ?, ?, ?) "
                       "ON CONFLICT DO UPDATE SET at = min(at, excluded.at), "
                       "sequence = min(sequence, excluded.sequence)",
                       {key, storedText(hint.subject), hint.step, storedTime(hint.at), hint.sequence});
}

} // namespace lab
