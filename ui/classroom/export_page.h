#pragma once

#include "db/actions/desk.h"
#include "db/classroom/gradebook.h"
#include "ui/classroom/column_chooser.h"
#include "ui/classroom/job.h"

#include <QCheckBox>

namespace lab {

/// Grades for the LMS, feedback files, PDF reports, and marks for another marker.
class ExportPage : public QWidget {
    Q_OBJECT

public:
    explicit ExportPage(const Desk& desk);

private:
    QWidget* makeGrades();
    void openDownload();
    void showDownload(const ClassList& list);
    void fillDownload(const QString& path);
    void showGradebook(const QString& path, const GradebookOutcome& outcome);
    void markAgain(Import mode);
    void writeFeedback(const QString& folder);
    void writeMarks(const QString& path);
    void writeReports(const QString& folder);

    Desk m_desk;
    QString m_download;
    Job* m_job;
    QWidget* m_options = new QWidget;
    QLabel* m_downloadName = makeLabel({}, "muted");
    ColumnChooser* m_columns = new ColumnChooser("export");
    QComboBox* m_column = makeCombo("export/column", tr("Column"), 34);
    QLineEdit* m_outOf = makeTechnicalField("export/out-of", tr("Out of"));
    QCheckBox* m_aboveMaximum = makeCheckBox(tr("Bonus points may pass full marks"), "export/above-maximum");
    QCheckBox* m_trim =
        makeCheckBox(tr("Leave out other assignments, and students without work"), "export/trim");
};

} // namespace lab
