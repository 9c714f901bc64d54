#include "db/actions/runs.h"

#include "exercises/model/scene.h"
#include "exercises/text/text.h"

namespace lab {

void Measurement::take(const Origin& origin, const WorkerSettings& worker, const Parameters& parameters,
                       const std::function<CardModel()>& card) {
    m_parameters = parameters;
    if (origin.source == Source::Gpu)
        return start(worker, m_spec, parameters, origin.device);
    if (origin.source == Source::Model)
        return emit succeeded(modelExperiment(card(), m_spec, parameters));
    try {
        emit succeeded(m_catalog.recording(m_spec, parameters));
    } catch (const Error& error) {
        emit failed(error.failure());
    }
}

const Result* Measurement::offer(const Failure& failure) const {
    if (failure.fault == Fault::Cancelled)
        return nullptr;
    const Result* same = m_catalog.findRecording(m_spec, m_parameters);
    return same != nullptr ? same : m_catalog.findRecording(m_spec, resolveParameters(m_spec, {}));
}

Source sourceWithoutGpu(const CodeRequest& request) {
    return request.action == CodeAction::Run && findCodeRecording(request) == nullptr ? Source::Model
                                                                                      : Source::Recorded;
}

void CodeTrial::take(const Origin& origin, const WorkerSettings& worker, CodeRequest request,
                     const DeviceList& devices, const CardModel& card) {
    if (request.action == CodeAction::Profile &&
        (!m_task.profiled || (request.code.empty() && m_task.experiment != profiledExperiment)))
        fail(Fault::BadInput, CodeText::tr("%1 has no such kernel to profile.").arg(m_task.name),
             CodeText::tr("Profile chase."));
    request.device = origin.device;
    const bool building = request.action == CodeAction::Build;
    const bool dry = request.action == CodeAction::Run && origin.source == Source::Model;
    if (dry)
        request.dryKernelUs = m_task.dryKernelUs;
    if (!request.usesGpu() && request.computeCapability.empty()) // Without a GPU, the reference card's.
        request.computeCapability = building && origin.device < std::ssize(devices)
                                        ? devices[origin.device].computeCapability
                                        : "9.0";
    if (request.challenge && !card.borrows)
        request.calibratedCard = card.calibration.device.name;
    m_asked = request;
    if (!request.usesGpu() || origin.source == Source::Gpu)
        start(worker, request);
    else if (const CodeReport* recorded = findCodeRecording(request))
        emit succeeded(*recorded);
    else
        emit failed(
            makeFailure(Fault::NoRecording,
                        CodeText::tr("A recording cannot run new code. There are runs of the examples, and "
                                     "profiles of the built-in chase and of its worked solution."),
                        CodeText::tr("Choose a GPU, here or on another machine. Building needs only nvcc.")));
}

const CodeReport* CodeTrial::offer(const Failure& failure) const {
    if (failure.fault == Fault::Cancelled || failure.fault == Fault::BadInput)
        return nullptr;
    const CodeReport* same = findCodeRecording(m_asked);
    const std::string other = m_task.challenge ? m_task.starter.toStdString() : "";
    return same != nullptr ? same : findCodeRecording(requestFor(m_task, m_asked.action, other));
}

} // namespace lab
