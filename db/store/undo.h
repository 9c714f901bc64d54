#pragma once

#include "db/store/store.h"

// Taking an import of hand-ins back.
namespace lab {

struct PastImport {
    int number = 0;
    QDateTime at;
    int files = 0;
    QStringList students; ///< Their ids.
};

/// The latest first.
std::vector<PastImport> pastImports(const Store& store);

struct UndoOutcome {
    int import = 0;
    int files = 0;
    int answers = 0;
    int runs = 0;
    int students = 0;     ///< Those who were in the class only because of it.
    int waitingMarks = 0; ///< They come back with their answers, under whichever student.
    QDateTime firstReceivedAt;

    QString text() const;
};

/// Leaves the class as it would be had those files not been imported then. With no number it takes the latest
/// import, and with a student only their files. Throws Error(BadInput) if there is no such import.
UndoOutcome undoImport(Store& store, std::optional<int> number = {}, const std::optional<Student>& only = {});
/// The same for one student, inside the caller's transaction.
void undoReceipts(Store& store, int number, const Student& student, UndoOutcome& outcome);

} // namespace lab
