#include "exercises/assignment/assignment.h"

#include "exercises/practice/practice.h"
#include "exercises/text/language.h"
#include "exercises/text/text.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace lab {
namespace {

QByteArray digestOf(const QStringList& parts) {
    return QCryptographicHash::hash(parts.join('\n').toUtf8(), QCryptographicHash::Sha256);
}

/// Null if the course lacks it, or now asks something of another kind under its id.
const Question* lessonsOf(const AssignedQuestion& question, const Course& course) {
    const Question* lesson = course.findQuestion(question.asked.id);
    return lesson != nullptr && lesson->kind == question.asked.kind && lesson->form() == question.asked.form()
               ? lesson
               : nullptr;
}

Question onTermsOf(const Assignment& assignment, const AssignedQuestion& assigned, Question question) {
    question.terms.lastCounts = assignment.graded;
    question.terms.needsGpu = assignment.needsGpu;
    if (!assignment.graded && question.points > 0)
        question.terms.scale = assigned.asked.points / question.points;
    question.id = assignment.storedId(assigned.asked.id);
    question.points = assigned.asked.points;
    question.optional = false;
    return question;
}

Question sealedFrom(const AssignedQuestion& assigned, const Variant* variant) {
    Question question = assigned.asked;
    question.prompt =
        withNumbers(translated(question.prompt), variant == nullptr ? Variables() : variant->shown);
    question.terms.sealed = true;
    return question;
}

} // namespace

double Assignment::points() const {
    double sum = 0;
    for (const AssignedQuestion& one : questions)
        sum += one.asked.points;
    return sum;
}

QString Assignment::storedId(const QString& question) const {
    return graded ? tag + ":" + id + "/" + question : question;
}

const AssignedQuestion& Assignment::question(const QString& wanted) const {
    const QString name = visibleText(wanted).section('/', -1);
    QStringList names;
    for (const AssignedQuestion& one : questions) {
        if (one.asked.id.compare(name, Qt::CaseInsensitive) == 0)
            return one;
        names << one.asked.id;
    }
    fail(Fault::BadInput, Assigning::tr("%1 has no question \"%2\".").arg(id, name),
         General::tr("Choose one of: %1.").arg(names.join(", ")));
}

QString Assignment::extensionKey(const QString& studentKey) const {
    return digestOf({tag, studentKey}).toHex().left(24);
}

QDateTime Assignment::extensionFor(const QStringList& studentKeys) const {
    QDateTime latest;
    for (const QString& key : studentKeys)
        latest = std::max(latest, extensions.value(extensionKey(key)));
    return latest;
}

QDateTime Assignment::dueFor(const QStringList& studentKeys) const {
    return due.isValid() ? std::max(due, extensionFor(studentKeys)) : due;
}

double Assignment::keptAt(const QDateTime& received, const QDateTime& ownDue) const {
    if (!ownDue.isValid() || received <= ownDue)
        return 1;
    constexpr double dayMs = 86'400'000;
    return std::max(0.0, 100 - latePercent * std::ceil(double(ownDue.msecsTo(received)) / dayMs)) / 100;
}

const Variant* Assignment::variantFor(const AssignedQuestion& question, const QString& studentKey) const {
    const QByteArray digest = digestOf({tag, question.asked.id, studentKey});
    return question.variants.empty()
               ? nullptr
               : &question.variants[qFromBigEndian<quint32>(digest.constData()) % question.variants.size()];
}

