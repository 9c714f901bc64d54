#pragma once

#include "exercises/code/kernel_study.h"
#include "exercises/code/outcome.h"

namespace lab {

struct JudgedCode {
    CodeOutcome outcome;
    std::optional<ShownKernel> kernel; ///< A challenge's machine code, which is not stored.
};

/// Of a program or a challenge. `own` is the card that the student has calibrated, and `guess` the rate that
/// they predicted. Throws Error(BadInput) for a listing that cannot be used.
JudgedCode judgeReport(const CodeTask& task, const CodeReport& report, const CardModel& own,
                       std::optional<double> guess = {});

/// A typed prediction of a challenge's rate; empty for none. Throws Error(BadInput).
std::optional<double> readGuess(const Challenge& challenge, const QString& typed);

/// While a graded assignment holds the challenge: what was measured stays, and the marks and advice go.
void withholdAdvice(CodeOutcome& outcome);

/// What a run gives its challenge's question for an answer. It is empty unless a GPU checked their code.
QString answerFrom(const CodeOutcome& outcome);

} // namespace lab
