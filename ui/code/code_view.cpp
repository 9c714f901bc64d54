#include "ui/code/code_view.h"

#include "exercises/code/code_text.h"
#include "exercises/code/listing.h"
#include "exercises/text/direction.h"
#include "exercises/text/text.h"
#include "ui/code/code_editor.h"
#include "ui/code/code_figures.h"
#include "ui/code/kernel_plots.h"
#include "ui/code/linked_code.h"
#include "ui/kit/text_table.h"
#include "ui/kit/theme.h"
#include "ui/results/plot_with_table.h"

namespace lab {
namespace {

Tone tintOf(const CodeFinding& finding) {
    return QList<Tone>{Tone::BadTint, Tone::CautionTint, Tone::AccentTint,
                       Tone::GoodTint}[static_cast<int>(finding.kind)];
}

/// So that the tint is not the only cue.
QString signOf(const CodeFinding& finding) {
    return QStringList{"✗", "⚠", "•", "✓"}[static_cast<int>(finding.kind)];
}

QWidget* stacked(QWidget* above, QWidget* below) {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(0, 2, 0, 0);
    column->setSpacing(2);
    column->addWidget(above);
    column->addWidget(below, 1);
    return page;
}

} // namespace

CodeView::CodeView(const Course& course, CodeEditor* editor, QWidget* corner)
    : m_course(course), m_fixed(new CodeEditor("code/fixed", tr("Code"))),
      m_ptx(new CodeEditor("code/ptx", tr("PTX"))), m_sass(new CodeEditor("code/sass", tr("SASS"))),
      m_figures(new CodeFigures), m_kernels(new TextTable("code/kernels", tr("Kernels"))) {
    for (CodeEditor* view : {m_fixed, m_ptx, m_sass})
        view->setReadOnly(true);
    if (editor != nullptr)
        m_code->addWidget(editor);
    m_code->addWidget(m_fixed);
    m_output->setFont(m_fixed->font());
    m_output->setLayoutDirection(Qt::LeftToRight);
    m_tabs->setObjectName("code/tabs");
    m_tabs->setAccessibleName(tr("Program"));
    m_tabs->setCornerWidget(corner);
    m_tabs->addTab(m_code, tr("Code"));
    m_tabs->addTab(m_figures, tr("Plot"));
    m_tabs->addTab(m_output, tr("Output"));
    m_tabs->addTab(
        stacked(makeLabel(tr("Registers are counted per thread. Occupancy is the share of an SM's warps that "
                             "blocks of that size could fill, if enough of them were launched."),
                          "muted"),
                m_kernels),
        tr("Registers"));
    m_tabs->setTabVisible(m_tabs->addTab(m_ptx, tr("PTX")), editor != nullptr);
    m_tabs->setTabVisible(m_tabs->addTab(m_sass, tr("SASS")), editor != nullptr);
    if (editor != nullptr)
        connect(editor, &QPlainTextEdit::textChanged, this, &CodeView::describe);

    m_about->setObjectName("code/about");
    m_findings->setMinimumHeight(fontMetrics().height() * 2);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->addWidget(m_tabs);
    m_splitter->addWidget(stacked(m_about, m_findings));
    m_splitter->setStretchFactor(0, 1);
    setLayout(makeRow({m_splitter}));

    for (const auto chosen : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(m_findings, chosen, this,
                [this](const QListWidgetItem* item) { jumpTo(item->data(Qt::UserRole).toInt()); });
    connect(m_figures, &CodeFigures::exportFailed, this, &CodeView::exportFailed);
    setOutcome(nullptr);
    onThemeChange(this, [this] { listFindings(); });
}

CodeEditor* CodeView::shownCode() const {
    return static_cast<CodeEditor*>(m_code->currentWidget());
}

void CodeView::showEditor() {
    m_code->setCurrentIndex(0);
    m_tabs->setCurrentIndex(0);
}

void CodeView::showFixedCode(const QString& code) {
    m_fixed->setPlainText(code);
    m_code->setCurrentWidget(m_fixed);
    m_tabs->setCurrentIndex(0);
}

void CodeView::setOutcome(const CodeOutcome* outcome, const CodeReport* report) {
    m_outcome = outcome == nullptr ? std::nullopt : std::optional(*outcome);
    const CodeOutcome shown = m_outcome.value_or(CodeOutcome());
    const bool plotted = shown.result && shown.spec(m_course) != nullptr;
    const bool listed = report != nullptr && !report->ptx.empty();
    if (plotted)
        m_figures->setResult(*shown.spec(m_course), *shown.result);
    m_output->setPlainText(shown.output);
    fillTable(m_kernels, kernelTable(shown));
    if (listed) {
        setListing(m_ptx, report->ptx, {});
        setListing(m_sass, report->sass,
                   withoutDirectionMarks(tr(
                       "// SASS needs cuobjdump and nvdisasm, from the full CUDA toolkit, where the program "
                       "is built.")));
    }
    const QList<bool> filled{true, plotted, !shown.output.isEmpty(), !shown.kernels.empty(), listed, listed};
    if (!filled.value(m_tabs->currentIndex()))
        m_tabs->setCurrentIndex(0);
    for (int tab = 0; tab < filled.size(); ++tab)
        m_tabs->setTabEnabled(tab, filled[tab]);
    listFindings();
    describe();
}

void CodeView::setChallenge(const std::optional<PlotContent>& attempts, const ShownKernel* kernel) {
    if (m_progress == nullptr) {
        m_attempts = new PlotWithTable("code/attempts/");
        m_inFlight = new PlotWithTable("code/bytes/");
        m_linked = new LinkedCode;
        m_progress = new QWidget;
        m_progress->setLayout(makeRow({m_attempts, m_inFlight}));
        for (QWidget* page : std::initializer_list<QWidget*>{m_figures, m_ptx, m_sass})
            m_tabs->setTabVisible(m_tabs->indexOf(page), false);
        m_tabs->addTab(m_linked, tr("Machine code"));
        m_tabs->addTab(m_progress, tr("Plot"));
    }
    std::optional<PlotContent> inFlight;
    if (kernel != nullptr) {
        m_linked->setKernel(*kernel->study, kernel->kernel(), kernel->explanation.reading);
        inFlight = bytesPlot(*kernel->study, kernel->explanation, kernel->cardCurve);
    }
    for (const auto& [plot, content] : {std::pair{m_attempts, attempts}, {m_inFlight, inFlight}}) {
        if (content)
            plot->setContent(
                *content, plot == m_attempts
                              ? tr("Each dashed line is a mark.")
                              : tr("The curve is for coalesced traffic with this kernel's share of stores."));
        plot->setVisible(content.has_value());
    }
    m_tabs->setTabEnabled(m_tabs->indexOf(m_linked), kernel != nullptr);
    m_tabs->setTabEnabled(m_tabs->indexOf(m_progress), attempts || inFlight);
}

void CodeView::setListing(CodeEditor* view, const std::string& assembly, const QString& whyNone) {
    const Listing listing = readListing(qt(assembly));
    view->setPlainText(assembly.empty() ? whyNone : listing.markedText());
    QMap<int, Tone> marks;
    for (const int line :
         listing.dependentLoads.mid(0, 1000)) // More slow each repaint; their comments remain.
        marks[line] = Tone::CautionTint;
    view->markLines(marks);
    view->jumpTo(listing.dependentLoads.value(0, 1));
}

void CodeView::listFindings() {
    const CodeOutcome shown = m_outcome.value_or(CodeOutcome());
    // Once the code has changed, the lines are no longer those that were meant.
    const bool sameCode = shown.code == shownCode()->toPlainText();
    m_findings->clear();
    QMap<int, Tone> marks;
    const int lineHeight = fontMetrics().height();
    int needed = 2 * lineHeight;
    for (const CodeFinding& finding : shown.findings) {
        auto* item = new QListWidgetItem(signOf(finding) + " " + findingText(finding), m_findings);
        item->setData(Qt::UserRole, finding.line);
        item->setBackground(themeColor(tintOf(finding)));
        needed += 6 + lineHeight *
                          (1 + fontMetrics().horizontalAdvance(item->text()) / std::max(500, width() - 60));
        if (sameCode && !marks.contains(finding.line))
            marks[finding.line] = tintOf(finding);
    }
    m_findings->parentWidget()->setVisible(m_outcome.has_value());
    m_findings->setVisible(!shown.findings.empty());
    needed = std::min(needed, (shown.challenge ? 11 : 9) * lineHeight);
    m_splitter->setSizes({std::max(1, m_splitter->height() - needed), needed});
    shownCode()->markLines(marks);
}

bool CodeView::hasChangedSince() const {
    return m_outcome && !m_outcome->code.isEmpty() && m_code->currentWidget() != m_fixed &&
           m_outcome->code != shownCode()->toPlainText();
}

void CodeView::describe() {
    if (!m_outcome)
        return;
    QStringList parts{codeActionText(*m_outcome), codeSourceText(*m_outcome)};
    if (hasChangedSince())
        parts << tr("The code has changed since");
    parts.removeAll(QString());
    m_about->setText(parts.join(" · "));
}

void CodeView::turnToNews() {
    // Someone who has typed on since must keep their cursor.
    if (!m_outcome || m_outcome->findings.empty() || hasChangedSince())
        return;
    if (m_progress != nullptr && m_outcome->challenge && m_outcome->challenge->rate &&
        m_tabs->isTabEnabled(m_tabs->indexOf(m_progress)))
        m_tabs->setCurrentWidget(m_progress);
    else if (m_tabs->isTabEnabled(1))
        m_tabs->setCurrentIndex(1);
    else if (m_outcome->findings.front().kind != CodeFinding::Kind::Good)
        jumpTo(m_outcome->findings.front().line);
}

void CodeView::jumpTo(int line) {
    if (line <= 0)
        return;
    m_tabs->setCurrentIndex(0);
    shownCode()->jumpTo(line);
    if (isVisible())
        shownCode()->setFocus();
}

} // namespace lab
