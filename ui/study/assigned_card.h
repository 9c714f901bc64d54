#pragma once

#include "db/actions/workspace.h"
#include "ui/kit/banner.h"
#include "ui/kit/widgets.h"

namespace lab {

class AnswerInput;

/// A question that this machine has no key for. It stores the answer, and shows the mark once feedback has
/// one.
class AssignedCard : public QFrame {
    Q_OBJECT

public:
    /// `mark` is null until there is feedback.
    AssignedCard(Workspace& workspace, Question question, int number, const AssignmentGrade::Item* mark);

signals:
    void editorWanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showMark(const AssignmentGrade::Item& mark);
    void showState();
    QString codeState();
    void submit();

    Workspace& m_workspace;
    const Question m_question;
    AnswerInput* m_input;
    QPushButton* m_submit;
    QLabel* m_state = makeLabel({}, "muted");
    Banner* m_feedback;
    Banner* m_mark;
};

} // namespace lab