Course partOf(const Course& whole, const Assignment& assignment) {
    Course part{.folder = whole.folder,
                .part = std::make_shared<const AssignedPart>(AssignedPart{assignment, whole})};
    Exercise removed{.id = "-", .title = ClassText::tr("Not in this course")};
    for (const AssignedQuestion& one : assignment.questions) {
        if (lessonsOf(one, whole) == nullptr)
            removed.questions.push_back(onTermsOf(assignment, one, sealedFrom(one, nullptr)));
    }
    for (Exercise exercise : whole.exercises) {
        exercise.bonus = false;
        for (const Question& lesson : std::exchange(exercise.questions, {})) {
            for (const AssignedQuestion& one : assignment.questions) {
                if (one.asked.id != lesson.id || lessonsOf(one, whole) == nullptr)
                    continue;
                Question& question = exercise.questions.emplace_back(onTermsOf(assignment, one, lesson));
                if (!one.variants.empty())
                    question.prompt = translated(one.asked.prompt);
                if (const CodeTask* task = whole.taskOf(lesson)) {
                    if (std::optional<Challenge>& challenge = part.tasks.emplace_back(*task).challenge)
                        challenge->question = question.id;
                }
            }
        }
        if (!exercise.questions.empty())
            part.exercises.push_back(std::move(exercise));
    }
    if (!removed.questions.empty())
        part.exercises.push_back(removed);
    return part;
}

const Course& wholeOf(const Course& course) {
    return course.part ? course.part->whole : course;
}

QString lackingNote(const Course& course) {
    QStringList ids;
    for (const AssignedQuestion& one :
         course.part ? course.part->assignment.questions : std::vector<AssignedQuestion>()) {
        if (lessonsOf(one, course.part->whole) == nullptr)
            ids << one.asked.id;
    }
    return ids.isEmpty() ? QString()
                         : Assigning::tr("This course lacks questions of %1, so only a person can mark them: "
                                         "%2. If they are from a course folder, choose it.")
                               .arg(course.part->assignment.id, ids.join(", "));
}

Question askedOf(const Assignment& assignment, const AssignedQuestion& question, const Course& course,
                 const QString& studentKey) {
    if (const Question* lesson = lessonsOf(question, course); lesson != nullptr && !assignment.graded)
        return onTermsOf(assignment, question, *lesson);
    const Variant* variant = studentKey.isEmpty() ? nullptr : assignment.variantFor(question, studentKey);
    Question sealed = onTermsOf(assignment, question, sealedFrom(question, variant));
    sealed.terms.numbersFor = variant == nullptr ? QString() : studentKey;
    return sealed;
}

Question keyedFor(const Assignment& assignment, const AssignedQuestion& question, const Course& course,
                  const QString& studentKey) {
    const Question* lesson = lessonsOf(question, course);
    const Variant* variant = assignment.variantFor(question, studentKey);
    if (lesson != nullptr && variant == nullptr)
        return *lesson;
    if (lesson != nullptr && course.practice.contains(lesson->id)) {
        const PracticeForm& form = *course.practice.constFind(lesson->id);
        try {
            const Variables numbers = numbersOfDraw(*lesson, form, variant->draw);
            Variables both = numbers;
            both.insert(variant->shown);
            if (both == numbers) { // Or else the form has changed, and its key is not for what was asked.
                Question own = questionWith(*lesson, form, numbers);
                own.id = lesson->id;
                return own;
            }
        } catch (const Error&) {
            // Ignored: a person must mark what the form cannot work out.
        }
    }
    return sealedFrom(question, variant);
}

QString sizeText(const Assignment& assignment) {
    return (assignment.graded ? Assigning::tr("Graded. Questions: %1. Points: %2.")
                              : Assigning::tr("With hints and verdicts. Questions: %1. Points: %2."))
        .arg(QString::number(assignment.questions.size()), formatNumber(assignment.points()));
}

QString dueText(const Assignment& assignment, const QDateTime& ownDue) {
    if (!ownDue.isValid())
        return Assigning::tr("It has no due time.");
    const QString when = (ownDue < QDateTime::currentDateTimeUtc() ? Assigning::tr("It was due at %1.")
                          : ownDue == assignment.due               ? Assigning::tr("It is due at %1.")
                                                     : Assigning::tr("It is due at %1, by an extension."))
                             .arg(formatTime(ownDue, false));
    if (assignment.latePercent <= 0)
        return when;
    return when + " " +
           (assignment.latePercent >= 100
                ? Assigning::tr("A late answer earns nothing.")
                : Assigning::tr("A late answer loses %1% of its points for each day or part of one.")
                      .arg(formatNumber(assignment.latePercent)));
}

QString closedText() {
    return Assigning::tr(
        "You have its feedback, so a new answer counts only if your instructor gives you an extension.");
}

} // namespace lab
