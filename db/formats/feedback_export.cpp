#include "db/formats/feedback.h"

#include "db/classroom/class_summary.h"
#include "db/classroom/counted_work.h"
#include "db/formats/document.h"
#include "exercises/authoring/course_loader.h"

#include <QMap>

namespace lab {
namespace {

/// The one that counts for each question. One that was taken back goes too, to cancel the one in an earlier
/// file.
Json countingMarksJson(const std::vector<Review>& reviews) {
    QMap<QString, std::vector<const Review*>> byQuestion;
    for (const Review& review : reviews)
        byQuestion[review.question].push_back(&review);
    Json list = Json::array();
    for (const auto& [question, all] : byQuestion.asKeyValueRange()) {
        Review sent = *standingMarks(question, reviews).front();
        // On the student's machine the latest wins. Where marks were given apart, they may have a later one
        // that no longer counts.
        bool givenApart = false;
        for (std::size_t index = 1; index < all.size(); ++index)
            givenApart = givenApart || !all[index]->replaces.contains(all[index - 1]->id);
        if (givenApart) {
            sent.at = all.back()->at.addMSecs(std::ssize(all));
            sent.id += QString("-%1").arg(all.size());
        }
        list.push_back(markJson(sent));
    }
    return list;
}

/// The class's assignments, and which students may have their grades.
class GradeSender {
public:
    GradeSender(const Store& store, const Course& course)
        : m_store(store), m_named(course.part ? course.part->assignment.tag : QString()) {
        for (const Assignment& assignment : classAssignments(store))
            m_parts.push_back(partOf(wholeOf(course), assignment));
    }

    Json gradesFor(const Student& student, const QDateTime& at) {
        Json list = Json::array();
        for (const Course& part : m_parts) {
            const Assignment& assignment = part.part->assignment;
            if (!isReady(part, student))
                continue;
            AssignmentGrade grade = gradeOf(m_store, part, student);
            grade.at = at;
            list.push_back({{"id", assignment.id.toStdString()}, {"grade", grade}});
            if (assignment.graded)
                m_released.push_back(&assignment);
            else
                list.back()["assignment"] = assignment;
        }
        return list;
    }

    /// Once the file of the last gradesFor() is written.
    void noteSent(const Student& student) {
        for (const Assignment* assignment : std::exchange(m_released, {})) {
            if (m_store.isArchive() || releaseTime(m_store, student, *assignment).isValid())
                continue;
            noteRelease(m_store, student, *assignment);
            ++m_closed[assignment->id];
        }
    }

    QStringList notes() const {
        QStringList lines;
        for (const Course& part : m_parts)
            lines << lackingNote(part);
        lines.removeAll(QString());
        for (const auto& [id, students] : m_closed.asKeyValueRange())
            lines << Exchange::tr("The files have the solutions of %1, so answers to it that come from now "
                                  "on count only with an extension. Students: %2.")
                         .arg(id, QString::number(students));
        for (const auto& [id, students] : m_withheld.asKeyValueRange())
            lines << Exchange::tr("%1 is not due yet, so its marks and solutions were left out. Students: "
                                  "%2. To send them now, "
                                  "choose that assignment, on the command line with --assignment.")
                         .arg(id, QString::number(students));
        return lines;
    }

private:
    bool haveAllAnswered(const Course& part) {
        if (!m_allAnswered.contains(&part))
            m_allAnswered[&part] = std::ranges::all_of(m_store.students(), [&](const Student& one) {
                return classRow(m_store, part, {one}).total.has_value();
            });
        return m_allAnswered[&part];
    }

    bool isReady(const Course& part, const Student& student) {
        const Assignment& assignment = part.part->assignment;
        const bool worked = classRow(m_store, part, {student}).total.has_value();
        if (!assignment.graded || releaseTime(m_store, student, assignment).isValid())
            return worked || assignment.graded;
        const QDateTime due = assignment.dueFor(keysOf(m_store, student));
        if (!worked) // They may still hand in, unless that would earn nothing.
            return assignment.keptAt(m_store.now(), due) == 0;
        const bool ready = assignment.tag == m_named || (due.isValid() && due < m_store.now()) ||
                           (m_named.isEmpty() && (!due.isValid() || haveAllAnswered(part)));
        if (!ready)
            ++m_withheld[assignment.id];
        return ready;
    }

