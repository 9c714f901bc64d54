#pragma once

#include "db/actions/rerun.h"
#include "ui/classroom/job.h"
#include "ui/kit/widgets.h"

namespace lab {

/// The one button that runs students' code, with its progress.
class RerunBar : public QWidget {
    Q_OBJECT

public:
    RerunBar(const Desk& desk, WorkerSettings worker, int device);

    bool isRunning() const { return m_rerun.isRunning(); }

signals:
    void marked();

private:
    void findWork(bool again);
    void showRunning(bool running);

    const Course& m_course;
    WorkerSettings m_worker;
    int m_device;
    Rerun m_rerun;
    Job* m_job;
    QPushButton* m_start = makeButton(tr("Run the class's code"), "rerun/start", "primary");
    QPushButton* m_stop = makeButton(tr("Stop"), "rerun/cancel");
    QProgressBar* m_bar = new QProgressBar;
    QLabel* m_text = makeLabel({}, "muted");
};

} // namespace lab
