#pragma once

#include "db/actions/desk.h"
#include "db/store/receipts.h"
#include "ui/classroom/class_model.h"
#include "ui/classroom/job.h"
#include "ui/classroom/section_choice.h"

#include <QCheckBox>
#include <QTableView>

namespace lab {

/// The class view. It reads the class again each time it is shown.
class ClassPage : public QWidget {
    Q_OBJECT

public:
    explicit ClassPage(const Desk& desk);

signals:
    /// `exercise` is the one whose cell was clicked, or null.
    void studentChosen(const lab::Student& student, const lab::Exercise* exercise,
                       const QStringList& evidence);
    void importChosen();

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Loaded {
        std::vector<ClassRow> rows;
        std::vector<Claim> claims;
        std::optional<QHash<QString, Evidence>> evidence;
        bool leavesOutGraded = false;
    };

    void setUpTable();
    void load();
    void sizeColumns();
    void fill(Loaded loaded);
    void applyFilter();

    const Course& m_course;
    ClassModel* m_model;
    Job* m_job;
    QTableView* m_table = new QTableView;
    QLineEdit* m_search = makeField("class/search", tr("Search by name, id, login or email"));
    QComboBox* m_section = makeSectionChoice("class/section");
    QCheckBox* m_awaiting = makeCheckBox(tr("Awaits marking"), "class/awaiting");
    QCheckBox* m_evidence = makeCheckBox(tr("Evidence"), "class/evidence");
    QLabel* m_legend = makeCaption();
    QLabel* m_count = makeCaption();
};

} // namespace lab
