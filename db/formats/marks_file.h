#pragma once

#include "db/store/placing.h"
#include "db/store/store.h"

// Every mark of a database, with its assignments, on the way to another marker's. Marks are only ever added
// and each names those that it replaces, so files can be imported in any order, and again.
namespace lab {

constexpr auto marksEnding = "marks";

struct MarksWritten {
    int marks = 0;
    QString kept; ///< Where a file of that name is now, if it had other marks.
};

MarksWritten exportMarks(const Store& store, const QString& path);

struct Disagreement {
    Student student;
    QString question;          ///< "2.1", or in a graded assignment "lab1/2.1".
    std::vector<Review> marks; ///< The one that counts for now is first.

    QString text() const;
};

struct MarksOutcome {
    int added = 0;
    int known = 0;
    int waiting = 0; ///< Of the file's marks, those whose answers the class does not have yet.
    std::vector<Disagreement> disagreements; ///< All that the class has now.

    QStringList lines() const;
};

/// All or nothing. Throws Error(BadInput) that names the file.
MarksOutcome importMarks(Store& store, const Course& course, const QString& path);

} // namespace lab
