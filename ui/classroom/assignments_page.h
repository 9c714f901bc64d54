#pragma once

#include "db/actions/desk.h"
#include "exercises/assignment/assignment.h"
#include "ui/kit/banner.h"
#include "ui/kit/widgets.h"

#include <QStackedWidget>

namespace lab {

class TextTable;

/// The class's assignments: setting one, handing it out, and changing when it is due.
class AssignmentsPage : public QWidget {
    Q_OBJECT

public:
    /// The desk's course is the whole one.
    explicit AssignmentsPage(const Desk& desk);

signals:
    void changed();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeList();
    QWidget* makeTerms();
    void openForm();
    void fill(const QString& tag);
    void showChosen();
    const Assignment& chosen() const;
    void saveTerms();
    void handOut(const std::function<QString()>& write);

    Desk m_desk;
    std::vector<Assignment> m_assignments;
    TextTable* m_table;
    QStackedWidget* m_stack = new QStackedWidget;
    QWidget* m_tools = new QWidget;
    Banner* m_banner = new Banner("assignments/banner");
    QLabel* m_extensions = makeLabel({}, "muted");
    QLineEdit* m_due = makeTechnicalField("assignments/due", tr("Due at"));
    QLineEdit* m_late = makeTechnicalField("assignments/late", tr("Percent lost per day late"));
    QLineEdit* m_student = makeField("assignments/student", tr("For"));
};

} // namespace lab
