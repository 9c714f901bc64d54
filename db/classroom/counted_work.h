#pragma once

#include "db/store/assignments.h"

// What a grade is made of. For the whole course it is what is stored. For an assignment, which is a Course
// with a `part`, it is only that one's work, with its late rule, and if it is graded with the verdicts of
// today's keys.
namespace lab {

std::vector<Attempt> countedAttempts(const Store& store, const Course& course, const Student& student);
std::vector<Review> countedMarks(const Store& store, const Course& course, const Student& student);
/// With the counted attempts.
Work countedWork(const Store& store, const Course& course, const Student& student);

/// With its key, and in a graded assignment with the numbers that `attempt` answers, or if that is null the
/// student's own.
Question keyedQuestion(const Course& course, const Question& question, const Student& student,
                       const Attempt* attempt);

/// Of the assignment that `part` is, as feedback carries it.
AssignmentGrade gradeOf(const Store& store, const Course& part, const Student& student);

} // namespace lab
