#include "ui/code/code_panel.h"

#include "exercises/text/language.h"
#include "ui/code/code_draft.h"
#include "ui/code/code_editor.h"
#include "ui/code/code_view.h"
#include "ui/results/source_chooser.h"

#include <QMenu>
#include <QShortcut>

namespace lab {

CodePanel::CodePanel(Workspace& workspace, const CodeTask& task)
    : m_workspace(workspace), m_task(task), m_source(new SourceChooser(workspace)) {
    layOut();
    m_banner->guard([this] {
        for (const CodeRun& run : m_workspace.codeRuns()) {
            if (run.outcome.task == m_task.name && run.outcome.action)
                m_ownOutcome = run.outcome;
        }
    });
    m_view->setOutcome(m_ownOutcome ? &*m_ownOutcome : nullptr);
    updateButtons();

    connect(m_run, &QPushButton::clicked, this, [this] { start(CodeAction::Run); });
    connect(m_build, &QPushButton::clicked, this, [this] { start(CodeAction::Build); });
    m_profile->menu()->addAction(tr("This program"), this, [this] { start(CodeAction::Profile); });
    if (task.experiment == profiledExperiment)
        m_profile->menu()->addAction(tr("The built-in kernel"), this,
                                     [this] { start(CodeAction::Profile, Subject::BuiltInKernel); });
    for (const auto& [keys, button] : {std::pair{"Ctrl+R", m_run}, {"Ctrl+B", m_build}}) {
        connect(new QShortcut(QKeySequence(keys), this), &QShortcut::activated, button, &QPushButton::click);
        button->setToolTip(keys);
    }
    connect(m_cancel, &QPushButton::clicked, &m_runner, &CodeRunner::cancel);
    connect(m_choice, &QComboBox::currentIndexChanged, this, &CodePanel::showChosen);
    connect(m_draft, &CodeDraft::replaced, m_view, &CodeView::showEditor);
    connect(m_view, &CodeView::exportFailed, m_banner, qOverload<const Failure&>(&Banner::present));
    connect(m_source, &SourceChooser::changed, this, &CodePanel::updateButtons);
    connect(&workspace, &Workspace::gpuInUseChanged, this, &CodePanel::updateButtons);
    connect(&m_runner, &CodeRunner::progressed, this,
            [this](const QString& stage) { m_stage->setText(stage.left(100).simplified()); });
    connect(&m_runner, &CodeRunner::succeeded, this, &CodePanel::showReport);
    connect(&m_runner, &CodeRunner::failed, this, &CodePanel::showFailure);
}

CodePanel::~CodePanel() {
    m_workspace.disconnect(this);
    if (m_running)
        m_workspace.setGpuInUse(false);
}

void CodePanel::layOut() {
    auto* editor = new CodeEditor("code/editor", tr("Your code"));
    editor->setAccessibleDescription(tr("Tab indents. Press Escape, then Tab, to leave the editor."));
    const auto keepFormer = [this](const QString& code) {
        m_workspace.addCodeRun({.task = m_task.name, .experiment = m_task.experiment, .code = code});
    };
    m_draft = new CodeDraft(m_workspace,
                            {m_task.name + ".cu", m_task.starter, m_task.draftKey(), m_task.followedFileKey(),
                             tr("CUDA (*.cu)"), readProgram, keepFormer},
                            editor, m_banner);
    m_file->setMenu(m_draft->menu());
    m_profile->setMenu(new QMenu(this));
    m_choice->addItem(tr("Your code"));
    // A sample's name would give its fault away.
    for (std::size_t i = 0; i < m_task.examples.size(); ++i)
        m_choice->addItem(i == 0 ? tr("Worked solution") : tr("Faulty sample %1").arg(i));
    auto* corner = new QWidget;
    corner->setLayout(makeRow({m_choice, m_file}));
    corner->layout()->setContentsMargins(0, 1, 0, 2);
    m_view = new CodeView(m_workspace.course(), editor, corner);

    m_progress->setRange(0, 0);
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setFixedWidth(50);
    m_stage->setObjectName("code/stage");
    m_stage->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QHBoxLayout* row = makeRow({m_source, m_run, m_build, m_profile, m_cancel, m_progress, m_stage});
    row->setStretchFactor(m_stage, 1);
    auto* column = new QVBoxLayout;
    column->setContentsMargins(0, 6, 0, 0);
    column->addLayout(row);
    column->addWidget(m_draft);
    column->addWidget(m_banner);
    column->addWidget(m_view, 1);
    setLayout(makeRow({makeScrolling(column)}));
}

const CodeExample* CodePanel::shownExample() const {
    return m_choice->currentIndex() > 0 ? &m_task.examples[m_choice->currentIndex() - 1] : nullptr;
}

void CodePanel::showChosen() {
    m_banner->hide();
    const CodeExample* example = shownExample();
    if (example == nullptr) {
        m_view->showEditor();
        m_view->setOutcome(m_ownOutcome ? &*m_ownOutcome : nullptr, m_ownReport ? &*m_ownReport : nullptr);
    } else if (m_workspace.isOpen(m_task.exercise, HintOpened::workedSolution)) {
        m_view->showFixedCode(example->code);
        m_view->setOutcome(nullptr);
    } else {
        const int wanted = m_choice->currentIndex();
        m_choice->setCurrentIndex(0);
        m_banner->present(
            Mood::Info, tr("Try your own first"),
            tr("Each example gives the solution away. Opening one costs no marks, and is noted in your "
               "history. Your own code stays as it is."));
        m_banner->offer(tr("Show it"), [this, wanted] {
            if (m_banner->guard(
                    [this] { m_workspace.openHint(m_task.exercise, HintOpened::workedSolution); }))
                m_choice->setCurrentIndex(wanted);
        });
        m_banner->setFocus();
    }
    updateButtons();
}

void CodePanel::start(CodeAction action, Subject subject) {
    m_banner->hide();
    try {
        CodeRequest request{action};
        if (subject == Subject::ShownCode)
            request.code = programText(shownExample() == nullptr ? m_draft->current() : shownExample()->code);
        m_runner.take(m_source->origin(), m_workspace.workerSettings(), request,
                      m_workspace.gpu().value_or(GpuStatus()).devices);
        setRunning(m_runner.isRunning());
    } catch (const Error& error) {
        showFailure(error.failure());
    }
}

void CodePanel::showReport(const CodeReport& report) {
    setRunning(false);
    const CodeOutcome outcome = judgeCode(m_task, report);
    m_view->setOutcome(&outcome, &report);
    m_view->turnToNews();
    if (shownExample() != nullptr && !outcome.code.isEmpty())
        return;
    m_ownOutcome = outcome;
    m_ownReport = report;
    if (isWorthKeeping(report))
        keep(outcome);
}

void CodePanel::keep(const CodeOutcome& outcome) {
    m_banner->hide();
    if (!m_banner->guard([&] { m_workspace.addCodeRun(outcome); }))
        m_banner->offer(tr("Save this run again"), [this, outcome] { keep(outcome); });
}

void CodePanel::showFailure(const Failure& failure) {
    setRunning(false);
    if (failure.fault == Fault::Cancelled)
        return m_banner->present(Mood::Info, {}, tr("Cancelled. Nothing was stored."));
    if (failure.fault == Fault::NoRecording)
        m_banner->present(Mood::Info, tr("This needs a GPU"), translated(failure));
    else
        m_banner->present(failure);
    if (const CodeReport* report = m_runner.offer(failure)) {
        m_banner->offer(report->request.code.empty() ? tr("Use the built-in kernel's recording")
                                                     : tr("Use the recording"),
                        [this, report] {
                            m_banner->hide();
                            showReport(*report);
                        });
    }
}

void CodePanel::setRunning(bool running) {
    m_stage->setText(running ? tr("Starting the worker") : QString());
    // Even a build takes its turn: the compiler would slow the host that another experiment is timing.
    if (std::exchange(m_running, running) != running)
        m_workspace.setGpuInUse(running);
}

void CodePanel::updateButtons() {
    const bool idle = !m_workspace.gpuInUse();
    const bool onGpu = m_source->is(Source::Gpu);
    m_run->setText(onGpu || shownExample() == nullptr ? tr("Run") : tr("Play the recording"));
    for (QWidget* control : std::initializer_list<QWidget*>{m_run, m_build, m_profile})
        control->setEnabled(idle);
    m_profile->setVisible(m_task.profiled);
    m_source->setEnabled(!m_running);
    m_choice->setEnabled(!m_running);
    m_file->setEnabled(shownExample() == nullptr);
    m_cancel->setVisible(m_running);
    m_progress->setVisible(m_running);
    if (!m_running && !idle)
        m_stage->setText(tr("Another experiment is using the GPU"));
    else if (!m_running)
        m_stage->setText(onGpu || shownExample() != nullptr
                             ? QString()
                             : tr("Your code needs a GPU to run, and nvcc to build"));
}

} // namespace lab
