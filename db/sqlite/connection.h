#pragma once

#include <QDateTime>
#include <QTemporaryFile>
#include <QVariantList>

#include <functional>
#include <memory>
#include <optional>

namespace lab {

using Row = QVariantList;

/// Looking for damage reads all of a file, which a program need do only the first time that it opens it.
enum class Scan { WholeFile, HeaderOnly };

/// An SQLite file. Every failure is an Error that names the file.
class Connection {
public:
    /// Makes the file, for its owner alone, if it is missing. `waitMs` is for another program's lock.
    Connection(const QString& path, int waitMs);
    ~Connection();
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;

    const QString& path() const { return m_path; }

    /// Returns the wait that it replaces.
    int setWaitMs(int waitMs) const;

    /// Users' text only ever travels in `values`.
    QList<Row> query(const QString& sql, const QVariantList& values = {}) const;
    /// The first column of the first row; invalid if there is no row.
    QVariant scalar(const QString& sql, const QVariantList& values = {}) const;

    /// Writes a consistent copy, for its owner alone. An existing file is replaced only by a whole new one.
    void copyTo(const QString& path) const;
    /// Goes on with a temporary copy, which ends with this object. path() stays the original's.
    void switchToCopy();

private:
    struct Statements;

    QString m_path;
    QString m_name;
    std::optional<QTemporaryFile> m_copy;
    std::unique_ptr<Statements> m_statements; ///< Preparing one takes far longer than running it.
};

/// Holds the write lock from the start: SQLite will not wait for a reader that turns into a writer.
/// Rolls back unless committed.
class Transaction {
public:
    explicit Transaction(const Connection& connection);
    ~Transaction();
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;

    void commit();

private:
    const Connection& m_connection;
    bool m_open = true;
};

/// Inside a transaction: runs `change`, and takes back what it did if it throws Error(BadInput).
void allOrNothing(const Connection& connection, const std::function<void()>& change);

/// Throws the Error for a database that is no longer at its path.
[[noreturn]] void failAsMoved(const QString& path);

/// In one step, so that `to` is always one of the two files, whole.
void renameOver(const QString& from, const QString& to);

/// Unique across machines.
QString newId();

/// UTC to the millisecond, which sorts as text.
QString storedTime(const QDateTime& time);
QDateTime timeFromStored(const QVariant& stored);

/// Nothing is NULL.
QVariant storedNumber(std::optional<double> number);
std::optional<double> numberFromStored(const QVariant& stored);

QVariant storedIds(const std::optional<QStringList>& ids);
std::optional<QStringList> idsFromStored(const QVariant& stored);

/// Qt would bind a default-constructed string as NULL.
QVariant storedText(const QString& text);

} // namespace lab
