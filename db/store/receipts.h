#pragma once

#include "db/store/store.h"

// What each imported file held and when it came. Lateness and undoing both go by this.
namespace lab {

struct ReceivedEntry {
    /// In the order in which rows can be deleted. The names are the tables'.
    enum class Kind { SelfChecks, Attempts, CodeRuns, Runs, Predictions, Hints, Aliases, Students };

    Kind kind = Kind::Attempts;
    QString id;         ///< Of the row, or a self-check's attempt, a hint's subject or an alias's key.
    bool added = false; ///< The class has it because of this file.
    qint64 sequence = 0;
    int part = 0;    ///< A self-check's item or a hint's step.
    qint64 atMs = 0; ///< A hint's time.
};

QString tableOf(ReceivedEntry::Kind kind);

struct Receipt {
    int import = 0; ///< The same for all the files that were imported together.
    QString file;
    Student sender; ///< As the file names them.
    QDateTime writtenAt;
    QDateTime receivedAt;
    std::vector<ReceivedEntry> entries;
    qint64 id = 0;
};

/// These three work inside the caller's transaction.
int nextImportNumber(const Store& store);
void addReceipt(const Store& store, const Student& student, const Receipt& receipt);
void replaceEntries(const Store& store, const Receipt& receipt);

std::vector<Receipt> receiptsOf(const Store& store, const Student& student);
/// When each imported answer and program first came, by its id. Work that was done in this database is not
/// there.
QHash<QString, QDateTime> arrivalTimes(const Store& store, const Student& student);

/// A file from `claimant` held work that the class has as the student's.
struct Claim {
    Student student;
    QString claimant;
    QString file;

    QString text() const;
};

void noteClaim(const Store& store, const Claim& claim);
/// Without those that a rename or a merge has settled.
std::vector<Claim> openClaims(const Store& store);

} // namespace lab
