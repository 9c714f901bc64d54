#include "db/actions/workspace.h"

#include "db/formats/assignment_file.h"
#include "db/store/access.h"
#include "exercises/model/scene.h"
#include "exercises/practice/practice.h"
#include "exercises/text/text.h"
#include <QJsonDocument>

namespace lab {
namespace {

template <typename Item, typename Predicate>
const Item* findLast(const std::vector<Item>& items, Predicate matches) {
    const auto found = std::find_if(items.rbegin(), items.rend(), matches);
    return found == items.rend() ? nullptr : &*found;
}

/// While the student is at work, it is better to come back later than to wait for another program's lock.
class ShortWait {
public:
    explicit ShortWait(Store& store) : m_store(store), m_usualMs(store.setWaitMs(100)) {}
    ~ShortWait() {
        try {
            m_store.setWaitMs(m_usualMs);
        } catch (const Error&) {
            // Ignored: the next query meets the same fault, and reports it.
        }
    }
    ShortWait(const ShortWait&) = delete;
    ShortWait& operator=(const ShortWait&) = delete;

private:
    Store& m_store;
    int m_usualMs;
};

} // namespace

Workspace::Workspace(Store& store, Course course, WorkerSettings worker)
    : m_store(store), m_course(std::move(course)), m_worker(std::move(worker)) {
    m_draftTimer.setSingleShot(true);
    connect(&m_draftTimer, &QTimer::timeout, this, [this] {
        const ShortWait typing(m_store);
        if (!saveDrafts())
            m_draftTimer.start(2000);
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

int Workspace::lastDevice() const {
    int device = 0;
    const GpuStatus gpu = m_gpu.value_or(GpuStatus());
    for (const Run& run : m_runs) {
        if (run.result.source == Source::Gpu && run.result.device.index < std::ssize(gpu.devices))
            device = run.result.device.index;
    }
    return device;
}

bool Workspace::isLocked(const std::optional<Student>& profile) const {
    return profile ? hasPin(m_store, *profile) : hasPassphrase(m_store);
}

void Workspace::unlock(const std::optional<Student>& profile, const QString& secret) const {
    profile ? unlockProfile(m_store, *profile, secret) : unlockClass(m_store, secret);
}

void Workspace::enrol(const QString& id, const QString& name) {
    const Student student = checkedStudent(id.trimmed().isEmpty() ? name : id, name);
    m_store.addStudent(student);
    signIn(student);
}

void Workspace::changePin(const std::optional<QString>& pin) {
    setPin(m_store, storedStudent(), pin);
}

void Workspace::signIn(const Student& student) {
    m_student = student;
    m_currentRuns.clear();
    readWork();
    m_storedDrafts = m_store.drafts(student);
    m_unsavedDrafts.clear();
    const QString left = m_store.place(student);
    m_place = left.section('\n', 0, 0);
    m_remembered = QJsonDocument::fromJson(left.section('\n', 1).toUtf8()).toVariant().toMap();
}

void Workspace::setPlace(const QString& place) {
    m_place = place;
    m_store.setPlace(m_student,
                     place + "\n" + QJsonDocument::fromVariant(m_remembered).toJson(QJsonDocument::Compact));
}

void Workspace::readWork() {
    const int changes = m_store.outsideChanges();
    Work work = m_store.work(m_student);
    m_reviews = m_store.reviews(m_student, Marks::All);
    m_outsideChanges = changes;
    m_student = work.student;
    m_attempts = std::move(work.attempts);
    m_hints = std::move(work.hints);
    m_predictions = std::move(work.predictions);
    m_runs = std::move(work.runs);
    m_cardModel.reset();
    readAssignments();
    // A run that the student is looking at stays in view.
    std::map<std::string, QString> latest;
    for (const Run& run : m_runs)
        latest[run.result.experiment] = run.id;
    for (const auto& [experiment, id] : latest) {
        if (currentRun(experiment) == nullptr)
            m_currentRuns[experiment] = id;
    }
}

void Workspace::readAssignments() {
    const auto stateOf = [this] {
        QStringList state = m_assignments.empty() ? QStringList() : m_keys; // Their numbers follow their id.
        for (const auto& [assignment, grade] : m_assignments)
            state << assignment.tag << storedTime(assignment.changedAt)
                  << storedTime(grade ? grade->at : QDateTime());
        return state;
    };
    const QStringList before = stateOf();
    m_assignments = openedAssignments(m_store, m_student);
    m_holds = holdsOn(m_store, m_student);
    m_keys = keysOf(m_store, m_student);
    if (stateOf() != before)
        emit assignmentsChanged();
}

QString Workspace::holderOf(const Exercise& exercise) const {
    const auto held = std::ranges::find_if(exercise.questions,
                                           [this](const Question& one) { return m_holds.contains(one.id); });
    return held == exercise.questions.end() ? QString() : holderOf(*held);
}

Assignment Workspace::openAssignment(const QString& path) {
    Assignment assignment = openAssignmentFile(m_store, storedStudent(), path);
    readAssignments();
    return assignment;
}

void Workspace::catchUp() {
    try {
        const ShortWait working(m_store);
        if (m_store.outsideChanges() != m_outsideChanges)
            readChanges();
    } catch (const Error& error) {
        if (error.failure().fault != Fault::Locked)
            emit draftsFailed(error.failure());
    }
}

void Workspace::readChanges() {
    Drafts stored = m_store.drafts(storedStudent());
    const std::map<std::string, QString> runsInView = m_currentRuns;
    Drafts shown;
    for (const QString& question : stored.keys())
        shown[question] = draft(question);
    for (const Exercise& exercise : m_course.exercises) {
        for (const Question& question : exercise.questions)
            shown[question.id] = draft(question.id);
    }
    readWork();
    // Unsaved text keeps what it was typed over, so that saving it finds the clash.
    for (const QString& question : m_unsavedDrafts.keys())
        stored[question] = m_storedDrafts.value(question);
    // What a restore took away stays in its field, and so is not forgotten here either.
    m_storedDrafts.insert(stored);
    for (const auto& [question, text] : shown.asKeyValueRange()) {
        if (draft(question) != text)
            emit draftReplaced(question);
    }
    for (const auto& [experiment, id] : std::map(m_currentRuns)) {
        if (!runsInView.contains(experiment) || runsInView.at(experiment) != id)
            emit currentRunChanged(experiment);
    }
    emit workChanged();
}

HandInReceipt Workspace::handIn(const QString& path, Aside aside) {
    saveDrafts();
    return exportHandIn(m_store, m_course, m_student, path, aside);
}

FeedbackNews Workspace::openFeedback(const QString& path) {
    FeedbackNews news = importFeedback(m_store, m_course, m_student, path);
    m_reviews = m_store.reviews(m_student, Marks::All);
    readAssignments();
    emit workChanged();
    return news;
}

std::pair<int, Question> Workspace::nextPractice(const Question& lesson) {
    requireNotHeld(m_holds, lesson.id);
    const Student student = storedStudent();
    const int attempt = m_store.nextPracticeAttempt(student, lesson.id);
    return {attempt, practiceQuestion(lesson, practiceFormOf(m_course.practice, lesson),
                                      studentKey(student.id), attempt)};
}

int Workspace::hintsOpened(const Question& question) const {
    int count = 0;
    while (count < question.hints.size() && isOpen(question.id, count + 1))
        ++count;
    return count;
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

const Run* Workspace::runFor(const Stage& stage) const {
    const ExperimentSpec& spec = m_catalog.experiment(stage.name);
    const Parameters wanted =
        resolveParameters(spec, m_course.labOf(spec.name)->settings.at(stage.setting()).parameters);
    const auto suits = [&](const Run& run) {
        return run.result.experiment == spec.name && run.result.parameters == wanted;
    };
    const Run* current = currentRun(spec.name);
    return current != nullptr && suits(*current) ? current : findLast(m_runs, suits);
}

bool Workspace::hasFinished(const Step& step) const {
    if (step.stage && step.stage->kind == Stage::Kind::Run && runFor(*step.stage) == nullptr)
        return false;
    return std::ranges::all_of(step.questions, [this](const QString& id) {
        const Question& question = m_course.question(id);
        return question.optional || standingOf(question, m_attempts, m_reviews).done;
    });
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
    Attempt attempt = m_store.submit(storedStudent(), question, typed, run == nullptr ? QString() : run->id);
    if (attempt.mark.verdict != Verdict::Unreadable) {
        m_attempts.push_back(attempt);
        emit workChanged();
    }
    return attempt;
}

void Workspace::openHint(const QString& subject, int step) {
    if (isOpen(subject, step))
        return;
    requireNotHeld(m_holds, subject);
    m_store.openHint(storedStudent(), subject, step);
    m_hints.push_back({subject, step, QDateTime::currentDateTimeUtc()});
    emit workChanged();
}

void Workspace::predict(const Lab& lab, const QString& typed, const Parameters& parameters) {
    const Prediction prediction =
        readPrediction(lab, m_catalog.experiment(qt(lab.experiment)), typed, parameters);
    m_predictions.push_back(m_store.addPrediction(storedStudent(), prediction));
    emit workChanged();
}

void Workspace::addRun(const Result& result) {
    m_runs.push_back(m_store.addRun(storedStudent(), result));
    if (result.experiment == calibrationExperiment)
        m_cardModel.reset();
    selectRun(result.experiment, m_runs.back().id);
    emit workChanged();
}

void Workspace::addCodeRun(const CodeOutcome& outcome) {
    m_store.addCodeRun(storedStudent(), outcome, m_course.questionOf(outcome.task));
    if (outcome.challenge) {
        m_attempts = m_store.attempts(m_student);
        emit workChanged();
    }
    emit codeRunAdded(outcome.task);
}

std::vector<CodeRun> Workspace::codeWithDrafts() {
    saveDrafts();
    return m_store.codeWithDrafts(m_student, m_course);
}

QString Workspace::draft(const QString& question) const {
    const Attempt* last = lastAttempt(question);
    return m_unsavedDrafts.value(question,
                                 m_storedDrafts.value(question, last == nullptr ? QString() : last->text));
}

void Workspace::setDraft(const QString& question, const QString& text) {
    if (text == draft(question))
        return;
    m_unsavedDrafts[question] = text;

    // Not restarted, or someone who types without a pause would never be saved.
    if (!m_draftTimer.isActive())
        m_draftTimer.start(300);
}

bool Workspace::saveDrafts() {
    if (m_unsavedDrafts.isEmpty())
        return true;
    Drafts newer;
    try {
        newer = m_store.saveDrafts(m_student, m_unsavedDrafts, m_storedDrafts);
    } catch (const Error& error) {
        emit draftsFailed(error.failure());
        return false;
    }
    for (const QString& question : newer.keys())
        m_storedDrafts[setAsideKey(question)] = m_unsavedDrafts[question];
    m_storedDrafts.insert(std::exchange(m_unsavedDrafts, {}));
    m_storedDrafts.insert(newer);
    emit draftsSaved();
    for (const QString& question : newer.keys())
        emit draftReplaced(question);
    if (!newer.isEmpty())
        emit draftsClashed(newer.keys());
    return true;
}

void Workspace::swapWithSetAside(const QString& question) {
    const QString other = draft(question);
    setDraft(question, draft(setAsideKey(question)));
    setDraft(setAsideKey(question), other);
    emit draftReplaced(question);
}

void Workspace::setGpuInUse(bool inUse) {
    m_gpuInUse = inUse;
    emit gpuInUseChanged();
}

} // namespace lab
