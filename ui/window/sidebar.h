#pragma once

#include "db/actions/workspace.h"
#include "ui/kit/side_panel.h"

namespace lab {

/// The pages that are not an exercise. An exercise's place is its id.
constexpr auto overviewPlace = "overview";
constexpr auto kernelPlace = "your-kernel";
constexpr auto historyPlace = "history";
constexpr auto handInPlace = "hand-in";
constexpr auto assignmentPlace = "assignment/"; // Its tag follows.

/// A student's places, with their progress and the state of the GPU.
class Sidebar : public SidePanel {
    Q_OBJECT

public:
    explicit Sidebar(Workspace& workspace);

signals:
    void calculatorToggled();
    void settingsChosen();
    void manualChosen();
    void switchChosen();

private:
    void addExercise(const Exercise& exercise);
    void refresh();

    Workspace& m_workspace;
    QHash<QString, QLabel*> m_progress;
    QLabel* m_name = makeLabel();
    QLabel* m_score = makeLabel();
    QLabel* m_gpu = makeLabel();
};

} // namespace lab
