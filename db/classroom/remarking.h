#pragma once

#include "db/store/files.h"

namespace lab {

struct Remark {
    Student student;
    QString question;
    double before = 0;
    double after = 0;
};

/// Marks every automatic answer again with this course. Attempts are append-only, so a different outcome is
/// stored as a mark that overrides the verdict. A mark that a person or a rerun gave stays. Each student is
/// done whole or not at all, and a second call changes nothing.
std::vector<Remark> remarkClass(Store& store, const Course& course, Import mode,
                                const OnProgress& progress = ignoreProgress);

} // namespace lab
