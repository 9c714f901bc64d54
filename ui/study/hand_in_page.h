#pragma once

#include "db/actions/workspace.h"
#include "db/store/placing.h"
#include "ui/classroom/job.h"
#include "ui/kit/widgets.h"

namespace lab {

/// The student's end of the classroom: hand in, open an assignment or feedback, write a report, set a PIN.
class HandInPage : public QWidget {
    Q_OBJECT

public:
    explicit HandInPage(Workspace& workspace);

    /// Feedback or an assignment, by its ending.
    void openFile(const QString& path);

signals:
    void assignmentChosen(const QString& tag);

private:
    void handIn(Aside aside, const QString& path);

    void openAssignment(const QString& path);
    void openFeedback(const QString& path);
    void saveReport(const QString& path);

    Workspace& m_workspace;
    Job* m_job = new Job("handin", m_workspace.databasePath());
    Banner* m_banner = m_job->banner();
};

} // namespace lab
