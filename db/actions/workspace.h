#pragma once

#include "core/model/card_model.h"
#include "db/actions/desk.h"
#include "db/formats/feedback.h"
#include "db/formats/handin.h"
#include "db/store/assignments.h"
#include "db/store/files.h"
#include "exercises/code/outcome.h"
#include "exercises/running/gpu_probe.h"

namespace lab {

/// What the pages share: the course, the GPU, and the work of the student who is signed in.
/// Functions that store throw Error.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace(Store& store, Course course, WorkerSettings worker);

    /// For the class tools and reports, which are about no one profile.
    Desk desk() const { return {m_store, m_course, m_catalog}; }
    const QString& databasePath() const { return m_store.path(); }
    const Course& course() const { return m_course; }

    const Catalog& catalog() const { return m_catalog; }

    const WorkerSettings& workerSettings() const { return m_worker; }
    /// Looks for GPUs again.
    void setWorkerSettings(const WorkerSettings& settings);
    /// Of several cards, the one that the student last measured on.
    int lastDevice() const;
    /// Empty while it is still looking.
    const std::optional<GpuStatus>& gpu() const { return m_gpu; }

    std::vector<Student> profiles() const { return m_store.students(); }
    /// Of that profile, or with none, of the class tools.
    bool isLocked(const std::optional<Student>& profile) const;
    /// Throws Error(Denied).
    void unlock(const std::optional<Student>& profile, const QString& secret) const;
    /// Makes a profile and signs in. Without an id, the name serves as one.
    void enrol(const QString& id, const QString& name);
    void signIn(const Student& student);
    void changePin(const std::optional<QString>& pin);
    /// The page that the student last had open.
    const QString& place() const { return m_place; }
    /// Stores it, with all that is remembered.
    void setPlace(const QString& place);
    /// How the student left a page, such as its tab or its sliders. It is no part of their work.
    QVariant remembered(const QString& key) const { return m_remembered.value(key); }
    void remember(const QString& key, const QVariant& value) { m_remembered[key] = value; }
    const Student& student() const { return m_student; }
    /// For storing: throws if the profile has been deleted, which would otherwise come back without its PIN.
    Student storedStudent() const { return m_store.current(m_student); }
    /// Takes in what another window or the command line has changed: the student's id, work and drafts.
    void catchUp();
    const std::vector<Attempt>& attempts() const { return m_attempts; }
    const std::vector<Run>& runs() const { return m_runs; }
    const std::vector<HintOpened>& hints() const { return m_hints; }
    const std::vector<Prediction>& predictions() const { return m_predictions; }
    const std::vector<Review>& reviews() const { return m_reviews; }
    std::vector<CodeRun> codeRuns() const { return m_store.codeRuns(m_student); }

    /// With what the editors hold.
    std::vector<CodeRun> codeWithDrafts();

    const Attempt* lastAttempt(const QString& question) const;
    const Prediction* lastPrediction(const std::string& experiment) const;
    bool isOpen(const QString& subject, int step) const;
    int hintsOpened(const Question& question) const;
    QSet<int> selfChecks(const Attempt& attempt) const { return m_store.selfChecks(attempt.id); }

    /// The run that the student is looking at, which measured answers are marked against. Null if none.
    const Run* currentRun(const std::string& experiment) const;
    /// The one that a step shows: the current run if it has the step's setting, or else the latest that has.
    /// It may be null.
    const Run* runFor(const Stage& stage) const;
    /// Nothing in it is left to run or to answer.
    bool hasFinished(const Step& step) const;
    void selectRun(const std::string& experiment, const QString& runId);
    /// cardModelOf() the student's runs. It is kept until the next calibration, as a fit takes a while.
    const CardModel& cardModel();

    Attempt submit(const Question& question, const QString& typed);
    void openHint(const QString& subject, int step);
    void predict(const Lab& lab, const QString& typed, const Parameters& parameters);
    void addRun(const Result& result);
    void addCodeRun(const CodeOutcome& outcome);
    void setSelfCheck(const QString& attemptId, int item, bool ticked) {
        m_store.setSelfCheck(attemptId, item, ticked);
    }
    /// The number of the student's next attempt at a question with fresh numbers, and that question.
    std::pair<int, Question> nextPractice(const Question& lesson);

    const std::vector<OpenedAssignment>& assignments() const { return m_assignments; }
    QDateTime dueTime(const Assignment& assignment) const { return assignment.dueFor(m_keys); }
    const Holds& holds() const { return m_holds; }
    /// The id of the graded assignment that keeps its verdicts, hints and solutions shut; empty if none does.
    QString holderOf(const Question& question) const { return m_holds.value(question.id); }
    QString holderOf(const Exercise& exercise) const;
    QString holderOf(const CodeTask& task) const {
        return task.challenge ? m_holds.value(task.challenge->question) : QString();
    }
    Assignment openAssignment(const QString& path);

    HandInReceipt handIn(const QString& path, Aside aside);
    FeedbackNews openFeedback(const QString& path);
    /// Never over the database.
    void saveAs(const QString& path, const QByteArray& content) const { saveFile(m_store, path, content); }

    /// The draft, or else the last answer.
    QString draft(const QString& question) const;
    /// Saves shortly, or emits draftsFailed and keeps the text for the next try.
    void setDraft(const QString& question, const QString& text);
    /// Returns whether every draft is now on the disk.
    bool saveDrafts();
    /// Puts back the text that lost in draftsClashed(), and sets the other aside in its turn.
    void swapWithSetAside(const QString& question);
    void discardUnsavedDrafts() { m_unsavedDrafts.clear(); }

    /// Experiments would disturb each other's timing, so only one runs at a time.
    bool gpuInUse() const { return m_gpuInUse; }
    void setGpuInUse(bool inUse);

signals:
    void gpuChanged();
    void gpuInUseChanged();
    void workChanged();
    /// One was opened or has its grade, so what is held may have changed.
    void assignmentsChanged();
    void codeRunAdded(const QString& task);
    void currentRunChanged(const std::string& experiment);
    /// Runs from elsewhere are about to be added, so this is the last moment to store a prediction.
    void aboutToImport();
    void draftsSaved();
    /// Its field must show draft() afresh.
    void draftReplaced(const QString& question);
    /// What was typed here was older than what another window had saved, and has been set aside.
    void draftsClashed(const QStringList& questions);
    void draftsFailed(const lab::Failure& failure);

private:
    void readWork();
    void readAssignments();
    void readChanges();

    Store& m_store;
    Course m_course;

    Catalog m_catalog;
    WorkerSettings m_worker;
    GpuProbe m_probe;
    std::optional<GpuStatus> m_gpu;
    bool m_gpuInUse = false;

    Student m_student;
    QString m_place;
    QVariantMap m_remembered;
    std::vector<Attempt> m_attempts;
    std::vector<Run> m_runs;
    std::optional<CardModel> m_cardModel;
    std::vector<HintOpened> m_hints;
    std::vector<Prediction> m_predictions;
    std::vector<Review> m_reviews;
    std::vector<OpenedAssignment> m_assignments;
    Holds m_holds;
    QStringList m_keys;
    std::map<std::string, QString> m_currentRuns;
    int m_outsideChanges = 0;
    Drafts m_storedDrafts; ///< As this window last read or wrote them.
    Drafts m_unsavedDrafts;
    QTimer m_draftTimer;
};

} // namespace lab
