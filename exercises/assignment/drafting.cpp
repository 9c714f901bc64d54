#include "exercises/assignment/drafting.h"

#include "exercises/marking/work.h"
#include "exercises/numbers/number_reader.h"
#include "exercises/practice/practice.h"
#include "exercises/text/text.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace lab {
namespace {

QStringList itemsOf(const QString& list) {
    static const QRegularExpression equals(" ?= ?");
    static const QRegularExpression gap("[,; ]+");
    return visibleText(list).replace(equals, "=").split(gap, Qt::SkipEmptyParts);
}

const Exercise& exerciseCalled(const Course& course, const QString& name) {
    QStringList labels;
    for (const Exercise& exercise : course.exercises) {
        if (QStringList{exercise.id, exercise.label()}.contains(name, Qt::CaseInsensitive))
            return exercise;
        labels << exercise.label();
    }
    fail(Fault::BadInput, Assigning::tr("There is no exercise \"%1\".").arg(name),
         General::tr("Choose one of: %1.").arg(labels.join(", ")));
}

std::vector<Variant> variantsOf(const Question& lesson, const PracticeForm& form) {
    std::vector<Variant> variants;
    const int first = QRandomGenerator::global()->bounded(1'000'000'000);
    for (int draw = first; draw < first + 1000 && variants.size() < mostVariants; ++draw) {
        const Variables numbers = numbersOfDraw(lesson, form, draw);
        Variant variant{draw};
        for (const QString& name : bracedNames(form.prompt))
            variant.shown[name] = numbers.value(name);
        if (std::ranges::count(variants, variant.shown, &Variant::shown) == 0 &&
            isFitToAsk(lesson, form, numbers))
            variants.push_back(variant);
    }
    return variants;
}

AssignedQuestion assignedOf(const Question& lesson, double points, bool graded, const Course& course) {
    if (!(points > 0 && points <= mostPoints))
        fail(Fault::BadInput, Assigning::tr("Question %1 can be worth at most %2 points, and needs some.")
                                  .arg(lesson.id)
                                  .arg(mostPoints));
    if (!graded && lesson.points <= 0)
        fail(Fault::BadInput,
             Assigning::tr("Question %1 has no points in the course, so only a graded assignment can ask it.")
                 .arg(lesson.id));
    const CodeTask* task = course.taskOf(lesson);
    AssignedQuestion assigned{lesson, task == nullptr ? QString() : task->name};
    assigned.asked.points = points;
    if (graded && course.practice.contains(lesson.id))
        assigned.variants = variantsOf(lesson, course.practice[lesson.id]);
    if (!assigned.variants.empty())
        assigned.asked.prompt = course.practice[lesson.id].prompt;
    return assigned;
}

QDate readDay(const QString& typed) {
    static const QRegularExpression numeric(R"(^(\d{1,4})[-/.](\d{1,2})[-/.](\d{1,4})$)");
    if (const QRegularExpressionMatch match = numeric.match(typed); match.hasMatch()) {
        const int first = match.captured(1).toInt(), second = match.captured(2).toInt(),
                  third = match.captured(3).toInt();
        if (first > 31)
            return {first, second, third};
        const QDate dayFirst(third, second, first), monthFirst(third, first, second);
        // Those who write dots put the day first.
        if (dayFirst.isValid() && monthFirst.isValid() && dayFirst != monthFirst && !typed.contains('.'))
            fail(Fault::BadInput,
                 Assigning::tr("In \"%1\", the day and the month could be either way round.").arg(typed),
                 Assigning::tr("Write it as 2027-03-15 23:59."));
        return dayFirst.isValid() ? dayFirst : monthFirst;
    }
    for (const char* form : {"d MMM yyyy", "d MMMM yyyy", "MMM d yyyy", "MMMM d yyyy"}) {
        if (const QDate day = QDate::fromString(QString(typed).remove(','), form); day.isValid())
            return day;
    }
    return {};
}

} // namespace

bool isAssignmentId(const QString& id) {
    static const QRegularExpression plain(R"(\A[\p{L}\p{N}][\p{L}\p{M}\p{N}._ -]{0,39}\z)");
    return id.contains(plain);
}

QString newAssignmentTag() {
    return QString::number(QRandomGenerator::system()->generate64() >> 16U, 16).rightJustified(12, '0');
}

Picks readPicks(const Course& course, const QString& exercises, const QString& questions,
                const QString& challenges) {
    Picks picks;
    for (const QString& name : itemsOf(exercises)) {

        const Exercise& exercise = exerciseCalled(course, name);
        for (const Question& question : exercise.questions) {
            if (question.points > 0)
                picks[question.id] = question.points;
        }
        if (scoreOf(exercise, {}).possible <= 0)
            fail(Fault::BadInput, Assigning::tr("Exercise %1 has no points.").arg(name));
    }
    const auto pick = [&](const Question& question, const QString& item) {
        picks[question.id] = item.contains('=')    ? requireNumber(item.section('=', 1), "", item)
                             : question.points > 0 ? question.points
                                                   : 1;
        if (picks[question.id] == 0)
            picks.remove(question.id);
    };
    for (const QString& item : itemsOf(questions))
        pick(course.question(item.section('=', 0, 0)), item);
    for (const QString& item : itemsOf(challenges)) {
        const Question* question = course.questionOf(course.task(item.section('=', 0, 0)).name);
        if (question == nullptr)
            fail(Fault::BadInput,
                 Assigning::tr("%1 is a program that earns no points, and not a challenge.").arg(item));
        pick(*question, item);
    }
    return picks;
}

Assignment draftAssignment(Assignment terms, const Picks& picks, const Course& english) {
    terms.id = visibleText(terms.id).normalized(QString::NormalizationForm_C);
    if (!isAssignmentId(terms.id))
        fail(Fault::BadInput,
             Assigning::tr("\"%1\" cannot be the name of an assignment.").arg(terms.id.left(60)),
             Assigning::tr("Start with a letter or digit, and use at most 40 of those, spaces, dots, hyphens "
                           "and underscores."));
    if (picks.isEmpty() || picks.size() > qsizetype{mostAssignedQuestions})
        fail(Fault::BadInput,
             Assigning::tr("An assignment has from 1 to %1 questions.").arg(mostAssignedQuestions),
             Assigning::tr("Choose its exercises, questions or challenges."));
    if (terms.needsGpu && !terms.graded)
        fail(Fault::BadInput, Assigning::tr("Only a graded assignment can require a real GPU."));
    terms.tag = newAssignmentTag();
    terms.changedAt = QDateTime::currentDateTimeUtc();
    for (const Exercise& exercise : english.exercises) {
        for (const Question& question : exercise.questions) {
            if (picks.contains(question.id))
                terms.questions.push_back(assignedOf(question, picks[question.id], terms.graded, english));
        }
    }
    return Json(terms).get<Assignment>(); // Which drops the keys.
}

QStringList draftingNotes(const Assignment& assignment, const std::vector<Assignment>& all) {
    QStringList alike;
    for (const AssignedQuestion& one : assignment.questions) {
        const QuestionKind kind = one.asked.kind;
        if (assignment.graded && one.variants.empty() &&
            (kind == QuestionKind::Number || kind == QuestionKind::Choice))
            alike << one.asked.id;
    }
    QStringList notes;
    if (!alike.isEmpty())
        notes << Assigning::tr("These have the same answer for every student: %1.").arg(alike.join(", "));
    for (const Assignment& other : all) {
        const auto isShared = [&](const AssignedQuestion& one) {
            return std::ranges::any_of(other.questions, [&](const AssignedQuestion& theirs) {
                return theirs.asked.id == one.asked.id;
            });
        };
        if (other.graded != assignment.graded && std::ranges::any_of(assignment.questions, isShared))
            notes << Assigning::tr("%1 and %2 share questions. A student who has opened %1 cannot answer "
                                   "those in %2 until their feedback on %1.")
                         .arg(assignment.graded ? assignment.id : other.id,
                              assignment.graded ? other.id : assignment.id);
    }
    if (assignment.due.isValid() && assignment.due < QDateTime::currentDateTimeUtc())
        notes << Assigning::tr("Its due time has passed.");
    return notes;
}

QDateTime readTime(const QString& typed) {
    static const QRegularExpression form(
        R"(^(.+?)(?:(?:,? at |,? |T)(\d{1,2})(?::(\d\d)(?::(\d\d)(?:\.\d+)?)?|(?= ?[ap]m)) ?([ap]m)? ?(z|utc|[+-]\d\d(?::?\d\d)?)?)?$)",
        QRegularExpression::CaseInsensitiveOption);
    const QString text = visibleText(typed);
    if (text.isEmpty() || text.compare("none", Qt::CaseInsensitive) == 0)
        return {};
    const QRegularExpressionMatch match = form.match(text.left(60));
    const QDate day = readDay(match.captured(1));
    int hour = match.captured(2).toInt();
    if (const QString half = match.captured(5).toLower(); !half.isEmpty())
        hour = hour < 1 || hour > 12 ? -1 : hour % 12 + (half == "pm" ? 12 : 0);
    const QTime clock = match.captured(2).isEmpty()
                            ? QTime(23, 59, 59)
                            : QTime(hour, match.captured(3).toInt(), match.captured(4).toInt());
    const QString zone = match.captured(6).toUpper().replace("UTC", "Z");
    const QDateTime time =
        QDateTime::fromString(day.toString(Qt::ISODate) + "T" + clock.toString() + zone, Qt::ISODate);
    if (!clock.isValid() || !time.isValid() || day.year() < 1971 || day.year() > 8999)
        fail(Fault::BadInput, Assigning::tr("\"%1\" cannot be read as a time.").arg(text.left(60)),
             Assigning::tr("Write it as 2027-03-15 23:59."));
    return time.toUTC();
}

QDateTime readReceivedTime(const QString& typed) {
    const QDateTime time = readTime(typed);
    const QDateTime now = QDateTime::currentDateTimeUtc();
    if (time > QDate::currentDate().endOfDay())
        fail(Fault::BadInput,
             Assigning::tr("Files cannot have been received on a day that is still to come."));
    return std::min(time, now);
}

double readLatePercent(const QString& typed) {
    const double percent = requireNumber(QString(typed).remove('%'), "", Assigning::tr("The late rule"));
    if (!(percent >= 0 && percent <= 100))
        fail(Fault::BadInput, Assigning::tr("A late answer can lose from 0% to 100% per day."));
    return percent;
}

} // namespace lab
