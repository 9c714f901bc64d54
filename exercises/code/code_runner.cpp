#include "exercises/code/code_runner.h"

#include "core/protocol/report_json.h"
#include "exercises/course/catalog.h"
#include "exercises/running/worker_limits.h"
#include "exercises/text/language.h"
#include "exercises/text/text.h"

namespace lab {

void requireWholeResult(const CodeReport& report) {
    const CodeRequest& request = report.request;
    if (report.result)
        requireComplete(
            *report.result,
            request.action == CodeAction::Profile
                ? profileSpec()
                : Catalog().experiment(request.challenge ? calibrationExperiment : qt(request.experiment)),
            {});
}

CodeRunner::CodeRunner(QObject* parent) : QObject(parent) {
    connect(&m_worker, &WorkerProcess::finished, this, &CodeRunner::onAnswer);
    connect(&m_worker, &WorkerProcess::reported, this, [this](const Message& message) {
        if (const auto* progress = std::get_if<Progress>(&message))
            emit progressed(translated(progress->stage));
    });
}

void CodeRunner::start(const WorkerSettings& settings, const CodeRequest& request) {

    m_request = request;
    m_worker.start(settings, {"code"}, QByteArray::fromStdString(jsonText(request)));
}

void CodeRunner::startConfined(const WorkerSettings& settings, const CodeRequest& request) {
    m_request = request;
    m_worker.start(settings, {"confined"}, QByteArray::fromStdString(jsonText(request)));
}

void CodeRunner::cancel() {
    if (!isRunning())
        return;
    m_worker.stop();
    emit failed(makeFailure(Fault::Cancelled, tr("The worker was stopped.")));
}

void CodeRunner::onAnswer(const Message& answer) {
    const auto* report = std::get_if<CodeReport>(&answer);
    try {
        if (const auto* failure = std::get_if<Failure>(&answer))
            throw Error(withOldWorkerNamed(*failure));
        // An earlier release's worker leaves out what it does not know.
        if (report != nullptr && ((m_request.challenge && !report->request.challenge) ||
                                  (m_request.dryKernelUs && !report->request.dryKernelUs)))
            fail(Fault::NoWorker, tr("That worker is too old for challenges and dry runs."),
                 Running::tr("Copy this release's latency-lab-gpu to the GPU's machine."));
        if (report == nullptr || report->request != m_request)
            fail(Fault::BadOutput, tr("It answered with something other than a report on this program."));
        requireWholeResult(*report);
    } catch (const Error& error) {
        emit failed(error.failure());
        return;
    }
    emit succeeded(*report);
}

} // namespace lab
