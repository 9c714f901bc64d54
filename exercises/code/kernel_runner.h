#pragma once

#include "exercises/running/worker_process.h"

namespace lab {

/// Has the worker disassemble kernels, and time them if it is asked to. It ends in `reported`, whatever the
/// code did, or in `failed` if the worker could not try it.
class KernelRunner : public QObject {
    Q_OBJECT

public:
    explicit KernelRunner(QObject* parent = nullptr);

    void start(const WorkerSettings& settings, const KernelRequest& request);
    void stop() { m_worker.stop(); }
    bool isRunning() const { return m_worker.isRunning(); }

signals:
    void progressed(const QString& stage);
    void reported(const lab::KernelReport& report);
    void failed(const lab::Failure& failure);

private:
    void onAnswer(const Message& answer);

    WorkerProcess m_worker{this};
    KernelRequest m_request;
};

} // namespace lab
