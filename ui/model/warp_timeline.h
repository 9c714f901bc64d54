#pragma once

#include "core/model/trace.h"
#include "ui/kit/widgets.h"

#include <QProgressBar>
#include <QSlider>
#include <QTimer>

namespace lab {

class PictureWithTable;
class WarpRows;

/// The warps' rows, with play, step and scrub, a count of each state, and gauges of the work in flight.
class WarpTimeline : public QWidget {
    Q_OBJECT

public:
    WarpTimeline();

    /// The cursor keeps its place, as a share of the whole.
    void simulate(const Chain& chain, const Sm& sm, int warps, int ilp, const Blocks& blocks = {});

protected:
    void hideEvent(QHideEvent* event) override;

private:
    /// Work in flight, against what Little's law asks for at the unit's peak rate.
    struct Gauge {
        QLabel* text = makeCaption({}, {});
        QProgressBar* bar = new QProgressBar;
        double needed = 0;

        void show(const QString& what, int inFlight) const;
    };

    QLayout* makeTransport();
    QLayout* makeKey();
    void setPlaying(bool playing);
    void showCursor();

    Trace m_trace;
    WarpRows* m_rows;
    PictureWithTable* m_rowsOrTable;
    QSlider* m_cursor = new QSlider(Qt::Horizontal);
    QPushButton* m_play = makeButton(tr("Play"), "play", "primary");
    QComboBox* m_zoom = makeCombo("zoom", tr("Zoom"), 8);
    QLabel* m_issues = makeCaption({}, {});
    std::array<QLabel*, warpStates> m_counts{};
    Gauge m_loads;
    Gauge m_arithmetic;
    QTimer m_ticks;
    double m_cyclesDue = 0;
};

} // namespace lab
