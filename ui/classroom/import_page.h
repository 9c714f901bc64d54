#pragma once

#include "db/actions/desk.h"
#include "db/formats/handin.h"
#include "ui/classroom/job.h"

namespace lab {

class ColumnChooser;
class TextTable;

/// Takes in a roster or hand-ins, always with a preview first, and other markers' marks. It also undoes
/// imports.
class ImportPage : public QWidget {
    Q_OBJECT

public:
    explicit ImportPage(const Desk& desk);

    void previewHandIns(const QStringList& paths);

signals:
    /// A marks file may have brought some.
    void assignmentsChanged();

private:
    QWidget* makeCorrections();
    void takeHandIns(Import mode);
    void showHandIns(std::vector<HandInOutcome> outcomes, Import mode);
    void takeMarks(const QString& path);
    void listImports();
    void undo(int number);
    /// Shows the file and its columns, and then previews it if it can.
    void openRoster();
    void takeRoster(Import mode);

    /// After a preview, `apply` is offered.
    void present(Import mode, const QString& summary, bool troubled, const std::function<void()>& apply);
    /// The first row is the headings. Each row's last cell can be read whole under the table.
    void showRows(const QList<QStringList>& rows);
    /// The same without the roster's columns.
    void list(const QList<QStringList>& rows);

    const Course& m_course;
    QList<QStringList> m_rows;
    QString m_roster;
    QStringList m_paths;
    HandInChoices m_choices;
    std::vector<HandInOutcome> m_previewed; ///< By row, while the table is a preview of hand-ins.
    QList<int> m_imports;                   ///< By row, while it lists the imports.
    QString
        m_undoneTime; ///< When the files of the import that was just undone came. The next preview offers it.
    QWidget* m_corrections = new QWidget;
    QLineEdit* m_owner = makeField("import/owner", tr("The chosen file is the work of"));
    QLineEdit* m_received = makeTechnicalField("import/received", tr("Received at"));
    Job* m_job;
    ColumnChooser* m_columns;
    TextTable* m_table;
    QPlainTextEdit* m_detail = makeTextView("import/detail", tr("Details"));
};

} // namespace lab
