#include "ui/classroom/assignment_form.h"

#include "db/store/assignments.h"
#include "exercises/authoring/course_loader.h"
#include "exercises/numbers/number_reader.h"
#include "ui/kit/marked_text.h"

#include <QHeaderView>
#include <QPushButton>
#include <QShortcut>

namespace lab {
namespace {

constexpr int pointsColumn = 1;

} // namespace

AssignmentForm::AssignmentForm(const Desk& desk) : m_desk(desk) {
    QPushButton* make = makeButton(tr("Create"), "new/create", "primary");
    QPushButton* cancel = makeButton(tr("Cancel"), "new/cancel");
    m_id->setPlaceholderText("lab1");
    m_due->setPlaceholderText(
        tr("Such as %1").arg(QDate::currentDate().addDays(7).toString(Qt::ISODate) + " 23:59"));
    m_late->setFixedWidth(fontMetrics().height() * 3);
    m_needsGpu->setEnabled(false);
    fillTree();

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    QHBoxLayout* fields = makeRow({});
    for (QLineEdit* field : {m_id, m_due, m_late}) {
        fields->addWidget(makeCaption(field->accessibleName(), {}));
        fields->addWidget(field);
    }
    column->addLayout(fields);
    column->addLayout(makeRow({m_graded, m_needsGpu, nullptr}));
    column->addWidget(m_tree, 1);
    column->addWidget(m_banner);
    QHBoxLayout* foot = makeRow({makeLabel(tr("Tick exercises, or open one and tick its questions. A double "
                                              "click or F2 changes a question's points."),
                                           "muted"),
                                 cancel, make});
    foot->setStretch(0, 1);
    column->addLayout(foot);
    setFocusProxy(m_id);

    connect(m_graded, &QCheckBox::toggled, m_needsGpu, &QWidget::setEnabled);
    connect(make, &QPushButton::clicked, this, &AssignmentForm::create);
    connect(cancel, &QPushButton::clicked, this, &AssignmentForm::cancelled);
}

void AssignmentForm::fillTree() {
    m_tree->setObjectName("new/questions");
    m_tree->setAccessibleName(tr("Questions"));
    m_tree->setHeaderLabels({tr("Questions"), tr("Points")});
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_tree->setEditTriggers(QAbstractItemView::NoEditTriggers);
    for (const Exercise& exercise : m_desk.course.exercises) {
        if (scoreOf(exercise, {}).possible <= 0)
            continue;
        auto* parent = new QTreeWidgetItem(m_tree, {exercise.heading()});
        parent->setFlags(parent->flags() | Qt::ItemIsAutoTristate);
        for (const Question& question : exercise.questions) {
            if (question.points <= 0)
                continue;
            auto* item =
                new QTreeWidgetItem(parent, {question.id + " · " + withoutMarks(question.prompt).simplified(),
                                             formatNumber(question.points)});
            item->setFlags(item->flags() | Qt::ItemIsEditable);
            item->setData(0, Qt::UserRole, question.id);
            item->setCheckState(0, Qt::Unchecked);
        }
    }
    const auto editPoints = [this] {
        if (QTreeWidgetItem* item = m_tree->currentItem(); item != nullptr && item->parent() != nullptr)
            m_tree->editItem(item, pointsColumn);
    };
    connect(m_tree, &QTreeWidget::itemDoubleClicked, this, editPoints);
    connect(new QShortcut(QKeySequence("F2"), m_tree), &QShortcut::activated, this, editPoints);
}

Picks AssignmentForm::picks() const {
    Picks chosen;
    for (QTreeWidgetItemIterator item(m_tree,
                                      QTreeWidgetItemIterator::Checked | QTreeWidgetItemIterator::NoChildren);
         *item != nullptr; ++item) {
        const QString id = (*item)->data(0, Qt::UserRole).toString();
        chosen[id] = requireNumber((*item)->text(pointsColumn), "", id);
    }
    return chosen;
}

void AssignmentForm::create() {
    Assignment assignment;
    if (m_banner->guard([&] {
            assignment = draftAssignment({.id = m_id->text(),
                                          .graded = m_graded->isChecked(),
                                          .needsGpu = m_graded->isChecked() && m_needsGpu->isChecked(),
                                          .due = readTime(m_due->text()),
                                          .latePercent = readLatePercent(m_late->text())},
                                         picks(), loadCourse(m_desk.course.folder));
            addAssignment(m_desk.store, assignment);
        }))
        emit created(assignment);
}

} // namespace lab
