#pragma once

#include "exercises/marking/work.h"

// Stored work under a course that is not the one it was done in. docs/course-format.md gives the rules.

namespace lab {

/// Marks each attempt from its text, its run and the attempts that it follows, and so alike whatever else the
/// lists hold. One that this course cannot mark needs review: its question is missing, or has changed so that
/// the text or the run no longer suits it.
void markAfresh(const Course& course, std::vector<Attempt>& attempts, const std::vector<Run>& runs);

/// One of those. The question and the run may be null.
Mark freshMark(const Question* question, const Attempt& attempt, const Variables& earlier, const Result* run);

/// Stand-ins, worth no points, for the questions that have answers or marks but are not in the course.
std::vector<Question> missingQuestions(const Course& course, const std::vector<Attempt>& attempts,
                                       const std::vector<Review>& reviews = {});
QStringList idsOf(const std::vector<Question>& questions);

} // namespace lab
