#pragma once

#include "db/store/store.h"
#include "exercises/assignment/assignment.h"
#include "exercises/assignment/grade.h"

// A database has the assignments that its class sets, and those that its profiles have opened. Only the first
// are ever marked in it, so that a student's own class tools tell them nothing.
namespace lab {

/// Those that this class sets, in order of id.
std::vector<Assignment> classAssignments(const Store& store);
/// By id, in any letter case, or by tag. Throws Error(BadInput) if there is none.
Assignment classAssignment(const Store& store, const QString& id);
/// Throws Error(BadInput) if the class has one of that id.
void addAssignment(Store& store, const Assignment& assignment);
/// Returns it as it is after `change`.
Assignment changeAssignment(Store& store, const QString& id, const std::function<void(Assignment&)>& change);
/// An invalid time takes an extension back. A new one lets answers count again after feedback.
Assignment extendAssignment(Store& store, const QString& id, const Student& student, const QDateTime& due);

enum class SetBy { Others, ThisClass };
/// Inside the caller's transaction. Of two copies the later stays, but one from others never changes the
/// class's.
void mergeAssignment(const Store& store, const Assignment& assignment, SetBy setBy);

/// The keys of their id, login, email and former ids, and of the ids that their files came under.
QStringList keysOf(const Store& store, const Student& student);

/// When the student's feedback on it was first written; invalid if it never was.
QDateTime releaseTime(const Store& store, const Student& student, const Assignment& assignment);
void noteRelease(const Store& store, const Student& student, const Assignment& assignment);

struct OpenedAssignment {
    Assignment assignment;
    std::optional<AssignmentGrade> grade; ///< From feedback.
};

/// The soonest due first. Of two with one id, only the later is there.
std::vector<OpenedAssignment> openedAssignments(const Store& store, const Student& student);
/// Makes the profile if it is new.
void openAssignment(Store& store, const Student& student, const Assignment& assignment);
/// Inside the caller's transaction. Returns false if the database lacks the assignment.
bool keepGrade(const Store& store, const Student& student, const AssignmentGrade& grade);
/// Any that the database has, for a student to answer. Throws Error(BadInput) if there is none.
Assignment assignmentToAnswer(const Store& store, const QString& id);
/// The tags of the graded ones that the student has opened and that ask this challenge.
QStringList assignmentsAsking(const Store& store, const Student& student, const QString& task);
/// Those who have opened it.
std::vector<Student> openersOf(const Store& store, const Assignment& assignment);

/// The course's questions that wait for the feedback on a graded assignment, each with that one's id.
using Holds = QHash<QString, QString>;
Holds holdsOn(const Store& store, const Student& student);
/// Those of every profile, for a command that names none. It neither makes nor changes the file, and one that
/// cannot be read holds nothing.
Holds holdsIn(const QString& database);
QString heldText(const QString& assignment);
/// Throws Error(Denied).
void requireNotHeld(const Holds& holds, const QString& question);

} // namespace lab
