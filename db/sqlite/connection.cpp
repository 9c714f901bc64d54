#include "db/sqlite/connection.h"

#include "exercises/text/text.h"

#include <QDir>
#include <QScopeGuard>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QUuid>

#include <cstdio>
#include <unistd.h>
#include <unordered_map>

namespace lab {
namespace {

Fault faultOf(const QSqlError& error) {
    // SQLite's primary result codes; an extended code keeps its primary in the low byte.
    enum Code { Perm = 3, Busy = 5, Locked = 6, ReadOnly = 8, Corrupt = 11, Full = 13, NotADatabase = 26 };
    switch (error.nativeErrorCode().toInt() % 256) {
    case Busy:
    case Locked:
        return Fault::Locked;
    case Perm:
    case ReadOnly:
        return Fault::ReadOnly;
    case Corrupt:
        return Fault::Damaged;
    case Full:
        return Fault::DiskFull;
    case NotADatabase:
        return Fault::Foreign;
    default:
        return Fault::CannotWrite;
    }
}

[[noreturn]] void failWith(const QString& path, const QSqlError& error) {
    constexpr int readOnlyBecauseMoved = 1032; // SQLITE_READONLY_DBMOVED
    if (error.nativeErrorCode().toInt() == readOnlyBecauseMoved)
        failAsMoved(path);
    const QString why = error.databaseText().isEmpty() ? error.text() : error.databaseText();
    fail(faultOf(error), path + ": " + why + ".");
}

/// SQLite would create it readable by all. Its journal copies the file's permissions.
void createPrivately(const QString& path) {
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner) &&
        !file.exists())
        fail(Fault::CannotWrite, path + ": " + file.errorString() + ".");
}

} // namespace

void failAsMoved(const QString& path) {
    fail(Fault::CannotWrite,
         Storage::tr("%1 was deleted, moved or replaced while this program had it open.").arg(path),
         Storage::tr("Put the file back, or start Latency Lab again. Until this window closes, a student can "
                     "still save their work so far with Hand in."));
}

struct Connection::Statements : std::unordered_map<QString, QSqlQuery> {};

Connection::Connection(const QString& path, int waitMs)
    : m_path(QFileInfo(path).absoluteFilePath()), m_name(newId()),
      m_statements(std::make_unique<Statements>()) {
    if (QFileInfo::exists(m_path) && !QFileInfo(m_path).isFile())
        fail(Fault::Foreign, Storage::tr("%1 is a folder or a device.").arg(m_path));
    createPrivately(m_path);
    QSqlError error;
    {
        QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", m_name);
        database.setDatabaseName(m_path);
        database.setConnectOptions("QSQLITE_BUSY_TIMEOUT=" + QString::number(waitMs));
        if (database.open())
            return;
        error = database.lastError();
    }
    QSqlDatabase::removeDatabase(m_name);
    failWith(m_path, error);
}

Connection::~Connection() {
    m_statements->clear();
    QSqlDatabase::removeDatabase(m_name);
}

int Connection::setWaitMs(int waitMs) const {
    const int before = scalar("PRAGMA busy_timeout").toInt();
    query("PRAGMA busy_timeout = " + QString::number(waitMs));
    return before;
}

QList<Row> Connection::query(const QString& sql, const QVariantList& values) const {
    auto found = m_statements->find(sql);
    if (found == m_statements->end()) {
        QSqlQuery fresh(QSqlDatabase::database(m_name));
        fresh.setForwardOnly(true);
        if (!fresh.prepare(sql))
            failWith(m_path, fresh.lastError());
        found = m_statements->emplace(sql, std::move(fresh)).first;
    }
    QSqlQuery& statement = found->second;
    const auto release = qScopeGuard([&] {
        statement.finish();
        // A pragma may do its work while it is prepared, and a statement that failed keeps its error.
        if (sql.startsWith("PRAGMA") || statement.lastError().isValid())
            m_statements->erase(found);
    });
    for (int index = 0; index < values.size(); ++index)
        statement.bindValue(index, values[index]);
    if (!statement.exec())
        failWith(m_path, statement.lastError());

    QList<Row> rows;
    const int columns = statement.record().count();
    while (statement.next()) {
        Row& row = rows.emplace_back();
        for (int column = 0; column < columns; ++column)
            row << statement.value(column);
    }
    if (statement.lastError().isValid())
        failWith(m_path, statement.lastError());
    return rows;
}

