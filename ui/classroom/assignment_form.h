#pragma once

#include "db/actions/desk.h"
#include "exercises/assignment/drafting.h"
#include "exercises/text/text.h"
#include "ui/kit/banner.h"
#include "ui/kit/widgets.h"

#include <QTreeWidget>

namespace lab {

/// Sets a new assignment.
class AssignmentForm : public QWidget {
    Q_OBJECT

public:
    explicit AssignmentForm(const Desk& desk);

signals:
    void created(const lab::Assignment& assignment);
    void cancelled();

private:
    void fillTree();
    /// Throws Error(BadInput) for points that cannot be read.
    Picks picks() const;
    void create();

    Desk m_desk;
    QLineEdit* m_id = makeField("new/id", tr("Name"));
    QLineEdit* m_due = makeTechnicalField("new/due", tr("Due at"));
    QLineEdit* m_late =
        makeTechnicalField("new/late", tr("Percent lost per day late"), formatNumber(usualLatePercent));
    QCheckBox* m_graded =
        makeCheckBox(tr("Graded: own numbers, and no verdicts until feedback"), "new/graded");
    QCheckBox* m_needsGpu = makeCheckBox(tr("Measurements need a real GPU"), "new/needs-gpu");
    QTreeWidget* m_tree = new QTreeWidget;
    Banner* m_banner = new Banner("new/banner");
};

} // namespace lab
