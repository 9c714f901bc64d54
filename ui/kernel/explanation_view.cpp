#include "ui/kernel/explanation_view.h"

#include "exercises/code/code_text.h"
#include "exercises/code/compiler_output.h"
#include "exercises/text/language.h"
#include "exercises/text/text.h"
#include "ui/code/kernel_plots.h"
#include "ui/code/linked_code.h"
#include "ui/kit/theme.h"
#include "ui/model/warp_timeline.h"
#include "ui/results/plot_with_table.h"

#include <QSplitter>

namespace lab {

ExplanationView::ExplanationView(QWidget* code, QWidget* corner)
    : m_linked(new LinkedCode), m_byWarps(new PlotWithTable("kernel/warps/")),
      m_byBytes(new PlotWithTable("kernel/bytes/")), m_timeline(new WarpTimeline) {
    m_curves->setLayout(makeRow({m_byWarps, m_byBytes}));
    m_tabs->setObjectName("kernel/tabs");
    m_tabs->setAccessibleName(tr("Kernel"));
    m_tabs->setCornerWidget(corner);
    m_tabs->addTab(code, tr("Code"));
    m_tabs->addTab(m_linked, tr("Machine code"));
    m_tabs->addTab(m_curves, tr("Throughput"));
    m_tabs->addTab(m_timeline, tr("Timeline"));

    auto* grid = new QGridLayout(m_lists);
    grid->setContentsMargins(0, 2, 0, 0);
    grid->setVerticalSpacing(2);
    for (QListWidget* list : {m_why, m_advice}) {
        const int column = list == m_why ? 0 : 1;
        list->setMinimumHeight(fontMetrics().height() * 3);
        grid->addWidget(makeHeading(list->accessibleName(), 1), 0, column);
        grid->addWidget(list, 1, column);
        grid->setColumnStretch(column, list == m_why ? 3 : 2);
        for (const auto chosen : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
            connect(list, chosen, this, [this](const QListWidgetItem* item) {
                const int line = item->data(Qt::UserRole).toInt();
                if (line <= 0)
                    return;
                m_tabs->setCurrentIndex(m_shown ? m_tabs->indexOf(m_linked) : 0);
                if (m_shown)
                    m_linked->showLine(line);
                else
                    emit codeLineChosen(line);
            });
        }
    }
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_tabs);
    splitter->addWidget(m_lists);
    splitter->setSizes({620, 380});
    setLayout(makeRow({splitter}));

    connect(m_tabs, &QTabWidget::currentChanged, this, &ExplanationView::showTimeline);
    onThemeChange(this, [this] { list(); });
    clear();
}

void ExplanationView::clear() {
    m_shown.reset();
    m_said.clear();
    showCode();
    for (int tab = 1; tab < m_tabs->count(); ++tab)
        m_tabs->setTabEnabled(tab, false);
    list();
}

void ExplanationView::setMistakes(const KernelStudy& study) {
    clear();
    for (const CodeFinding& finding : messagesWithLines(qt(study.report.compiler.output))) {
        if (finding.kind == CodeFinding::Kind::Error)
            m_said.push_back({KernelRemark::Kind::Refusal, findingText(finding), finding.line});
    }
    if (m_said.empty())
        m_said.push_back({KernelRemark::Kind::Refusal, translated(study.failure())});
    list();
}

void ExplanationView::setKernel(ShownKernel shown) {
    const ShownKernel& now = m_shown.emplace(std::move(shown));
    const KernelStudy& study = *now.study;
    const Explanation& explanation = now.explanation;
    m_linked->setKernel(study, now.kernel(), explanation.reading);
    const std::optional<PlotContent> byWarps = warpsPlot(study, explanation);
    const std::optional<PlotContent> byBytes = bytesPlot(study, explanation, now.cardCurve);
    if (byWarps)
        m_byWarps->setContent(*byWarps);
    if (byBytes)
        m_byBytes->setContent(*byBytes,
                              tr("The curve is for coalesced traffic with this kernel's share of stores."));
    m_byBytes->setVisible(byBytes.has_value());
    m_tabs->setTabEnabled(m_tabs->indexOf(m_linked), true);
    m_tabs->setTabEnabled(m_tabs->indexOf(m_curves), byWarps.has_value());
    m_tabs->setTabEnabled(m_tabs->indexOf(m_timeline), explanation.speed.has_value());
    m_timelineIsStale = explanation.speed.has_value();
    showTimeline();

    m_said.clear();
    for (const Phrase& note : study.report.notes)
        m_said.push_back(
            {explanation.measured.empty() ? KernelRemark::Kind::Refusal : KernelRemark::Kind::Assumption,
             translated(note)});
    if (study.report.program && !study.report.program->succeeded() && !study.report.program->output.empty())
        m_said.push_back(
            {KernelRemark::Kind::Refusal, qt(study.report.program->output).trimmed().right(500)});
    const auto firstNote = explanation.measured.empty() ? m_said.size() : 0;
    std::vector<Said> remarks;
    remarks.reserve(explanation.remarks.size());
    for (const KernelRemark& remark : explanation.remarks)
        remarks.push_back(
            {remark.kind, remarkText(remark), study.hasLinesOf(now.kernel()) ? remark.line : 0});
    m_said.insert(m_said.begin() + static_cast<std::ptrdiff_t>(firstNote), remarks.begin(), remarks.end());
    if (std::ranges::count(m_said, KernelRemark::Kind::Advice, &Said::kind) == 0) {
        m_said.push_back(
            {KernelRemark::Kind::Advice,
             explanation.speed
                 ? tr("The model finds no change to its launch or its loads that would gain much.")
                 : tr("The model has no advice for this kernel. Measure it, as a whole program on a GPU.")});
    }
    list();
}

void ExplanationView::turnToNews() {
    if (m_shown)
        m_tabs->setCurrentWidget(m_tabs->isTabEnabled(m_tabs->indexOf(m_curves)) ? m_curves : m_linked);
}

void ExplanationView::showTimeline() {
    if (m_shown && m_tabs->currentWidget() == m_timeline && std::exchange(m_timelineIsStale, false)) {
        const Explanation& explanation = m_shown->explanation;
        m_timeline->simulate(explanation.chain.chain, m_shown->study->card.sm, explanation.warps, 1,
                             explanation.blocks);
    }
}

void ExplanationView::list() {
    m_why->clear();
    m_advice->clear();
    for (const Said& said : m_said) {
        using enum KernelRemark::Kind;
        // The sign is there so that the tint is not the only cue.
        auto* item = new QListWidgetItem(said.kind == Refusal ? "⚠ " + said.text : said.text,
                                         said.kind == Advice ? m_advice : m_why);
        item->setData(Qt::UserRole, said.line);
        if (said.kind == Verdict || said.kind == Refusal || said.kind == Measured)
            item->setBackground(themeColor(said.kind == Verdict   ? Tone::AccentTint
                                           : said.kind == Refusal ? Tone::CautionTint
                                                                  : Tone::GoodTint));
        if (said.kind == Assumption)
            item->setForeground(themeColor(Tone::Muted));
    }
    m_lists->setVisible(!m_said.empty());
}

} // namespace lab
