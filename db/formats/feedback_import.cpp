#include "db/formats/feedback.h"

#include "db/formats/document.h"
#include "db/store/assignments.h"
#include "db/store/students.h"
#include "exercises/text/text.h"

namespace lab {
namespace {

struct SentGrade {
    QString id;
    AssignmentGrade grade;
    std::optional<Assignment>
        assignment; ///< Unless it is graded, as they may have done its questions without opening it.
};

/// One for each question here, empty where the two courses agree, so that it cancels an earlier difference.
std::vector<Review> readDifferences(const Json& document, const Course& course,
                                    const std::vector<Attempt>& attempts) {
    QHash<QString, const Json*> listed;
    for (const Json& json : listAt(document, "questions"))
        listed[questionAt(json, course)] = &json;
    std::vector<Review> differences;
    for (const Exercise& exercise : course.exercises) {
        for (const Question& question : exercise.questions) {
            Review& theirs = differences.emplace_back(Review{.question = question.id,
                                                             .at = timeAt(document, "written_at"),
                                                             .origin = Review::Origin::TheirCourse});
            const Json* json = listed.value(question.id);
            const double worth = json == nullptr ? 0 : pointsAt(*json, "out_of", question.id).value_or(0);
            if (worth != question.points)
                theirs.outOf = worth;
            if (json == nullptr)
                continue;
            const QStringList seen = idsAt(*json, "seen");
            const QSet<QString> judged(seen.begin(), seen.end());
            std::vector<Attempt> same;
            std::copy_if(attempts.begin(), attempts.end(), std::back_inserter(same),
                         [&](const Attempt& one) { return judged.contains(one.id); });
            const std::optional<double> earned = pointsAt(*json, "earned", question.id);
            theirs.seen = seen;
            if (!same.empty() && earned != standingOf(question, same, {theirs}).earned)
                theirs.points = earned;
        }
    }
    return differences;
}

QString totalNote(const Score& theirs, const Score& here) {
    return scoreText(theirs) == scoreText(here)
               ? QString()
               : Exchange::tr(
                     "Your instructor has %1 for you, and this profile has %2. The two differ in their "
                     "questions, or in work that was not handed in.")
                     .arg(scoreText(theirs), scoreText(here));
}

} // namespace

FeedbackNews importFeedback(Store& store, const Course& course, const Student& student, const QString& path) {
    const std::vector<Attempt> attempts = store.attempts(student);
    QStringList addressees;
    std::vector<Review> reviews;
    std::vector<SentGrade> grades;
    std::optional<Score> total;
    readDocument(path, feedbackKind(), [&](const Json& document) {
        addressees << studentIn(document).id << idsAt(document, "also_known_as");
        requireFewEntries(listAt(document, "also_known_as").size() + listAt(document, "marks").size());
        for (const Json& mark : listAt(document, "marks"))
            reviews.emplace_back(markIn(mark, course)).received = true;
        if (document.contains("assignments")) {
            requireFewEntries(listAt(document, "assignments").size());
            for (const Json& one : listAt(document, "assignments"))
                grades.push_back({textAt(one, "id"), one.at("grade").get<AssignmentGrade>(),
                                  one.contains("assignment")
                                      ? std::optional(one["assignment"].get<Assignment>())
                                      : std::nullopt});
        }
        if (!document.contains("questions")) // Earlier releases wrote marks alone.
            return;
        requireFewEntries(listAt(document, "questions").size());
        const std::vector<Review> differences = readDifferences(document, course, attempts);
        reviews.insert(reviews.end(), differences.begin(), differences.end());
        const Json& score = document.at("total");
        total =
            Score{.earned = score.at("earned"), .bonus = score.at("bonus"), .possible = score.at("out_of")};
    });
    const QStringList names = aliasesOf(store, student) << studentKey(store.current(student).id);
    if (std::none_of(addressees.begin(), addressees.end(),
                     [&](const QString& id) { return names.contains(studentKey(id)); })) {
        fail(Fault::BadInput,
             Exchange::tr("%1 is feedback for %2, not for %3.").arg(path, addressees.first(), student.id),
             Exchange::tr("Choose the file that has your own id in its name."));
    }

    FeedbackNews news;
    Transaction transaction(store.connection());
    for (const Review& review : reviews) {
        store.insert(store.keyOf(student), review);
        if (review.points || review.outOf)
            news.questions << review.question;
    }
    for (const auto& [id, grade, assignment] : grades) {
        if (assignment)
            mergeAssignment(store, *assignment, SetBy::Others);
        news.grades << (keepGrade(store, student, grade)
                            ? ClassText::tr("%1: %2").arg(id, grade.text())
                            : Exchange::tr(
                                  "%1: %2. To see its marks, open the assignment, and then this file again.")
                                  .arg(id, grade.text()));
    }
    transaction.commit();
    news.questions.removeDuplicates();
    if (total)
        news.note = totalNote(*total, scoreOf(course, attempts, store.reviews(student, Marks::All)));
    return news;
}

} // namespace lab
