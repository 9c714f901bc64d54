#pragma once

#include "core/model/card_model.h"

#include <QFutureWatcher>

namespace lab {

/// The scheduler model of one run, for drawing behind it. It is simulated on another thread.
class ModelBand : public QObject {
    Q_OBJECT

public:
    explicit ModelBand(QObject* parent);

    /// Null until ready(), and for parameters that the model does not know, such as a newer worker's.
    const Result* resultFor(const CardModel& card, const ExperimentSpec& spec, const Parameters& parameters);
    /// After the card was calibrated again.
    void forget() { m_asked.reset(); }
    bool isBusy() const { return m_busy; }

signals:
    void ready();

private:
    std::optional<Parameters> m_asked;
    std::optional<Result> m_result;
    bool m_busy = false;
    QFutureWatcher<std::optional<Result>> m_watcher;
};

} // namespace lab
