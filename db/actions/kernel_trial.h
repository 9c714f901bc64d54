#pragma once

#include "db/actions/runs.h"
#include "exercises/code/kernel_runner.h"
#include "exercises/code/kernel_study.h"

namespace lab {

/// Gets the machine code of any kernels, and from a GPU or a recording their times too.
class KernelTrial : public QObject {
    Q_OBJECT

public:
    explicit KernelTrial(const Catalog& catalog, QObject* parent = nullptr);

    /// With Source::Model nothing runs, and the code is built for `card`. With Source::Gpu it is built for
    /// that GPU, which is calibrated unless `card` is it, and a whole program is run. A recording has ended
    /// when this returns. Any call in progress is stopped.
    void take(const Origin& origin, const WorkerSettings& worker, KernelRequest request,
              const CardModel& card);
    /// Fails at once with Fault::Cancelled.
    void cancel();
    bool isRunning() const { return m_runner.isRunning(); }
    bool usesGpu() const { return m_usesGpu; }

signals:
    void progressed(const QString& stage);
    void succeeded(const lab::KernelStudy& study);
    void failed(const lab::Failure& failure);

private:
    void finish(const KernelReport& report, const CardModel& card);
    void play(KernelReport recording, const CardModel& card, bool withTimes);

    const Catalog& m_catalog;
    KernelRunner m_runner{this};
    CardModel m_card;
    bool m_usesGpu = false;
    const KernelReport* m_standby = nullptr; ///< An example's machine code, for when there is no compiler.
};

} // namespace lab
