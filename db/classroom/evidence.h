#pragma once

#include "db/store/files.h"
#include "db/store/store.h"

#include <map>

// What a grade does not show. These are facts from the students' own files: they change no mark, and prove
// nothing.
namespace lab {

struct Evidence {
    int attempts = 0;
    int solutionsOpened = 0;
    std::map<Source, int> runs;
    QStringList remarks; ///< A sentence each, such as that an answer is the same as a classmate's.

    /// "GPU: 3 · recorded: 1".
    QString runsText() const;
};

/// By the student's id, in the whole course or in one assignment.
QHash<QString, Evidence> classEvidence(const Store& store, const Course& course,
                                       const OnProgress& progress = ignoreProgress);

} // namespace lab
