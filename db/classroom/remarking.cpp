#include "db/classroom/remarking.h"

#include "db/store/students.h"
#include "exercises/marking/course_changes.h"

namespace lab {
namespace {

/// It is stored, and so is in English.
constexpr auto remarkComment = "Marked again after the question changed.";

std::optional<Review> newMark(const Question& question, const Standing& stored, const Standing& fresh) {
    const bool instructors = stored.review != nullptr && stored.review->origin != Review::Origin::Remark;
    if (instructors || stored.last == nullptr)
        return std::nullopt;
    Review review{.question = question.id,
                  .attemptId = stored.last->id,
                  .comment = remarkComment,
                  .outOf = question.points,
                  .origin = Review::Origin::Remark};
    if (fresh.awaiting) // Only a person can mark it now, so an earlier one of these is taken back.
        return stored.review != nullptr && question.isWritten() ? std::optional(review) : std::nullopt;
    review.points = fresh.earned;
    return stored.earned != fresh.earned || stored.awaiting ? std::optional(review) : std::nullopt;
}

} // namespace

std::vector<Remark> remarkClass(Store& store, const Course& course, Import mode, const OnProgress& progress) {
    std::vector<Remark> remarks;
    forEachStudent(store, progress, [&](const Enrolment& enrolment) {
        const Student& student = enrolment.student;
        Transaction transaction(store.connection());
        const std::vector<Attempt> stored = store.attempts(student);
        const std::vector<Review> reviews = store.reviews(student, Marks::GivenHere);
        std::vector<Attempt> fresh = stored;
        markAfresh(course, fresh, store.runs(student));
        for (const Exercise& exercise : course.exercises) {
            for (const Question& question : exercise.questions) {
                const Standing before = standingOf(question, stored, reviews);
                std::optional<Review> review = newMark(question, before, standingOf(question, fresh, {}));
                if (!review)
                    continue;
                review->seen = idsOfAnswers(stored, question.id);
                store.insertLatest(student, *review);
                remarks.push_back({student, question.id, before.earned, review->points.value_or(0)});
            }
        }
        if (mode == Import::Apply)
            transaction.commit();
    });
    return remarks;
}

} // namespace lab
