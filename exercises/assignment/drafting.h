#pragma once

#include "exercises/assignment/assignment.h"

// From an instructor's choices to an assignment.

namespace lab {

constexpr std::size_t mostVariants = 200;
constexpr std::size_t mostAssignedQuestions = 200;

bool isAssignmentId(const QString& id);
QString newAssignmentTag();

/// Question ids with their points.
using Picks = QMap<QString, double>;

/// Each list holds ids as typed, with commas or spaces between them. An exercise gives all its questions that
/// have points. A question or a challenge may have "=POINTS", where 0 leaves it out. Throws Error(BadInput).
Picks readPicks(const Course& course, const QString& exercises, const QString& questions,
                const QString& challenges);

/// Adds the picks to `terms`, and gives it a tag. `english` is the course, untranslated. Throws
/// Error(BadInput).
Assignment draftAssignment(Assignment terms, const Picks& picks, const Course& english);

/// What an instructor should know before handing it out. `all` are the class's.
QStringList draftingNotes(const Assignment& assignment, const std::vector<Assignment>& all);

/// In the user's time zone unless it names one. A day alone means its end, and "none" or nothing is no time.
/// Throws Error(BadInput), also for a day and a month that could be taken for each other.
QDateTime readTime(const QString& typed);

/// The same, but it cannot be still to come. Today alone means now.
QDateTime readReceivedTime(const QString& typed);
/// Throws Error(BadInput).
double readLatePercent(const QString& typed);

} // namespace lab
