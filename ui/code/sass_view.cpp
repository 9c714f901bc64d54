#include "ui/code/sass_view.h"

#include "exercises/text/direction.h"
#include "exercises/text/text.h"

#include <QPainter>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>

namespace lab {
namespace {

constexpr int arrowLanes = 6;
constexpr int marginSpaces = 6;
constexpr int instructionColumns = 36;

} // namespace

SassView::SassView() : CodeEditor("kernel/sass", tr("SASS")) {
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
}

void SassView::setKernel(const SassKernel& kernel, const KernelReading& reading) {
    m_hot.assign(kernel.instructions.size(), false);
    for (const WarpStep& step : reading.pass.steps)
        m_hot[step.instruction] = true;
    m_arrows.clear();
    std::array<int, arrowLanes> takenUntil{};
    QMap<int, QStringList> waitsFor;
    for (const auto& [load, waiter] : loadsAndWaiters(reading)) {
        auto* lane = std::find_if(takenUntil.begin(), takenUntil.end(),
                                  [top = std::min(load, waiter)](int until) { return until <= top; });
        lane = lane == takenUntil.end() ? std::min_element(takenUntil.begin(), takenUntil.end()) : lane;
        *lane = std::max(load, waiter) + 1;
        m_arrows.push_back({load, waiter, static_cast<int>(lane - takenUntil.begin())});
        waitsFor[waiter] << QString::number(load + 1);
    }

    static const QRegularExpression clutter(R"(\.reuse|desc\[UR\d+\])");
    QStringList lines;
    for (int index = 0; index < std::ssize(kernel.instructions); ++index) {
        const SassInstruction& instruction = kernel.instructions[index];
        QString text = qt(instruction.text).remove(clutter);
        if (instruction.target >= 0 && instruction.opcode.role != Role::Return)
            text.replace("`(" + qt(instruction.label) + ")", "→ " + QString::number(instruction.target + 1));
        // The arrows are said in words too, for those who cannot see them.
        const QString note = waitsFor.contains(index) ? tr("waits for %1").arg(waitsFor[index].join(", "))
                             : m_hot[index] && instruction.control.stallCycles > 1
                                 ? tr("stall %1").arg(instruction.control.stallCycles)
                                 : QString();
        lines << QString(marginSpaces, ' ') + (note.isEmpty() ? text
                                                              : text.leftJustified(instructionColumns) +
                                                                    " // " + withoutDirectionMarks(note));
    }
    setPlainText(lines.join('\n'));
    const auto firstHot = static_cast<int>(std::find(m_hot.begin(), m_hot.end(), true) - m_hot.begin());
    const int first = m_arrows.empty() ? firstHot : m_arrows.front().load;
    jumpTo(first + 1);
    verticalScrollBar()->setValue(std::max(firstHot, first - 3) - 1);
}

void SassView::paintEvent(QPaintEvent* event) {
    CodeEditor::paintEvent(event);
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    const QTextBlock first = firstVisibleBlock();
    const QRectF top = blockBoundingGeometry(first).translated(contentOffset());
    // Lines do not wrap, so they are all as high as the second.
    const double height =
        blockBoundingRect(document()->findBlockByNumber(std::min(1, blockCount() - 1))).height();
    const auto middleOf = [&](int line) { return top.top() + (line - first.blockNumber() + 0.5) * height; };
    for (int line = first.blockNumber();
         line < std::ssize(m_hot) && middleOf(line) < viewport()->height() + height; ++line) {
        if (m_hot[line])
            painter.fillRect(QRectF(top.left(), middleOf(line) - height / 2, 4, height + 1),
                             themeColor(Tone::Accent));
    }
    const double space = QFontMetricsF(font()).horizontalAdvance(' ');
    const double right = top.left() + marginSpaces * space;
    for (const Arrow& arrow : m_arrows) {
        const double from = std::clamp(middleOf(arrow.load), -height, viewport()->height() + height);
        const double to = std::clamp(middleOf(arrow.waiter), -height, viewport()->height() + height);
        const double x = right - space * (1.4 + 0.65 * arrow.lane);
        painter.setPen(QPen(curveColor(arrow.lane), 1.4));
        painter.setBrush(curveColor(arrow.lane));
        painter.drawPolyline(QPolygonF({{right, from}, {x, from}, {x, to}, {right, to}}));
        painter.drawPolygon(QPolygonF({{right, to},
                                       {right - 0.7 * space, to - 0.35 * space},
                                       {right - 0.7 * space, to + 0.35 * space}}));
    }
}

} // namespace lab
