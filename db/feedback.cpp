#include "db/feedback.h"

#include "db/document.h"
#include "db/students.h"
#include "exercises/text.h"

#include <QMap>
#include <QObject>

namespace lab {
namespace {

Json markJson(const Review& review) {
    return {{"id", idJson(review.id)},
            {"question", review.question.toStdString()},
            {"attempt", idJson(review.attemptId)},
            {"points", jsonNumber(review.points)},
            {"comment", review.comment.toStdString()},
            {"rubric", review.rubric},
            {"at", storedTime(review.at).toStdString()}};
}

Review readReview(const Json& json, const Course& course) {
    // The instructor's course may differ from this one, so the mark is not held to this question.
    Review review{idAt(json, "id"),
                  questionAt(json, course),
                  idAt(json, "attempt", true),
                  numberAt(json, "points"),
                  textAt(json, "comment", longestTextAnswer),
                  {},
                  timeAt(json, "at"),
                  true};
    for (const Json& item : listAt(json, "rubric"))
        review.rubric << indexIn(item);
    if (review.points && !(*review.points >= 0 && *review.points <= mostPoints))
        fail(Fault::BadInput,
             QObject::tr("Question %1 is worth 0 to %2 points.").arg(review.question).arg(mostPoints));
    return review;
}

} // namespace

QStringList exportFeedback(const Store& store, const std::vector<Student>& students, const QString& folder,
                           const OnProgress& progress) {
    QStringList files;
    qsizetype done = 0;
    for (const Student& student : students) {
        progress(done++, qsizetype(students.size()));
        // A mark that was taken back goes too, to cancel the one in an earlier file.
        QMap<QString, Review> latest;
        for (const Review& review : store.reviews(student, Marks::GivenHere))
            latest[review.question] = review;
        if (latest.isEmpty())
            continue;
        Json document = newDocument(feedbackKind(), student);
        document["also_known_as"] = Json::array();
        for (const QString& alias : aliasesOf(store, student))
            document["also_known_as"].push_back(alias.toStdString());
        for (const Review& review : latest)
            document["marks"].push_back(markJson(review));
        files << pathFor(folder, student, feedbackEnding);
        saveDocument(store, files.last(), document);
    }
    return files;
}

QStringList importFeedback(Store& store, const Course& course, const Student& student, const QString& path) {
    QStringList addressees;
    std::vector<Review> reviews;
    readDocument(path, feedbackKind(), [&](const Json& document) {
        addressees << studentIn(document).id;
        for (const Json& alias : listAt(document, "also_known_as"))
            addressees << qt(alias.get<std::string>());
        for (const Json& mark : listAt(document, "marks"))
            reviews.push_back(readReview(mark, course));
    });
    const QStringList names = aliasesOf(store, student) << studentKey(student.id);
    if (std::none_of(addressees.begin(), addressees.end(),
                     [&](const QString& id) { return names.contains(studentKey(id)); })) {
        fail(Fault::BadInput,
             QObject::tr("%1 is feedback for %2, not for %3.").arg(path, addressees.first(), student.id),
             QObject::tr("Choose the file that has your own id in its name."));
    }

    QStringList questions;
    Transaction transaction(store.connection());
    for (const Review& review : reviews) {
        store.insert(student, review);
        if (review.points)
            questions << review.question;
    }
    transaction.commit();
    return questions;
}

} // namespace lab
