#pragma once

#include "exercises/code/challenge.h"
#include "ui/code/finding_list.h"
#include "ui/kit/widgets.h"
#include "ui/results/plot_content.h"

#include <QListWidget>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabWidget>

namespace lab {

class CodeEditor;
class CodeFigures;
class LinkedCode;
class PlotWithTable;

/// A program, and what came of it. It only shows: nothing here can build or run.
class CodeView : public QWidget {
    Q_OBJECT

public:
    /// `editor`, if there is one, is shown until showFixedCode().
    explicit CodeView(const Course& course, CodeEditor* editor = nullptr, QWidget* corner = nullptr);

    void showEditor();
    void showFixedCode(const QString& code);
    /// Null for nothing yet. Only a `report` has the listings, which are not stored.
    void setOutcome(const CodeOutcome* outcome, const CodeReport* report = nullptr);
    /// A challenge has these in place of the plot and the listings. `kernel` may be null.
    void setChallenge(const std::optional<PlotContent>& attempts, const ShownKernel* kernel);
    /// The first error's line, or else the plot.
    void turnToNews();

    /// It takes what room there is, so a banner above it does not make the page scroll.
    QSize sizeHint() const override { return minimumSizeHint(); }

signals:
    void exportFailed(const lab::Failure& failure);

private:
    CodeEditor* shownCode() const;
    void listFindings();
    bool hasChangedSince() const;
    void describe();
    void jumpTo(int line);
    void setListing(CodeEditor* view, const std::string& assembly, const QString& whyNone);

    const Course& m_course;
    std::optional<CodeOutcome> m_outcome;
    QSplitter* m_splitter = new QSplitter(Qt::Vertical);
    QTabWidget* m_tabs = new QTabWidget;
    QStackedWidget* m_code = new QStackedWidget;
    CodeEditor* m_fixed;
    CodeEditor* m_ptx;
    CodeEditor* m_sass;
    CodeFigures* m_figures;
    TextTable* m_kernels;
    QWidget* m_progress = nullptr; ///< These four are made for the first challenge.
    PlotWithTable* m_attempts = nullptr;
    PlotWithTable* m_inFlight = nullptr;
    LinkedCode* m_linked = nullptr;
    QPlainTextEdit* m_output = makeTextView("code/output", tr("Output"));
    QLabel* m_about = makeLabel({}, "muted");
    QListWidget* m_findings = makeFindingList("code/findings", tr("What was found"));
};

} // namespace lab
