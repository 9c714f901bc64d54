#pragma once

#include "db/sqlite/connection.h"
#include "exercises/marking/work.h"

// A mark is in `reviews` while the class has the answer that it is for, and in `waiting_marks` until then.
namespace lab {

constexpr qsizetype longestMarkerName = 200;

/// Of either table. The last is the student's key.
constexpr auto markColumns = "id, question, attempt, points, comment, rubric, at, received, seen, out_of, "
                             "origin, marker, replaces, student";
Review markFromRow(const Row& row);
/// One that the table has already stays as it is.
void insertMark(const Connection& connection, const QString& table, const QString& studentKey,
                const Review& review);

/// Gives each waiting mark to whoever now has its answer, or if it is for none, to its student.
void adoptWaitingMarks(const Connection& connection);

} // namespace lab
