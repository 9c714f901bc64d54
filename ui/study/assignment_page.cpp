#include "ui/study/assignment_page.h"

#include "exercises/text/language.h"
#include "ui/study/assigned_card.h"
#include "ui/study/question_card.h"
#include "ui/study/run_strip.h"

#include <QPushButton>
#include <QRegularExpression>
#include <QScrollArea>

#include <set>

namespace lab {

namespace {

std::set<QString> numeralsIn(const QString& text) {
    static const QRegularExpression digits(R"(\d+)");
    std::set<QString> all;
    for (const QRegularExpressionMatch& match : digits.globalMatch(text))
        all.insert(match.captured());
    return all;
}

} // namespace

AssignmentPage::AssignmentPage(Workspace& workspace, const OpenedAssignment& opened)
    : m_workspace(workspace), m_opened(opened), m_part(partOf(workspace.course(), opened.assignment)) {
    const auto& [assignment, grade] = m_opened;
    QPushButton* handIn = makeButton(tr("Go to Hand in"), "assignment/hand-in");
    connect(handIn, &QPushButton::clicked, this, &AssignmentPage::handInChosen);
    QLabel* terms = makeLabel(
        dueText(assignment,
                grade && grade->at > assignment.changedAt ? grade->due : workspace.dueTime(assignment)) +
        " " +
        (assignment.graded
             ? tr("Your last answer to each question counts, and you see no verdict until your "
                  "feedback comes.")
             : tr("These are the lesson's own questions, so an answer there counts here too.")) +
        " " + tr("Your work counts from when your instructor receives your hand-in."));
    terms->setObjectName("assignment/terms");
    auto* banner = new Banner("assignment/grade");
    if (grade)
        banner->present(Mood::Good, tr("Your grade is %1").arg(grade->text()),
                        assignment.graded ? closedText() : tr("It is for the work that you had handed in."));

    auto* column = new QVBoxLayout;
    column->setContentsMargins(0, 0, 6, 0);
    column->setSpacing(10);
    QHBoxLayout* top = makeRow({makeHeading(assignment.id, 1.6), handIn});
    top->setStretch(0, 1);
    column->addLayout(top);
    column->addWidget(terms);
    column->addWidget(banner);
    int number = 0;
    for (const Exercise& exercise : m_part.exercises)
        addExercise(column, exercise, number);
    column->addStretch();
    setLayout(makeRow({makeScrolling(column)}));
}

AssignmentPage::~AssignmentPage() {
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly)); // They point into m_part.
}

void AssignmentPage::addExercise(QVBoxLayout* column, const Exercise& exercise, int& number) {
    const Assignment& assignment = m_opened.assignment;
    column->addWidget(makeHeading(exercise.heading(), 1.15));
    for (const Lab& lab : exercise.labs) {
        if (std::ranges::count(exercise.questions, qt(lab.experiment), &Question::experiment) == 0)
            continue;
        QPushButton* measure =
            makeButton(tr("Go to the experiment"), "assignment/measure/" + qt(lab.experiment));
        connect(measure, &QPushButton::clicked, this, [this, &exercise, &lab] {
            emit instrumentChosen(exercise.id, Instrument::Measure, qt(lab.experiment));
        });
        column->addWidget(makeRunStrip(m_workspace, lab));
        column->addLayout(makeRow({measure, nullptr}));
    }
    for (const Question& question : exercise.questions) {
        const AssignedQuestion& assigned = assignment.question(question.id);
        const Question asked =
            askedOf(assignment, assigned, m_workspace.course(), studentKey(m_workspace.student().id));
        const auto openEditor = [this, &exercise, task = assigned.task] {
            emit instrumentChosen(exercise.id, Instrument::Code, task);
        };
        ++number;
        if (!asked.terms.sealed) {
            column->addWidget(makeQuestionCard(m_workspace, exercise, question,
                                               [openEditor](const QString& /*task*/) { openEditor(); }));
            continue;
        }
        const AssignmentGrade::Item* sent =
            m_opened.grade ? m_opened.grade->item(assigned.asked.id) : nullptr;
        AssignmentGrade::Item mark = sent == nullptr ? AssignmentGrade::Item() : *sent;
        // A solution with their own numbers is in no catalogue, but this course can write it if it agrees.
        if (sent != nullptr && languageCode() != "en" && !assigned.variants.empty()) {
            const QString own =
                keyedFor(assignment, assigned, m_workspace.course(), asked.terms.numbersFor).explanation;
            mark.solution = numeralsIn(own) == numeralsIn(mark.solution) ? own : mark.solution;
        }
        auto* card = new AssignedCard(m_workspace, asked, number, sent == nullptr ? nullptr : &mark);
        connect(card, &AssignedCard::editorWanted, this, openEditor);
        column->addWidget(card);
    }
}

} // namespace lab
