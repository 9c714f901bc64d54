#pragma once

#include "ui/classroom/job.h"
#include "ui/workspace.h"

namespace lab {

class TextTable;

/// Takes in a roster or hand-ins, always with a preview first.
class ImportPage : public QWidget {
    Q_OBJECT

public:
    explicit ImportPage(Workspace& workspace);

    void takeHandIns(const QStringList& paths, Import mode);

private:
    void takeRoster(const QString& path, Import mode);

    /// After a preview, `apply` is offered.
    void present(Import mode, const QString& summary, bool troubled, const std::function<void()>& apply);
    /// The first row is the headings. Each row's last cell can be read whole under the table.
    void list(const QList<QStringList>& rows);

    const Course& m_course;
    QList<QStringList> m_rows;
    Job* m_job;
    TextTable* m_table;
    QPlainTextEdit* m_detail = makeTextView("import/detail", tr("Details"));
};

} // namespace lab
