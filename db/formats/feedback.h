#pragma once

#include "db/store/files.h"

// The instructor's marks, comments and score, on their way back to a student.

namespace lab {

constexpr auto feedbackEnding = "feedback";

struct FeedbackFiles {
    QStringList files;
    QStringList notes; ///< Warnings for the instructor.
};

/// One file in `folder` for each of the students who has a mark, or who may see another score than the class
/// does. It has their grades in the assignments, but in a graded one only once that is over or `shown` is
/// its part, as it gives the solutions away. Answers to that one which come later do not count.
FeedbackFiles exportFeedback(const Store& store, const Course& shown, const std::vector<Student>& students,
                             const QString& folder, const OnProgress& progress = ignoreProgress);

struct FeedbackNews {
    QStringList questions; ///< Those that it marks, or scores differently from this course.
    QString note;          ///< The instructor's total, if the student's is still not the same.
    QStringList grades;    ///< A line for each assignment.
};

/// Throws Error(BadInput) if the file is bad or is for someone else.
FeedbackNews importFeedback(Store& store, const Course& course, const Student& student, const QString& path);

} // namespace lab
