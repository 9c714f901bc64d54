#include "ui/pages/exercise_page.h"

#include "core/model/card_model.h"
#include "exercises/language/language.h"
#include "exercises/run_text.h"
#include "exercises/text.h"
#include "ui/code/code_panel.h"
#include "ui/model/launch_page.h"
#include "ui/model/model_page.h"
#include "ui/pages/experiment_panel.h"
#include "ui/pages/lesson_view.h"
#include "ui/pages/question_card.h"
#include "ui/results/figure_tiles.h"

namespace lab {
namespace {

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
    m_tabs->addTab(tabPage({makeLessonView(tr("Learn"), exercise.lessonMarkdown, exercise.folder)}),
                   tr("Learn"));
    for (const Lab& lab : exercise.labs) {
        const QString title = translated(workspace.catalog().experiment(qt(lab.experiment)).title);
        m_tabs->addTab(new ExperimentPanel(workspace, lab),
                       exercise.labs.size() == 1 ? tr("Measure") : title);
        if (LaunchPage::suits(workspace.catalog().experiment(qt(lab.experiment))))
            m_tabs->addTab(new LaunchPage(workspace, lab), tr("Timeline"));
    }
    const int afterLabs = m_tabs->count();
    if (const CodeTask* task = findCodeTask(exercise.id))
        m_tabs->addTab(new CodePanel(workspace, *task), tr("Your code"));
    m_tabs->addTab(makeQuestions(), tr("Answer"));
    if (!exercise.scenes.empty()) {
        // The model shows the working of paper questions, so it comes after them.
        const bool onPaper =
            std::any_of(exercise.questions.begin(), exercise.questions.end(),
                        [](const Question& one) { return one.kind == QuestionKind::Number; });
        m_tabs->insertTab(onPaper ? m_tabs->count() : afterLabs, new ModelPage(workspace, exercise),
                          tr("Model"));
    }
    m_tabs->addTab(makeSolution(), tr("Worked solution"));

    QPushButton* next = makeButton({}, "next/" + exercise.id);
    const auto isLastStep = [this] { return m_tabs->currentIndex() >= m_tabs->count() - 2; };
    const auto nameNext = [this, next, isLastStep] {
        if (!isLastStep())
            next->setText(tr("Next: %1 →").arg(m_tabs->tabText(m_tabs->currentIndex() + 1)));
        else if (&m_exercise == &m_workspace.course().exercises.back())
            next->setText(tr("To the overview →"));
        else
            next->setText(tr("Next exercise →"));
    };
    nameNext();
    connect(m_tabs, &QTabWidget::currentChanged, this, nameNext);
    connect(next, &QPushButton::clicked, this, [this, isLastStep] {
        if (isLastStep())
            emit finished();
        else
            m_tabs->setCurrentIndex(m_tabs->currentIndex() + 1);
    });

    QLabel* title = makeHeading(tr("%1. %2").arg(exercise.id, exercise.title), 1.6);
    QHBoxLayout* header = makeRow({title, next});
    header->setStretchFactor(title, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(header);
    column->addWidget(m_tabs, 1);
}

bool ExercisePage::hasTabFor(const Exercise& exercise, const std::string& experiment) {
    return experiment == calibrationExperiment
               ? !exercise.scenes.empty()
               : std::any_of(exercise.labs.begin(), exercise.labs.end(),
                             [&](const Lab& lab) { return lab.experiment == experiment; });
}

void ExercisePage::showRun(const Run& run) {
    auto* panel = findChild<ExperimentPanel*>("lab/" + qt(run.result.experiment));
    if (panel == nullptr)
        return m_tabs->setCurrentWidget(findChild<ModelPage*>());
    m_workspace.selectRun(run.result.experiment, run.id);
    m_tabs->setCurrentWidget(panel);
}

QWidget* ExercisePage::makeQuestions() {
    const std::vector<Question>& questions = m_exercise.questions;
    QList<QWidget*> parts;
    for (const Lab& lab : m_exercise.labs) {
        if (std::any_of(questions.begin(), questions.end(),
                        [&](const Question& one) { return one.experiment == qt(lab.experiment); }))
            parts << makeRunStrip(lab);
    }
    auto* cards = new QVBoxLayout;
    cards->setContentsMargins(0, 0, 6, 0);
    cards->setSpacing(10);
    for (const Question& question : questions)
        cards->addWidget(new QuestionCard(m_workspace, question));
    cards->addStretch();
    return tabPage(parts << makeScrolling(cards));
}

/// Says which run the measured questions are about, and lets the student pick another.
QWidget* ExercisePage::makeRunStrip(const Lab& lab) {
    const ExperimentSpec& spec = m_workspace.catalog().experiment(qt(lab.experiment));
    QComboBox* choice = makeCombo("run-choice/" + qt(lab.experiment), tr("Marked against your run"), 20);
    choice->setPlaceholderText(tr("None yet: run the experiment first"));
    auto* tiles = new FigureTiles(spec);
    auto* strip = new QWidget;
    auto* column = new QVBoxLayout(strip);
    column->setContentsMargins(0, 0, 0, 4);
    QHBoxLayout* row = makeRow({makeCaption(choice->accessibleName()), choice});
    row->setStretchFactor(choice, 1);
    column->addLayout(row);
    column->addWidget(tiles);

    const auto refresh = [this, &spec, choice, tiles] {
        choice->clear();
        for (const Run& run : m_workspace.runs()) {
            if (run.result.experiment == spec.name)
                choice->insertItem(0, runLabel(spec, run), run.id);
        }
        const Run* current = m_workspace.currentRun(spec.name);
        choice->setCurrentIndex(current == nullptr ? -1 : choice->findData(current->id));
        tiles->setResult(current == nullptr ? nullptr : &current->result);
    };
    refresh();
    connect(&m_workspace, &Workspace::currentRunChanged, this, refresh);
    connect(choice, &QComboBox::activated, this,
            [this, &spec, choice] { m_workspace.selectRun(spec.name, choice->currentData().toString()); });
    return strip;
}

QWidget* ExercisePage::makeSolution() {
    QTextBrowser* solution =
        makeLessonView(tr("Worked solution"), m_exercise.solutionMarkdown, m_exercise.solutionFolder);
    solution->setObjectName("solution/" + m_exercise.id);
    auto* gate = new Banner("solution-gate/" + m_exercise.id);
    QWidget* page = tabPage({gate, solution});
    page->layout()->setAlignment(gate, Qt::AlignTop);
    if (m_workspace.isOpen(m_exercise.id, HintOpened::workedSolution))
        return page;
    solution->hide();
    gate->present("info", tr("Try the questions first"),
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
