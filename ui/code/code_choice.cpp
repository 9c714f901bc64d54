#include "ui/code/code_choice.h"

#include "exercises/text/language.h"
#include "exercises/text/text.h"
#include "ui/kit/widgets.h"

namespace lab {

CodeChoice::CodeChoice(const CodeTask& task, bool withExamples, QObject* parent)
    : QObject(parent), m_box(makeCombo("code/choice", tr("Program"), 18)) {
    const auto offer = [&](std::size_t index, const QString& label) {
        m_examples.push_back(&task.examples[index]);
        m_box->addItem(label);
    };
    m_box->addItem(tr("Your code"));
    if (!withExamples)
        return;
    for (int stage = 1; task.challenge && stage <= task.challenge->stages; ++stage)
        offer(stage, tr("Solution, stage %1").arg(stage));
    offer(0, tr("Worked solution"));
    // A sample's name would give its fault away. Those of a challenge only try its harness.
    for (std::size_t i = 1; !task.challenge && i < task.examples.size(); ++i)
        offer(i, tr("Faulty sample %1").arg(i));
}

const CodeExample* CodeChoice::example() const {
    const int place = m_box->currentIndex() - 1;
    return place >= 0 && place < std::ssize(m_examples) ? m_examples[place] : nullptr;
}

const CodeOutcome* CodeChoice::attempt() const {
    const auto place = m_box->currentIndex() - 1 - std::ssize(m_examples);
    return place >= 0 ? &m_attempts[place] : nullptr;
}

void CodeChoice::setAttempts(const std::vector<CodeOutcome>& attempts) {
    for (std::size_t index = m_attempts.size(); index < attempts.size(); ++index) {
        const CodeOutcome& attempt = m_attempts.emplace_back(attempts[index]);
        const ChallengeScore score = attempt.challenge.value_or(ChallengeScore());
        const QString label = !score.rate                          ? tr("Attempt %1")
                              : attempt.source == Source::Model    ? tr("Attempt %1: predicted %2")
                              : attempt.source == Source::Recorded ? tr("Attempt %1: recorded %2")
                                                                   : tr("Attempt %1: %2");
        const QString numbered = label.arg(index + 1);
        m_box->addItem(score.rate ? numbered.arg(formatQuantity(*score.rate, score.unit, 3)) : numbered);
    }
}

} // namespace lab
