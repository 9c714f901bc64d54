#include "exercises/marking/course_changes.h"

#include "exercises/numbers/numeral.h"
#include "exercises/text/contexts.h"

#include <QSet>

namespace lab {

Mark freshMark(const Question* question, const Attempt& attempt, const Variables& earlier,
               const Result* run) {
    const bool lacksRun = question != nullptr && question->needsRun() &&
                          (run == nullptr || run->experiment != question->experiment.toStdString());
    const Mark mark = question == nullptr || lacksRun ? Mark()
                                                      : markAnswer(*question, attempt.text, earlier, run,
                                                                   localeOfStyle(attempt.numberStyle));
    return mark.verdict == Verdict::Unreadable ? Mark{Verdict::NeedsReview} : mark;
}

void markAfresh(const Course& course, std::vector<Attempt>& attempts, const std::vector<Run>& runs) {
    QHash<QString, const Result*> results;
    for (const Run& run : runs)
        results[run.id] = &run.result;
    QHash<QString, const Attempt*> byId;
    std::vector<const Question*> questions;
    std::vector<Attempt> fromFormat1;
    for (Attempt& attempt : attempts) {
        byId[attempt.id] = &attempt;
        const Question* question = questions.emplace_back(course.findQuestion(attempt.question));
        if (question == nullptr)
            continue;
        attempt.mark.value = readAnswer(*question, attempt.text, localeOfStyle(attempt.numberStyle)).value;
        if (!attempt.follows) {
            attempt.follows = attemptsFollowed(*question, fromFormat1);
            fromFormat1.push_back(attempt);
        }
    }
    for (std::size_t i = 0; i < attempts.size(); ++i) {
        Variables earlier;
        for (const QString& id : attempts[i].follows.value_or(QStringList())) {
            if (const Attempt* followed = byId.value(id); followed != nullptr && followed->mark.value)
                earlier[followed->question] = *followed->mark.value;
        }
        attempts[i].mark = freshMark(questions[i], attempts[i], earlier, results.value(attempts[i].runId));
    }
}

std::vector<Question> missingQuestions(const Course& course, const std::vector<Attempt>& attempts,
                                       const std::vector<Review>& reviews) {
    QSet<QString> ids;
    for (const Attempt& attempt : attempts)
        ids << attempt.question;
    for (const Review& review : reviews)
        ids << review.question;
    for (const Exercise& exercise : course.exercises) {
        for (const Question& question : exercise.questions)
            ids.remove(question.id);
    }
    QStringList sorted = ids.values();
    sorted.removeIf(isGradedId); // Those are shown under their assignments.
    sorted.sort();
    std::vector<Question> missing;
    for (const QString& id : sorted)
        missing.push_back(
            {.id = id,
             .kind = QuestionKind::Text,
             .missing = true,
             .prompt = Marking::tr(
                 "This question was removed, or is from a course folder that is not in use here.")});
    return missing;
}

QStringList idsOf(const std::vector<Question>& questions) {
    QStringList ids;
    for (const Question& question : questions)
        ids << question.id;
    return ids;
}

} // namespace lab
