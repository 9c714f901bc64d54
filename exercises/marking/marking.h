#pragma once

#include "core/results/result.h"
#include "exercises/marking/reading.h"
#include "exercises/numbers/expression.h"

namespace lab {

enum class Verdict { Correct, Incorrect, Unreadable, NeedsReview };

/// For people.
QString verdictText(Verdict verdict);
/// For scripts and the database.
QString verdictName(Verdict verdict);
/// Throws Error(Damaged) for a name that is no verdict.
Verdict verdictFromName(const QString& name);

/// Its texts are English, as they are stored. An unreadable one is not stored, and is in the language in use.
struct Mark {
    Verdict verdict = Verdict::Unreadable;
    std::optional<double> value;
    QString readAs;
    QString feedback;
};

/// Whether it is right only given the student's own earlier answer. It works on stored marks too.
bool followedThrough(const Mark& mark);

/// What the answer was read as, in the language in use.
QString readAsText(const Mark& mark);
/// "Correct: 13 warps".
QString verdictLine(const Mark& mark);

/// The feedback for a wrong value that matches no known slip.
QString generalAdvice(const Question& question);

/// For a question that takes no typed answer.
std::optional<Mark> refusalToType(const Question& question);

/// `earlier` holds the student's latest value for each question, for follow-through marks.
/// A measured question needs `run`, and throws Error(NeedsRun) without one.
Mark markAnswer(const Question& question, const QString& typed, const Variables& earlier, const Result* run,
                const QLocale& locale = {});

} // namespace lab
