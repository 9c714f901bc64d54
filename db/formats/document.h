#pragma once

#include "core/results/json.h"
#include "db/store/files.h"
#include "db/store/placing.h"

// What the files of a class share: each is a versioned JSON document, which may have
// been edited. The readers throw Error or Json::exception; readDocument names the file in either.

namespace lab {

constexpr int largestDocumentMegabytes = 32;
/// Each entry costs a few queries to import.
constexpr std::size_t mostEntries = 20'000;

struct DocumentKind {
    std::string format; ///< The value of the key "format".
    QString name;       ///< For messages.
    QString nextStep;   ///< What to do about a bad one.
};

DocumentKind handInKind();
DocumentKind feedbackKind();

/// With the format, version and time filled in.
Json newDocument(const DocumentKind& kind, const QDateTime& writtenAt);
/// The same, about one student.
Json newDocument(const DocumentKind& kind, const Student& student, const QDateTime& writtenAt);
/// `isCovered` is asked about a document of the same kind that is there already; see placeFile().
Placed saveDocument(const Store& store, const QString& path, Aside aside, const DocumentKind& kind,
                    const Json& document, const std::function<bool(const Json&)>& isCovered);

/// Checks the size, depth, format and version, then calls `read`. Throws Error(BadInput) that names the file.
void readDocument(const QString& path, const DocumentKind& kind,
                  const std::function<void(const Json&)>& read);

void requireFewEntries(std::size_t entries);
Student studentIn(const Json& document);
QString textAt(const Json& object, const char* key, qsizetype longest = 200);
/// As the course spells it. One that the course lacks may be from a course folder, and is kept.
QString questionAt(const Json& object, const Course& course);
/// The id of a row. With `optional`, null is an empty id.
QString idAt(const Json& object, const char* key, bool optional = false);
QDateTime timeAt(const Json& object, const char* key);
std::optional<double> numberAt(const Json& object, const char* key);
/// The writer's course may differ from this one, so points are not held to the question here.
std::optional<double> pointsAt(const Json& json, const char* key, const QString& question);
/// A whole number from 0 to 1000, such as the step of a hint.
int indexIn(const Json& value);
const Json::array_t& listAt(const Json& object, const char* key);
QStringList idsAt(const Json& object, const char* key);

Json idsJson(const QStringList& ids);
/// Null for an empty one.
Json idJson(const QString& id);

/// What feedback and marks files both say of a mark.
Json markJson(const Review& review);
Review markIn(const Json& json, const Course& course);

} // namespace lab
