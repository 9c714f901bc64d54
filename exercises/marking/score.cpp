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

/// Giving the same answer again makes it no later.
double keptBy(const Attempt* counted, const Answers& answers) {
    double kept = answers.empty() ? 1 : 0;
    for (const Attempt* one : answers) {
        if (counted == nullptr || (one->text == counted->text && one->runId == counted->runId))
            kept = std::max(kept, one->kept);
    }
    return kept;
}

void applyLateRule(Standing& standing, const Question& question, const Answers& answers) {
    if (std::ranges::all_of(answers, [](const Attempt* one) { return one->kept == 1; }))
        return;
    double left = 0;
    if (standing.review != nullptr) {
        const auto marked = std::ranges::find(answers, standing.review->attemptId, &Attempt::id);
        const bool ofOne = question.terms.lastCounts || question.isWritten() || question.isChallenge();
        left = standing.earned * keptBy(ofOne && marked != answers.end() ? *marked : nullptr, answers);
    } else if (question.terms.lastCounts) {
        left = standing.earned * keptBy(standing.last, answers);
    } else {
        for (const Attempt* one : answers) {
            const double points = question.isChallenge() ? pointsReached(question.marks, standing.worth,
                                                                         one->mark.value.value_or(0))
                                                         : standing.earned;
            left = std::max(left, one->mark.verdict == Verdict::Correct ? points * one->kept : 0);
        }
    }
    left = std::round(left * 1e6) / 1e6;
    standing.lateLoss = standing.earned - left;
    standing.earned = left;
}

} // namespace

QString originName(Review::Origin origin) {
    return origin == Review::Origin::Remark  ? "remark"
           : origin == Review::Origin::Rerun ? "rerun"
                                             : "instructor";
}

Review::Origin originFromName(const QString& name) {
    using enum Review::Origin;
    return name == "remark" ? Remark : name == "rerun" ? Rerun : Instructor;
}

std::vector<const Review*> standingMarks(const QString& question, const std::vector<Review>& reviews) {
    std::vector<const Review*> marks;
    QSet<QString> replaced;
    for (const Review& review : reviews) {
        if (review.question != question || review.origin == Review::Origin::TheirCourse)
            continue;
        // A feedback file holds only the mark that counts.
        if (review.received || (!marks.empty() && marks.back()->received))
            marks.clear();
        marks.push_back(&review);
        for (const QString& id : review.replaces)
            replaced << id;
    }
    const Review* latest = marks.empty() ? nullptr : marks.back();
    std::erase_if(marks, [&](const Review* one) { return one != latest && replaced.contains(one->id); });
    std::ranges::sort(marks, std::greater(), [](const Review* one) {
        return std::tuple(one->points.has_value(), one->origin == Review::Origin::Instructor, one->points,
                          one->id);
    });
    return marks;
}

Standing standingOf(const Question& question, const std::vector<Attempt>& attempts,
                    const std::vector<Review>& reviews) {
    Standing standing{.scale = question.terms.scale};
    const Review* theirs = nullptr;
    for (const Review& review : reviews) {
        if (review.question == question.id && review.origin == Review::Origin::TheirCourse)
            theirs = &review;
    }
    for (const Review* mark : standingMarks(question.id, reviews)) {
        if (mark->points && standing.review == nullptr)
            standing.review = mark;
        else if (mark->points && mark->points != standing.review->points &&
                 mark->origin == standing.review->origin)
            standing.rival = mark;
    }
    standing.worth = theirs == nullptr ? question.points : theirs->outOf.value_or(question.points);

    const bool written = question.isWritten();
    bool unmarked = false; // Given when the question was another kind, or was not in the course.
    Answers answers;
    for (const Attempt& attempt : attempts) {
        // One that came too late to earn anything does not displace one that came in time.
        if (attempt.question != question.id ||
            (attempt.kept == 0 && !answers.empty() && answers.back()->kept > 0))
            continue;
        if (question.terms.lastCounts)
            standing.done = unmarked = false;
        answers.push_back(standing.last = &attempt);
        const bool right = attempt.mark.verdict == Verdict::Correct;
        if (right && question.isChallenge() && attempt.mark.value >= standing.bestPercent())
            standing.best = &attempt;
        standing.done =
            standing.done || written ||
            (right && (!question.isChallenge() ||
                       (!question.marks.isEmpty() && standing.bestPercent() >= question.marks.last())));
        unmarked = unmarked || attempt.mark.verdict == Verdict::NeedsReview;
    }
    standing.attempts = int(answers.size());

    if (standing.review != nullptr) {
        standing.earned = std::min(standing.review->points.value_or(0) * standing.scale, standing.worth);
        standing.unread = lastUnread(*standing.review, answers);
        standing.awaiting = standing.unread != nullptr || standing.rival != nullptr;
    } else if (theirs != nullptr && theirs->points && !isRightSince(*theirs, answers)) {
        standing.earned = std::min(theirs->points.value_or(0), standing.worth);
        standing.keyDiffers = true;
    } else {
        standing.earned = standing.done && !written ? standing.worth : 0;
        if (question.isChallenge())
            standing.earned = pointsReached(question.marks, standing.worth, standing.bestPercent());
        standing.awaiting = written ? standing.done : unmarked && !standing.done;
        standing.awaiting = standing.awaiting && standing.last->kept > 0;
    }
    applyLateRule(standing, question, answers);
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
    return score.awaitingReview > 0 ? Marking::tr("%1, with %2 more awaiting marking")
                                          .arg(scoreText(score), formatNumber(score.awaitingReview))
                                    : scoreText(score);
}

} // namespace lab