QVariant Connection::scalar(const QString& sql, const QVariantList& values) const {
    return query(sql, values).value(0).value(0);
}

void Connection::copyTo(const QString& path) const {
    QTemporaryFile copy(QFileInfo(path).absoluteFilePath() + ".XXXXXX");
    if (!copy.open())
        fail(Fault::CannotWrite, path + ": " + copy.errorString() + ".");
    // query_only would forbid writing the copy too.
    const QString queryOnly = scalar("PRAGMA query_only").toString();
    query("PRAGMA query_only = OFF");
    const auto asBefore = qScopeGuard(
        [&] { QSqlQuery(QSqlDatabase::database(m_name)).exec("PRAGMA query_only = " + queryOnly); });
    try {
        query("VACUUM INTO ?", {copy.fileName()});
    } catch (const Error& error) {
        fail(error.failure().fault,
             Storage::tr("The copy %1 could not be made. %2").arg(path, qt(error.what())));
    }
    if (fsync(copy.handle()) != 0)
        fail(Fault::CannotWrite, path + ": " + qt_error_string() + ".");
    renameOver(copy.fileName(), path);
}

void Connection::switchToCopy() {
    QTemporaryFile& copy = m_copy.emplace();
    if (!copy.open())
        fail(Fault::CannotWrite, QDir::tempPath() + ": " + copy.errorString() + ".");
    query("VACUUM INTO ?", {copy.fileName()});
    QSqlDatabase database = QSqlDatabase::database(m_name);
    m_statements->clear();
    database.close();
    database.setDatabaseName(copy.fileName());
    if (!database.open())
        failWith(m_path, database.lastError());
}

Transaction::Transaction(const Connection& connection) : m_connection(connection) {
    m_connection.query("BEGIN IMMEDIATE");
}

Transaction::~Transaction() {
    try {
        if (m_open)
            m_connection.query("ROLLBACK");
    } catch (const Error&) {
        // Ignored: after a full disk or an I/O error SQLite has already rolled back.
    }
}

void Transaction::commit() {
    m_connection.query("COMMIT");
    m_open = false;
}

void allOrNothing(const Connection& connection, const std::function<void()>& change) {
    connection.query("SAVEPOINT part");
    try {
        change();
    } catch (const Error& error) {
        // After any other fault the whole transaction goes, if SQLite has not ended it already.
        if (error.failure().fault == Fault::BadInput) {
            connection.query("ROLLBACK TO part");
            connection.query("RELEASE part");
        }
        throw;
    }
    connection.query("RELEASE part");
}

void renameOver(const QString& from, const QString& to) {
    // QFile::rename would not replace a file.
    if (std::rename(QFile::encodeName(from).data(), QFile::encodeName(to).data()) != 0)
        fail(Fault::CannotWrite, to + ": " + qt_error_string() + ".");
}

QString newId() {
    return QUuid::createUuid().toString(QUuid::WithoutBraces);
}

QString storedTime(const QDateTime& time) {
    return time.toUTC().toString(Qt::ISODateWithMs);
}

QDateTime timeFromStored(const QVariant& stored) {
    return QDateTime::fromString(stored.toString(), Qt::ISODateWithMs);
}

QVariant storedNumber(std::optional<double> number) {
    return number ? QVariant(*number) : QVariant();
}

std::optional<double> numberFromStored(const QVariant& stored) {
    return stored.isNull() ? std::nullopt : std::optional(stored.toDouble());
}

QVariant storedIds(const std::optional<QStringList>& ids) {
    return ids ? storedText(ids->join(' ')) : QVariant();
}

std::optional<QStringList> idsFromStored(const QVariant& stored) {
    return stored.isNull() ? std::nullopt : std::optional(stored.toString().split(' ', Qt::SkipEmptyParts));
}

QVariant storedText(const QString& text) {
    return text.isNull() ? QString("") : text;
}

} // namespace lab
