// Finding the hand-ins in a folder, and passing over nothing in silence that might hold one.

#include "db/formats/handin.h"
#include "exercises/text/text.h"

#include <QDir>

namespace lab {
namespace {

HandInOutcome passedOver(const QString& path, const QString& why, const QString& nextStep) {
    return {path, makeFailure(Fault::BadInput, why.arg(path).toStdString(), nextStep.toStdString())};
}

/// Not so what students and instructors keep beside hand-ins, unless a hand-in was saved under such a name.
bool mayBeHandIn(const QFileInfo& entry) {
    static const QStringList otherEndings{"pdf", "csv", "xls", "xlsx", "ods", "png", "sqlite"};
    const QString ending = entry.suffix().toLower();
    QFile file(entry.filePath());
    if (otherEndings.contains(ending))
        return entry.isFile() && file.open(QIODevice::ReadOnly) && file.read(2) == "{\"";
    return !QStringList{"bak", "feedback", "assignment", "marks"}.contains(ending);
}

void searchFolder(const QString& top, std::vector<HandInOutcome>& found) {
    const auto first = std::ssize(found);
    for (QStringList folders{top}; !folders.isEmpty();) {
        const QFileInfo folder(folders.takeLast());
        if (!folder.isReadable() || !folder.isExecutable()) {
            found.push_back(passedOver(folder.filePath(), Exchange::tr("The folder %1 cannot be read."),
                                       Exchange::tr("Ask its owner for permission, and import again.")));
            continue;
        }
        for (const QFileInfo& entry :
             QDir(folder.filePath()).entryInfoList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot)) {
            if (entry.isDir() && entry.isSymLink()) {
                found.push_back(passedOver(
                    entry.filePath(), Exchange::tr("%1 is a link to a folder, and links are not followed."),
                    Exchange::tr("If it holds hand-ins, import it by name.")));
            } else if (entry.isDir()) {
                folders << entry.filePath();
            } else if (mayBeHandIn(entry)) {
                found.push_back({entry.filePath()});
            }
        }
    }
    std::sort(found.begin() + first, found.end(),
              [](const HandInOutcome& a, const HandInOutcome& b) { return a.path < b.path; });
}

} // namespace

std::vector<HandInOutcome> findHandIns(const QStringList& paths) {
    std::vector<HandInOutcome> found;
    for (const QString& path : paths) {
        if (QFileInfo(path).isDir())
            searchFolder(path, found);
        else
            found.push_back({path});
    }
    if (found.empty()) {
        fail(Fault::BadInput, Exchange::tr("There are no hand-ins in %1.").arg(paths.join(", ")),
             Exchange::tr("Choose the folder that holds the .%1 files.").arg(handInEnding));
    }
    QSet<QString> listed;
    std::erase_if(found, [&](const HandInOutcome& one) {
        const bool again = listed.contains(one.path);
        listed << one.path;
        return again;
    });
    return found;
}

} // namespace lab
