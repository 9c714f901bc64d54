// What answers and marks add up to.

#include "exercises/marking/work.h"
#include "exercises/text/text.h"

#include <QSet>

namespace lab {
namespace {

using Answers = std::vector<const Attempt*>;

QSet<QString> seenBy(const Review& review) {
    const QStringList ids = review.seen.value_or(QStringList());
    return {ids.begin(), ids.end()};
}

const Attempt* lastUnread(const Review& review, const Answers& answers) {
    const auto marked = std::find_if(answers.begin(), answers.end(),
                                     [&](const Attempt* one) { return one->id == review.attemptId; });
    const QSet<QString> seen = seenBy(review);
    const auto isUnread = [&](const Attempt* one) {
        if (review.seen ? seen.contains(one->id) : one != answers.back())
            return false;
        if (marked != answers.end())
            return one->text != (*marked)->text || one->mark.verdict != (*marked)->mark.verdict;
        // The mark was for no answer, or for one that the student gave on another machine.
        return review.seen || review.attemptId.isEmpty() || one->at > review.at;
    };
    const auto found = std::find_if(answers.rbegin(), answers.rend(), isUnread);
    return found == answers.rend() ? nullptr : *found;
}

/// The instructor's key has the last word on the answers that it has met. A different one is judged here.
bool isRightSince(const Review& theirs, const Answers& answers) {
    const QSet<QString> seen = seenBy(theirs);
    QSet<QString> judged;
    for (const Attempt* one : answers) {
        if (seen.contains(one->id))
            judged << one->text;
    }
    return std::any_of(answers.begin(), answers.end(), [&](const Attempt* one) {
        return one->mark.verdict == Verdict::Correct && !judged.contains(one->text);
    });
}

} // namespace

Standing standingOf(const Question& question, const std::vector<Attempt>& attempts,
                    const std::vector<Review>& reviews) {
    Standing standing;
    const Review* theirs = nullptr;
    for (const Review& review : reviews) {
        if (review.question == question.id && review.origin == Review::Origin::TheirCourse)
            theirs = &review;
        else if (review.question == question.id)
            standing.review = review.points ? &review : nullptr;
    }
    standing.worth = theirs == nullptr ? question.points : theirs->outOf.value_or(question.points);

    const bool written = question.isWritten();
    bool unmarked = false; // Given when the question was another kind, or was not in the course.
    Answers answers;
    for (const Attempt& attempt : attempts) {
        if (attempt.question != question.id)
            continue;
        answers.push_back(standing.last = &attempt);
        const bool right = attempt.mark.verdict == Verdict::Correct;
        if (right && question.isChallenge() && attempt.mark.value >= standing.bestPercent())
            standing.best = &attempt;
        standing.done =
            standing.done || written ||
            (right && (!question.isChallenge() || standing.bestPercent() >= question.marks.last()));
        unmarked = unmarked || attempt.mark.verdict == Verdict::NeedsReview;
    }
    standing.attempts = int(answers.size());

    if (standing.review != nullptr) {
        standing.earned = std::min(standing.review->points.value_or(0), standing.worth);
        standing.unread = lastUnread(*standing.review, answers);
        standing.awaiting = standing.unread != nullptr;
    } else if (theirs != nullptr && theirs->points && !isRightSince(*theirs, answers)) {
        standing.earned = std::min(theirs->points.value_or(0), standing.worth);
        standing.keyDiffers = true;
    } else {
        standing.earned = standing.done && !written ? standing.worth : 0;
        if (question.isChallenge())
            standing.earned = pointsReached(question.marks, standing.worth, standing.bestPercent());
        standing.awaiting = written ? standing.done : unmarked && !standing.done;
    }
    return standing;
}

Score scoreOf(const Exercise& exercise, const std::vector<Attempt>& attempts,
              const std::vector<Review>& reviews) {
    Score score;
    for (const Question& question : exercise.questions) {
        const Standing standing = standingOf(question, attempts, reviews);
        score.questions += standing.done || !question.optional ? 1 : 0;
        score.done += standing.done ? 1 : 0;
        score.earned += standing.earned;
        score.automatic += !question.isWritten() || standing.review != nullptr ? standing.worth : 0;
        score.possible += standing.worth;
        score.awaitingReview += standing.awaiting ? standing.worth : 0;
    }
    return score;
}

Score scoreOf(const Course& course, const std::vector<Attempt>& attempts,
              const std::vector<Review>& reviews) {
    Score total;
    for (const Exercise& exercise : course.exercises) {
        const Score score = scoreOf(exercise, attempts, reviews);
        total.questions += score.questions;
        total.done += score.done;
        total.earned += score.earned;
        total.bonus += exercise.bonus ? score.earned : 0;
        total.automatic += exercise.bonus ? 0 : score.automatic;
        total.possible += exercise.bonus ? 0 : score.possible;
        total.awaitingReview += score.awaitingReview;
    }
    return total;
}

QString scoreText(const Score& score) {
    const QString points = Marking::tr("%1 of %2 points")
                               .arg(formatNumber(score.earned - score.bonus), formatNumber(score.possible));
    return score.bonus > 0 ? Marking::tr("%1 + %2 bonus").arg(points, formatNumber(score.bonus)) : points;
}

QString scoreWithAwaitingText(const Score& score) {
    return score.awaitingReview > 0 ? Marking::tr("%1, with %2 awaiting marking")
                                          .arg(scoreText(score), formatNumber(score.awaitingReview))
                                    : scoreText(score);
}

} // namespace lab
