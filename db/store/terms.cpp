#include "db/store/terms.h"

#include "db/store/assignments.h"
#include "exercises/assignment/drafting.h"

#include <QFileInfo>
#include <QScopeGuard>

namespace lab {
namespace {

/// Has `fill` make the file under another name, so that a failure leaves none.
void makeClassFile(const QString& path, const std::function<void(const QString&)>& fill) {
    if (QFileInfo::exists(path)) {
        fail(Fault::BadInput,
             Storage::tr("%1 is there already, and a class never replaces a file.").arg(path),
             Storage::tr("Choose another name."));
    }
    const QString draft = path + "." + newId().left(8);
    const auto tidy = qScopeGuard([&] { QFile::remove(draft); });
    fill(draft);
    renameOver(draft, path);
}

void inheritComments(const Store& last, const Store& next) {
    const auto keep = [&](const QString& question, const QString& text) {
        next.connection().query("INSERT INTO comments VALUES (?, ?) ON CONFLICT DO NOTHING",
                                {question, text});
    };
    for (const Row& row : last.connection().query("SELECT question, text FROM comments ORDER BY rowid"))
        keep(row[0].toString(), row[1].toString());
    for (const Row& row : last.connection().query("SELECT question, comment FROM reviews WHERE NOT received "
                                                  "AND origin = 'instructor' ORDER BY at")) {
        for (const QString& line : row[1].toString().split('\n')) {
            if (!line.trimmed().isEmpty())
                keep(courseIdOf(row[0].toString()), line.trimmed());
        }
    }
}

} // namespace

void startClass(const Store& last, const QString& path, bool inherit) {
    makeClassFile(path, [&](const QString& draft) {
        const Store next(draft);
        Transaction transaction(next.connection());
        next.setSetting("passphrase", last.setting("passphrase"));
        next.setSetting("started_at", storedTime(last.now()));
        for (Assignment assignment : inherit ? classAssignments(last) : std::vector<Assignment>()) {
            assignment.tag = newAssignmentTag(); // So last term's answers are not answers to it.
            assignment.due = {};
            assignment.extensions.clear();
            assignment.changedAt = std::max(last.now(), assignment.changedAt.addMSecs(1));
            mergeAssignment(next, assignment, SetBy::ThisClass);
        }
        if (inherit)
            inheritComments(last, next);
        transaction.commit();
    });
}

QDateTime classStart(const Store& store) {
    return timeFromStored(store.setting("started_at"));
}

QStringList inheritedComments(const Store& store, const QString& question) {
    QStringList texts;
    for (const Row& row :
         store.connection().query("SELECT text FROM comments WHERE question = ? ORDER BY rowid", {question}))
        texts << row[0].toString();
    return texts;
}

void archiveClass(const Store& store, const QString& path) {
    makeClassFile(path, [&](const QString& draft) {
        store.connection().copyTo(draft);
        if (const Store copy(draft, 0, Scan::HeaderOnly); !copy.isArchive()) {
            noteClassInUse(copy, {});
            copy.setSetting("archived_at", storedTime(store.now()));
        }
    });
}

std::unique_ptr<Store> openClassFile(const QString& path) {
    if (QFileInfo(path).size() == 0)
        fail(Fault::BadInput, Storage::tr("There is no class in %1.").arg(path),
             Storage::tr("Check that its drive is there, or open another."));
    constexpr int waitMs = 5000;
    return std::make_unique<Store>(path, waitMs);
}

bool opensWith(const Store& other, const Store& home) {
    const QString hash = other.setting("passphrase");
    return hash.isEmpty() || hash == home.setting("passphrase");
}

QString classInUse(const Store& home) {
    return home.setting("class_in_use");
}

void noteClassInUse(const Store& home, const QString& path) {
    home.setSetting("class_in_use", path == home.path() ? QString() : path);
}

} // namespace lab
