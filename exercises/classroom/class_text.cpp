#include "exercises/classroom/class_text.h"

#include "exercises/marking/run_text.h"
#include "exercises/text/direction.h"
#include "exercises/text/language.h"
#include "exercises/text/text.h"

namespace lab {
namespace {

QString percentText(std::optional<double> share) {
    return share ? QString::number(qRound(100 * *share)) + "%" : "–";
}

QString wrongAnswerText(const WrongAnswer& wrong) {
    return wrong.answer.isEmpty() ? ClassText::tr("a figure that their own run does not show")
                                  : translated(wrong.answer);
}

} // namespace

namespace {

QString pointsText(const Question& question, const Standing& standing) {
    const double given =
        standing.review == nullptr ? 0 : standing.review->points.value_or(0) * standing.scale;
    if (question.missing)
        return standing.review == nullptr
                   ? ClassText::tr("Not in this course, so it does not count")
                   : ClassText::tr("Not in this course, so its mark of %1 does not count")
                         .arg(formatNumber(given));
    if (given > standing.worth + 1e-9 && !standing.awaiting)
        return ClassText::tr("%1 of %1; it was given %2 when the question was worth more")
            .arg(formatNumber(standing.worth), formatNumber(given));
    const QString points =
        ClassText::tr("%1 of %2").arg(formatNumber(standing.earned), formatNumber(standing.worth));
    if (standing.rival != nullptr)
        return ClassText::tr("%1 for now, as its markers disagree").arg(points);
    if (standing.isOwnWord())
        return ClassText::tr("%1, on the student's word: the code has not been run again").arg(points);
    if (standing.keyDiffers)
        return ClassText::tr("%1, by the instructor's answer key").arg(points);
    if (standing.pointsRaised() && !standing.awaiting)
        return ClassText::tr("%1; it was marked out of %2, before the question's points were raised")
            .arg(points, formatNumber(standing.review->outOf.value_or(0)));
    if (standing.review != nullptr && standing.awaiting)
        return ClassText::tr("%1 for an earlier answer; awaits marking again").arg(points);
    if (standing.review != nullptr && standing.review->origin == Review::Origin::Rerun)
        return ClassText::tr("%1, from running the code again").arg(points);
    if (standing.awaiting && question.isChallenge())
        return ClassText::tr("Awaits running again, out of %1").arg(formatNumber(standing.worth));
    if (standing.review != nullptr)
        return (standing.review->received ? ClassText::tr("%1, from the instructor's feedback file")
                                          : ClassText::tr("%1, from the instructor"))
            .arg(points);
    if (standing.awaiting)
        return ClassText::tr("Awaits marking, out of %1").arg(formatNumber(standing.worth));
    return standing.last == nullptr
               ? ClassText::tr("Not answered, out of %1").arg(formatNumber(standing.worth))
               : points;
}

} // namespace

QString standingText(const Question& question, const Standing& standing) {
    const QString points = pointsText(question, standing);
    if (standing.lateLoss > 0)
        return Assigning::tr("%1, after losing %2 by being late")
            .arg(points, formatNumber(standing.lateLoss));
    return standing.last != nullptr && standing.last->kept == 0
               ? ClassText::tr("%1; it came too late to count").arg(points)
               : points;
}

QString marksText(const Question& question, const std::vector<Review>& reviews) {
    const std::vector<const Review*> standing = standingMarks(question.id, reviews);
    QStringList lines;
    for (const Review& review : reviews) {
        if (review.question != question.id)
            continue;
        QStringList parts{
            review.points
                ? ClassText::tr("Points: %1").arg(formatNumber(*review.points * question.terms.scale))
                : ClassText::tr("Taken back"),
            isolated(review.marker), formatTime(review.at, false),
            std::ranges::count(standing, &review) > 0 ? QString() : ClassText::tr("replaced since"),
            review.comment.simplified().left(300)};
        parts.removeIf([](const QString& part) { return visibleText(part).isEmpty(); });
        lines.prepend(parts.join(" · "));
    }
    return lines.join('\n');
}

QString reviewText(const Question& question, const Review& review) {
    QStringList lines;
    if (!review.comment.isEmpty())
        lines << review.comment;
    // An instructor who gave points and ticked nothing did not use the rubric.
    for (int item = 0; item < question.rubric.size() && !review.rubric.isEmpty(); ++item)
        lines << (review.rubric.contains(item) ? ClassText::tr("Met: %1") : ClassText::tr("Not met: %1"))
                     .arg(question.rubric[item]);
    for (const int item : review.rubric) {
        if (item >= question.rubric.size())
            lines << ClassText::tr("Met: item %1, which this course's rubric does not have").arg(item + 1);
    }
    return lines.join('\n');
}

QString attemptText(const Attempt& attempt, const std::vector<Run>& runs) {
    QStringList parts{formatTime(attempt.at)};
    if (attempt.mark.verdict != Verdict::NeedsReview)
        parts << (attempt.mark.verdict == Verdict::Correct ? ClassText::tr("Correct")
                                                           : ClassText::tr("Wrong"));
    if (followedThrough(attempt.mark))
        parts << ClassText::tr("by follow-through from an earlier slip");
    if (attempt.kept < 1)
        parts << (attempt.kept == 0
                      ? ClassText::tr("received too late, or after the feedback, to count")
                      : ClassText::tr("received late, so it keeps %1").arg(percentText(attempt.kept)));
    if (attempt.disputed)
        parts << ClassText::tr("the student's copy of the course marked it differently");
    if (attempt.mark.value)
        parts << ClassText::tr("read as %1").arg(readAsText(attempt.mark));
    for (const Run& run : runs) {
        if (run.id == attempt.runId)
            parts << sourceText(run.result);
    }
    return parts.join(" · ");
}

QString attemptsText(const std::vector<Attempt>& attempts, const Review* review,
                     const std::vector<Run>& runs) {
    QStringList paragraphs;
    for (const Attempt& attempt : attempts) {
        QString heading = attemptText(attempt, runs);
        if (review != nullptr && review->attemptId == attempt.id)
            heading += " · " + ClassText::tr("the one that was marked");
        else if (review != nullptr && review->missed(attempt))
            heading += " · " + ClassText::tr("arrived after the mark");
        paragraphs.prepend(heading + "\n" + withFormulasInOrder(attempt.text));
    }
    return paragraphs.join("\n\n");
}

QString headlineText(const ExperimentSpec& spec, const Result& result) {
    QStringList figures;
    for (const FigureSpec& figure : spec.figures) {
        if (figure.headline)
            figures << ClassText::tr("%1: %2").arg(figureLabel(figure, result), figureText(figure, result));
    }
    return figures.join(" · ");
}

QList<QStringList> questionTable(const Insights& insights) {
    QList<QStringList> rows{{ClassText::tr("Question"), ClassText::tr("Answered"),
                             ClassText::tr("Right at first try"), ClassText::tr("Attempts"),
                             ClassText::tr("Used a hint"), ClassText::tr("Discrimination"),
                             ClassText::tr("Commonest wrong answer")}};
    for (const QuestionInsight& one : insights.questions) {
        const bool written = one.question->isWritten() || one.question->isChallenge();
        QStringList row{one.question->name(), QString::number(one.answered)};
        if (one.answered > 0) {
            row << (written && one.success ? ClassText::tr("%1 of the points").arg(percentText(one.success))
                                           : percentText(one.success))
                << QLocale().toString(one.meanAttempts, 'f', 1) << percentText(one.hintShare)
                << (one.discrimination ? QLocale().toString(*one.discrimination, 'f', 2) : "–");
        }
        if (!one.wrongAnswers.empty())
            row << ClassText::tr("%1 (%2)").arg(wrongAnswerText(one.wrongAnswers.front()),
                                                QString::number(one.wrongAnswers.front().students));
        rows << row;
    }
    return rows;
}

QList<QStringList> wrongAnswerTable(const QuestionInsight& insight) {
    QList<QStringList> rows{
        {ClassText::tr("Students"), ClassText::tr("Wrong answer"), ClassText::tr("The slip behind it")}};
    for (const WrongAnswer& wrong : insight.wrongAnswers)
        rows << QStringList{QString::number(wrong.students), wrongAnswerText(wrong),
                            wrong.slip.isEmpty() ? ClassText::tr("No common mistake explains it")
                                                 : translated(wrong.slip)};
    return rows;
}

QList<QStringList> measurementTable(const ExperimentInsight& insight) {
    QList<QStringList> rows{{ClassText::tr("Source"), ClassText::tr("Setting"), ClassText::tr("Figure"),
                             ClassText::tr("Students"), ClassText::tr("Median"), ClassText::tr("Lowest"),
                             ClassText::tr("Highest")}};
    for (const MeasurementInsight& one : insight.measurements) {
        QStringList row{one.source, one.setting, translated(one.figure.label), QString::number(one.students)};
        for (const double value : {one.spread.median, one.spread.minimum, one.spread.maximum})
            row << formatQuantity(value, qt(one.figure.unit), 3);
        rows << row;
    }
    return rows;
}

QString guessesText(const ExperimentInsight& insight) {
    if (insight.guesses.empty())
        return ClassText::tr("No predictions yet.");
    QString text = ClassText::tr("First predictions: %1 too low, %2 within 10%, %3 too high.")
                       .arg(insight.tooLow)
                       .arg(insight.close)
                       .arg(insight.tooHigh);
    if (insight.wrongAboutNone > 0)
        text +=
            " " + ClassText::tr("Wrong about whether there is such a value: %1.").arg(insight.wrongAboutNone);
    if (insight.medianRatio)
        text +=
            " " +
            ClassText::tr("The median guess is %1× the result.").arg(formatNumber(*insight.medianRatio, 2));
    for (const auto& [source, sentence] :
         {std::pair{Source::Recorded, ClassText::tr("Results that are recordings: %1.")},
          std::pair{Source::Model, ClassText::tr("Results from the model: %1.")},
          std::pair{Source::Imported, ClassText::tr("Results that were imported: %1.")}}) {
        const auto count =
            std::count_if(insight.guesses.begin(), insight.guesses.end(),
                          [wanted = source](const Guess& guess) { return guess.source == wanted; });
        if (count > 0)
            text += " " + sentence.arg(count);
    }
    return text;
}

} // namespace lab
