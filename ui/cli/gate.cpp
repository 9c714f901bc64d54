#include "ui/cli/gate.h"

#include "db/store/access.h"
#include "db/store/assignments.h"
#include "db/store/terms.h"
#include "exercises/text/text.h"
#include "ui/cli/output.h"

#include <QFileInfo>

#include <unistd.h>

namespace lab {
namespace {

constexpr auto pinVariable = "LATENCY_LAB_PIN";
constexpr auto passphraseVariable = "LATENCY_LAB_PASSPHRASE";

QString secretFrom(const char* variable, const QString& what, Fault ifNone) {
    if (!qEnvironmentVariableIsEmpty(variable))
        return qEnvironmentVariable(variable);
    if (isatty(STDIN_FILENO) == 0) {
        fail(ifNone, QString("%1 is needed, and there is no terminal to ask for it on.").arg(what),
             QString("Put it in the environment variable %1.").arg(variable));
    }
    return QString::fromLocal8Bit(getpass((what + ": ").toLocal8Bit().constData()));
}

} // namespace

QString admitStudent(const QString& database, const QString& id) {
    if (!QFileInfo::exists(database))
        return id;
    const Store store(database);
    const std::optional<Student> student = store.findStudent(id);
    if (!student || !hasPin(store, *student))
        return student ? student->id : id;
    const bool asInstructor =
        qEnvironmentVariableIsEmpty(pinVariable) && !qEnvironmentVariableIsEmpty(passphraseVariable);
    unlockProfile(
        store, *student,
        secretFrom(asInstructor ? passphraseVariable : pinVariable, "The profile's PIN", Fault::Denied));
    return student->id;
}

std::pair<std::unique_ptr<Store>, Student> openStudent(const Arguments& arguments, const QString& id) {
    auto store =
        QFileInfo::exists(arguments.database) ? std::make_unique<Store>(arguments.database) : nullptr;
    const std::optional<Student> student = store ? store->findStudent(id) : std::nullopt;
    if (!student) {
        fail(Fault::BadInput, QString("There is no student \"%1\" in %2.").arg(id, arguments.database),
             "latency-lab students lists them.");
    }
    return {std::move(store), *student};
}

std::unique_ptr<Store> openClass(const Surroundings& arguments, IfMissing ifMissing) {
    if (ifMissing == IfMissing::Refuse && !QFileInfo::exists(arguments.database)) {
        fail(Fault::BadInput, QString("There is no class in %1.").arg(arguments.database),
             "Import a roster or hand-ins first, or name the database with --db.");
    }
    auto store = std::make_unique<Store>(arguments.database);
    if (hasPassphrase(*store))
        unlockClass(*store, secretFrom(passphraseVariable, "The class passphrase", Fault::Denied));
    if (const QString other = classInUse(*store); !other.isEmpty())
        printNotice(
            QString("The window's class tools have %1 open. To work on that class, name it with --db.")
                .arg(other));
    return store;
}

Holds holdsFor(const Surroundings& arguments, const Typed& student) {
    Holds anyones = holdsIn(arguments.database);
    return !student || anyones.isEmpty() ? anyones : holdsOn(Store(arguments.database), {*student});
}

Course shownCourse(const Surroundings& arguments, const Store& store, const Typed& assignment) {
    return assignment ? partOf(arguments.course(), classAssignment(store, *assignment)) : arguments.course();
}

QString newSecret(const char* variable, const QString& what) {
    const QString typed = secretFrom(variable, what, Fault::BadInput);
    return confirmedSecret(typed, secretFrom(variable, "Once more", Fault::BadInput));
}

} // namespace lab
