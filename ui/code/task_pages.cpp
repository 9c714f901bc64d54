#include "ui/code/task_pages.h"

#include "exercises/text/text.h"
#include "ui/code/code_panel.h"
#include "ui/kit/lazy_page.h"
#include "ui/kit/marked_text.h"

#include <QStackedWidget>

namespace lab {
namespace {

/// That of the step which asks its question.
QString challengeTitle(const Exercise& exercise, const CodeTask& task) {
    for (const Step& step : exercise.steps) {
        if (task.challenge && step.questions.contains(task.challenge->question))
            return withoutMarks(step.title);
    }
    return task.name;
}

} // namespace

TaskPages::TaskPages(Workspace& workspace, const Exercise& exercise) {
    const std::vector<const CodeTask*> tasks = workspace.course().tasksOf(exercise);
    auto* pages = new QStackedWidget;
    for (const CodeTask* task : tasks) {
        m_choice->addItem(challengeTitle(exercise, *task), task->name);
        pages->addWidget(makeLazyPage("task/" + task->name,
                                      [&workspace, task] { return new CodePanel(workspace, *task); }));
    }
    QLabel* marks = makeLabel({}, "muted");
    marks->setObjectName("code/marks");
    auto* bar = new QWidget;
    QHBoxLayout* row = makeRow({m_choice, marks});
    row->setStretchFactor(marks, 1);
    row->setContentsMargins(0, 6, 0, 0);
    bar->setLayout(row);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(bar);
    column->addWidget(pages, 1);
    bar->setVisible(tasks.back()->challenge.has_value());

    const auto refresh = [this, &workspace, pages, marks, key = "task/" + exercise.id] {
        const QString task = m_choice->currentData().toString();
        pages->setCurrentIndex(m_choice->currentIndex());
        workspace.remember(key, task);
        const Question* question = workspace.course().questionOf(task);
        const Standing standing = question == nullptr
                                      ? Standing()
                                      : standingOf(*question, workspace.attempts(), workspace.reviews());
        marks->setText(question == nullptr
                           ? QString()
                           : tr("Points so far: %1 of %2")
                                 .arg(formatNumber(standing.earned), formatNumber(standing.worth)));
    };
    choose(workspace.remembered("task/" + exercise.id).toString());
    refresh();
    connect(m_choice, &QComboBox::currentIndexChanged, this, refresh);
    connect(&workspace, &Workspace::workChanged, this, refresh);
}

void TaskPages::choose(const QString& task) {
    if (const int index = m_choice->findData(task); index >= 0)
        m_choice->setCurrentIndex(index);
}

} // namespace lab
