#pragma once

#include "exercises/authoring/exercise_files.h"
#include "exercises/course/catalog.h"
#include "exercises/course/course.h"

namespace lab {

/// Adds the task of an exercise's task.json and task.cu, if it has one. `course` holds the exercises.
void addTask(Course& course, const ExerciseFiles& files, const Catalog& catalog, Mistakes& mistakes);

/// A task for each question that is a challenge, once the other tasks are there. `files` are the exercises'.
void addChallenges(Course& course, const std::vector<ExerciseFiles>& files, Mistakes& mistakes);

} // namespace lab
