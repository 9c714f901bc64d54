#include "ui/model/warp_timeline.h"

#include "exercises/model/model_text.h"
#include "exercises/text/text.h"
#include "ui/kit/theme.h"
#include "ui/model/trace_text.h"
#include "ui/model/warp_rows.h"
#include "ui/results/picture_with_table.h"

#include <QPainter>
#include <QToolButton>

namespace lab {
namespace {
constexpr int playTickMs = 40;
constexpr double ticksAcrossView = 250;
} // namespace

WarpTimeline::WarpTimeline()
    : m_rows(new WarpRows(m_trace)), m_rowsOrTable(new PictureWithTable(m_rows, "timeline/")) {
    m_issues->setObjectName("issues");
    m_issues->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_loads.text->setObjectName("gauge/loads");
    m_arithmetic.text->setObjectName("gauge/arithmetic");
    auto* gauges = new QGridLayout;
    gauges->setVerticalSpacing(1);
    for (const Gauge* gauge : {&m_loads, &m_arithmetic}) {
        const int place = gauge == &m_loads ? 0 : 1;
        gauge->bar->setTextVisible(false);
        gauge->text->setWordWrap(true);
        gauge->text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        gauge->text->setToolTip(tr(
            "This compares the warp instructions in flight in this cycle with latency × peak throughput."));
        gauges->addWidget(gauge->text, 0, place);
        gauges->addWidget(gauge->bar, 1, place);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    auto* transport = new QWidget;
    transport->setLayout(makeTransport());
    transport->setLayoutDirection(Qt::LeftToRight); // As time runs in the rows under it.
    column->addWidget(transport);
    column->addWidget(m_rowsOrTable, 1);
    column->addLayout(makeKey());
    column->addLayout(gauges);

    connect(m_cursor, &QSlider::valueChanged, this, &WarpTimeline::showCursor);
    connect(m_zoom, &QComboBox::currentIndexChanged, this, &WarpTimeline::showCursor);
    connect(m_rows, &WarpRows::scrubbed, this, [this](Cycle cycle) {
        setPlaying(false);
        m_cursor->setValue(static_cast<int>(cycle));
    });
    connect(m_play, &QPushButton::clicked, this, [this] { setPlaying(!m_ticks.isActive()); });
    connect(&m_ticks, &QTimer::timeout, this, [this] {
        if (!isEnabled())
            setPlaying(false);
        m_cyclesDue += m_cursor->maximum() / ticksAcrossView / m_zoom->currentData().toInt();
        const int whole = static_cast<int>(m_cyclesDue);
        m_cyclesDue -= whole;
        m_cursor->setValue((m_cursor->value() + whole) % (m_cursor->maximum() + 1));
    });
}

QLayout* WarpTimeline::makeTransport() {
    // Unlike makeButton's, these take quick clicks one by one, and repeat when held.
    const auto stepper = [this](const QString& name, const QString& text, Qt::ArrowType arrow, auto seek) {
        auto* button = new QToolButton;
        button->setObjectName(name);
        button->setArrowType(arrow);
        button->setToolTip(text);
        button->setAccessibleName(text);
        button->setAutoRepeat(true);
        connect(button, &QToolButton::clicked, this, [this, seek] {
            setPlaying(false);
            m_cursor->setValue(static_cast<int>((m_trace.*seek)(m_cursor->value())));
        });
        return button;
    };
    m_play->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Pause")) + 30);
    m_cursor->setObjectName("scrub");
    m_cursor->setAccessibleName(tr("Cycle"));
    for (const int zoom : {1, 4, 16, 64})
        m_zoom->addItem(tr("Zoom %1×").arg(zoom), zoom);
    QHBoxLayout* row = makeRow(
        {m_play,
         stepper("step-back", tr("Step back to the previous instruction issued"), Qt::LeftArrow,
                 &Trace::issueBefore),
         stepper("step", tr("Step to the next instruction issued"), Qt::RightArrow, &Trace::issueAfter),
         m_cursor, m_issues, m_zoom});
    row->setStretchFactor(m_cursor, 2);
    row->setStretchFactor(m_issues, 3);
    return row;
}

QLayout* WarpTimeline::makeKey() {
    QHBoxLayout* row = makeRow({});
    for (std::size_t state = 0; state < warpStates; ++state) {
        QLabel* picture = makeCaption();
        const auto paintSwatch = [picture, state] {
            QPixmap swatch(QSize(18, 12) * currentTheme().textPercent / 100);
            swatch.fill(Qt::transparent);
            QPainter painter(&swatch);
            paintState(painter, swatch.rect(), static_cast<WarpState>(state));
            painter.end();
            picture->setPixmap(swatch);
        };
        paintSwatch();
        onThemeChange(picture, paintSwatch);
        m_counts[state] = makeCaption({}, {});
        m_counts[state]->setObjectName(QString("count/%1").arg(state));
        m_counts[state]->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        row->addWidget(picture);
        row->addWidget(m_counts[state],
                       static_cast<int>(stateText(static_cast<WarpState>(state)).size()) + 4);
    }
    return row;
}

void WarpTimeline::simulate(const Chain& chain, const Sm& sm, int warps, int ilp, const Blocks& blocks) {
    // Machine code says how long a warp stalls, but not how long its arithmetic takes.
    m_arithmetic.text->setVisible(chain.front().stallCycles == 0);
    m_arithmetic.bar->setVisible(chain.front().stallCycles == 0);
    const double place =
        m_trace.rows().empty() ? 0.5 : m_cursor->value() / static_cast<double>(m_trace.cycles());
    m_trace = Trace(chain, sm, warps, ilp, blocks);
    m_rowsOrTable->describe(traceSummary(m_trace), [this] { return traceTable(m_trace); });
    const WorkInFlight needed = inFlightAtPeak(chain, sm);
    m_loads.needed = needed.loads;
    m_arithmetic.needed = needed.arithmetic;
    const QSignalBlocker quiet(m_cursor);
    m_cursor->setRange(0, static_cast<int>(m_trace.cycles()) - 1);
    m_cursor->setValue(qRound(place * static_cast<double>(m_trace.cycles())));
    showCursor();
}

void WarpTimeline::setPlaying(bool playing) {
    if (playing)
        m_ticks.start(playTickMs);
    else
        m_ticks.stop();
    m_play->setText(playing ? tr("Pause") : tr("Play"));
}

void WarpTimeline::hideEvent(QHideEvent* /*event*/) {
    setPlaying(false);
}

void WarpTimeline::Gauge::show(const QString& what, int inFlight) const {
    text->setVisible(needed > 0);
    bar->setVisible(needed > 0);
    if (needed > 0) {
        text->setText(what.arg(inFlight).arg(formatNumber(needed, 3)));
        bar->setAccessibleName(text->text());
        bar->setValue(qRound(100 * std::min(1.0, inFlight / needed)));
    }
}

void WarpTimeline::showCursor() {
    const Moment moment = m_trace.at(m_cursor->value());
    m_rows->setView(m_cursor->value(), m_zoom->currentData().toInt());
    m_issues->setText(
        tr("Cycle %1: %2").arg(QString::number(m_cursor->value()), issuesText(m_trace, moment)));
    m_issues->setToolTip(m_issues->text());
    m_cursor->setAccessibleDescription(m_issues->text());
    for (std::size_t state = 0; state < warpStates; ++state)
        m_counts[state]->setText(
            QString("%1 %2").arg(moment.warpsIn[state]).arg(stateText(static_cast<WarpState>(state))));
    m_loads.show(tr("Loads in flight: %1. Peak bandwidth needs %2."), moment.loadsInFlight);
    m_arithmetic.show(tr("Arithmetic in flight: %1. Peak throughput needs %2."), moment.arithmeticInFlight);
}

} // namespace lab
