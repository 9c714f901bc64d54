#include "exercises/classroom/insights.h"

#include "exercises/classroom/class_text.h"
#include "exercises/marking/run_text.h"
#include "exercises/text/language.h"
#include "exercises/text/text.h"

#include <QSet>

#include <cmath>

namespace lab {
namespace {

/// Pearson's, which for a right-or-wrong item is the point-biserial.
std::optional<double> correlation(const std::vector<std::pair<double, double>>& pairs) {
    const auto count = static_cast<double>(pairs.size());
    double meanX = 0, meanY = 0, xx = 0, yy = 0, xy = 0;
    for (const auto& [x, y] : pairs) {
        meanX += x / count;
        meanY += y / count;
    }
    for (const auto& [x, y] : pairs) {
        xx += (x - meanX) * (x - meanX);
        yy += (y - meanY) * (y - meanY);
        xy += (x - meanX) * (y - meanY);
    }
    return count < 5 || xx < 1e-12 || yy < 1e-12 ? std::nullopt : std::optional(xy / std::sqrt(xx * yy));
}

bool matchesNoSlip(const Question& question, const Mark& mark) {
    return mark.feedback == generalAdvice(question);
}

std::pair<QString, QString> answerAndSlip(const Question& question, const Attempt& attempt) {
    const Mark& mark = attempt.mark;
    QString answer = mark.readAs.isEmpty() ? attempt.text.left(40).simplified() : translated(mark.readAs);
    if (mark.value)
        answer = question.needsRun() ? QString() : formatQuantity(*mark.value, question.unit);
    return {answer, matchesNoSlip(question, mark) ? QString() : translated(mark.feedback)};
}

void judgeGuesses(ExperimentInsight& insight) {
    std::vector<double> ratios;
    for (const Guess& guess : insight.guesses) {
        if (!guess.predicted || !guess.found) {
            ++(guess.predicted == guess.found ? insight.close : insight.wrongAboutNone);
        } else if (*guess.found <= 0) {
            ++insight.tooHigh;
        } else {
            const double ratio = ratios.emplace_back(*guess.predicted / *guess.found);
            ++(ratio > 1.1 ? insight.tooHigh : ratio < 0.9 ? insight.tooLow : insight.close);
        }
    }
    if (!ratios.empty())
        insight.medianRatio = spreadOf(ratios).median;
}

} // namespace

InsightGatherer::InsightGatherer(const Course& course, const ExperimentList& experiments) {
    for (const Exercise& exercise : course.exercises) {
        for (const Question& question : exercise.questions)
            m_questions.push_back({&question});
    }
    for (const ExperimentSpec& spec : experiments) {
        const Lab* lab = course.labOf(spec.name);
        const FigureSpec* figure = lab == nullptr ? nullptr : findNamed(spec.figures, lab->prediction.figure);
        m_experiments.push_back({{&spec, figure == nullptr ? FigureSpec() : *figure}});
    }
}

void InsightGatherer::add(const Work& work, const std::vector<Review>& reviews) {
    std::vector<std::pair<QuestionTally*, double>> successes;
    double sum = 0;
    for (QuestionTally& tally : m_questions) {
        if (const std::optional<double> success = addAnswers(tally, work, reviews)) {
            successes.emplace_back(&tally, *success);
            sum += *success;
        }
    }
    for (const auto& [tally, success] : successes) {
        tally->successes.push_back(success);
        if (successes.size() > 1)
            tally->hereAndElsewhere.emplace_back(success, (sum - success) / double(successes.size() - 1));
    }
    for (ExperimentTally& tally : m_experiments)
        addRuns(tally, work.runs);
}

std::optional<double> InsightGatherer::addAnswers(QuestionTally& tally, const Work& work,
                                                  const std::vector<Review>& reviews) {
    const Question& question = *tally.question;
    const Attempt* first = nullptr;
    QSet<std::pair<QString, QString>> wrong; // Someone who repeats a wrong answer is still one student.
    for (const Attempt& attempt : work.attempts) {
        if (attempt.question != question.id)
            continue;
        first = first == nullptr ? &attempt : first;
        ++tally.attempts;
        if (attempt.mark.verdict == Verdict::Incorrect)
            wrong << answerAndSlip(question, attempt);
    }
    if (first == nullptr)
        return std::nullopt;
    ++tally.answered;
    for (const auto& answer : wrong)
        ++tally.wrong[answer];
    tally.hinted += hintsOpenedFor(question, work.hints) > 0 ? 1 : 0;
    if (!question.isWritten() && !question.isChallenge())
        return first->mark.verdict == Verdict::NeedsReview
                   ? std::nullopt
                   : std::optional(first->mark.verdict == Verdict::Correct ? 1.0 : 0.0);
    const Standing standing = standingOf(question, work.attempts, reviews);
    return (standing.review == nullptr && question.isWritten()) || question.points <= 0
               ? std::nullopt
               : std::optional((standing.earned + standing.lateLoss) / question.points);
}

void InsightGatherer::addRuns(ExperimentTally& tally, const std::vector<Run>& runs) {
    const ExperimentSpec& spec = *tally.insight.spec;
    const std::string& predicted = tally.insight.predicted.name;
    QMap<std::pair<QString, QString>, const Result*> latest;
    QSet<QString> guessed;
    for (const Run& run : runs) {
        if (run.result.experiment != spec.name)
            continue;
        const QString setting = settingText(spec, run.result.parameters);
        latest[{sourceText(run.result), setting}] = &run.result;
        // A guess made after seeing the setting's result is no prediction.
        if (run.prediction && run.prediction->figure == qt(predicted) && !guessed.contains(setting))
            tally.insight.guesses.push_back(
                {comparablePrediction(run), run.result.figure(predicted), run.result.source});
        guessed << setting;
    }
    for (const auto& [group, result] : latest.asKeyValueRange()) {
        for (std::size_t index = 0; index < spec.figures.size(); ++index) {
            const FigureSpec& figure = spec.figures[index];
            const std::optional<double> value = result->figure(figure.name);
            if (value && (figure.headline || figure.name == predicted))
                tally.values[{group.first, group.second, index}].push_back(*value);
        }
    }
}

Insights InsightGatherer::insights() const {
    Insights insights;
    for (const QuestionTally& tally : m_questions) {
        const double answered = std::max(1, tally.answered);
        QuestionInsight insight{tally.question,
                                tally.answered,
                                tally.successes.empty() ? std::nullopt
                                                        : std::optional(spreadOf(tally.successes).mean),
                                tally.attempts / answered,
                                tally.hinted / answered,
                                correlation(tally.hereAndElsewhere)};
        for (const auto& [wrong, students] : tally.wrong.asKeyValueRange())
            insight.wrongAnswers.push_back({wrong.first, wrong.second, students});
        std::stable_sort(insight.wrongAnswers.begin(), insight.wrongAnswers.end(),
                         [](const WrongAnswer& a, const WrongAnswer& b) { return a.students > b.students; });
        insight.wrongAnswers.resize(std::min<std::size_t>(5, insight.wrongAnswers.size()));
        insights.questions.push_back(insight);
    }
    for (const ExperimentTally& tally : m_experiments) {
        ExperimentInsight& insight = insights.experiments.emplace_back(tally.insight);
        for (const auto& [group, values] : tally.values) {
            const auto& [source, setting, index] = group;
            insight.measurements.push_back(
                {source, setting, insight.spec->figures[index], int(values.size()), spreadOf(values)});
        }
        judgeGuesses(insight);
    }
    return insights;
}

} // namespace lab
