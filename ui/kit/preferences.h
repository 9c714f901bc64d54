#pragma once

#include "exercises/running/worker_process.h"

// Settings that belong to the login, not to a student. The window saves them; the command line reads them
// too. Where the user has none, the administrator's apply, from /etc/xdg/latency-lab/latency-lab.conf.

namespace lab {

/// The user's own value, or else the administrator's; empty if neither has one.
QString savedText(const QString& key);
/// A value that is the administrator's goes on following theirs. Throws Error(CannotWrite).
void saveText(const QString& key, const QString& value);

WorkerSettings savedWorkerSettings();
/// Saves only what has changed. Throws Error(CannotWrite).
void saveWorkerSettings(const WorkerSettings& settings);

/// The setting course/folder.
QString savedCourseFolder();

/// Where hand-ins are collected; empty if that is not set. It may be on a share that is not mounted.
QString handInFolder();
/// The same, but throws Error if it is not set or is not there.
QString requireHandInFolder();

/// The name that marks carry: the setting classroom/marker, or else the login's.
QString markerName();

/// The administrator's files that exist, the one that wins first.
QStringList administratorsFiles();
/// Their lines that have no effect, each as "FILE:LINE: why".
QStringList administratorsMistakes();

} // namespace lab
