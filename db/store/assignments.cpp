#include "db/store/assignments.h"

#include "db/store/stored_json.h"
#include "db/store/students.h"

#include <QFileInfo>

namespace lab {
namespace {

template <typename Value>
Value partOfAssignment(const Connection& connection, const QVariant& stored, const QVariant& tag) {
    return fromStoredJson<Value>(stored, Storage::tr("%1: assignment %2 cannot be read."), connection.path(),
                                 tag.toString());
}

/// The latest first.
std::vector<Assignment> selectAssignments(const Connection& connection, SetBy least) {
    std::vector<Assignment> all;
    for (const Row& row : connection.query(
             "SELECT body, tag FROM assignments WHERE own >= ? ORDER BY changed_at DESC, tag", {int(least)}))
        all.push_back(partOfAssignment<Assignment>(connection, row[0], row[1]));
    return all;
}

Assignment assignmentCalled(const Store& store, const QString& id, SetBy least, const QString& ifNone) {
    QStringList ids;
    for (const Assignment& one : selectAssignments(store.connection(), least)) {
        if (studentKey(one.id) == studentKey(id) || one.tag == id)
            return one;
        ids << one.id;
    }
    fail(Fault::BadInput,
         Assigning::tr("There is no assignment \"%1\" in %2.").arg(id.left(60), store.path()),
         ids.isEmpty() ? ifNone : General::tr("Choose one of: %1.").arg(ids.join(", ")));
}

/// With an empty key, those of every profile.
std::vector<OpenedAssignment> selectOpened(const Connection& connection, const QString& key) {
    std::vector<OpenedAssignment> all;
    QSet<std::pair<QString, QString>> met;
    for (const Row& row :
         connection.query("SELECT body, tag, grade, student FROM assigned JOIN assignments USING (tag) "
                          "WHERE ? IN ('', student) ORDER BY changed_at DESC, tag",
                          {storedText(key)})) {
        OpenedAssignment opened{partOfAssignment<Assignment>(connection, row[0], row[1])};
        if (!row[2].isNull())
            opened.grade = partOfAssignment<AssignmentGrade>(connection, row[2], row[1]);
        if (const std::pair name(row[3].toString(), studentKey(opened.assignment.id)); !met.contains(name)) {
            met << name;
            all.push_back(std::move(opened));
        }
    }
    return all;
}

Holds holdsOf(const std::vector<OpenedAssignment>& all) {
    Holds holds;
    for (const auto& [assignment, grade] : all) {
        for (const AssignedQuestion& question : assignment.questions) {
            if (assignment.graded && !grade)
                holds[question.asked.id] = assignment.id;
        }
    }
    return holds;
}

Assignment changeInside(const Store& store, const QString& id,
                        const std::function<void(Assignment&)>& change) {
    Assignment assignment = classAssignment(store, id);
    change(assignment);
    // It must win over the copies that are out, whatever the clock says.
    assignment.changedAt = std::max(store.now(), assignment.changedAt.addMSecs(1));
    mergeAssignment(store, assignment, SetBy::ThisClass);
    return assignment;
}

} // namespace

std::vector<Assignment> classAssignments(const Store& store) {
    std::vector<Assignment> all = selectAssignments(store.connection(), SetBy::ThisClass);
    std::ranges::stable_sort(all, {}, [](const Assignment& one) { return studentKey(one.id); });
    return all;
}

Assignment classAssignment(const Store& store, const QString& id) {
    return assignmentCalled(
        store, id, SetBy::ThisClass,
        Assigning::tr("Create it, or import a marks file from the database that has it."));
}

void addAssignment(Store& store, const Assignment& assignment) {
    Transaction transaction(store.connection());
    for (const Assignment& other : classAssignments(store)) {
        if (studentKey(other.id) == studentKey(assignment.id))
            fail(Fault::BadInput, Assigning::tr("The class has an assignment %1 already.").arg(other.id),
                 Assigning::tr("Give this one another name."));
    }
    mergeAssignment(store, assignment, SetBy::ThisClass);
    transaction.commit();
}

Assignment changeAssignment(Store& store, const QString& id, const std::function<void(Assignment&)>& change) {
    Transaction transaction(store.connection());
    Assignment changed = changeInside(store, id, change);
    transaction.commit();
    return changed;
}

Assignment extendAssignment(Store& store, const QString& id, const Student& student, const QDateTime& due) {
    Transaction transaction(store.connection());
    Assignment changed = changeInside(store, id, [&](Assignment& assignment) {
        if (due.isValid() && due <= assignment.due)
            fail(Fault::BadInput, Assigning::tr("An extension must end after the due time."),
                 dueText(assignment, assignment.due));
        // Their own machine may know them by any of these.
        for (const QString& key : keysOf(store, student)) {
            if (due.isValid())
                assignment.extensions[assignment.extensionKey(key)] = due;
            else
                assignment.extensions.remove(assignment.extensionKey(key));
        }
    });
    if (due.isValid())
        store.connection().query("DELETE FROM releases WHERE student = ? AND tag = ?",
                                 {store.keyOf(student), changed.tag});
    transaction.commit();
    return changed;
}

void mergeAssignment(const Store& store, const Assignment& assignment, SetBy setBy) {
    store.connection().query(
        "INSERT INTO assignments VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET own = excluded.own, "
        "changed_at = excluded.changed_at, body = excluded.body "
        "WHERE (excluded.own, excluded.changed_at, excluded.body) > (own, changed_at, body)",
        {assignment.tag, int(setBy), storedTime(assignment.changedAt), qt(jsonText(assignment))});
}

QStringList keysOf(const Store& store, const Student& student) {
    QStringList keys = QStringList{store.keyOf(student)} + aliasesOf(store, student);
    for (const Row& row : store.connection().query(
             "SELECT DISTINCT sender_id FROM receipts WHERE student = ? ORDER BY 1", {keys.first()}))
        keys << studentKey(row[0].toString());
    keys.removeDuplicates();
    return keys;
}

QDateTime releaseTime(const Store& store, const Student& student, const Assignment& assignment) {
    return timeFromStored(store.connection().scalar("SELECT at FROM releases WHERE student = ? AND tag = ?",
                                                    {store.keyOf(student), assignment.tag}));
}

void noteRelease(const Store& store, const Student& student, const Assignment& assignment) {
    store.connection().query("INSERT INTO releases VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
                             {store.keyOf(student), assignment.tag, storedTime(store.now())});
}

std::vector<OpenedAssignment> openedAssignments(const Store& store, const Student& student) {
    std::vector<OpenedAssignment> all = selectOpened(store.connection(), store.keyOf(student));
    std::ranges::sort(all, {}, [](const OpenedAssignment& one) {
        return std::tuple(!one.assignment.due.isValid(), one.assignment.due, one.assignment.id);
    });
    return all;
}

void openAssignment(Store& store, const Student& student, const Assignment& assignment) {
    Transaction transaction(store.connection());
    store.ensureStudent(student);
    mergeAssignment(store, assignment, SetBy::Others);
    store.connection().query("INSERT INTO assigned VALUES (?, ?, NULL) ON CONFLICT DO NOTHING",
                             {store.keyOf(student), assignment.tag});
    transaction.commit();
}

bool keepGrade(const Store& store, const Student& student, const AssignmentGrade& grade) {
    const Connection& connection = store.connection();
    if (!connection.scalar("SELECT 1 FROM assignments WHERE tag = ?", {grade.tag}).isValid())
        return false;
    const QVariantList row{store.keyOf(student), grade.tag};
    const QVariant earlier =
        connection.scalar("SELECT grade FROM assigned WHERE student = ? AND tag = ?", row);
    if (earlier.isNull() || partOfAssignment<AssignmentGrade>(connection, earlier, grade.tag).at <= grade.at)
        connection.query("INSERT OR REPLACE INTO assigned VALUES (?, ?, ?)",
                         row + QVariantList{qt(jsonText(grade))});
    return true;
}

Assignment assignmentToAnswer(const Store& store, const QString& id) {
    return assignmentCalled(store, id, SetBy::Others,
                            Assigning::tr("Open the file from your instructor first."));
}

QStringList assignmentsAsking(const Store& store, const Student& student, const QString& task) {
    QStringList tags;
    for (const auto& [assignment, grade] : openedAssignments(store, student)) {
        if (assignment.graded && !task.isEmpty() &&
            std::ranges::count(assignment.questions, task, &AssignedQuestion::task) > 0)
            tags << assignment.tag;
    }
    tags.sort();
    return tags;
}

std::vector<Student> openersOf(const Store& store, const Assignment& assignment) {
    std::vector<Student> all;
    for (const Row& row : store.connection().query(
             "SELECT id, name FROM assigned JOIN students ON key = student WHERE tag = ?", {assignment.tag}))
        all.push_back({row[0].toString(), row[1].toString()});
    return all;
}

Holds holdsOn(const Store& store, const Student& student) {
    return holdsOf(selectOpened(store.connection(), store.keyOf(student)));
}

Holds holdsIn(const QString& database) {
    constexpr int waitMs = 5000;
    try {
        return QFileInfo(database).isFile() ? holdsOf(selectOpened(Connection(database, waitMs), {}))
                                            : Holds();
    } catch (const Error&) {
        return {};
    }
}

QString heldText(const QString& assignment) {
    return Assigning::tr("The graded assignment %1 asks this. Its verdicts, hints and solutions come back "
                         "when you open its feedback.")
        .arg(assignment);
}

void requireNotHeld(const Holds& holds, const QString& question) {
    if (holds.contains(question)) {
        fail(Fault::Denied, heldText(holds[question]),
             Assigning::tr("Answer it in the assignment: on the Overview, or with answer --assignment."));
    }
}

} // namespace lab
