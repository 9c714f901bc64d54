// The instructor's marks.

#include "db/store/store.h"

#include "db/store/mark_rows.h"
#include "exercises/text/text.h"

namespace lab {
namespace {

void checkReview(const Question& question, const Review& review) {
    if (review.points && !(*review.points >= 0 && *review.points <= question.points)) {
        fail(Fault::BadInput, Storage::tr("Question %1 is worth 0 to %2 points.")
                                  .arg(question.name(), formatNumber(question.points)));
    }
    if (review.points && !question.isWritten() && visibleText(review.comment).isEmpty()) {
        fail(Fault::BadInput, Storage::tr("Overriding an automatic mark needs a reason."),
             Storage::tr("Give it as the comment, which the student will see."));
    }
    if (characterCount(review.comment) > longestTextAnswer)
        fail(Fault::BadInput, Storage::tr("A comment has at most %1 characters.").arg(longestTextAnswer));
    if (characterCount(review.marker) > longestMarkerName)
        fail(Fault::BadInput,
             Storage::tr("An id or a name has at most %1 characters.").arg(longestMarkerName));
    for (const int item : review.rubric) {
        if (item < 0 || item >= question.rubric.size())
            fail(Fault::BadInput, Storage::tr("The rubric of %1 has %2 items.")
                                      .arg(question.name())
                                      .arg(question.rubric.size()));
    }
}

} // namespace

std::vector<Review> Store::reviews(const Student& student, Marks which) const {
    const QString key = keyOf(student);
    std::vector<Review> all;
    for (const Row& row : m_connection.query(
             QString("SELECT %1 FROM reviews WHERE student = ? AND received <= ? ORDER BY at, id")
                 .arg(markColumns),
             {key, which == Marks::All ? 1 : 0}))
        all.push_back(markFromRow(row));
    if (which == Marks::GivenHere)
        return all;
    for (const Row& row :
         m_connection.query("SELECT question, points, at, seen, out_of FROM course_differences "
                            "WHERE student = ? AND coalesce(points, out_of) IS NOT NULL",
                            {key})) {
        all.push_back({.question = row[0].toString(),
                       .points = numberFromStored(row[1]),
                       .at = timeFromStored(row[2]),
                       .received = true,
                       .seen = idsFromStored(row[3]),
                       .outOf = numberFromStored(row[4]),
                       .origin = Review::Origin::TheirCourse});
    }
    return all;
}

std::optional<Review> Store::addReview(const Student& student, const Question& question, Review review,
                                       const std::optional<QString>& lastRead) {
    checkReview(question, review);
    Transaction transaction(m_connection);
    if (!findStudent(student.id))
        fail(Fault::BadInput, Storage::tr("%1 is no longer in the class.").arg(student.id));
    const QVariant latest = m_connection.scalar("SELECT id FROM reviews WHERE student = ? AND question = ? "
                                                "AND NOT received ORDER BY at DESC, id DESC LIMIT 1",
                                                {keyOf(student), question.id});
    if (lastRead && *lastRead != latest.toString())
        return std::nullopt;
    review.question = question.id;
    review.outOf = question.points / question.terms.scale;
    if (review.points)
        review.points = *review.points / question.terms.scale;
    review = insertLatest(student, review);
    transaction.commit();
    return review;
}

Review Store::insertLatest(const Student& student, Review review) {
    review.id = newId();
    review.at = now();
    const bool replacesAll = review.replaces.isEmpty();
    for (const Review& earlier : reviews(student, Marks::GivenHere)) {
        // A new mark must come after the last one even if the clock has been put back.
        review.at = std::max(review.at, earlier.at.addMSecs(1));
        if (replacesAll && earlier.question == review.question)
            review.replaces << earlier.id;
    }
    insert(keyOf(student), review);
    return review;
}

void Store::insert(const QString& key, const Review& review) {
    if (review.origin == Review::Origin::TheirCourse) {
        m_connection.query(
            "INSERT INTO course_differences VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET "
            "points = excluded.points, out_of = excluded.out_of, seen = excluded.seen, "
            "at = excluded.at WHERE excluded.at >= at",
            {key, review.question, storedNumber(review.points), storedNumber(review.outOf),
             storedIds(review.seen.value_or(QStringList())), storedTime(review.at)});
        return;
    }
    insertMark(m_connection, "reviews", key, review);
}

} // namespace lab
