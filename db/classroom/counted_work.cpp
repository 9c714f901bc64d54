#include "db/classroom/counted_work.h"

#include "db/store/receipts.h"
#include "exercises/classroom/class_text.h"
#include "exercises/code/outcome.h"
#include "exercises/course/catalog.h"
#include "exercises/marking/course_changes.h"

namespace lab {
namespace {

bool isStoredIdOf(const Assignment& assignment, const QString& id) {
    return std::ranges::any_of(assignment.questions, [&](const AssignedQuestion& one) {
        return assignment.storedId(one.asked.id) == id;
    });
}

/// A file can call any run measured. All that can be told is whether it is one of the recordings.
bool seemsMeasured(const Result& run) {
    thread_local const Catalog catalog;
    const ExperimentSpec* spec = findNamed(catalog.experiments(), run.experiment);
    return isMeasured(run.source) && spec != nullptr &&
           std::ranges::count(catalog.recordings(*spec), run.summary, &Result::summary) == 0;
}

void markGraded(const Store& store, const Course& part, const Student& student, const QStringList& keys,
                std::vector<Attempt>& attempts) {
    Variables earlier;
    for (Attempt& attempt : attempts) {
        if (!keys.contains(attempt.numbersFor)) // Or a file could choose a classmate's numbers.
            attempt.numbersFor = keys.first();
        const Question& asked = part.question(attempt.question);
        const Question keyed = keyedQuestion(part, asked, student, &attempt);
        const Result run = attempt.runId.isEmpty() ? Result() : store.storedResult(attempt.runId);
        attempt.mark = freshMark(&keyed, attempt, earlier, attempt.runId.isEmpty() ? nullptr : &run);
        if (asked.terms.needsGpu && keyed.needsRun() && !seemsMeasured(run)) {
            attempt.mark.verdict = Verdict::Incorrect;
            attempt.mark.feedback =
                listed("This assignment asks for a run on a real GPU, and that one is not.");
        }
        // No later question follows from numbers that were the student's alone.
        if (attempt.mark.value && part.part->assignment.question(asked.id).variants.empty())
            earlier[keyed.id] = *attempt.mark.value;
    }
}

/// The answer to a graded challenge is its code, and never a rate from the student's machine. It is what they
/// ran since they opened the assignment, or if they ran nothing, what their editor held.
void addPrograms(const Store& store, const Course& part, const Student& student,
                 std::vector<Attempt>& attempts) {
    const std::vector<CodeRun> runs = part.tasks.empty() ? std::vector<CodeRun>() : store.codeRuns(student);
    for (const CodeTask& task : part.tasks) {
        const QString question = task.challenge ? task.challenge->question : QString();
        std::vector<Attempt> ran;
        std::vector<Attempt> written;
        for (const auto& [id, outcome, at, sequence] : runs) {
            if (outcome.task == task.name && outcome.assignments.contains(part.part->assignment.tag) &&
                !outcome.code.isEmpty() && outcome.code.simplified() != task.starter.simplified())
                (outcome.action ? ran : written)
                    .push_back({.id = id,
                                .question = question,
                                .text = outcome.code,
                                .mark = {Verdict::NeedsReview},
                                .at = at,
                                .sequence = sequence});
        }
        std::ranges::copy(ran.empty() ? written : ran, std::back_inserter(attempts));
    }
}

void applyArrivals(const Store& store, const Assignment& assignment, const Student& student,
                   const QStringList& keys, std::vector<Attempt>& attempts) {
    const QDateTime due = assignment.dueFor(keys);
    const QDateTime released = releaseTime(store, student, assignment);
    if (attempts.empty() || (!due.isValid() && !released.isValid()))
        return;
    const QHash<QString, QDateTime> arrivals = arrivalTimes(store, student);
    for (Attempt& attempt : attempts) {
        const QDateTime received = arrivals.value(attempt.id, attempt.at);
        attempt.kept = released.isValid() && received > released ? 0 : assignment.keptAt(received, due);
    }
}

} // namespace

std::vector<Attempt> countedAttempts(const Store& store, const Course& course, const Student& student) {
    std::vector<Attempt> attempts = store.attempts(student);
    if (!course.part)
        return attempts;
    const Assignment& assignment = course.part->assignment;
    const QStringList keys = keysOf(store, student);
    std::erase_if(attempts, [&](const Attempt& one) {
        return !isStoredIdOf(assignment, one.question) ||
               (assignment.graded && course.question(one.question).isChallenge());
    });
    if (assignment.graded) {
        markGraded(store, course, student, keys, attempts);
        addPrograms(store, course, student, attempts);
    }
    applyArrivals(store, assignment, student, keys, attempts);
    return attempts;
}

std::vector<Review> countedMarks(const Store& store, const Course& course, const Student& student) {
    std::vector<Review> reviews = store.reviews(student, Marks::GivenHere);
    std::erase_if(reviews, [&](const Review& one) {
        return course.part ? !isStoredIdOf(course.part->assignment, one.question) : isGradedId(one.question);
    });
    return reviews;
}

Work countedWork(const Store& store, const Course& course, const Student& student) {
    Work work = store.work(student);
    if (course.part)
        work.attempts = countedAttempts(store, course, student);
    return work;
}

Question keyedQuestion(const Course& course, const Question& question, const Student& student,
                       const Attempt* attempt) {
    if (!course.part || !course.part->assignment.graded)
        return question;
    const Assignment& assignment = course.part->assignment;
    return keyedFor(assignment, assignment.question(question.id), course.part->whole,
                    attempt == nullptr ? studentKey(student.id) : attempt->numbersFor);
}

AssignmentGrade gradeOf(const Store& store, const Course& part, const Student& student) {
    const Assignment& assignment = part.part->assignment;
    const std::vector<Attempt> attempts = countedAttempts(store, part, student);
    const std::vector<Review> reviews = countedMarks(store, part, student);
    const Score score = scoreOf(part, attempts, reviews);
    AssignmentGrade grade{assignment.tag, score.earned, score.possible,
                          store.now(),    {},           assignment.dueFor(keysOf(store, student))};
    for (const Exercise& exercise : part.exercises) {
        for (const Question& question : exercise.questions) {
            const Standing standing = standingOf(question, attempts, reviews);
            AssignmentGrade::Item& item = grade.items.emplace_back(AssignmentGrade::Item{
                question.name(), standing.earned, standing.lateLoss, standing.awaiting});
            if (standing.last != nullptr && !question.isChallenge())
                item.answer = question.options.empty() ? standing.last->text : standing.last->mark.readAs;
            if (!assignment.graded) // Its verdicts and comments are the lesson's, which the student has.
                continue;
            item.solution = keyedQuestion(part, question, student, standing.last).explanation;
            item.comment = standing.review == nullptr ? QString() : reviewText(question, *standing.review);
            if (standing.last == nullptr || question.isChallenge())
                continue;
            const Mark& mark = standing.last->mark;

            item.verdict = mark.verdict == Verdict::NeedsReview ? std::nullopt : std::optional(mark.verdict);
            item.feedback = mark.verdict == Verdict::Incorrect ? mark.feedback : QString();
        }
    }
    return grade;
}

} // namespace lab
