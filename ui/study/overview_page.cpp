#include "ui/study/overview_page.h"

#include "exercises/text/text.h"
#include "ui/kit/widgets.h"

#include <QProgressBar>

namespace lab {

OverviewPage::OverviewPage(Workspace& workspace) : m_workspace(workspace) {
    QLabel* total = makeLabel({}, "muted");
    keepCurrent([this, total] {
        const Score score = scoreOf(m_workspace.course(), m_workspace.attempts(), m_workspace.reviews());
        QString text =
            tr("%1 of %2 questions done, and %3.")
                .arg(QString::number(score.done), QString::number(score.questions), scoreText(score));
        if (score.awaitingReview > 0)
            text += " " + tr("Written answers worth %1 points are for an instructor to mark: see Hand in.")
                              .arg(formatNumber(score.awaitingReview));
        total->setText(text + " " + tr("Bonus points come on top."));
    });

    auto* cards = new QGridLayout;
    cards->setSpacing(8);
    int index = 0;
    for (const Exercise& exercise : workspace.course().exercises) {
        cards->addWidget(makeCard(exercise), index / 2, index % 2);
        cards->setColumnStretch(index++ % 2, 1);
    }
    auto* column = new QVBoxLayout;
    column->setContentsMargins(0, 0, 4, 0);
    column->setSpacing(10);
    column->addWidget(makeHeading(tr("Work in flight = latency × throughput"), 1.6));
    column->addWidget(
        makeLabel(tr("One law explains why a GPU needs so many threads. Each exercise walks you through an "
                     "idea in short steps: you read, try, predict, measure and explain. They build on each "
                     "other, but none is locked, and everything is saved as you go.")));
    for (const OpenedAssignment& opened : workspace.assignments())
        column->addWidget(makeCard(opened));
    column->addLayout(cards);
    column->addWidget(total);
    column->addStretch();
    setLayout(makeRow({makeScrolling(column)}));
}

QWidget* OverviewPage::makeCard(const OpenedAssignment& opened) {
    const Assignment& assignment = opened.assignment;
    QLabel* status = makeLabel();
    status->setObjectName("assignment-status/" + assignment.id);
    QPushButton* open =
        makeButton(tr("Open"), "open-assignment/" + assignment.id, opened.grade ? "" : "primary");
    open->setAccessibleDescription(assignment.id);
    connect(open, &QPushButton::clicked, this, [this, tag = assignment.tag] { emit assignmentChosen(tag); });
    status->setText(opened.grade
                        ? tr("Your grade is %1.").arg(opened.grade->text())
                        : sizeText(assignment) + " " + dueText(assignment, m_workspace.dueTime(assignment)));

    auto* text = new QVBoxLayout;
    text->addWidget(makeHeading(tr("Assignment %1").arg(isolated(assignment.id)), 1.15));
    text->addWidget(status);
    QFrame* card = makeFrame("card");
    auto* row = new QHBoxLayout(card);
    row->setContentsMargins(16, 8, 16, 8);
    row->addLayout(text, 1);
    row->addWidget(open);
    return card;
}

QWidget* OverviewPage::makeCard(const Exercise& exercise) {
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setAccessibleName(tr("Progress"));
    QLabel* status = makeLabel({}, "muted");
    status->setObjectName("status/" + exercise.id);
    QPushButton* open = makeButton({}, "open/" + exercise.id);
    open->setAccessibleDescription(exercise.title);
    connect(open, &QPushButton::clicked, this, [this, &exercise] { emit exerciseChosen(exercise.id); });
    keepCurrent([this, &exercise, bar, status, open] {
        const Score score = scoreOf(exercise, m_workspace.attempts(), m_workspace.reviews());
        bar->setMaximum(std::max(1, score.questions));
        bar->setValue(score.done);
        const QString done = tr("%1 of %2 done").arg(score.done).arg(score.questions);
        status->setText(score.possible > 0    ? done + " · " + scoreText(score)
                        : score.questions > 0 ? done
                                              : QString());
        const bool begun =
            score.done > 0 || m_workspace.remembered("lesson/" + exercise.id + "/step").toInt() > 0;
        open->setText(!begun ? tr("Start") : score.done == score.questions ? tr("Review") : tr("Continue"));
        setRole(open, &exercise == suggested() ? "primary" : "");
    });

    QFrame* card = makeFrame("card");
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(16, 8, 16, 8);
    column->setSpacing(4);
    column->addWidget(
        makeHeading(exercise.bonus ? tr("%1 (bonus)").arg(exercise.heading()) : exercise.heading(), 1.15));
    column->addWidget(makeLabel(exercise.summary));
    column->addStretch();
    column->addWidget(bar);
    QHBoxLayout* row = makeRow({status, open});
    row->setStretchFactor(status, 1);
    column->addLayout(row);
    return card;
}

const Exercise* OverviewPage::suggested() const {
    const bool begun =
        scoreOf(m_workspace.course(), m_workspace.attempts(), m_workspace.reviews()).earned > 0;
    for (const Exercise& exercise : m_workspace.course().exercises) {
        const Score score = scoreOf(exercise, m_workspace.attempts(), m_workspace.reviews());
        // One without points may be skipped.
        if (score.done < score.questions && (score.possible > 0 || !begun))
            return &exercise;
    }
    return &m_workspace.course().exercises.back();
}

void OverviewPage::keepCurrent(const std::function<void()>& update) {
    connect(&m_workspace, &Workspace::workChanged, this, update);
    update();
}

} // namespace lab
