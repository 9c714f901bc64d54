#pragma once

#include "db/actions/workspace.h"

#include <QWidget>

class QVBoxLayout;

namespace lab {

/// An assignment as a student has it: its terms, its questions, and in the end its grade.
class AssignmentPage : public QWidget {
    Q_OBJECT

public:
    AssignmentPage(Workspace& workspace, const OpenedAssignment& opened);
    ~AssignmentPage() override;

signals:
    /// The subject is an experiment or a task.
    void instrumentChosen(const QString& exercise, lab::Instrument instrument, const QString& subject);
    void handInChosen();

private:
    void addExercise(QVBoxLayout* column, const Exercise& exercise, int& number);

    Workspace& m_workspace;
    const OpenedAssignment m_opened;
    const Course m_part;
};

} // namespace lab
