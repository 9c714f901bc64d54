#pragma once

#include "db/actions/desk.h"
#include "db/store/files.h"
#include "exercises/code/code_runner.h"
#include "exercises/model/scene.h"

// Marking challenges by running the students' code again, in the worker's sandbox. Nothing else runs imported
// code.
namespace lab {

struct PendingRerun {
    Student student;
    QString question;
    QString attemptId; ///< It is the id of its program too.
    QStringList seen;
};

/// The challenges that await it: in a graded assignment the last program, and otherwise the one that claims
/// the best rate. With `again`, also those that have been run. One that a person has marked is left alone.
std::vector<PendingRerun> pendingReruns(const Store& store, const Course& course, bool again,
                                        const OnProgress& progress = ignoreProgress);

struct RerunOutcome {
    struct Item {
        Student student;
        QString question;
        std::optional<double> points; ///< Empty if it could not be judged, and still awaits a run.
        QString text;
    };

    std::vector<Item> items;
    std::optional<Failure> failure; ///< What stopped it before the end.
    qsizetype left = 0;

    QString text() const;
};

/// Stores each mark as it comes, so starting again goes on where it stopped.
class Rerun : public QObject {
    Q_OBJECT

public:
    explicit Rerun(const Desk& desk, QObject* parent = nullptr);

    void start(std::vector<PendingRerun> pending, const WorkerSettings& worker, int device,
               const QString& marker);
    void cancel();
    bool isRunning() const { return m_running; }

signals:
    void progressed(qsizetype done, qsizetype total, const QString& student);
    void finished(const lab::RerunOutcome& outcome);

private:
    /// What came of one program: a percentage of the worked solution's rate, unless it could not be judged.
    struct Finding {
        std::optional<double> percent;
        QString text;
    };

    const Question& question() const { return m_desk.course.question(m_pending[m_next].question); }
    void next();
    void judge(const CodeReport& report);
    void onFailure(const Failure& failure);
    void record(const Finding& finding);
    void finish(const std::optional<Failure>& failure);
    void guarded(const std::function<void()>& step);

    Desk m_desk;
    CodeRunner m_runner{this};
    std::vector<PendingRerun> m_pending;
    std::size_t m_next = 0;
    WorkerSettings m_worker;
    int m_device = 0;
    QString m_marker;
    bool m_running = false;
    int m_failuresInRow = 0;
    std::optional<CardModel> m_card; ///< A fit takes a while.
    /// By task and code, so that the same program earns the same mark.
    QHash<std::pair<QString, QString>, Finding> m_findings;
    RerunOutcome m_outcome;
};

} // namespace lab
