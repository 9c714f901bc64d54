#pragma once

#include "exercises/worker_process.h"

// Settings that belong to the login, not to a student. The window saves them; the command line reads them
// too.

namespace lab {

/// The user's own value, or else the administrator's; empty if neither has one.
QString savedText(const QString& key);
/// Throws Error(CannotWrite).
void saveText(const QString& key, const QString& value);

WorkerSettings savedWorkerSettings();
/// Throws Error(CannotWrite).
void saveWorkerSettings(const WorkerSettings& settings);

} // namespace lab
