#include "db/sqlite/schema.h"

#include "exercises/text/text.h"

#include <QFileInfo>

namespace lab {
namespace {

/// Rows keep what they say, and go only with their student.
QStringList appendOnly(const QString& table, const QString& columns) {
    return {QString("CREATE TRIGGER %1_keep_content BEFORE UPDATE OF %2 ON %1 "
                    "BEGIN SELECT RAISE(ABORT, '%1 are append-only'); END")
                .arg(table, columns),
            QString("CREATE TRIGGER %1_keep_rows BEFORE DELETE ON %1 "
                    "WHEN EXISTS (SELECT 1 FROM students WHERE key = OLD.student) "
                    "BEGIN SELECT RAISE(ABORT, '%1 are append-only'); END")
                .arg(table)};
}

QString studentColumn() {
    return "student TEXT NOT NULL REFERENCES students ON UPDATE CASCADE ON DELETE CASCADE";
}

QStringList firstSchema() {
    const QString student = studentColumn();
    return QStringList{
               "CREATE TABLE students (key TEXT NOT NULL PRIMARY KEY, id TEXT NOT NULL, name TEXT NOT NULL, "
               "place TEXT NOT NULL DEFAULT '', created_at TEXT NOT NULL)",
               "CREATE TABLE drafts (" + student +
                   ", question TEXT NOT NULL, text TEXT NOT NULL, at TEXT NOT NULL, "
                   "PRIMARY KEY (student, question))",
               "CREATE TABLE hints (" + student +
                   ", subject TEXT NOT NULL, step INTEGER NOT NULL, at TEXT NOT NULL, "
                   "PRIMARY KEY (student, subject, step))",
               "CREATE TABLE predictions (id TEXT NOT NULL PRIMARY KEY, " + student +
                   ", experiment TEXT NOT NULL, figure TEXT NOT NULL, text TEXT NOT NULL, value REAL, "
                   "at TEXT NOT NULL)",
               "CREATE TABLE runs (id TEXT NOT NULL PRIMARY KEY, " + student +
                   ", experiment TEXT NOT NULL, source TEXT NOT NULL, result TEXT NOT NULL, "
                   "prediction TEXT REFERENCES predictions, at TEXT NOT NULL)",
               "CREATE TABLE attempts (id TEXT NOT NULL PRIMARY KEY, " + student +
                   ", question TEXT NOT NULL, text TEXT NOT NULL, number_style TEXT NOT NULL, value REAL, "
                   "read_as TEXT NOT NULL, verdict TEXT NOT NULL, feedback TEXT NOT NULL, "
                   "run TEXT REFERENCES runs, at TEXT NOT NULL)",
               "CREATE TABLE self_checks (attempt TEXT NOT NULL REFERENCES attempts ON DELETE CASCADE, "
               "item INTEGER NOT NULL, PRIMARY KEY (attempt, item))",
               "CREATE INDEX predictions_by_student ON predictions (student, at)",
               "CREATE INDEX runs_by_student ON runs (student, at)",
               "CREATE INDEX attempts_by_student ON attempts (student, at)"} +
           appendOnly("predictions", "id, experiment, figure, text, value, at") +
           appendOnly("runs", "id, experiment, source, result, prediction, at") +
           appendOnly("attempts",
                      "id, question, text, number_style, value, read_as, verdict, feedback, run, at");
}

QStringList classroomSchema() {
    QStringList statements;
    for (const QString column : {"section", "login", "email", "pin", "handed_in_at"})
        statements << "ALTER TABLE students ADD COLUMN " + column + " TEXT NOT NULL DEFAULT ''";
    return statements +
           QStringList{
               "ALTER TABLE students ADD COLUMN named_by TEXT NOT NULL DEFAULT 'student'",
               "ALTER TABLE predictions ADD COLUMN parameters TEXT",
               "ALTER TABLE attempts ADD COLUMN follows TEXT",
               "CREATE TRIGGER predictions_keep_parameters BEFORE UPDATE OF parameters ON predictions "
               "BEGIN SELECT RAISE(ABORT, 'predictions are append-only'); END",
               "CREATE TRIGGER attempts_keep_follows BEFORE UPDATE OF follows ON attempts "
               "BEGIN SELECT RAISE(ABORT, 'attempts are append-only'); END",
               "CREATE TABLE aliases (key TEXT NOT NULL, " + studentColumn() +
                   ", PRIMARY KEY (key, student))",
               "CREATE TABLE reviews (id TEXT NOT NULL PRIMARY KEY, " + studentColumn() +
                   ", question TEXT NOT NULL, attempt TEXT NOT NULL, points REAL, comment TEXT NOT NULL, "
                   "rubric TEXT NOT NULL, received INTEGER NOT NULL, at TEXT NOT NULL)",
               "CREATE TABLE settings (name TEXT NOT NULL PRIMARY KEY, value TEXT NOT NULL)",
               "CREATE INDEX aliases_by_student ON aliases (student)",
               "CREATE INDEX reviews_by_student ON reviews (student, at)",
               // Without these two, deleting a student would read the whole class for each of their rows.
               "CREATE INDEX runs_by_prediction ON runs (prediction) WHERE prediction IS NOT NULL",
               "CREATE INDEX attempts_by_run ON attempts (run) WHERE run IS NOT NULL"} +
           appendOnly("reviews", "id, question, attempt, points, comment, rubric, received, at");
}

QStringList thirdSchema() {
    return QStringList{
               "CREATE TABLE practice (" + studentColumn() +
                   ", question TEXT NOT NULL, attempt INTEGER NOT NULL, PRIMARY KEY (student, question))",
               "CREATE TABLE code_runs (id TEXT NOT NULL PRIMARY KEY, " + studentColumn() +
                   ", experiment TEXT NOT NULL, outcome TEXT NOT NULL, at TEXT NOT NULL)",
               "CREATE INDEX code_runs_by_student ON code_runs (student, at)"} +
           appendOnly("code_runs", "id, experiment, outcome, at");
}

/// Numbers each student's rows in the order in which they were made. On the student's own machine that is the
/// order of the rows, whatever the clock did; of imported rows, only the times are known.
QStringList addSequence(const QString& table) {
    return {QString("ALTER TABLE %1 ADD COLUMN sequence INTEGER NOT NULL DEFAULT 0").arg(table),
            QString("UPDATE %1 SET sequence = rising.sequence FROM ("
                    "SELECT entry, n + max(ms - n) OVER (PARTITION BY student ORDER BY n) AS sequence FROM ("
                    "SELECT %1.rowid AS entry, student, "
                    "coalesce(CAST(round((julianday(at) - 2440587.5) * 86400000) AS INTEGER), 0) AS ms, "
                    "row_number() OVER (PARTITION BY student "
                    "ORDER BY iif(handed_in_at = '', %1.rowid, 0), at, %1.rowid) AS n "
                    "FROM %1 JOIN students ON key = student)) AS rising WHERE rising.entry = %1.rowid")
                .arg(table),
            QString("DROP INDEX IF EXISTS %1_by_student").arg(table),
            QString("CREATE INDEX %1_by_student ON %1 (student, sequence)").arg(table)};
}

QStringList fourthSchema() {
    QStringList statements;
    for (const QString table : {"attempts", "predictions", "runs", "code_runs", "hints"})
        statements << addSequence(table);
    return statements
           << "ALTER TABLE attempts ADD COLUMN disputed INTEGER NOT NULL DEFAULT 0"
           << "ALTER TABLE reviews ADD COLUMN seen TEXT"
           << "ALTER TABLE reviews ADD COLUMN out_of REAL"
           << "ALTER TABLE reviews ADD COLUMN origin TEXT NOT NULL DEFAULT 'instructor'"
           << "UPDATE reviews SET origin = 'remark' WHERE comment = 'Marked again after the question "
              "changed.'"
           // What was stored after the marked answer was never shown in its place, or came after the mark.
           << "UPDATE reviews SET seen = (SELECT group_concat(other.id, ' ') FROM attempts AS marked "
              "JOIN attempts AS other USING (student, question) "
              "WHERE marked.id = reviews.attempt AND other.rowid <= marked.rowid) WHERE NOT received"
           << "CREATE TRIGGER reviews_keep_context BEFORE UPDATE OF seen, out_of, origin ON reviews "
              "BEGIN SELECT RAISE(ABORT, 'reviews are append-only'); END"
           << "CREATE TABLE course_differences (" + studentColumn() +
                  ", question TEXT NOT NULL, points REAL, out_of REAL, seen TEXT NOT NULL, at TEXT NOT NULL, "
                  "PRIMARY KEY (student, question))";
}

QStringList fifthSchema() {
    const QString student = studentColumn();
    QStringList statements{
        "ALTER TABLE attempts ADD COLUMN numbers_for TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE reviews ADD COLUMN marker TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE reviews ADD COLUMN replaces TEXT NOT NULL DEFAULT ''",
        // Until now the latest mark replaced all others.
        "UPDATE reviews SET replaces = coalesce((SELECT group_concat(id, ' ') FROM reviews AS other "
        "WHERE other.student = reviews.student AND other.question = reviews.question AND NOT other.received "
        "AND (other.at, other.id) < (reviews.at, reviews.id)), '') WHERE NOT received",
        "CREATE TRIGGER reviews_keep_marker BEFORE UPDATE OF marker, replaces ON reviews "
        "BEGIN SELECT RAISE(ABORT, 'reviews are append-only'); END",
        "CREATE TRIGGER attempts_keep_numbers BEFORE UPDATE OF numbers_for ON attempts "
        "BEGIN SELECT RAISE(ABORT, 'attempts are append-only'); END",
        "CREATE TABLE waiting_marks AS SELECT * FROM reviews WHERE 0",
        "CREATE UNIQUE INDEX waiting_marks_by_id ON waiting_marks (id)",
        "CREATE TABLE assignments (tag TEXT NOT NULL PRIMARY KEY, own INTEGER NOT NULL, "
        "changed_at TEXT NOT NULL, body TEXT NOT NULL)",
        "CREATE TABLE assigned (" + student +
            ", tag TEXT NOT NULL REFERENCES assignments, grade TEXT, PRIMARY KEY (student, tag))",
        "CREATE TABLE releases (" + student +
            ", tag TEXT NOT NULL REFERENCES assignments, at TEXT NOT NULL, PRIMARY KEY (student, tag))",
        "CREATE TABLE receipts (id INTEGER PRIMARY KEY, import INTEGER NOT NULL, " + student +
            ", file TEXT NOT NULL, sender_id TEXT NOT NULL, sender_name TEXT NOT NULL, written_at TEXT NOT "
            "NULL, "
            "received_at TEXT NOT NULL, imported_at TEXT NOT NULL, entries TEXT NOT NULL)",
        "CREATE INDEX receipts_by_student ON receipts (student)",
        "CREATE INDEX receipts_by_import ON receipts (import)",
        // Import 0 stands for all the earlier ones, which cannot be undone.
        "INSERT INTO receipts SELECT NULL, 0, key, '', id, name, handed_in_at, '', '', '[]' FROM students "
        "WHERE handed_in_at <> ''",
        "CREATE TABLE claims (" + student +
            ", claimant TEXT NOT NULL, file TEXT NOT NULL, PRIMARY KEY (student, claimant))",
        "CREATE TABLE comments (question TEXT NOT NULL, text TEXT NOT NULL, PRIMARY KEY (question, text))"};
    for (const QString table : {"attempts", "predictions", "runs", "code_runs", "reviews"}) {
        statements << QString("DROP TRIGGER IF EXISTS %1_keep_rows").arg(table)
                   << QString("CREATE TRIGGER %1_keep_rows BEFORE DELETE ON %1 "
                              "WHEN EXISTS (SELECT 1 FROM students WHERE key = OLD.student) "
                              "AND NOT EXISTS (SELECT 1 FROM settings WHERE name = 'undoing') "
                              "BEGIN SELECT RAISE(ABORT, '%1 are append-only'); END")
                          .arg(table);
    }
    return statements;
}

/// Entry n takes a file from version n to n + 1. Released entries never change; tests/fixtures keeps a
/// file of each version.
QList<QStringList> migrations() {
    return {firstSchema(), classroomSchema(), thirdSchema(), fourthSchema(), fifthSchema()};
}

int checkedVersion(const Connection& connection) {
    // One statement, so that all three come from the same moment while another program creates the file.
    const Row header = connection
                           .query("SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema) "
                                  "FROM pragma_application_id, pragma_user_version")
                           .first();
    const int version = header[1].toInt();
    const bool blank = header[0].toInt() == 0 && version == 0 && header[2].toInt() == 0;
    if (!blank && (header[0].toInt() != applicationId || version < 1))
        fail(Fault::Foreign, Storage::tr("%1 belongs to another program.").arg(connection.path()));
    if (version > currentSchemaVersion()) {
        fail(Fault::Newer,
             Storage::tr("%1 has format %2; this program reads up to %3.")
                 .arg(connection.path(), QString::number(version), QString::number(currentSchemaVersion())));
    }
    return version;
}

void migrate(const Connection& connection, bool keepBackup) {
    Transaction transaction(connection);
    // Another copy may have done it while this one waited for the lock.
    const int from = checkedVersion(connection);
    if (keepBackup && from > 0 && from < currentSchemaVersion()) {
        // A write first, so that a read-only file fails as one, and gets no backup.
        connection.query(QString("PRAGMA user_version = %1").arg(from));
        // A second connection, as SQLite cannot copy inside a transaction. The lock keeps writers out.
        Connection(connection.path(), 0)
            .copyTo(QString("%1.format-%2.bak").arg(connection.path(), QString::number(from)));
    }
    for (const QStringList& migration : migrations().mid(from)) {
        for (const QString& statement : migration)
            connection.query(statement);
    }
    connection.query(QString("PRAGMA application_id = %1").arg(applicationId));
    connection.query(QString("PRAGMA user_version = %1").arg(currentSchemaVersion()));
    transaction.commit();
}

} // namespace

int currentSchemaVersion() {
    return static_cast<int>(migrations().size());
}

void prepareSchema(Connection& connection, Scan scan) {
    // SQLite takes a file of one byte for an empty database, and would overwrite it.
    if (QFileInfo(connection.path()).size() == 1)
        fail(Fault::Foreign, Storage::tr("%1 is not a database.").arg(connection.path()));
    const int version = checkedVersion(connection);
    if (scan == Scan::WholeFile && connection.scalar("PRAGMA quick_check(1)").toString() != "ok")
        fail(Fault::Damaged, Storage::tr("%1 fails SQLite's consistency check.").arg(connection.path()));

    // Home folders are often on NFS, where WAL does not work, and people copy the one file.
    connection.query("PRAGMA journal_mode = DELETE");
    connection.query("PRAGMA synchronous = EXTRA");
    connection.query("PRAGMA foreign_keys = ON");
    if (version == currentSchemaVersion())
        return;

    try {
        migrate(connection, true);
    } catch (const Error& error) {
        if (error.failure().fault != Fault::ReadOnly || version == 0)
            throw;
        // An older file that cannot be written can still be read.
        connection.switchToCopy();
        migrate(connection, false);
        connection.query("PRAGMA query_only = ON");
    }
}

} // namespace lab
