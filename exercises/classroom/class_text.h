#pragma once

#include "exercises/classroom/insights.h"

// Marks and the class's figures in words, the same in the window, in reports and in the terminal.

namespace lab {

/// "1.5 of 2 points", with who gave them or what is still to come.
QString standingText(const Question& question, const Standing& standing);

/// Each mark that the question has had, with its marker, a line each and the newest first.
QString marksText(const Question& question, const std::vector<Review>& reviews);

/// The comment, then each rubric item and whether the answer met it, a line each.
QString reviewText(const Question& question, const Review& review);

/// When it was given, its verdict, and the source of the run in `runs` that it was marked against.
QString attemptText(const Attempt& attempt, const std::vector<Run>& runs);
/// Each with what was typed, newest first. `review`, which may be null, tells which one was marked
/// and which came after.
QString attemptsText(const std::vector<Attempt>& attempts, const Review* review,
                     const std::vector<Run>& runs);

/// The run's headline figures, on one line.
QString headlineText(const ExperimentSpec& spec, const Result& result);

/// Tables, with their headings as the first row.
QList<QStringList> questionTable(const Insights& insights);
QList<QStringList> wrongAnswerTable(const QuestionInsight& insight);
QList<QStringList> measurementTable(const ExperimentInsight& insight);

/// How the class's predictions compare with the results.
QString guessesText(const ExperimentInsight& insight);

} // namespace lab
