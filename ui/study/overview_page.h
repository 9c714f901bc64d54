#pragma once

#include "db/actions/workspace.h"

#include <QWidget>

namespace lab {

/// What is due, and then the exercises in their suggested order, with progress and score.
class OverviewPage : public QWidget {
    Q_OBJECT

public:
    explicit OverviewPage(Workspace& workspace);

signals:
    void exerciseChosen(const QString& id);
    void assignmentChosen(const QString& tag);

private:
    QWidget* makeCard(const OpenedAssignment& opened);
    QWidget* makeCard(const Exercise& exercise);
    /// The first that is not finished, or null.
    const Exercise* suggested() const;
    /// Calls `update` now and after every change to the student's work.
    void keepCurrent(const std::function<void()>& update);

    Workspace& m_workspace;
};

} // namespace lab