    const Store& m_store;
    QString m_named;
    std::vector<Course> m_parts;
    std::vector<const Assignment*> m_released;
    QMap<QString, int> m_withheld;
    QMap<QString, int> m_closed;
    QHash<const Course*, bool> m_allAnswered;
};

/// What the course's own keys and points make of the answers, before any mark.
Json questionsJson(const Course& course, const std::vector<Attempt>& attempts) {
    Json list = Json::array();
    for (const Exercise& exercise : course.exercises) {
        for (const Question& question : exercise.questions) {
            const Standing standing = standingOf(question, attempts, {});
            list.push_back({{"question", question.id.toStdString()},
                            {"out_of", jsonNumber(question.points)},
                            {"earned", jsonNumber(standing.earned)},
                            {"seen", idsJson(idsOfAnswers(attempts, question.id))}});
        }
    }
    return list;
}

bool hasMarksOf(const Store& store, const Json& document) {
    const Json::array_t& marks = listAt(document, "marks");
    requireFewEntries(marks.size());
    return std::all_of(marks.begin(), marks.end(), [&](const Json& mark) {
        return store.connection().scalar("SELECT 1 FROM reviews WHERE id = ?", {idAt(mark, "id")}).isValid();
    });
}

constexpr auto lastFeedback = "feedback_at";
constexpr auto pointsWereSent = "feedback_had_other_points";

void noteFeedback(const Store& store, const char* name, const QDateTime& at) {
    try {
        store.setSetting(name, storedTime(at));
    } catch (const Error&) {
        // Ignored: a database that cannot be written must still give up its marks.
    }
}

} // namespace

FeedbackFiles exportFeedback(const Store& store, const Course& shown, const std::vector<Student>& students,
                             const QString& folder, const OnProgress& progress) {
    const Course& course = wholeOf(shown);
    // A hand-in does not say which course it was done in, and the student may not have the folder.
    const bool pointsDiffer = questionsJson(course, {}) != questionsJson(loadCourse({}), {});
    const bool toAll = pointsDiffer || !store.setting(pointsWereSent).isEmpty();
    // The later file wins on the student's machine, so this must be later whatever the clock says.
    const QString last = store.setting(lastFeedback);
    const QDateTime at =
        last.isEmpty() ? store.now() : std::max(store.now(), timeFromStored(last).addMSecs(1));
    noteFeedback(store, lastFeedback, at);
    if (pointsDiffer)
        noteFeedback(store, pointsWereSent, at);
    GradeSender sender(store, shown);
    FeedbackFiles written;
    std::vector<ClassRow> rows;
    qsizetype done = 0;
    for (const Student& student : students) {
        progress(done++, qsizetype(students.size()));
        const std::vector<Attempt> attempts = store.attempts(student);
        const std::vector<Review> reviews = countedMarks(store, course, student);
        const Json grades = sender.gradesFor(student, at);
        if (reviews.empty() && grades.empty() &&
            std::none_of(attempts.begin(), attempts.end(),
                         [&](const Attempt& one) { return toAll || one.disputed; }))
            continue;
        rows.push_back(classRow(store, course, {student}));
        Json document = newDocument(feedbackKind(), student, at);
        document["also_known_as"] = idsJson(keysOf(store, student).mid(1));
        document["marks"] = countingMarksJson(reviews);
        if (!grades.empty())
            document["assignments"] = grades;
        document["questions"] = questionsJson(course, attempts);
        const Score score = scoreOf(course, attempts, reviews);
        document["total"] = {{"earned", jsonNumber(score.earned)},
                             {"bonus", jsonNumber(score.bonus)},
                             {"out_of", jsonNumber(score.possible)}};
        const Placed placed =
            saveDocument(store, pathFor(folder, student, feedbackEnding), Aside::TheOld, feedbackKind(),
                         document, std::bind_front(hasMarksOf, std::cref(store)));
        sender.noteSent(student);
        written.files << placed.path;
        if (!placed.kept.isEmpty())
            written.notes << keptText(placed.kept);
    }
    if (const QString note = raisedPointsNote(rows); !note.isEmpty())
        written.notes << note;
    written.notes << sender.notes();
    return written;
}

} // namespace lab
