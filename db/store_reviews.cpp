// The instructor's marks.

#include "db/store.h"

#include "exercises/text.h"

#include <QObject>

namespace lab {
namespace {

void checkReview(const Question& question, const Review& review) {
    if (review.points && !(*review.points >= 0 && *review.points <= question.points)) {
        fail(Fault::BadInput, QObject::tr("Question %1 is worth 0 to %2 points.")
                                  .arg(question.id, formatNumber(question.points)));
    }
    if (review.points && question.kind != QuestionKind::Text && visibleText(review.comment).isEmpty()) {
        fail(Fault::BadInput, QObject::tr("Overriding an automatic mark needs a reason."),
             QObject::tr("Give it as the comment, which the student will see."));
    }
    if (characterCount(review.comment) > longestTextAnswer)
        fail(Fault::BadInput, QObject::tr("A comment has at most %1 characters.").arg(longestTextAnswer));
    for (const int item : review.rubric) {
        if (item < 0 || item >= question.rubric.size())
            fail(Fault::BadInput,
                 QObject::tr("The rubric of %1 has %2 items.").arg(question.id).arg(question.rubric.size()));
    }
}

} // namespace

std::vector<Review> Store::reviews(const Student& student, Marks which) const {
    std::vector<Review> all;
    for (const Row& row : m_connection.query(
             "SELECT id, question, attempt, points, comment, rubric, at, received FROM reviews "
             "WHERE student = ? AND received <= ? ORDER BY at, id",
             {studentKey(student.id), which == Marks::All ? 1 : 0})) {
        QList<int> rubric;
        for (const QString& item : row[5].toString().split(' ', Qt::SkipEmptyParts))
            rubric << item.toInt();
        all.push_back({row[0].toString(), row[1].toString(), row[2].toString(), numberFromStored(row[3]),
                       row[4].toString(), rubric, timeFromStored(row[6]), row[7].toBool()});
    }
    return all;
}

Review Store::addReview(const Student& student, const Question& question, Review review) {
    checkReview(question, review);
    Transaction transaction(m_connection);
    const std::optional<Student> current = findStudent(student.id); // They may have been renamed meanwhile.
    if (!current)
        fail(Fault::BadInput, QObject::tr("%1 is no longer in the class.").arg(student.id));
    review.question = question.id;
    review = insertLatest(*current, review);
    transaction.commit();
    return review;
}

Review Store::insertLatest(const Student& student, Review review) {
    review.id = newId();
    review.at = QDateTime::currentDateTimeUtc();
    // A new mark must replace the last one even if the clock has been put back.
    for (const Review& earlier : reviews(student, Marks::GivenHere))
        review.at = std::max(review.at, earlier.at.addMSecs(1));
    insert(student, review);
    return review;
}

void Store::insert(const Student& student, const Review& review) {
    QStringList rubric;
    for (const int item : review.rubric)
        rubric << QString::number(item);
    m_connection.query(
        "INSERT INTO reviews (id, student, question, attempt, points, comment, rubric, received, at) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
        {review.id, studentKey(student.id), review.question, storedText(review.attemptId),
         storedNumber(review.points), storedText(review.comment), storedText(rubric.join(' ')),
         review.received ? 1 : 0, storedTime(review.at)});
}

} // namespace lab
