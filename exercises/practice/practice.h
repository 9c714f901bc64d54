#pragma once

#include "exercises/course/course.h"
#include "exercises/numbers/expression.h"

// Paper questions asked again with fresh numbers. docs/course-format.md describes practice.json.

namespace lab {

constexpr int mostPracticeAttempts = 999;

/// Throws Error(BadInput), naming those that can be practised, if this one cannot.
const PracticeForm& practiceFormOf(const PracticeBook& book, const Question& question);

/// A question for markAnswer, worth no points. Its explanation is its worked solution.
///
/// The same seed and attempt give the same numbers on every machine. The answer is neither the lesson's nor
/// that of the attempt before, and no slip can be taken for it. Throws Error(BadInput) for an attempt
/// outside 1 to mostPracticeAttempts, or a form that has no such numbers.
Question practiceQuestion(const Question& lesson, const PracticeForm& form, const QString& seed, int attempt);

/// The same with these numbers.
Question questionWith(const Question& lesson, const PracticeForm& form, const Variables& numbers);
QString withNumbers(QString text, const Variables& numbers);

/// One set of the form's numbers, fit to ask or not. It does not depend on the keys, so those can be
/// corrected.
Variables numbersOfDraw(const Question& lesson, const PracticeForm& form, int draw);
/// The answer is not the lesson's, and no slip can be taken for it.
bool isFitToAsk(const Question& lesson, const PracticeForm& form, const Variables& numbers);

/// What drawing may still cost, in characters of arithmetic. A form that passes over nearly every draw would
/// otherwise stall the program.
struct DrawingEffort {
    qsizetype left = 2'000'000;
};

/// Draws a few attempts, and throws as practiceQuestion() does.
void tryPractice(const Question& lesson, const PracticeForm& form, DrawingEffort& effort);

} // namespace lab
