#include "exercises/practice/practice.h"

#include "core/base/statistics.h"
#include "exercises/numbers/expression.h"
#include "exercises/text/text.h"

#include <random>

namespace lab {
namespace {

double valueOf(const Question& lesson, const QString& expression, const Variables& numbers) {
    const std::optional<double> value = evaluate(expression, numbers);
    if (!value)
        fail(Fault::BadInput,
             Marking::tr("The practice for %1 cannot work out \"%2\".").arg(lesson.id, expression));
    return *value;
}

/// Whether one typed answer could match both values.
bool confusable(const Question& question, double one, double other) {
    const double tolerance =
        std::max(question.tolerance, question.relativeTolerance * std::max(std::abs(one), std::abs(other)));
    const auto near = [&](double a, double b) { return withinTolerance(a, b, 2 * tolerance); };
    return near(one, other) || (question.roundsUp && near(std::floor(one), std::floor(other))) ||
           (question.roundsUp && near(roundUp(one), roundUp(other)));
}

/// Whether every answer would get the verdict and the feedback that it deserves.
bool isFair(const Question& lesson, const PracticeForm& form, const Variables& numbers) {
    std::vector<double> taken;
    taken.reserve(form.keys.size());
    for (const Expected& key : form.keys)
        taken.push_back(valueOf(lesson, key.value, numbers));
    // 13.03 warps would let 13 pass, which are too few.
    const double fraction = taken.front() - std::floor(taken.front());
    if (lesson.roundsUp && fraction > 0 && withinTolerance(fraction, 0, lesson.tolerance))
        return false;
    for (const Expected& slip : form.slips) {
        const double value = valueOf(lesson, slip.value, numbers);
        if (std::any_of(taken.begin(), taken.end(),
                        [&](double other) { return confusable(lesson, value, other); }))
            return false;
        taken.push_back(value);
    }
    return true;
}

qsizetype effortOfOneDraw(const PracticeForm& form) {
    constexpr qsizetype overhead = 40; // Starting on an expression costs as much as this many characters.
    qsizetype effort = 0;
    for (const PracticeNumber& number : form.numbers)
        effort += overhead + number.value.size();
    for (const std::vector<Expected>* list : {&form.keys, &form.slips}) {
        for (const Expected& one : *list)
            effort += overhead + one.value.size();
    }
    return effort;
}

double drawNumber(const Question& lesson, const PracticeNumber& number, const Variables& before,
                  std::mt19937& random) {
    if (number.range.count > 0)
        return number.range.from + static_cast<double>(random() % number.range.count) * number.range.step;
    return number.choices.empty() ? valueOf(lesson, number.value, before)
                                  : number.choices[random() % number.choices.size()];
}

std::mt19937 randomFor(const QString& seed, const Question& lesson) {
    // The standard fixes what these two produce. It does not fix its distributions, so none is used.
    const QByteArray text = (seed + '\n' + lesson.id).toUtf8();
    const std::vector<std::uint8_t> bytes(text.begin(), text.end());
    std::seed_seq sequence(bytes.begin(), bytes.end());
    return std::mt19937(sequence);
}

Variables drawOnce(const Question& lesson, const PracticeForm& form, std::mt19937& random) {
    Variables numbers;
    for (const PracticeNumber& number : form.numbers) {
        const double value = drawNumber(lesson, number, numbers, random);
        numbers[number.name] = value;
    }
    return numbers;
}

Variables drawNumbers(const Question& lesson, const PracticeForm& form, const QString& seed, int attempt,
                      DrawingEffort& effort) {
    std::mt19937 random = randomFor(seed, lesson);
    const double lessonsKey = valueOf(lesson, lesson.keys.front().value, {});
    double lastKey = lessonsKey;
    for (int misses = 0; misses < 1000; ++misses) {
        effort.left -= effortOfOneDraw(form);
        if (effort.left <= 0)
            fail(Fault::BadInput,
                 Marking::tr("The practice for %1 takes too long to draw its numbers.").arg(lesson.id),
                 Marking::tr("Shorten the practice forms, or widen their ranges so that fewer draws are "
                             "passed over."));
        Variables numbers = drawOnce(lesson, form, random);
        const double key = valueOf(lesson, form.keys.front().value, numbers);
        if (confusable(lesson, key, lessonsKey) || confusable(lesson, key, lastKey) ||
            !isFair(lesson, form, numbers))
            continue;
        if (--attempt == 0)
            return numbers;
        lastKey = key;
        misses = 0;
    }
    fail(Fault::BadInput,
         Marking::tr("The practice for %1 has no fresh numbers that tell its key from its slips.")
             .arg(lesson.id),
         Marking::tr("Widen the ranges in its practice.json."));
}

} // namespace

void tryPractice(const Question& lesson, const PracticeForm& form, DrawingEffort& effort) {
    drawNumbers(lesson, form, {}, 5, effort);
}

Question practiceQuestion(const Question& lesson, const PracticeForm& form, const QString& seed,
                          int attempt) {
    if (attempt < 1 || attempt > mostPracticeAttempts)
        fail(Fault::BadInput, Marking::tr("The attempt must be from 1 to %1.").arg(mostPracticeAttempts));
    if (!lesson.traits().onPaper)
        fail(Fault::BadInput,
             Marking::tr("Only a number question can be practised, and %1 is not one.").arg(lesson.id));
    DrawingEffort effort;
    effort.left *= 8; // A late attempt draws all those before it.
    return questionWith(lesson, form, drawNumbers(lesson, form, seed, attempt, effort));
}

Variables numbersOfDraw(const Question& lesson, const PracticeForm& form, int draw) {
    std::mt19937 random = randomFor("draw " + QString::number(draw), lesson);
    return drawOnce(lesson, form, random);
}

bool isFitToAsk(const Question& lesson, const PracticeForm& form, const Variables& numbers) {
    return !confusable(lesson, valueOf(lesson, form.keys.front().value, numbers),
                       valueOf(lesson, lesson.keys.front().value, {})) &&
           isFair(lesson, form, numbers);
}

QString withNumbers(QString text, const Variables& numbers) {
    for (const QString& name : bracedNames(text)) {
        if (numbers.contains(name))
            text.replace("{" + name + "}", formatNumber(numbers[name], 7));
    }
    return text;
}

Question questionWith(const Question& lesson, const PracticeForm& form, const Variables& numbers) {
    const auto filled = [&](const QString& text) {
        for (const QString& name : bracedNames(text))
            valueOf(lesson, "{" + name + "}", numbers); // Throws for one that the form lacks.
        return withNumbers(text, numbers);
    };
    const auto fixed = [&](std::vector<Expected> list) {
        for (Expected& one : list) {
            one.value = QString::number(valueOf(lesson, one.value, numbers), 'g', 17);
            one.feedback = filled(one.feedback);
        }
        return list;
    };
    Question fresh{.id = lesson.id + "/practice",
                   .prompt = filled(form.prompt),
                   .explanation = filled(form.solution.join('\n')),
                   .unit = lesson.unit,
                   .tolerance = lesson.tolerance,
                   .relativeTolerance = lesson.relativeTolerance,
                   .roundsUp = lesson.roundsUp,
                   .keys = fixed(form.keys),
                   .slips = fixed(form.slips)};
    for (const QString& hint : form.hints)
        fresh.hints << filled(hint);
    return fresh;
}

} // namespace lab
