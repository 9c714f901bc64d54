#include "db/formats/marks_file.h"

#include "db/formats/document.h"
#include "db/store/assignments.h"
#include "db/store/mark_rows.h"
#include "exercises/text/contexts.h"

namespace lab {
namespace {

constexpr std::size_t mostMarksInFile = 100'000;

DocumentKind marksKind() {
    return {"latency-lab-marks", Exchange::tr("a marks file"),
            Exchange::tr("Ask the other marker to save their marks again.")};
}

std::optional<Review> storedMark(const Store& store, const QString& id) {
    const QList<Row> rows =
        store.connection().query(QString("SELECT %1 FROM reviews WHERE id = ? AND NOT received UNION ALL "
                                         "SELECT %1 FROM waiting_marks WHERE id = ?")
                                     .arg(markColumns),
                                 {id, id});
    return rows.isEmpty() ? std::nullopt : std::optional(markFromRow(rows.first()));
}

const Json::array_t& marksAt(const Json& document) {
    const Json::array_t& marks = listAt(document, "marks");
    if (marks.size() > mostMarksInFile)
        fail(Fault::BadInput, Exchange::tr("it is over the limit of %1 entries.").arg(mostMarksInFile));
    return marks;
}

std::vector<Disagreement> disagreementsIn(const Store& store) {
    std::vector<Disagreement> all;
    for (const Student& student : store.students()) {
        QMap<QString, std::vector<Review>> byQuestion;
        for (const Review& review : store.reviews(student, Marks::GivenHere))
            byQuestion[review.question].push_back(review);
        for (const auto& [id, marks] : byQuestion.asKeyValueRange()) {
            const Question question{.id = id, .kind = QuestionKind::Text};
            if (const Standing standing = standingOf(question, {}, marks); standing.rival != nullptr)
                all.push_back({student, question.label(), {*standing.review, *standing.rival}});
        }
    }
    return all;
}

} // namespace

MarksWritten exportMarks(const Store& store, const QString& path) {
    Json document = newDocument(marksKind(), store.now());
    document["assignments"] = classAssignments(store);
    Json& marks = document["marks"] = Json::array();
    for (const Row& row : store.connection().query(QString("SELECT %1 FROM reviews WHERE NOT received UNION "
                                                           "ALL SELECT %1 FROM waiting_marks ORDER BY at, id")
                                                       .arg(markColumns))) {
        const Review review = markFromRow(row);
        marks.push_back(markJson(review));
        marks.back().update({{"student", row.last().toString().toStdString()},
                             {"out_of", jsonNumber(review.outOf)},
                             {"origin", originName(review.origin).toStdString()},
                             {"replaces", idsJson(review.replaces)}});
    }
    if (marks.size() > mostMarksInFile)
        fail(Fault::BadInput, Exchange::tr("A marks file holds at most %1 marks.").arg(mostMarksInFile));
    const Placed placed =
        saveDocument(store, path, Aside::TheOld, marksKind(), document, [&](const Json& old) {
            return std::ranges::all_of(marksAt(old), [&](const Json& mark) {
                return storedMark(store, idAt(mark, "id")).has_value();
            });
        });
    return {int(marks.size()), placed.kept};
}

QString Disagreement::text() const {
    QStringList parts;
    for (const Review& mark : marks)
        parts << (mark.marker.isEmpty()
                      ? formatNumber(mark.points.value_or(0))
                      : Exchange::tr("%1 from %2").arg(formatNumber(mark.points.value_or(0)), mark.marker));
    return Exchange::tr("%1, question %2: %3").arg(student.id, question, parts.join(" · "));
}

QStringList MarksOutcome::lines() const {
    constexpr std::size_t mostShown = 10;
    QStringList all{Exchange::tr("New marks: %1. Here already: %2.").arg(added).arg(known)};
    if (waiting > 0)
        all << Exchange::tr("Marks that are kept until their answers are imported: %1.").arg(waiting);
    if (!disagreements.empty())
        all << Exchange::tr("Answers whose markers disagree: %1. They await marking, and until then the "
                            "higher mark counts.")
                   .arg(disagreements.size());
    for (std::size_t index = 0; index < std::min(disagreements.size(), mostShown); ++index)
        all << disagreements[index].text();
    return all;
}

MarksOutcome importMarks(Store& store, const Course& course, const QString& path) {
    std::vector<Assignment> assignments;
    std::vector<std::pair<QString, Review>> marks;
    readDocument(path, marksKind(), [&](const Json& document) {
        requireFewEntries(listAt(document, "assignments").size());
        assignments = document["assignments"].get<std::vector<Assignment>>();
        for (const Json& json : marksAt(document)) {
            Review& mark =
                marks.emplace_back(studentKey(textAt(json, "student", 1000)), markIn(json, course)).second;
            mark.outOf = pointsAt(json, "out_of", mark.question);
            mark.origin = originFromName(textAt(json, "origin"));
            mark.replaces = idsAt(json, "replaces");
        }
    });

    MarksOutcome outcome;
    Transaction transaction(store.connection());
    for (const Assignment& assignment : assignments)
        mergeAssignment(store, assignment, SetBy::ThisClass);
    for (const auto& [student, mark] : marks) {
        const std::optional<Review> stored = storedMark(store, mark.id);
        if (stored && std::tie(stored->points, stored->comment, stored->attemptId) !=
                          std::tie(mark.points, mark.comment, mark.attemptId))
            fail(Fault::BadInput,
                 Exchange::tr("%1 contradicts a mark that is here already, so one of the two was edited.")
                     .arg(path),
                 marksKind().nextStep);
        ++(stored ? outcome.known : outcome.added);
        if (!stored)
            insertMark(store.connection(), "waiting_marks", student, mark);
    }
    adoptWaitingMarks(store.connection());
    for (const auto& [student, mark] : marks)
        outcome.waiting +=
            int(store.connection().scalar("SELECT 1 FROM waiting_marks WHERE id = ?", {mark.id}).isValid());
    transaction.commit();
    outcome.disagreements = disagreementsIn(store);
    return outcome;
}

} // namespace lab
