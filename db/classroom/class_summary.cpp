#include "db/classroom/class_summary.h"
#include "db/classroom/counted_work.h"
#include "exercises/classroom/class_text.h"
#include "exercises/marking/course_changes.h"
#include "exercises/marking/run_text.h"
#include "exercises/text/contexts.h"

#include <QMultiMap>

namespace lab {
namespace {

bool hasPoints(const Exercise& exercise) {
    return std::any_of(exercise.questions.begin(), exercise.questions.end(),
                       [](const Question& question) { return question.points > 0; });
}

} // namespace

std::vector<const Exercise*> gradedExercises(const Course& course) {
    std::vector<const Exercise*> graded;
    for (const Exercise& exercise : course.exercises) {
        if (hasPoints(exercise))
            graded.push_back(&exercise);
    }
    return graded;
}

ClassRow classRow(const Store& store, const Course& course, const Enrolment& enrolment) {
    const std::vector<Attempt> attempts = countedAttempts(store, course, enrolment.student);
    const std::vector<Review> reviews = countedMarks(store, course, enrolment.student);
    ClassRow row{enrolment};
    bool anyWork = false;
    for (const Exercise& exercise : course.exercises) {
        bool worked = false;
        for (const Question& question : exercise.questions) {
            const Standing standing = standingOf(question, attempts, reviews);
            worked = worked || standing.last != nullptr || standing.review != nullptr;
            if (standing.awaiting)
                row.awaiting << question.id;
            if (standing.pointsRaised())
                row.raised << question.id;
            if (standing.rival != nullptr)
                row.disagreed << question.id;
            if (standing.isOwnWord())
                row.ownWord << question.id;
            row.lateLoss += standing.lateLoss;
        }
        if (hasPoints(exercise))
            row.exercises.push_back(worked ? std::optional(scoreOf(exercise, attempts, reviews))
                                           : std::nullopt);
        anyWork = anyWork || worked;
    }
    row.missing = idsOf(missingQuestions(course, attempts, reviews));
    if (anyWork)
        row.total = scoreOf(course, attempts, reviews);
    return row;
}

std::vector<ClassRow> classRows(const Store& store, const Course& course, const OnProgress& progress) {
    std::vector<ClassRow> rows;
    forEachStudent(store, progress,
                   [&](const Enrolment& enrolment) { rows.push_back(classRow(store, course, enrolment)); });
    return rows;
}

QHash<QString, int> awaitingByQuestion(const Store& store, const Course& course, const OnProgress& progress,
                                       const std::optional<QString>& section) {
    QHash<QString, int> counts;
    for (const ClassRow& row : classRows(store, course, progress)) {
        for (const QString& question : row.awaiting)
            counts[question] += int(section.value_or(row.enrolment.section) == row.enrolment.section);
    }
    return counts;
}

std::vector<Student> studentsWithWork(const Store& store) {
    std::vector<Student> all;
    for (const Row& row : store.connection().query(
             "SELECT id, name FROM students WHERE key IN (SELECT student FROM attempts) "
             "OR key IN (SELECT student FROM runs) OR key IN (SELECT student FROM reviews) ORDER BY key"))
        all.push_back({row[0].toString(), row[1].toString()});
    return all;
}

Submission submissionOf(const Store& store, const Course& course, const Student& student,
                        const Question& question) {
    Submission submission{
        student, course.part ? countedAttempts(store, course, student) : store.attempts(student, question.id),
        store.reviews(student, Marks::GivenHere)};
    std::erase_if(submission.attempts,
                  [&](const Attempt& attempt) { return attempt.question != question.id; });
    std::erase_if(submission.reviews, [&](const Review& review) { return review.question != question.id; });
    return submission;
}

std::vector<Submission> submissions(const Store& store, const Course& course, const Question& question,
                                    const OnProgress& progress) {
    std::vector<Submission> all;
    forEachStudent(store, progress, [&](const Enrolment& enrolment) {
        Submission one = submissionOf(store, course, enrolment.student, question);
        one.section = enrolment.section;
        if (!one.attempts.empty() || one.standing(question).awaiting)
            all.push_back(std::move(one));
    });
    return all;
}

bool markSubmission(Store& store, const Question& question, Submission& submission, Review review) {
    std::vector<Review>& reviews = submission.reviews;
    const auto isOfQuestion = [&](const Review& one) { return one.question == question.id; };
    const auto lastRead = std::find_if(reviews.rbegin(), reviews.rend(), isOfQuestion);
    const Attempt* counted = submission.standing(question).last;
    review.attemptId = counted == nullptr ? QString() : counted->id;
    for (const Review& seen : reviews) {
        if (isOfQuestion(seen))
            review.replaces << seen.id;
    }
    review.seen = idsOfAnswers(submission.attempts, question.id);
    if (const std::optional<Review> stored =
            store.addReview(submission.student, question, std::move(review),
                            lastRead == reviews.rend() ? QString() : lastRead->id)) {
        reviews.push_back(*stored);
        return true;
    }
    std::erase_if(reviews, isOfQuestion);
    std::ranges::copy_if(store.reviews(submission.student, Marks::GivenHere), std::back_inserter(reviews),
                         isOfQuestion);
    return false;
}

QString raisedPointsNote(const std::vector<ClassRow>& rows) {
    QStringList questions;
    for (const ClassRow& row : rows)
        questions << row.raised;
    const qsizetype marks = questions.size();
    questions.removeDuplicates();
    if (marks == 0)
        return {};
    return Lists::tr("Marks that were given before their question's points were raised: %1 (%2). They keep "
                     "their old points, which are now a smaller share. Mark those answers again.")
        .arg(marks)
        .arg(questions.mid(0, 20).join(", "));
}

QString runsBehind(const Store& store, const Course& course, const ExperimentList& experiments,
                   const Student& student, const Attempt& attempt) {
    const Question* question = course.findQuestion(attempt.question);
    std::map<std::string, Result> about;
    if (!attempt.runId.isEmpty()) {
        about[""] = store.storedResult(attempt.runId);
    } else if (question != nullptr && question->isWritten()) {
        const auto exercise = std::ranges::find_if(course.exercises, [&](const Exercise& one) {
            return std::ranges::count(one.questions, question->id, &Question::id) > 0;
        });
        for (const Lab& lab : exercise->labs) {
            const QVariant id =
                store.connection().scalar("SELECT id FROM runs WHERE student = ? AND experiment = ? AND "
                                          "sequence < ? ORDER BY sequence DESC LIMIT 1",
                                          {store.keyOf(student), qt(lab.experiment), attempt.sequence});
            if (id.isValid())
                about[lab.experiment] = store.storedResult(id.toString());
        }
    }
    QStringList lines;
    for (const auto& [experiment, result] : about) {
        if (const ExperimentSpec* spec = findNamed(experiments, result.experiment))
            lines << ClassText::tr("Their run of %1: %2")
                         .arg(translated(spec->title),
                              sourceText(result) + " · " + headlineText(*spec, result));
    }
    return lines.join('\n');
}

QStringList commentsInUse(const Question& question, const std::vector<Submission>& submissions) {
    QMultiMap<QDateTime, QString> byTime;
    for (const Submission& submission : submissions) {
        if (const Review* review = submission.standing(question).review;
            review != nullptr && review->origin != Review::Origin::Rerun)
            byTime.insert(review->at, review->comment);
    }
    QStringList lines = byTime.values().join('\n').split('\n');
    for (QString& line : lines)
        line = line.trimmed();
    lines.removeAll(QString());
    lines.removeDuplicates();
    return lines;
}

Insights classInsights(const Store& store, const Course& course, const ExperimentList& experiments,
                       const OnProgress& progress, const std::optional<QString>& section) {
    InsightGatherer gatherer(course, experiments);
    forEachStudent(store, progress, [&](const Enrolment& enrolment) {
        if (section.value_or(enrolment.section) == enrolment.section)
            gatherer.add(countedWork(store, course, enrolment.student),
                         countedMarks(store, course, enrolment.student));
    });
    return gatherer.insights();
}

QStringList sectionsOf(const Store& store) {
    QStringList sections;
    for (const Row& row : store.connection().query("SELECT DISTINCT section FROM students ORDER BY 1"))
        sections << row[0].toString();
    return sections;
}

} // namespace lab
