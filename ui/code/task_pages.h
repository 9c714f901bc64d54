#pragma once

#include "db/actions/workspace.h"
#include "ui/kit/widgets.h"

namespace lab {

/// An exercise's Your code tab: a panel for each of its tasks, and if there are several a list to choose
/// from.
class TaskPages : public QWidget {
    Q_OBJECT

public:
    TaskPages(Workspace& workspace, const Exercise& exercise);

    /// An unknown name changes nothing.
    void choose(const QString& task);

private:
    QComboBox* m_choice = makeCombo("code/task", tr("Challenge"), 24);
};

} // namespace lab
