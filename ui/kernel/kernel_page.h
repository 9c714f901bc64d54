#pragma once

#include "db/actions/kernel_trial.h"
#include "db/actions/workspace.h"
#include "ui/kit/widgets.h"

#include <QSpinBox>
#include <QStackedWidget>
#include <QThreadPool>

namespace lab {

class CodeDraft;
class CodeEditor;
class ExplanationView;
class SourceChooser;
struct KernelExample;
struct ShownKernel;

/// Your kernel: any CUDA code, explained and measured.
class KernelPage : public QWidget {
    Q_OBJECT

public:
    explicit KernelPage(Workspace& workspace);
    ~KernelPage() override;

private:
    void layOut();
    const KernelExample* shownExample() const;
    KernelRequest request() const;
    void showChosen();
    void start(const Origin& origin);
    void takeStudy(const KernelStudy& study);
    void showFailure(const Failure& failure);
    /// On another thread, so that the window goes on.
    void explainChosen(bool isNews);
    void showKernel(const ShownKernel& shown, bool isNews);
    void refresh();

    Workspace& m_workspace;
    KernelTrial m_trial;
    std::shared_ptr<const KernelStudy> m_study;
    KernelSetting m_setting;
    QString m_studiedText; ///< What the editor held.
    int m_turn = 0;        ///< An explanation from an earlier turn is dropped.
    bool m_holdsGpu = false;
    bool m_explaining = false;
    QThreadPool m_pool;

    SourceChooser* m_source;
    CodeEditor* m_editor;
    CodeEditor* m_example;
    CodeDraft* m_draft = nullptr;
    ExplanationView* m_view = nullptr;
    Banner* m_banner = new Banner("kernel/banner");
    QStackedWidget* m_code = new QStackedWidget;
    QComboBox* m_choice = makeCombo("kernel/choice", tr("Code to explain"), 22);
    QPushButton* m_file = makeButton(tr("File"), "kernel/file");
    QPushButton* m_explain = makeButton(tr("Explain"), "kernel/explain", "primary");
    QPushButton* m_measure = makeButton(tr("Measure"), "kernel/measure");
    QPushButton* m_cancel = makeButton(tr("Cancel"), "kernel/cancel");
    QLabel* m_status = makeLabel({}, "muted");
    QWidget* m_launch = new QWidget;
    QComboBox* m_kernel = makeCombo("kernel/name", tr("Kernel"), 16);
    QSpinBox* m_threads = new QSpinBox;
    QSpinBox* m_warps = new QSpinBox;
};

} // namespace lab
