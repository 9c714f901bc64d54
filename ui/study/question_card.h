#pragma once

#include "db/actions/workspace.h"
#include "ui/kit/widgets.h"

namespace lab {

class AnswerInput;

/// One question: the answer as it is read, hints, feedback, and for a written answer the rubric.
class QuestionCard : public QFrame {
    Q_OBJECT

public:
    QuestionCard(Workspace& workspace, const Exercise& exercise, const Question& question);

signals:
    /// A challenge is answered there.
    void editorWanted(const QString& task);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void layOut();
    /// The lesson and the Answer tab each have a card for the question.
    void catchUp();
    void showReading();
    /// In its place, for a challenge.
    void showBest();
    void submit();
    void showStanding();
    void showLastAttempt();
    void showRubric(const Attempt& attempt);
    void showHints();

    Workspace& m_workspace;
    const Question& m_question;
    AnswerInput* m_input;
    QLabel* m_points = makeCaption();
    QLabel* m_reading = makeLabel();
    QPushButton* m_submit;
    QPushButton* m_hint;
    Banner* m_hints;
    Banner* m_feedback;
    Banner* m_review;
    QVBoxLayout* m_rubric = new QVBoxLayout;
    /// Nothing that the mark depends on has changed since the last attempt, so another would only repeat it.
    bool m_submitted = false;
};

/// Its card, or while a graded assignment holds the question, a notice that says so.
QWidget* makeQuestionCard(Workspace& workspace, const Exercise& exercise, const Question& question,
                          const std::function<void(const QString&)>& openEditor);

} // namespace lab
