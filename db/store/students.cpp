#include "db/store/students.h"

#include "exercises/text/text.h"

#include <QRegularExpression>

namespace lab {
namespace {

QStringList namerNames() {
    return {"student", "handin", "instructor"};
}

std::vector<Enrolment> selectEnrolments(const Store& store, const QString& condition,
                                        const QVariantList& values) {
    std::vector<Enrolment> all;
    for (const Row& row : store.connection().query(
             "SELECT id, name, section, login, email, named_by, handed_in_at, pin <> '' FROM students " +
                 condition,
             values)) {
        all.push_back({{row[0].toString(), row[1].toString()},
                       row[2].toString(),
                       row[3].toString(),
                       row[4].toString(),
                       static_cast<NamedBy>(std::max<qsizetype>(0, namerNames().indexOf(row[5].toString()))),
                       timeFromStored(row[6]),
                       row[7].toBool()});
    }
    return all;
}

} // namespace

std::vector<Enrolment> enrolments(const Store& store) {
    return selectEnrolments(store, "ORDER BY key", {});
}

std::optional<Enrolment> findEnrolment(const Store& store, const QString& id) {
    const std::optional<Student> student = store.findStudent(id);
    if (!student)
        return std::nullopt;
    const std::vector<Enrolment> found = selectEnrolments(store, "WHERE key = ?", {studentKey(student->id)});
    return found.empty() ? std::nullopt : std::optional(found.front());
}

Enrolment requireEnrolment(const Store& store, const QString& id) {
    const std::optional<Enrolment> found = findEnrolment(store, id);
    if (!found) {
        fail(Fault::BadInput, Storage::tr("There is no student \"%1\" in %2.").arg(id, store.path()),
             Storage::tr("latency-lab students lists them."));
    }
    return *found;
}

QStringList aliasesOf(const Store& store, const Student& student) {
    QStringList keys;
    for (const Row& row : store.connection().query("SELECT key FROM aliases WHERE student = ? ORDER BY key",
                                                   {store.keyOf(student)}))
        keys << row[0].toString();
    return keys;
}

void renameStudent(Store& store, const Student& student, const Student& renamed, const QString& section) {
    Transaction transaction(store.connection());
    Enrolment enrolment = requireEnrolment(store, student.id);
    const QString formerId = enrolment.student.id;
    const std::optional<Student> holder = store.findStudent(renamed.id);
    if (holder && holder->id != formerId) {
        fail(Fault::BadInput, Storage::tr("The id %1 belongs to %2.").arg(renamed.id, holder->displayName()),
             Storage::tr("If they are the same person, merge the two."));
    }
    enrolment.student = checkedStudent(renamed.id, renamed.name);
    enrolment.section = section.simplified();
    enrolment.namedBy = NamedBy::Instructor;
    writeEnrolment(store, enrolment, formerId);
    transaction.commit();
}

void mergeStudents(Store& store, const Student& from, const Student& into) {
    Transaction transaction(store.connection());
    const Student source = requireEnrolment(store, from.id).student;
    const Student target = requireEnrolment(store, into.id).student;
    if (source.id == target.id)
        fail(Fault::BadInput, Storage::tr("%1 and %2 are one student already.").arg(from.id, into.id));
    moveWork(store, source, target);
    transaction.commit();
}

void deleteStudent(Store& store, const Student& student) {
    // Or their words would stay in the file's free pages.
    store.connection().query("PRAGMA secure_delete = ON");
    store.connection().query("DELETE FROM students WHERE key = ?", {studentKey(student.id)});
    store.connection().query("DELETE FROM waiting_marks WHERE student = ?", {studentKey(student.id)});
}

void writeEnrolment(Store& store, const Enrolment& enrolment, const QString& formerId) {
    const Student& student = enrolment.student;
    const QString key = studentKey(student.id);
    if (!formerId.isEmpty() && studentKey(formerId) != key)
        store.connection().query("UPDATE students SET key = ? WHERE key = ?", {key, studentKey(formerId)});
    store.connection().query(
        "INSERT INTO students (key, id, name, section, login, email, named_by, handed_in_at, created_at) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET id = excluded.id, name = "
        "excluded.name, "
        "section = excluded.section, login = excluded.login, email = excluded.email, "
        "named_by = excluded.named_by, handed_in_at = excluded.handed_in_at",
        {key, student.id, storedText(student.name), storedText(enrolment.section),
         storedText(enrolment.login), storedText(enrolment.email),
         namerNames()[static_cast<int>(enrolment.namedBy)], storedText(storedTime(enrolment.handedInAt)),
         storedTime(QDateTime::currentDateTimeUtc())});
    for (const QString& alias : {formerId, enrolment.login, enrolment.email})
        addAlias(store, student, alias);
}

void addAlias(Store& store, const Student& student, const QString& alias) {
    const QString key = studentKey(alias);
    if (!key.isEmpty() && key != studentKey(student.id))
        store.connection().query("INSERT INTO aliases (key, student) VALUES (?, ?) ON CONFLICT DO NOTHING",
                                 {key, studentKey(student.id)});
}

void moveWork(Store& store, const Student& from, const Student& into) {
    const Connection& connection = store.connection();
    const QVariantList keys{studentKey(into.id), studentKey(from.id)};
    for (const QString table :
         {"attempts", "predictions", "runs", "reviews", "aliases", "practice", "code_runs",
          "course_differences", "waiting_marks", "assigned", "releases", "receipts", "claims"})
        connection.query("UPDATE OR IGNORE " + table + " SET student = ? WHERE student = ?", keys);
    for (const HintOpened& hint : store.hints(from))
        store.insert(studentKey(into.id), hint);
    // Of two drafts for one question, the older is set aside.
    connection.query("INSERT OR REPLACE INTO drafts SELECT kept.student, question || ?, "
                     "iif(moved.at > kept.at, kept.text, moved.text), min(moved.at, kept.at) "
                     "FROM drafts AS kept JOIN drafts AS moved USING (question) "
                     "WHERE kept.student = ? AND moved.student = ? AND kept.text <> moved.text",
                     QVariantList{setAsideKey("")} + keys);
    connection.query(
        "INSERT INTO drafts SELECT ?, question, text, at FROM drafts WHERE student = ? "
        "ON CONFLICT DO UPDATE SET text = excluded.text, at = excluded.at WHERE excluded.at > at",
        keys);
    QStringList filled{"handed_in_at = max(students.handed_in_at, other.handed_in_at)"};
    for (const char* column : {"name", "section", "login", "email", "pin"})
        filled << QString("%1 = coalesce(nullif(students.%1, ''), other.%1)").arg(column);
    connection.query("UPDATE students SET " + filled.join(", ") +
                         " FROM students AS other WHERE students.key = ? AND other.key = ?",
                     keys);
    deleteStudent(store, from);
    addAlias(store, into, from.id);
}

bool namesAgree(const QString& one, const QString& other) {
    const auto wordsOf = [](const QString& name) {
        static const QRegularExpression silent("[\\p{M}'’]");
        static const QRegularExpression gap("[^\\p{L}\\p{N}]+");
        const QStringList words = name.normalized(QString::NormalizationForm_KD)
                                      .toCaseFolded()
                                      .remove(silent)
                                      .split(gap, Qt::SkipEmptyParts);
        return QSet<QString>(words.begin(), words.end());
    };
    return wordsOf(one).contains(wordsOf(other)) || wordsOf(other).contains(wordsOf(one));
}

QString withoutLeadingZeros(const QString& id) {
    static const QRegularExpression zeros("^0+(?=\\d+$)");
    return QString(id).remove(zeros);
}

bool lostItsZeros(const Student& student, const Student& listed) {
    return withoutLeadingZeros(student.id) == withoutLeadingZeros(listed.id) && !student.name.isEmpty() &&
           student.name.toCaseFolded() == listed.name.toCaseFolded();
}

void forEachStudent(const Store& store, const OnProgress& progress,
                    const std::function<void(const Enrolment&)>& visit) {
    const std::vector<Enrolment> all = enrolments(store);
    qsizetype done = 0;
    for (const Enrolment& enrolment : all) {
        progress(done++, qsizetype(all.size()));
        visit(enrolment);
    }
}

} // namespace lab
