#pragma once

#include "db/store/assignments.h"
#include "db/store/store.h"
#include "ui/cli/arguments.h"

// PINs and the passphrase on the command line. They come from the terminal or the environment, never from
// arguments, which every user of the machine can read.

namespace lab {

/// Before any subcommand that takes a student: requires their PIN, and turns a login, email or former id
/// into their id.
QString admitStudent(const QString& database, const QString& id);

/// For reading: throws Error(BadInput) rather than create a database or a profile.
std::pair<std::unique_ptr<Store>, Student> openStudent(const Arguments& arguments, const QString& id);

enum class IfMissing { Refuse, Create };

/// Requires the passphrase.
std::unique_ptr<Store> openClass(const Surroundings& arguments, IfMissing ifMissing = IfMissing::Refuse);

/// What graded assignments hold for that student, or with none, for anyone.
Holds holdsFor(const Surroundings& arguments, const Typed& student);

/// The class's assignment of that id as a course, or with none the whole course.
Course shownCourse(const Surroundings& arguments, const Store& store, const Typed& assignment);

/// From the environment `variable`, or else typed twice.
QString newSecret(const char* variable, const QString& what);

} // namespace lab
