#include "ui/classroom/assignments_page.h"

#include "db/formats/assignment_file.h"
#include "db/store/students.h"
#include "exercises/text/text.h"
#include "ui/classroom/assignment_form.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/preferences.h"
#include "ui/kit/text_table.h"

#include <QPushButton>

namespace lab {
namespace {

QString timeAsTyped(const QDateTime& time) {
    return time.toLocalTime().toString(time.time().second() == 0 ? "yyyy-MM-dd HH:mm"
                                                                 : "yyyy-MM-dd HH:mm:ss");
}

} // namespace

AssignmentsPage::AssignmentsPage(const Desk& desk)
    : m_desk(desk), m_table(new TextTable("assignments/table", tr("Assignments"))) {
    m_stack->addWidget(makeList());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(makeHeading(tr("Assignments"), 1.6));
    column->addWidget(m_banner);
    column->addWidget(m_stack, 1);
    connect(m_table, &QTableWidget::currentCellChanged, this, &AssignmentsPage::showChosen);
}

QWidget* AssignmentsPage::makeList() {
    QPushButton* add = makeButton(tr("New assignment"), "assignments/new", "primary");
    QPushButton* save = makeButton(tr("Save its file…"), "assignments/save");
    QPushButton* publish = makeButton(tr("Put it in the class's folder"), "assignments/publish");
    auto* tools = new QVBoxLayout(m_tools);
    tools->setContentsMargins({});
    tools->addWidget(makeSection(tr("Hand it out"), tr("Every student gets the same file. It holds no key."),
                                 makeRow({publish, save, nullptr})));
    tools->addWidget(makeTerms());
    publish->setVisible(!handInFolder().isEmpty());

    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    QHBoxLayout* top = makeRow({add, makeLabel(tr("An assignment has its own due time and its own grade. "
                                                  "Without one, the grade is that of the whole course."),
                                               "muted")});
    top->setStretch(1, 1);
    column->addLayout(top);
    column->addWidget(m_table, 1);
    column->addWidget(m_tools);

    connect(add, &QPushButton::clicked, this, &AssignmentsPage::openForm);
    connect(publish, &QPushButton::clicked, this, [this] {
        handOut([this] { return publishAssignment(m_desk.store, chosen(), requireHandInFolder()); });
    });
    connect(save, &QPushButton::clicked, this, [this] {
        chooseNewFile(this, tr("Assignment"), chosen().id + "." + assignmentEnding,
                      [this](const QString& path) {
                          handOut([&] {
                              exportAssignment(m_desk.store, chosen(), path);
                              return path;
                          });
                      });
    });
    return page;
}

QWidget* AssignmentsPage::makeTerms() {
    QPushButton* change = makeButton(tr("Change"), "assignments/change");
    m_student->setPlaceholderText(tr("Everyone"));
    m_late->setFixedWidth(fontMetrics().height() * 3);
    m_extensions->setObjectName("assignments/extensions");
    QHBoxLayout* fields = makeRow({});
    for (QLineEdit* field : {m_due, m_student, m_late}) {
        fields->addWidget(makeCaption(field->accessibleName(), {}));
        fields->addWidget(field);
    }
    fields->addWidget(change);
    auto* content = new QVBoxLayout;
    content->addLayout(fields);
    content->addWidget(m_extensions);
    connect(m_student, &QLineEdit::textChanged, m_late,
            [this](const QString& id) { m_late->setEnabled(id.trimmed().isEmpty()); });
    connect(change, &QPushButton::clicked, this, &AssignmentsPage::saveTerms);
    return makeSection(
        tr("Due time and extensions"),
        tr("With a student's id, the time is an extension for them alone. An empty time takes it back."),
        content);
}

void AssignmentsPage::openForm() {
    m_banner->hide();
    auto* form = new AssignmentForm(m_desk);
    m_stack->setCurrentIndex(m_stack->addWidget(form));
    form->setFocus();
    const auto close = [this, form] {
        m_stack->removeWidget(form);
        form->deleteLater();
    };
    connect(form, &AssignmentForm::cancelled, this, close);
    connect(form, &AssignmentForm::created, this, [this, close](const Assignment& assignment) {
        close();
        fill(assignment.tag);
        const QStringList notes = draftingNotes(assignment, m_assignments);
        m_banner->present(notes.isEmpty() ? Mood::Good : Mood::Caution,
                          tr("%1 is ready to hand out").arg(isolated(assignment.id)), notes.join('\n'));
        emit changed();
    });
}

void AssignmentsPage::showEvent(QShowEvent* event) {
    if (!event->spontaneous())
        fill(m_assignments.empty() ? QString() : chosen().tag);
}

void AssignmentsPage::fill(const QString& tag) {
    m_table->setRowCount(0);
    m_banner->guard([this] { m_assignments = classAssignments(m_desk.store); });
    QList<QStringList> rows;
    int current = 0;
    for (const Assignment& one : m_assignments) {
        current = one.tag == tag ? int(rows.size()) : current;
        QStringList ids;
        for (const AssignedQuestion& question : one.questions)
            ids << question.asked.id;
        rows << QStringList{one.id, one.graded ? tr("Yes") : tr("No"), formatNumber(one.points()),
                            formatTime(one.due, false), ids.join(", ")};
    }
    m_table->fill({tr("Name"), tr("Graded"), tr("Points"), tr("Due at"), tr("Questions")}, rows);
    m_table->setCurrentCell(current, 0);
    m_tools->setVisible(!rows.isEmpty());
}

const Assignment& AssignmentsPage::chosen() const {
    return m_assignments[std::max(0, m_table->currentRow())];
}

void AssignmentsPage::showChosen() {
    if (m_table->currentRow() < 0)
        return;
    m_due->setText(timeAsTyped(chosen().due));
    m_late->setText(formatNumber(chosen().latePercent));
    m_student->clear();
    QStringList extensions;
    m_banner->guard([&] {
        for (const Student& student :
             chosen().extensions.isEmpty() ? std::vector<Student>() : m_desk.store.students()) {
            if (const QDateTime own = chosen().extensionFor(keysOf(m_desk.store, student)); own.isValid())
                extensions << tr("%1 until %2").arg(isolated(student.id), formatTime(own, false));
        }
    });
    m_extensions->setText(extensions.isEmpty() ? tr("No one has an extension.")
                                               : tr("Extensions: %1.").arg(extensions.join("; ")));
}

void AssignmentsPage::saveTerms() {
    m_banner->guard([this] {
        const QString tag = chosen().tag;
        const QDateTime due = readTime(m_due->text());
        if (m_student->text().trimmed().isEmpty()) {
            changeAssignment(m_desk.store, tag, [&](Assignment& one) {
                one.due = due;
                one.latePercent = readLatePercent(m_late->text());
            });
        } else {
            extendAssignment(m_desk.store, tag, requireEnrolment(m_desk.store, m_student->text()).student,
                             due);
        }
        fill(tag);
        m_banner->present(
            Mood::Good, tr("Changed"),
            tr("The grades follow it now. Students see it once you hand the assignment out again."));
        emit changed();
    });
}

void AssignmentsPage::handOut(const std::function<QString()>& write) {
    m_banner->guard([&] { m_banner->present(Mood::Good, tr("The assignment is written"), write()); });
}

} // namespace lab
