#include "db/formats/assignment_file.h"

#include "db/formats/document.h"
#include "db/store/files.h"
#include "exercises/text/contexts.h"

#include <QDir>

namespace lab {
namespace {

/// Students may be unable to list the class's folder itself.
constexpr auto publishedFolder = "/assignments";

DocumentKind assignmentKind() {
    return {
        "latency-lab-assignment", Exchange::tr("an assignment"),
        Exchange::tr("Choose the .%1 file from your instructor, or ask for it again.").arg(assignmentEnding)};
}

} // namespace

void exportAssignment(const Store& store, const Assignment& assignment, const QString& path) {
    Json document = newDocument(assignmentKind(), store.now());
    document["assignment"] = assignment;
    saveFile(store, path, QByteArray::fromStdString(jsonText(document) + "\n"));
}

QString publishAssignment(const Store& store, const Assignment& assignment, const QString& classFolder) {
    const QFile::Permissions readable =
        QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup | QFile::ReadOther;
    const QString folder = classFolder + publishedFolder;
    if (QDir().mkdir(folder))
        QFile::setPermissions(folder, readable | QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther);
    const QString path = folder + "/" + assignment.id + "." + assignmentEnding;
    exportAssignment(store, assignment, path);
    QFile::setPermissions(path, readable);
    return path;
}

Assignment openAssignmentFile(Store& store, const Student& student, const QString& path) {
    Assignment assignment;
    readDocument(path, assignmentKind(),
                 [&](const Json& document) { assignment = document.at("assignment").get<Assignment>(); });
    openAssignment(store, student, assignment);
    return assignmentToAnswer(store, assignment.tag); // They may have had a later copy.
}

QStringList publishedAssignments(const QString& classFolder) {
    QStringList paths;
    if (classFolder.isEmpty())
        return paths;
    for (const QFileInfo& file :
         QDir(classFolder + publishedFolder)
             .entryInfoList({QString("*.") + assignmentEnding}, QDir::Files, QDir::Name))
        paths << file.filePath();
    return paths;
}

} // namespace lab
