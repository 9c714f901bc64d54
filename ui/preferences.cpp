#include "ui/preferences.h"

#include "exercises/text.h"

#include <QSettings>

namespace lab {
namespace {
QSettings openPreferences() {
    return QSettings("latency-lab", "latency-lab");
}

/// In the order of Route.
QStringList routeNames() {
    return {"local", "ssh", "slurm"};
}

QMap<QString, QString Remote::*> remoteKeys() {
    return {{"remote/host", &Remote::host},
            {"remote/ssh_options", &Remote::sshOptions},
            {"remote/worker", &Remote::worker},
            {"remote/slurm_options", &Remote::slurmOptions}};
}
} // namespace

QString savedText(const QString& key) {
    return openPreferences().value(key).toStringList().join(','); // An unquoted comma makes a list.
}

void saveText(const QString& key, const QString& value) {
    if (savedText(key) == value)
        return; // A value that the user left alone goes on following the administrator's.
    QSettings saved = openPreferences();
    saved.setValue(key, value);
    saved.sync();
    if (saved.status() != QSettings::NoError)
        fail(Fault::CannotWrite, QObject::tr("The settings could not be saved in %1.").arg(saved.fileName()));
}

WorkerSettings savedWorkerSettings() {
    const QSettings saved = openPreferences();
    WorkerSettings settings{.command = saved.value("gpu/command").toString()};
    if (const int seconds = saved.value("gpu/timeout_seconds").toInt(); seconds > 0)
        settings.timeoutSeconds = std::min(seconds, WorkerSettings::longestTimeoutSeconds);
    settings.route =
        static_cast<Route>(std::max<qsizetype>(0, routeNames().indexOf(saved.value("gpu/route").toString())));
    for (const auto& [key, field] : remoteKeys().toStdMap())
        settings.remote.*field = saved.value(key).toStringList().join(','); // An unquoted comma makes a list.
    return settings;
}

void saveWorkerSettings(const WorkerSettings& settings) {
    QSettings saved = openPreferences();
    saved.setValue("gpu/command", settings.command);
    saved.setValue("gpu/timeout_seconds", settings.timeoutSeconds);
    saved.setValue("gpu/route", routeNames()[static_cast<int>(settings.route)]);
    for (const auto& [key, field] : remoteKeys().toStdMap())
        saved.setValue(key, settings.remote.*field);
    saved.sync();
    if (saved.status() != QSettings::NoError)
        fail(Fault::CannotWrite, QObject::tr("The settings could not be saved in %1.").arg(saved.fileName()));
}

} // namespace lab
