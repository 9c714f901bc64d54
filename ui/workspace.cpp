#include "ui/workspace.h"

#include "exercises/model/scene.h"
#include "exercises/text.h"

namespace lab {
namespace {

template <typename Item, typename Predicate>
const Item* findLast(const std::vector<Item>& items, Predicate matches) {
    const auto found = std::find_if(items.rbegin(), items.rend(), matches);
    return found == items.rend() ? nullptr : &*found;
}

} // namespace

Workspace::Workspace(Store& store, WorkerSettings worker, const QString& folder)
    : m_store(store), m_course(loadCourse(folder)), m_practice(loadPractice(folder)),
      m_worker(std::move(worker)) {
    m_draftTimer.setSingleShot(true);
    connect(&m_draftTimer, &QTimer::timeout, this, [this] {
        // The student is typing, so come back later rather than wait for another program's lock.
        const int usualWaitMs = m_store.setWaitMs(100);
        if (!saveDrafts())
            m_draftTimer.start(2000);
        m_store.setWaitMs(usualWaitMs);
    });
    connect(&m_probe, &GpuProbe::finished, this, [this](const GpuStatus& status) {
        m_gpu = status;
        emit gpuChanged();
    });
    setWorkerSettings(m_worker);
}

void Workspace::setWorkerSettings(const WorkerSettings& settings) {
    m_worker = settings;
    m_gpu.reset();
    if (m_worker.route == Route::Slurm) {
        // Opening the window must not queue a job, and the next job may get another card anyway.
        m_probe.stop();
        m_gpu.emplace();
    } else {
        m_probe.start(m_worker);
    }
    emit gpuChanged();
}

void Workspace::signIn(const Student& student) {
    m_attempts = m_store.attempts(student);
    m_runs = m_store.runs(student);
    m_cardModel.reset();
    m_hints = m_store.hints(student);
    m_predictions = m_store.predictions(student);
    m_reviews = m_store.reviews(student, Marks::All);
    m_drafts = m_store.drafts(student);
    m_student = student;
    m_currentRuns.clear();
    for (const Run& run : m_runs)
        m_currentRuns[run.result.experiment] = run.id;
}

void Workspace::reloadReviews() {
    m_reviews = m_store.reviews(m_student, Marks::All);
    emit workChanged();
}

const Attempt* Workspace::lastAttempt(const QString& question) const {
    return findLast(m_attempts, [&](const Attempt& attempt) { return attempt.question == question; });
}

const Prediction* Workspace::lastPrediction(const std::string& experiment) const {
    return findLast(m_predictions, [&](const Prediction& one) { return one.experiment == qt(experiment); });
}

bool Workspace::isOpen(const QString& subject, int step) const {
    return findLast(m_hints, [&](const HintOpened& hint) {
               return hint.subject == subject && hint.step == step;
           }) != nullptr;
}

const Run* Workspace::currentRun(const std::string& experiment) const {
    const auto id = m_currentRuns.find(experiment);
    return id == m_currentRuns.end() ? nullptr
                                     : findLast(m_runs, [&](const Run& run) { return run.id == id->second; });
}

void Workspace::selectRun(const std::string& experiment, const QString& runId) {
    m_currentRuns[experiment] = runId;
    emit currentRunChanged(experiment);
}

const CardModel& Workspace::cardModel() {
    if (!m_cardModel)
        m_cardModel = cardModelOf(m_runs, m_catalog);
    return *m_cardModel;
}

Attempt Workspace::submit(const Question& question, const QString& typed) {
    const Run* run = currentRun(question.experiment.toStdString());
    Attempt attempt = m_store.submit(m_student, question, typed, run == nullptr ? QString() : run->id);
    if (attempt.mark.verdict != Verdict::Unreadable) {
        m_attempts.push_back(attempt);
        emit workChanged();
    }
    return attempt;
}

void Workspace::openHint(const QString& subject, int step) {
    if (isOpen(subject, step))
        return;
    m_store.openHint(m_student, subject, step);
    m_hints.push_back({subject, step, QDateTime::currentDateTimeUtc()});
    emit workChanged();
}

void Workspace::predict(const Lab& lab, const QString& typed, const Parameters& parameters) {
    const Prediction prediction =
        readPrediction(lab, m_catalog.experiment(qt(lab.experiment)), typed, parameters);
    m_predictions.push_back(m_store.addPrediction(m_student, prediction));
    emit workChanged();
}

void Workspace::addRun(const Result& result) {
    m_runs.push_back(m_store.addRun(m_student, result));
    if (result.experiment == calibrationExperiment)
        m_cardModel.reset();
    selectRun(result.experiment, m_runs.back().id);
    emit workChanged();
}

QString Workspace::draft(const QString& question) const {
    const Attempt* last = lastAttempt(question);
    return m_drafts.value(question, last == nullptr ? QString() : last->text);
}

void Workspace::setDraft(const QString& question, const QString& text) {
    m_drafts[question] = m_unsavedDrafts[question] = text;
    // Not restarted, or someone who types without a pause would never be saved.
    if (!m_draftTimer.isActive())
        m_draftTimer.start(300);
}

bool Workspace::saveDrafts() {
    if (m_unsavedDrafts.isEmpty())
        return true;
    try {
        m_store.saveDrafts(m_student, m_unsavedDrafts);
    } catch (const Error& error) {
        emit draftsFailed(error.failure());
        return false;
    }
    m_unsavedDrafts.clear();
    emit draftsSaved();
    return true;
}

void Workspace::setGpuInUse(bool inUse) {
    m_gpuInUse = inUse;
    emit gpuInUseChanged();
}

} // namespace lab
