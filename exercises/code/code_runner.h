#pragma once

#include "exercises/running/worker_process.h"

namespace lab {

/// Throws Error if the report has a result that is not all that its request calls for.
void requireWholeResult(const CodeReport& report);

/// Has the worker build, run or profile a program. It ends in `succeeded`, whatever the program did, or in
/// `failed` if the worker could not try it.
class CodeRunner : public QObject {
    Q_OBJECT

public:
    explicit CodeRunner(QObject* parent = nullptr);

    void start(const WorkerSettings& settings, const CodeRequest& request);
    /// For someone else's code. A worker that has no sandbox knows no such call, and so runs nothing.
    void startConfined(const WorkerSettings& settings, const CodeRequest& request);
    /// Fails at once with Fault::Cancelled.
    void cancel();
    bool isRunning() const { return m_worker.isRunning(); }

signals:
    void progressed(const QString& stage);
    void succeeded(const lab::CodeReport& report);
    void failed(const lab::Failure& failure);

private:
    void onAnswer(const Message& answer);

    WorkerProcess m_worker{this};
    CodeRequest m_request;
};

} // namespace lab
