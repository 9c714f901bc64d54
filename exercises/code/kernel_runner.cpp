#include "exercises/code/kernel_runner.h"

#include "core/protocol/report_json.h"
#include "exercises/running/worker_limits.h"
#include "exercises/text/language.h"

namespace lab {

KernelRunner::KernelRunner(QObject* parent) : QObject(parent) {
    connect(&m_worker, &WorkerProcess::finished, this, &KernelRunner::onAnswer);
    connect(&m_worker, &WorkerProcess::reported, this, [this](const Message& message) {
        if (const auto* progress = std::get_if<Progress>(&message))
            emit progressed(translated(progress->stage));
    });
}

void KernelRunner::start(const WorkerSettings& settings, const KernelRequest& request) {
    m_request = request;
    m_worker.start(settings, {"kernels"}, QByteArray::fromStdString(jsonText(request)));
}

void KernelRunner::onAnswer(const Message& answer) {
    const auto* report = std::get_if<KernelReport>(&answer);
    if (const auto* failure = std::get_if<Failure>(&answer))
        emit failed(withOldWorkerNamed(*failure));
    else if (report == nullptr || report->request != m_request)
        emit failed(makeFailure(Fault::BadOutput,
                                tr("It answered with something other than a report on this program.")));
    else
        emit reported(*report);
}

} // namespace lab
