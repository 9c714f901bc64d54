#pragma once

#include "db/store/files.h"
#include "db/store/store.h"

// The class's list of students, and changes to it. Each change is all or nothing.

namespace lab {

/// Whose word the id and name rest on. An instructor's outranks the others.
enum class NamedBy { Student, HandIn, Instructor };

struct Enrolment {
    Student student;
    QString section;
    QString login;
    QString email;
    NamedBy namedBy = NamedBy::Student;
    QDateTime handedInAt; ///< When their newest imported hand-in was written; invalid if there is none.
    bool hasPin = false;
};

/// In order of id.
std::vector<Enrolment> enrolments(const Store& store);
/// In that order, telling `progress` before each.
void forEachStudent(const Store& store, const OnProgress& progress,
                    const std::function<void(const Enrolment&)>& visit);
/// Finds as Store::findStudent does.
std::optional<Enrolment> findEnrolment(const Store& store, const QString& id);
/// The same, but throws Error(BadInput) if there is none.
Enrolment requireEnrolment(const Store& store, const QString& id);
/// The keys of their login, email and former ids.
QStringList aliasesOf(const Store& store, const Student& student);

/// Work handed in under the former id still finds them. Throws Error(BadInput) if the new one is taken.
void renameStudent(Store& store, const Student& student, const Student& renamed, const QString& section);
/// Moves all the work and marks of `from`, whose id then stands for `into`.
void mergeStudents(Store& store, const Student& from, const Student& into);
/// With all their work and marks.
void deleteStudent(Store& store, const Student& student);

// Steps of an import, inside the caller's transaction.

/// Adds or updates the student, who until now had the id `formerId` if that is not empty.
void writeEnrolment(Store& store, const Enrolment& enrolment, const QString& formerId = {});
void addAlias(Store& store, const Student& student, const QString& alias);
void moveWork(Store& store, const Student& from, const Student& into);

/// Whether two names can be one person's: all the words of one are in the other, whatever their order, case
/// or accents.
bool namesAgree(const QString& one, const QString& other);

/// A spreadsheet that has opened and saved a list has dropped its ids' leading zeros.
QString withoutLeadingZeros(const QString& id);
/// Whether `listed` is `student` after that. The name must be the same too, as 012 and 12 may be two people.
bool lostItsZeros(const Student& student, const Student& listed);

} // namespace lab
