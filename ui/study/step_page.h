#pragma once

#include "db/actions/workspace.h"

#include <QWidget>

class QVBoxLayout;

namespace lab {

/// One step of a lesson: its text and questions, beside the figure or the run that they are about.
class StepPage : public QWidget {
    Q_OBJECT

public:
    StepPage(Workspace& workspace, const Exercise& exercise, const Step& step);

signals:
    /// With the experiment of the step's run or the task of its challenge, if it has one.
    void instrumentChosen(lab::Instrument instrument, const QString& subject);
    void calculatorChosen();

private:
    void addQuestions(QVBoxLayout* column);
    void addButtons(QVBoxLayout* column);
    QWidget* makeStage(const Stage& stage);
    /// That of the step's challenge. Null if it has none.
    QWidget* makeStarter() const;

    Workspace& m_workspace;
    const Exercise& m_exercise;
    const Step& m_step;
};

} // namespace lab
