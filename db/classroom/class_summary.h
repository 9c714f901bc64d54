#pragma once

#include "db/store/files.h"
#include "db/store/students.h"
#include "exercises/classroom/insights.h"

// The class as the instructor sees it, in the whole course or in one assignment. Only marks given in this
// database count. One student's work is in memory at a time, and other programs can write between students.

namespace lab {

/// Those that have any points. Only these have a column, so that adding one without moves no other.
std::vector<const Exercise*> gradedExercises(const Course& course);

struct ClassRow {
    Enrolment enrolment;
    /// By graded exercise; empty for one with no answer and no mark.
    std::vector<std::optional<Score>> exercises;
    std::optional<Score> total;
    QStringList awaiting;  ///< The questions that await marking.
    QStringList missing;   ///< Those with an answer or a mark that the course lacks.
    QStringList raised;    ///< Those that were marked when they had fewer points.
    QStringList disagreed; ///< Those whose markers disagree.
    QStringList ownWord;   ///< The challenges whose points rest on the student's word.
    double lateLoss = 0;
};

ClassRow classRow(const Store& store, const Course& course, const Enrolment& enrolment);
std::vector<ClassRow> classRows(const Store& store, const Course& course,
                                const OnProgress& progress = ignoreProgress);

/// A warning for the instructor, or nothing if no row has such a mark.
QString raisedPointsNote(const std::vector<ClassRow>& rows);

/// How many answers await marking, by question.
QHash<QString, int> awaitingByQuestion(const Store& store, const Course& course, const OnProgress& progress,
                                       const std::optional<QString>& section = {});

/// Those with an answer, a run or a mark.
std::vector<Student> studentsWithWork(const Store& store);

/// One student's answers to one question, and the marks that they were given.
struct Submission {
    Student student;
    std::vector<Attempt> attempts;
    std::vector<Review> reviews;
    QString section;

    Standing standing(const Question& question) const { return standingOf(question, attempts, reviews); }
};

Submission submissionOf(const Store& store, const Course& course, const Student& student,
                        const Question& question);
/// Of everyone who has answered, or whose markers disagree.
std::vector<Submission> submissions(const Store& store, const Course& course, const Question& question,
                                    const OnProgress& progress = ignoreProgress);

/// Stores a mark for the answers in `submission`, which are those that the instructor saw, and adds it there.
/// If someone else has marked the question meanwhile, adds their mark instead, stores nothing and returns
/// false.
bool markSubmission(Store& store, const Question& question, Submission& submission, Review review);

/// The run that an answer is about: the one that it was marked against, or for a written answer the student's
/// last before it of each of its exercise's experiments. A line each, with its source and figures.
QString runsBehind(const Store& store, const Course& course, const ExperimentList& experiments,
                   const Student& student, const Attempt& attempt);
/// The lines of the comments that stand, in order of first use, to be used again.
QStringList commentsInUse(const Question& question, const std::vector<Submission>& submissions);

Insights classInsights(const Store& store, const Course& course, const ExperimentList& experiments,
                       const OnProgress& progress = ignoreProgress,
                       const std::optional<QString>& section = {});
/// In order, with an empty one if anyone has no section.
QStringList sectionsOf(const Store& store);

} // namespace lab
