#include "ui/kit/preferences.h"

#include "exercises/text/text.h"

#include <QDir>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>
#include <QTextStream>

#include <pwd.h>

#include <unistd.h>

namespace lab {
namespace {

constexpr auto settingsFile = "/latency-lab/latency-lab.conf";

QSettings usersSettings() {
    return {QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + settingsFile,
            QSettings::IniFormat};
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

QMap<QString, QString> workerTexts(const WorkerSettings& settings) {
    QMap<QString, QString> texts{{"gpu/command", settings.command},
                                 {"gpu/timeout_seconds", QString::number(settings.timeoutSeconds)},
                                 {"gpu/route", routeNames()[static_cast<int>(settings.route)]}};
    for (const auto& [key, field] : remoteKeys().toStdMap())
        texts[key] = settings.remote.*field;
    return texts;
}

struct Preset {
    QString place; ///< FILE:LINE.
    QString key;   ///< Empty for a line that is no setting.
    QString value;
};

/// QSettings would drop a command's quotes and backslashes, and end it at a semicolon, so this reads a value
/// as the rest of its line. Only one that is wholly in double quotes is unquoted, as QSettings would do it.
QList<Preset> presetsIn(const QString& path) {
    static const QRegularExpression quoted(R"re(^"((?:[^"\\]|\\.)*)"$)re");
    static const QRegularExpression escape(R"(\\(["\\]))");
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return {{path}};
    QList<Preset> presets;
    QString section;
    int number = 0;
    for (QTextStream stream(&file); !stream.atEnd();) {
        const QString line = stream.readLine().trimmed();
        const QString place = path + ":" + QString::number(++number);
        if (line.startsWith('[')) {
            section = line.sliced(1).section(']', 0, 0).trimmed() + "/";
        } else if (!line.isEmpty() && !line.startsWith(';') && !line.startsWith('#')) {
            const QString name = line.section('=', 0, 0).trimmed();
            const QString value = line.section('=', 1).trimmed();
            const QRegularExpressionMatch inner = quoted.match(value);
            presets << Preset{
                place, line.contains('=') ? ((name.contains('/') ? "" : section) + name).toLower() : "",
                inner.hasMatch() ? inner.captured(1).replace(escape, "\\1") : value};
        }
    }
    return presets;
}

QString presetText(const QString& key) {
    for (const QString& path : administratorsFiles()) {
        const QList<Preset> presets = presetsIn(path);
        const auto last = std::find_if(presets.rbegin(), presets.rend(),
                                       [&](const Preset& preset) { return preset.key == key; });
        if (last != presets.rend())
            return last->value;
    }
    return {};
}

QString whyIgnored(const Preset& preset) {
    const QStringList keys = workerTexts({}).keys() << "classroom/handin_folder"
                                                    << "classroom/marker"
                                                    << "course/folder"
                                                    << "appearance/language"
                                                    << "appearance/theme"
                                                    << "appearance/text_percent";
    if (preset.key.isEmpty())
        return Screen::tr("This cannot be read as [section], key=value or a comment.");
    if (!keys.contains(preset.key))
        return Screen::tr("There is no setting %1. Choose one of: %2.").arg(preset.key, keys.join(", "));
    if (preset.key == "gpu/route" && !routeNames().contains(preset.value, Qt::CaseInsensitive))
        return Screen::tr("The route is local, ssh or slurm, and a comment needs a line of its own.");
    if (preset.key == "gpu/timeout_seconds" && preset.value.toInt() <= 0)
        return Screen::tr("The timeout is a whole number, and a comment needs a line of its own.");
    return {};
}

QString savedFolder(const QString& key) {
    const QString path = savedText(key).trimmed();
    return path.startsWith("~/") ? QDir::homePath() + path.sliced(1) : path;
}

} // namespace

QString savedText(const QString& key) {
    const QSettings own = usersSettings();
    // An unquoted comma makes a list.
    return own.contains(key) ? own.value(key).toStringList().join(',') : presetText(key);
}

void saveText(const QString& key, const QString& value) {
    if (savedText(key) == value)
        return;
    QSettings own = usersSettings();
    if (value == presetText(key))
        own.remove(key);
    else
        own.setValue(key, value);
    own.sync();
    if (own.status() != QSettings::NoError)
        fail(Fault::CannotWrite, Screen::tr("The settings could not be saved in %1.").arg(own.fileName()));
}

WorkerSettings savedWorkerSettings() {
    WorkerSettings settings{.command = savedText("gpu/command")};
    if (const int seconds = savedText("gpu/timeout_seconds").toInt(); seconds > 0)
        settings.timeoutSeconds = std::min(seconds, WorkerSettings::longestTimeoutSeconds);
    settings.route =
        static_cast<Route>(std::max<qsizetype>(0, routeNames().indexOf(savedText("gpu/route").toLower())));
    for (const auto& [key, field] : remoteKeys().toStdMap())
        settings.remote.*field = savedText(key);
    return settings;
}

void saveWorkerSettings(const WorkerSettings& settings) {
    const QMap<QString, QString> before = workerTexts(savedWorkerSettings());
    for (const auto& [key, text] : workerTexts(settings).toStdMap()) {
        if (text != before[key])
            saveText(key, text);
    }
}

QString savedCourseFolder() {
    return savedFolder("course/folder");
}

QString handInFolder() {
    return savedFolder("classroom/handin_folder");
}

QString requireHandInFolder() {
    const QString folder = handInFolder();
    if (folder.isEmpty()) {
        fail(Fault::BadInput, Screen::tr("No file was named, and no hand-in folder is set."),
             Screen::tr("Name one, or have the administrator set classroom/handin_folder."));
    }
    // Making it would hide a share that is not mounted, and the work would never arrive.
    if (!QFileInfo(folder).isDir()) {
        fail(Fault::CannotWrite, Screen::tr("The hand-in folder %1 is not there.").arg(folder),
             Screen::tr("Check that its drive or share is mounted, or name a file elsewhere."));
    }
    return folder;
}

QString markerName() {
    const QString saved = savedText("classroom/marker").simplified();
    const passwd* login = saved.isEmpty() ? getpwuid(geteuid()) : nullptr;
    return login != nullptr ? QString::fromLocal8Bit(login->pw_name) : saved;
}

QStringList administratorsFiles() {
    QStringList files;
    for (const QString& folder :
         QStandardPaths::standardLocations(QStandardPaths::GenericConfigLocation).mid(1)) {
        if (QFileInfo::exists(folder + settingsFile))
            files << folder + settingsFile;
    }
    return files;
}

QStringList administratorsMistakes() {
    QStringList mistakes;
    for (const QString& path : administratorsFiles()) {
        for (const Preset& preset : presetsIn(path)) {
            if (const QString why = whyIgnored(preset); !why.isEmpty())
                mistakes << preset.place + ": " + why;
        }
    }
    return mistakes;
}

} // namespace lab
