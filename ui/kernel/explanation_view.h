#pragma once

#include "exercises/code/kernel_study.h"
#include "ui/code/finding_list.h"
#include "ui/kit/widgets.h"

#include <QTabWidget>

namespace lab {

class LinkedCode;
class PlotWithTable;
class WarpTimeline;

/// The code, its machine code, curves and timeline in tabs, above what is said about them.
class ExplanationView : public QWidget {
    Q_OBJECT

public:
    /// `code` becomes the first tab, and `corner` stands beside the tabs.
    ExplanationView(QWidget* code, QWidget* corner);

    void clear();
    void setKernel(ShownKernel shown);
    /// For code that did not compile.
    void setMistakes(const KernelStudy& study);
    void showCode() { m_tabs->setCurrentIndex(0); }
    /// The curves, or without them the machine code.
    void turnToNews();

signals:
    /// That of a compiler's message has been chosen.
    void codeLineChosen(int line);

private:
    struct Said {
        KernelRemark::Kind kind;
        QString text;
        int line = 0;
    };

    void list();
    void showTimeline();

    std::optional<ShownKernel> m_shown;
    std::vector<Said> m_said;
    bool m_timelineIsStale = false;
    QTabWidget* m_tabs = new QTabWidget;
    LinkedCode* m_linked;
    QWidget* m_curves = new QWidget;
    PlotWithTable* m_byWarps;
    PlotWithTable* m_byBytes;
    WarpTimeline* m_timeline;
    QWidget* m_lists = new QWidget;
    QListWidget* m_why = makeFindingList("kernel/why", tr("What limits it"));
    QListWidget* m_advice = makeFindingList("kernel/advice", tr("What to try"));
};

} // namespace lab
