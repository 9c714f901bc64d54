#include "db/store/backup.h"

#include "db/sqlite/schema.h"
#include "db/store/files.h"
#include "db/store/placing.h"
#include "db/store/students.h"
#include "exercises/text/text.h"

#include <QTemporaryDir>

namespace lab {
namespace {

/// A checked copy of a backup in today's format. The backup itself is never migrated.
class StagedBackup {
public:
    StagedBackup(const QString& backup, const QString& database) : m_folder(database + ".restoring-XXXXXX") {
        // An empty file would open as an empty class.
        if (!QFileInfo(backup).isFile() || QFileInfo(backup).size() == 0)
            fail(Fault::BadInput, Storage::tr("There is no backup in %1.").arg(backup));
        if (!m_folder.isValid() || !QFile::copy(backup, path()) ||
            !QFile::setPermissions(path(), QFile::ReadOwner | QFile::WriteOwner))
            fail(Fault::CannotWrite, Storage::tr("%1 could not be copied beside %2.").arg(backup, database));
        try {
            const Store checked(path());
            checked.connection().query("PRAGMA query_only = OFF");
            checked.setSetting("archived_at", {}); // What is restored from an archive is in use again.
        } catch (const Error& error) {
            fail(error.failure().fault,
                 qt(error.what()).replace(QFileInfo(path()).absoluteFilePath(), backup),
                 Storage::tr("Nothing was changed. Choose another backup."));
        }
    }

    QString path() const { return m_folder.filePath("backup.sqlite"); }

private:
    QTemporaryDir m_folder;
};

QString keptName(const QString& database, const QString& why) {
    return database + "." + why + QDateTime::currentDateTime().toString("-yyyyMMdd-HHmmss-zzz") + ".bak";
}

/// Reads the older file as it is, in whichever format.
bool holdsAllOf(const Store& store, const QString& path) {
    const Connection old(path, 0);
    if (old.scalar("PRAGMA application_id") != applicationId ||
        old.scalar("PRAGMA user_version").toInt() > currentSchemaVersion())
        return false;
    QHash<QString, QString> keyNow;
    for (const Row& row : old.query("SELECT key, name FROM students")) {
        const std::optional<Student> student = store.findStudent(row[0].toString());
        if (!student || !namesAgree(student->name, row[1].toString()))
            return false;
        keyNow[row[0].toString()] = studentKey(student->id);
    }
    const auto holds = [&](const QString& table, const QString& columns, const QString& condition) {
        if (!old.scalar("SELECT 1 FROM sqlite_schema WHERE name = ?", {table}).isValid())
            return true;
        QList<Row> rows = old.query("SELECT student, " + columns + " FROM " + table);
        return std::all_of(rows.begin(), rows.end(), [&](Row& row) {
            row[0] = keyNow.value(row[0].toString());
            return store.connection()
                .scalar("SELECT 1 FROM " + table + " WHERE student = ? AND " + condition, row)
                .isValid();
        });
    };
    const auto holdsKeys = [&](const QString& table, const QString& column, const QString& here) {
        return !old.scalar("SELECT 1 FROM sqlite_schema WHERE name = ?", {table}).isValid() ||
               std::ranges::all_of(old.query("SELECT " + column + " FROM " + table), [&](const Row& row) {
                   return store.connection()
                       .scalar("SELECT 1 FROM " + here + " WHERE " + column + " = ?", row)
                       .isValid();
               });
    };
    const QStringList appendOnly{"attempts", "predictions", "runs", "code_runs", "reviews"};
    return std::all_of(appendOnly.begin(), appendOnly.end(),
                       [&](const QString& table) { return holds(table, "id", "id = ?"); }) &&
           holds("hints", "subject, step", "subject = ? AND step = ?") &&
           holds("drafts", "question, text, at", "question = ? AND (text = ? OR at > ?)") &&
           holdsKeys("assignments", "tag", "assignments") &&
           holdsKeys("waiting_marks", "id",
                     "(SELECT id FROM waiting_marks UNION ALL SELECT id FROM reviews)");
}

} // namespace

QString backUp(const Store& store, const QString& path) {
    requireOtherFile(store, path);
    return placeFile(path, Aside::TheOld, std::bind_front(holdsAllOf, std::cref(store)),
                     [&](const QString& name) { store.connection().copyTo(name); })
        .kept;
}

QString restore(Store& store, const QString& backup) {
    requireOtherFile(store, backup);
    const StagedBackup staged(backup, store.path());
    // The rows are copied, not the file, so that other programs that have it open stay in step. Closing
    // this connection detaches the backup.
    const Store own(store.path());
    const Connection& connection = own.connection();
    connection.query("ATTACH ? AS backup", {staged.path()});
    Transaction transaction(connection);
    const QString kept = keptName(store.path(), "before-restore");
    store.connection().copyTo(kept);
    connection.query("PRAGMA defer_foreign_keys = ON");
    for (const QString table : {"students", "waiting_marks", "assignments", "comments"})
        connection.query("DELETE FROM main." + table);
    for (const Row& table :
         connection.query("SELECT name FROM main.sqlite_schema WHERE type = 'table' ORDER BY rowid"))
        connection.query(
            QString("INSERT OR IGNORE INTO main.%1 SELECT * FROM backup.%1").arg(table[0].toString()));

    transaction.commit();
    return kept;
}

QString restoreOverDamaged(const QString& database, const QString& backup) {
    const StagedBackup staged(backup, database);
    const QString kept = keptName(database, "damaged");
    // A copy, so that there is never a moment without a database.
    if (!QFile::copy(database, kept))
        fail(Fault::CannotWrite, Storage::tr("%1 could not be replaced.").arg(database));
    // A journal left behind would be played into the restored file.
    QFile::rename(database + "-journal", kept + "-journal");
    renameOver(staged.path(), database);
    return kept;
}

} // namespace lab
