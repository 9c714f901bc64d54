#pragma once

#include "db/actions/runs.h"
#include "db/actions/workspace.h"
#include "exercises/code/challenge.h"
#include "ui/kit/widgets.h"

#include <QProgressBar>
#include <QThreadPool>

namespace lab {

class CodeChoice;
class CodeDraft;
class CodeView;
class SourceChooser;

/// Write a task's code, then build, run or profile it.
class CodePanel : public QWidget {
    Q_OBJECT

public:
    CodePanel(Workspace& workspace, const CodeTask& task);
    ~CodePanel() override;

private:
    enum class Subject { ShownCode, BuiltInKernel };

    void layOut();
    /// Returns whether there are new ones.
    bool readAttempts();
    void showChosen();
    void showOwn();
    void showJudged(const JudgedCode* judged, const CodeReport* report = nullptr);
    void start(CodeAction action, Subject subject = Subject::ShownCode);
    /// A challenge is judged on another thread, because that runs the model.
    void judge(const CodeReport& report, bool isOwn);
    void takeJudged(const CodeReport& report, JudgedCode judged, bool isOwn);
    void keep(const CodeOutcome& outcome);
    void showFailure(const Failure& failure);
    void setRunning(bool running);
    void updateButtons();

    Workspace& m_workspace;
    const CodeTask& m_task;
    CodeTrial m_runner{m_task, this};
    bool m_running = false;
    std::optional<double> m_guess; ///< For the run in progress.
    std::vector<CodeOutcome> m_attempts;
    /// What to show again after a look at an example.
    std::optional<JudgedCode> m_own;
    std::optional<CodeReport> m_ownReport;
    QThreadPool m_pool;

    Banner* m_banner = new Banner("code/banner");
    CodeChoice* m_choice;
    QPushButton* m_run = makeButton({}, "code/run", "primary");
    QPushButton* m_build = makeButton(tr("Build"), "code/build");
    QPushButton* m_profile = makeButton(tr("Profile"), "code/profile");
    QPushButton* m_cancel = makeButton(tr("Cancel"), "code/cancel");
    QPushButton* m_file = makeButton(tr("File"), "code/file");
    QLineEdit* m_prediction = nullptr; ///< Only a challenge has one.
    QProgressBar* m_progress = new QProgressBar;
    QLabel* m_stage = makeCaption();
    SourceChooser* m_source;
    CodeDraft* m_draft = nullptr;
    CodeView* m_view = nullptr;
};

} // namespace lab
