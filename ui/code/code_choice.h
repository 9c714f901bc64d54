#pragma once

#include "exercises/code/outcome.h"

#include <QComboBox>

namespace lab {

/// Which code is shown: the student's own, an example, or for a challenge one of their attempts.
class CodeChoice : public QObject {
    Q_OBJECT

public:
    CodeChoice(const CodeTask& task, bool withExamples, QObject* parent);

    QComboBox* box() const { return m_box; }
    bool isOwn() const { return m_box->currentIndex() <= 0; }
    /// These two are null unless one is chosen.
    const CodeExample* example() const;
    const CodeOutcome* attempt() const;
    /// They must be those that it had, and perhaps more.
    void setAttempts(const std::vector<CodeOutcome>& attempts);

private:
    QComboBox* m_box;
    std::vector<const CodeExample*> m_examples;
    std::vector<CodeOutcome> m_attempts;
};

} // namespace lab
