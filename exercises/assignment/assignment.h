#pragma once

#include "core/results/json.h"
#include "exercises/course/course.h"
#include "exercises/numbers/expression.h"

#include <QDateTime>

// An assignment is the same on the instructor's machine as on a student's, and holds no key. Those stay in
// the instructor's course. docs/assignments.md has the rules.

namespace lab {

/// One set of numbers for a question.
struct Variant {
    int draw = 0;    ///< For numbersOfDraw().
    Variables shown; ///< Only those that the prompt names.
};

struct AssignedQuestion {
    Question asked; ///< What a student needs in order to answer, in English, with the assignment's points.
    QString task;   ///< Of a challenge.
    std::vector<Variant> variants;
};

constexpr double usualLatePercent = 10;

struct Assignment {
    QString id;
    QString tag; ///< Twelve random hex digits, which tell it from another term's of the same id.
    bool graded = false;
    bool needsGpu = false;
    QDateTime due;                         ///< Invalid for none.
    double latePercent = usualLatePercent; ///< Lost for each day, or part of one.
    QMap<QString, QDateTime> extensions;   ///< By extensionKey().
    QDateTime changedAt;                   ///< Of two copies, the later wins.
    std::vector<AssignedQuestion> questions;

    double points() const;
    /// What answers and marks are stored under. A graded one's are its own, and the others' are the lesson's.
    QString storedId(const QString& question) const;
    /// By either id. Throws Error(BadInput) if there is none.
    const AssignedQuestion& question(const QString& wanted) const;

    /// A hash, so that the file does not list who has an extension.
    QString extensionKey(const QString& studentKey) const;
    /// The latest extension under any of a student's keys; invalid for none.
    QDateTime extensionFor(const QStringList& studentKeys) const;
    QDateTime dueFor(const QStringList& studentKeys) const;
    /// The share of its points that an answer keeps.
    double keptAt(const QDateTime& received, const QDateTime& ownDue) const;

    /// Null if all students have the same question.
    const Variant* variantFor(const AssignedQuestion& question, const QString& studentKey) const;
};

/// What Course::part points to.
struct AssignedPart {
    Assignment assignment;
    Course whole;
};

/// The assignment as a course of its own, so that it is scored, marked and exported as a course is.
Course partOf(const Course& whole, const Assignment& assignment);

/// The course that a part is of, or the course itself.
const Course& wholeOf(const Course& course);
const Course& wholeOf(const Course&& course) = delete;

/// A warning if the course of a part lacks some of its questions; otherwise nothing.
QString lackingNote(const Course& course);

/// As a student sees it. It is the course's own unless the assignment is graded or the course lacks it, and
/// then it is sealed. With an empty key, its numbers stay as names in braces.
Question askedOf(const Assignment& assignment, const AssignedQuestion& question, const Course& course,
                 const QString& studentKey);

/// A graded one with its key, under the course's id. It is sealed if the course can no longer mark it.
Question keyedFor(const Assignment& assignment, const AssignedQuestion& question, const Course& course,
                  const QString& studentKey);

/// Whether it is graded, and its questions and points, as a sentence.
QString sizeText(const Assignment& assignment);
/// When it is due for the student, and what being late costs.
QString dueText(const Assignment& assignment, const QDateTime& ownDue);
/// For a student who has the feedback on a graded one.
QString closedText();

void to_json(Json& json, const Assignment& assignment);
/// Throws for what is out of range, as it may come from a file.
void from_json(const Json& json, Assignment& assignment);

} // namespace lab
