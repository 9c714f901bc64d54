#pragma once

#include "core/model/launch_lanes.h"

#include <QWidget>

namespace lab {

/// The host's and the GPU's lanes for a loop, above those for a graph, on one axis of time.
class LaunchLanesView : public QWidget {
    Q_OBJECT

public:
    LaunchLanesView();

    void setStep(const LengthStep& step);
    QList<QStringList> table() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    using NamedLanes = QList<std::pair<QString, const std::vector<Busy>*>>;

    NamedLanes namedLanes() const;

    Lanes m_loop;
    Lanes m_graph;
};

} // namespace lab
