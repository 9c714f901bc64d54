#pragma once

#include "db/store/assignments.h"

// An assignment on its way to the students. It is the same file for all of them.
namespace lab {

constexpr auto assignmentEnding = "assignment";

void exportAssignment(const Store& store, const Assignment& assignment, const QString& path);
/// Puts it where the students' windows find it, and returns that path.
QString publishAssignment(const Store& store, const Assignment& assignment, const QString& classFolder);

/// Makes the profile if it is new. Throws Error(BadInput) that names the file.
Assignment openAssignmentFile(Store& store, const Student& student, const QString& path);
/// The files that have been put in the class's folder.
QStringList publishedAssignments(const QString& classFolder);

} // namespace lab
