#include "ui/window/sidebar.h"

#include "exercises/text/language.h"
#include "exercises/text/text.h"
#include "ui/kit/theme.h"

namespace lab {

Sidebar::Sidebar(Workspace& workspace) : SidePanel(tr("Latency Lab")), m_workspace(workspace) {
    m_score->setObjectName("score");
    m_gpu->setObjectName("gpu-status");
    m_gpu->setFont(scaledFont(0.9));
    m_gpu->setToolTip(tr("Settings can connect to a GPU on another machine."));
    m_name->setObjectName("student-name");
    addText(m_name);
    addText(m_score);
    column()->addSpacing(2);
    addPlace("go/", overviewPlace, tr("Overview"));
    for (const Exercise& exercise : workspace.course().exercises)
        addExercise(exercise);
    addPlace("go/", kernelPlace, tr("Your kernel"));
    addPlace("go/", historyPlace, tr("History"));
    addPlace("go/", handInPlace, tr("Hand in"));
    column()->addStretch();
    addText(m_gpu);

    const auto add = [this](const QString& title, const QString& name, const QString& keys,
                            void (Sidebar::*signal)()) {
        QPushButton* button = addAction(title, name);
        button->setToolTip(keys);
        connect(button, &QPushButton::clicked, this, signal);
    };
    add(tr("Calculator"), "toggle-calculator", "F9", &Sidebar::calculatorToggled);
    add(tr("Settings"), "open-settings", {}, &Sidebar::settingsChosen);
    add(tr("Manual"), "open-manual", "F1", &Sidebar::manualChosen);
    add(tr("Switch profile"), "switch-profile", {}, &Sidebar::switchChosen);

    connect(&workspace, &Workspace::workChanged, this, &Sidebar::refresh);
    connect(&workspace, &Workspace::gpuChanged, this, &Sidebar::refresh);
    refresh();
}

void Sidebar::addExercise(const Exercise& exercise) {
    QPushButton* button = addPlace("go/", exercise.id, {});
    button->setAccessibleName(exercise.heading());
    QLabel* title = makeLabel(exercise.title);
    QLabel* progress = m_progress[exercise.id] = makeCaption({}, {});
    progress->setFont(scaledFont(0.85));
    QHBoxLayout* row =
        makeRow({makeCaption(exercise.number.isEmpty() ? "★" : exercise.number, {}), title, progress});
    row->setStretchFactor(title, 1);
    row->setContentsMargins(9, 0, 9, 0);
    button->setLayout(row);
    button->setFixedHeight(fontMetrics().height() * 9 / 4);
}

void Sidebar::refresh() {
    for (const Exercise& exercise : m_workspace.course().exercises) {
        const Score score = scoreOf(exercise, m_workspace.attempts(), m_workspace.reviews());
        m_progress[exercise.id]->setText(score.questions == 0 ? ""
                                         : score.done == score.questions
                                             ? "✓"
                                             : tr("%1/%2").arg(score.done).arg(score.questions));
        m_progress[exercise.id]->parentWidget()->setAccessibleDescription(
            tr("%1 of %2 done").arg(score.done).arg(score.questions));
    }
    m_name->setText(m_workspace.student().displayName());
    m_score->setText(
        scoreWithAwaitingText(scoreOf(m_workspace.course(), m_workspace.attempts(), m_workspace.reviews())));

    const std::optional<GpuStatus>& gpu = m_workspace.gpu();
    if (!gpu)
        m_gpu->setText(tr("Looking for a GPU…"));
    else if (gpu->failure)
        m_gpu->setText(gpu->absent ? tr("There is no GPU here, so runs are recordings.")
                                   : translated(headline(gpu->failure->fault)) + ".");
    else if (gpu->devices.empty())
        m_gpu->setText(tr("Each run asks Slurm for a GPU."));
    else
        m_gpu->setText(gpu->devices.size() == 1 ? qt(gpu->devices.front().name)
                                                : tr("%n GPUs", nullptr, int(gpu->devices.size())));
}

} // namespace lab
