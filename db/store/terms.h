#pragma once

#include "db/store/store.h"

// A class is one database file, so a new term is a new file.
namespace lab {

/// Makes a class with no students, and with the passphrase of `last`. With `inherit` it has the assignments
/// of `last`, as new ones without due times, and its comments. Throws Error(BadInput) if there is a file at
/// `path`.
void startClass(const Store& last, const QString& path, bool inherit);
/// Invalid for a class that was not started that way.
QDateTime classStart(const Store& store);
/// Those from earlier classes, by the course's id of the question.
QStringList inheritedComments(const Store& store, const QString& question);

/// Writes a copy that opens as a class and cannot be changed. Throws Error(BadInput) if there is a file at
/// `path`.
void archiveClass(const Store& store, const QString& path);

/// Throws Error(BadInput) where Store would make a new file.
std::unique_ptr<Store> openClassFile(const QString& path);
/// Whether whoever has unlocked `home` may see `other`.
bool opensWith(const Store& other, const Store& home);
/// The class that the window's class tools last had open in place of `home`; empty for none.
QString classInUse(const Store& home);
void noteClassInUse(const Store& home, const QString& path);

} // namespace lab
