#include "exercises/marking/marking.h"

#include "exercises/marking/follow_through.h"
#include "exercises/marking/matching.h"
#include "exercises/text/direction.h"
#include "exercises/text/language.h"
#include "exercises/text/text.h"

#include <QRegularExpression>

namespace lab {
namespace {

const QStringList& verdictNames() {
    static const QStringList names{"correct", "incorrect", "unreadable", "needs_review"};
    return names;
}

struct Judgement {
    bool right;
    QString feedback;
};

/// Stored marks are recognised by these words, so they must not change.
QString followThroughFeedback() {
    return listed("This follows correctly from your own earlier answer, so it earns its marks. "
                  "If that one was wrong, mend it and work this out again.");
}

Judgement judgeNumber(const Question& question, std::optional<double> value, const Variables& variables) {
    const std::optional<double> key = evaluate(question.keys.front().value, variables);
    if (!value) {
        return key ? Judgement{false, listed("This run does have such a value. Look at its plot again.")}
                   : Judgement{true, question.noneFeedback};
    }
    if (const Expected* match = findMatch(question, question.keys, *value, variables))
        return {true, match->feedback.isEmpty() ? question.explanation : match->feedback};
    if (const Expected* other = findMatch(question, question.keys, *value, variables, false))
        return {false, other->feedback.isEmpty() ? generalAdvice(question) : other->feedback};
    const Following follows = following(question, *value, variables);
    if (follows == Following::FromPlausible)
        return {true, followThroughFeedback()};
    if (const Expected* slip = findMatch(question, question.slips, *value, variables))
        return {false, slip->feedback};
    if (!key)
        return {false, listed("This run shows no such value. If you agree, answer \"none\".")};
    if (isRoundedDown(question, *value, variables)) {
        return {false, listed("You rounded down. Warps come whole, and that many leaves part of the "
                              "latency uncovered, so round up.")};
    }
    if (follows == Following::FromImplausible) {
        return {false, listed("This follows from an earlier answer of yours that is too far off to build "
                              "on. Correct that one first, and then work this out again.")};
    }
    return {false, generalAdvice(question)};
}

/// A mark keeps eight digits, and a division fills them all.
QString roundedReading(const Mark& mark, int significantDigits) {
    if (!mark.value)
        return translated(mark.readAs);
    static const QRegularExpression number("^[^ %×]*");
    return translatedQuantity(formatNumber(*mark.value, significantDigits) +
                              QString(mark.readAs).remove(number));
}

} // namespace

QString generalAdvice(const Question& question) {
    return question.needsRun() ? listed("That is not what this run shows. Check the figure and its unit.")
                               : listed("Check your working, or open a hint.");
}

bool followedThrough(const Mark& mark) {
    return mark.verdict == Verdict::Correct && mark.feedback == followThroughFeedback();
}

QString verdictText(Verdict verdict) {
    return QStringList{Marking::tr("Correct"), Marking::tr("Not yet"), Marking::tr("Could not be read"),
                       Marking::tr("For your instructor to mark")}[static_cast<int>(verdict)];
}

QString readAsText(const Mark& mark) {
    return roundedReading(mark, 6);
}

QString verdictLine(const Mark& mark) {
    return Marking::tr("%1: %2").arg(verdictText(mark.verdict), roundedReading(mark, 4));
}

QString verdictName(Verdict verdict) {
    return verdictNames()[static_cast<int>(verdict)];
}

Verdict verdictFromName(const QString& name) {
    const qsizetype index = verdictNames().indexOf(name);
    if (index < 0)
        fail(Fault::Damaged, Marking::tr("\"%1\" is not a verdict.").arg(name));
    return static_cast<Verdict>(index);
}

std::optional<Mark> refusalToType(const Question& question) {
    if (!question.isChallenge())
        return std::nullopt;
    return Mark{.feedback =
                    Marking::tr("A challenge is marked by running your code: see latency-lab code list.")};
}

Mark markAnswer(const Question& question, const QString& typed, const Variables& earlier, const Result* run,
                const QLocale& locale) {
    const Reading reading = readAnswer(question, typed, locale);
    if (!reading.readable())
        return {.verdict = Verdict::Unreadable, .feedback = reading.problem};
    if (question.needsRun() && run == nullptr) {
        fail(Fault::NeedsRun, Marking::tr("Question %1 is about your own run of %2.")
                                  .arg(question.name(), question.experiment));
    }
    if (question.terms.sealed)
        return {Verdict::NeedsReview, reading.value, reading.shown};
    if (question.isWritten())
        return {.verdict = Verdict::NeedsReview, .feedback = question.explanation};

    if (question.isChallenge()) // Its points follow from the value.
        return {reading.value > 0 ? Verdict::Correct : Verdict::Incorrect, reading.value, reading.shown,
                reading.value > 0 ? "" : listed("The code's result was wrong.")};

    Variables variables = earlier;
    if (question.needsRun()) {
        for (const auto& [name, figure] : run->summary) {
            if (figure)
                variables[qt(name)] = *figure;
        }
    }

    Judgement judgement{};
    if (reading.option != nullptr) {
        const bool right = holds(reading.option->right, variables);
        judgement = {right, right ? question.explanation : reading.option->feedback};
    } else {
        judgement = judgeNumber(question, reading.value, variables);
    }
    return {judgement.right ? Verdict::Correct : Verdict::Incorrect, reading.value, reading.shown,
            judgement.feedback};
}

} // namespace lab
