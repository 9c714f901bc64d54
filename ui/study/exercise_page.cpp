#include "ui/study/exercise_page.h"

#include "core/model/card_model.h"
#include "exercises/marking/run_text.h"
#include "exercises/text/language.h"
#include "exercises/text/text.h"
#include "ui/code/task_pages.h"
#include "ui/kit/lazy_page.h"
#include "ui/model/launch_page.h"
#include "ui/model/model_page.h"

#include "ui/study/experiment_panel.h"
#include "ui/study/lesson_view.h"
#include "ui/study/lesson_walk.h"
#include "ui/study/question_card.h"
#include "ui/study/run_strip.h"

#include <QKeyEvent>
#include <QScrollBar>
#include <QShortcut>

namespace lab {
namespace {

/// One that earns no marks is asked only in the lesson, beside its figure.
bool isListed(const Question& question) {
    return question.points > 0 || question.optional || question.isWritten();
}

QWidget* tabPage(const QList<QWidget*>& widgets) {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(0, 8, 0, 0);
    for (QWidget* widget : widgets)
        column->addWidget(widget, widget == widgets.last() ? 1 : 0);
    return page;
}

} // namespace

ExercisePage::ExercisePage(Workspace& workspace, const Exercise& exercise)
    : m_workspace(workspace), m_exercise(exercise) {
    m_tabs->setObjectName("tabs/" + exercise.id);
    m_tabs->setAccessibleName(exercise.title);
    setFocusProxy(m_tabs);
    addTabs();
    for (const auto& [keys, step] : {std::pair{"Ctrl+Tab", 1}, {"Ctrl+Shift+Tab", -1}}) {
        connect(new QShortcut(QKeySequence(keys), this), &QShortcut::activated, this, [this, by = step] {
            m_tabs->setFocus();
            m_tabs->setCurrentIndex((m_tabs->currentIndex() + by + m_tabs->count()) % m_tabs->count());
        });
    }

    QPushButton* back = makeButton(tr("Back to the lesson"), "lesson/" + exercise.id);
    connect(back, &QPushButton::clicked, this, [this] {
        m_tabs->setCurrentIndex(0);
        m_tabs->setFocus();
    });
    const QString tabKey = "tab/" + exercise.id;
    m_tabs->setCurrentIndex(workspace.remembered(tabKey).toInt());
    connect(m_tabs, &QTabWidget::currentChanged, this, [this, back, tabKey](int tab) {
        back->setVisible(tab > 0);
        m_workspace.remember(tabKey, tab);
    });

    QLabel* title = makeHeading(exercise.heading(), 1.6);
    QHBoxLayout* header = makeRow({title, back});
    header->setStretchFactor(title, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(header);
    column->addWidget(m_tabs, 1);
    back->setVisible(m_tabs->currentIndex() > 0);
}

void ExercisePage::open(Instrument instrument, const QString& subject) {
    // The tabs' names, in the order of Instrument.
    const bool hasLab = m_tabs->findChild<QWidget*>("lab/" + subject) != nullptr;
    const QString prefix =
        QStringList{hasLab ? "lab/" + subject : "lab/", "code/", "model/"}[static_cast<int>(instrument)];
    int tab = 0;
    while (tab + 1 < m_tabs->count() && !m_tabs->widget(tab)->objectName().startsWith(prefix))
        ++tab;
    m_tabs->setCurrentIndex(tab);
    m_tabs->setFocus();
    if (auto* pages = m_tabs->currentWidget()->findChild<TaskPages*>())
        pages->choose(subject);
}

void ExercisePage::addTabs() {
    const auto add = [this](const QString& title, const QString& name, std::function<QWidget*()> make,
                            int at = -1) {
        m_tabs->insertTab(at, makeLazyPage(name, std::move(make)), title);
    };
    add(tr("Learn"), {}, [this] {
        auto* walk = new LessonWalk(m_workspace, m_exercise);
        connect(walk, &LessonWalk::finished, this, &ExercisePage::finished);
        connect(walk, &LessonWalk::calculatorWanted, this, &ExercisePage::calculatorWanted);
        connect(walk, &LessonWalk::instrumentChosen, this, &ExercisePage::open);
        return walk;
    });
    for (const Lab& lab : m_exercise.labs) {
        const ExperimentSpec& spec = m_workspace.catalog().experiment(qt(lab.experiment));
        add(m_exercise.labs.size() == 1 ? tr("Measure") : translated(spec.title), "lab/" + qt(lab.experiment),
            [this, &lab] { return new ExperimentPanel(m_workspace, lab); });
        if (LaunchPage::suits(spec))
            add(tr("Timeline"), {}, [this, &lab] { return new LaunchPage(m_workspace, lab); });
    }
    const int afterLabs = m_tabs->count();
    if (!m_workspace.course().tasksOf(m_exercise).empty())
        add(tr("Your code"), "code/" + m_exercise.id,
            [this] { return new TaskPages(m_workspace, m_exercise); });
    if (std::ranges::any_of(m_exercise.questions, isListed))
        add(tr("Answer"), {}, [this] { return makeQuestions(); });
    if (!m_exercise.scenes.empty()) {
        // The model shows the working of paper questions, so it comes after them.
        const bool onPaper = std::any_of(m_exercise.questions.begin(), m_exercise.questions.end(),
                                         [](const Question& one) { return one.traits().onPaper; });
        add(
            tr("Model"), "model/" + m_exercise.id, [this] { return new ModelPage(m_workspace, m_exercise); },
            onPaper ? -1 : afterLabs);
    }
    if (!m_exercise.questions.empty() || m_exercise.id != "review")
        add(tr("Worked solution"), {}, [this] { return makeSolution(); });
}

/// With the focus still on the tabs, Page Down scrolls the open one.
void ExercisePage::keyPressEvent(QKeyEvent* event) {
    const QList<QAbstractScrollArea*> areas = m_tabs->currentWidget()->findChildren<QAbstractScrollArea*>();
    const auto shown = std::ranges::find_if(areas, &QWidget::isVisible);
    const QAbstractScrollArea* area = shown == areas.end() ? nullptr : *shown;
    if (area == nullptr || (event->key() != Qt::Key_PageDown && event->key() != Qt::Key_PageUp))
        return QWidget::keyPressEvent(event);
    area->verticalScrollBar()->triggerAction(
        event->key() == Qt::Key_PageDown ? QScrollBar::SliderPageStepAdd : QScrollBar::SliderPageStepSub);
}

bool ExercisePage::hasTabFor(const Exercise& exercise, const std::string& experiment) {
    return experiment == calibrationExperiment
               ? !exercise.scenes.empty()
               : std::any_of(exercise.labs.begin(), exercise.labs.end(),
                             [&](const Lab& lab) { return lab.experiment == experiment; });
}

void ExercisePage::showRun(const Run& run) {
    auto* panel = findChild<QWidget*>("lab/" + qt(run.result.experiment));
    if (panel == nullptr)
        return m_tabs->setCurrentWidget(findChild<QWidget*>("model/" + m_exercise.id));
    m_workspace.selectRun(run.result.experiment, run.id);
    m_tabs->setCurrentWidget(panel);
}

QWidget* ExercisePage::makeQuestions() {
    const std::vector<Question>& questions = m_exercise.questions;
    QList<QWidget*> parts;
    for (const Lab& lab : m_exercise.labs) {
        if (std::any_of(questions.begin(), questions.end(), [&](const Question& one) {
                return isListed(one) && one.experiment == qt(lab.experiment);
            }))
            parts << makeRunStrip(m_workspace, lab);
    }
    auto* cards = new QVBoxLayout;
    cards->setContentsMargins(0, 0, 6, 0);
    cards->setSpacing(10);
    for (const Step& step : m_exercise.steps) {
        for (const QString& id : step.questions) {
            const Question& question = m_workspace.course().question(id);
            if (!isListed(question))
                continue;
            cards->addWidget(makeQuestionCard(m_workspace, m_exercise, question,
                                              [this](const QString& task) { open(Instrument::Code, task); }));
        }
    }
    cards->addStretch();
    QScrollArea* list = makeScrolling(cards);
    list->widget()->setMaximumWidth(fontMetrics().height() * (longestLineEm + 6));
    return tabPage(parts << list);
}

QWidget* ExercisePage::makeSolution() {
    if (const QString holder = m_workspace.holderOf(m_exercise); !holder.isEmpty()) {
        auto* notice = new Banner("solution-gate/" + m_exercise.id);
        notice->present(Mood::Info, tr("The solution waits for your feedback"), heldText(holder));
        return tabPage({notice, new QWidget});
    }
    QTextBrowser* solution = makeLessonView(m_workspace.course(), tr("Worked solution"),
                                            m_exercise.solutionMarkdown, m_exercise.solutionFolder);
    solution->setObjectName("solution/" + m_exercise.id);
    auto* gate = new Banner("solution-gate/" + m_exercise.id);
    QWidget* page = tabPage({gate, solution});
    page->layout()->setAlignment(gate, Qt::AlignTop);
    if (m_workspace.isOpen(m_exercise.id, HintOpened::workedSolution))
        return page;
    solution->hide();
    gate->present(Mood::Info, tr("Try the questions first"),
                  tr("You will remember more of what you worked out yourself. Opening the solution costs no "
                     "marks, and is noted in your history."));
    gate->offer(tr("Show the solution"), [this, gate, solution] {
        // A full disk should not keep it shut; the banner then says what failed.
        if (gate->guard([this] { m_workspace.openHint(m_exercise.id, HintOpened::workedSolution); }))
            gate->hide();
        solution->show();
        solution->setFocus();
    });
    return page;
}

} // namespace lab
