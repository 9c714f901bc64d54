#pragma once

#include "core/model/card_model.h"
#include "exercises/code/code_runner.h"
#include "exercises/code/outcome.h"
#include "exercises/course/catalog.h"
#include "exercises/running/experiment_runner.h"
#include "exercises/running/gpu_probe.h"

// Where a result comes from is decided here alone. A failed GPU run offers a recording, and never turns into
// one.
namespace lab {

struct Origin {
    Source source = Source::Gpu;
    int device = 0;
};

/// What a student gets who does not choose.
inline Source usualSource(const GpuStatus& gpu) {
    return gpu.absent ? Source::Recorded : Source::Gpu;
}

/// A run of one experiment, from any source.
class Measurement : public ExperimentRunner {
public:
    Measurement(const Catalog& catalog, const ExperimentSpec& spec, QObject* parent = nullptr)
        : ExperimentRunner(parent), m_catalog(catalog), m_spec(spec) {}

    /// A recording or the model has ended when this returns. Only the model asks for the `card`.
    void take(const Origin& origin, const WorkerSettings& worker, const Parameters& parameters,
              const std::function<CardModel()>& card);
    /// The recording to offer after a failure: that of the same settings, or else of the usual ones. It may
    /// be null.
    const Result* offer(const Failure& failure) const;
    const Parameters& parameters() const { return m_parameters; }

private:
    const Catalog& m_catalog;
    const ExperimentSpec& m_spec;
    Parameters m_parameters;
};

/// What a student without a GPU gets for this code: its recording if it has one, or else a dry run.
Source sourceWithoutGpu(const CodeRequest& request);

/// A build, run or profile of a task's code, on a GPU, from a recording or dry.
class CodeTrial : public CodeRunner {
public:
    explicit CodeTrial(const CodeTask& task, QObject* parent = nullptr) : CodeRunner(parent), m_task(task) {}

    /// Fills in the request's device, and for a build the compute capability of that one of the `devices`.
    /// Source::Model makes a dry run. A challenge calibrates a GPU that is not `card`. A recording has ended
    /// when this returns. Throws Error(BadInput) for a profile that the task lacks.
    void take(const Origin& origin, const WorkerSettings& worker, CodeRequest request,
              const DeviceList& devices, const CardModel& card);
    /// The recording to offer after a failure: that of the same code, or else of the built-in kernel or a
    /// challenge's starter. It may be null.
    const CodeReport* offer(const Failure& failure) const;

private:
    const CodeTask& m_task;
    CodeRequest m_asked;
};

} // namespace lab
