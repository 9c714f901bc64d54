#include "ui/code/linked_code.h"

#include "exercises/text/text.h"
#include "ui/code/sass_view.h"

#include <QScopedValueRollback>
#include <QSplitter>

namespace lab {

LinkedCode::LinkedCode() : m_source(new CodeEditor("kernel/source", tr("Source"))), m_sass(new SassView) {
    m_source->setReadOnly(true);
    m_source->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    auto* splitter = new QSplitter;
    splitter->setLayoutDirection(Qt::LeftToRight);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_source);
    splitter->addWidget(m_sass);
    splitter->setSizes({500, 500});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 2, 0, 0);
    column->setSpacing(2);
    column->addWidget(
        makeLabel(tr("The bar marks the hot code, and each arrow leads from a load to the instruction that "
                     "waits for it. Click a line to find it on the other side."),
                  "muted"));
    column->addWidget(splitter, 1);

    connect(m_source, &QPlainTextEdit::cursorPositionChanged, this, [this] {
        if (m_linking)
            return;
        const QScopedValueRollback linking(m_linking, true);
        if (const int instruction = mark(m_source->textCursor().blockNumber() + 1); instruction > 0)
            m_sass->jumpTo(instruction);
    });
    connect(m_sass, &QPlainTextEdit::cursorPositionChanged, this, [this] {
        const int instruction = m_sass->textCursor().blockNumber();
        if (m_linking || instruction >= std::ssize(m_lines) || m_lines[instruction] == 0)
            return;
        const QScopedValueRollback linking(m_linking, true);
        mark(m_lines[instruction]);
        m_source->jumpTo(m_lines[instruction]);
    });
}

void LinkedCode::setKernel(const KernelStudy& study, const SassKernel& kernel, const KernelReading& reading) {
    const bool linked = study.hasLinesOf(kernel);
    m_lines.clear();
    for (const SassInstruction& instruction : kernel.instructions)
        m_lines.push_back(linked ? instruction.line : 0);
    m_hot.clear();
    for (const WarpStep& step : reading.pass.steps)
        m_hot.push_back(step.instruction);
    m_source->setVisible(linked);
    {
        const QScopedValueRollback linking(m_linking, true);
        if (const QString text = linked ? qt(study.report.request.code) : QString();
            text != m_source->toPlainText())
            m_source->setPlainText(text);
        mark(0);
    }
    m_sass->setKernel(kernel, reading);
}

void LinkedCode::showLine(int line) {
    const QScopedValueRollback linking(m_linking, true);
    const int instruction = mark(line);
    m_source->jumpTo(line);
    if (instruction > 0)
        m_sass->jumpTo(instruction);
}

int LinkedCode::mark(int line) {
    constexpr qsizetype mostMarks = 1000; // More slow each repaint.
    QMap<int, Tone> marks;
    for (int index = 0; line > 0 && index < std::ssize(m_lines) && marks.size() < mostMarks; ++index) {
        if (m_lines[index] == line)
            marks[index + 1] = Tone::CautionTint;
    }
    m_sass->markLines(marks);
    m_source->markLines({{line, Tone::CautionTint}});
    const auto hot =
        std::ranges::find_if(m_hot, [&](int index) { return line > 0 && m_lines[index] == line; });
    return hot != m_hot.end() ? *hot + 1 : marks.isEmpty() ? 0 : marks.firstKey();
}

} // namespace lab
