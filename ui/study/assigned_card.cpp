#include "ui/study/assigned_card.h"

#include "exercises/code/outcome.h"
#include "exercises/marking/reading.h"
#include "exercises/text/language.h"
#include "exercises/text/text.h"
#include "ui/kit/marked_text.h"
#include "ui/study/answer_input.h"

#include <QPushButton>

namespace lab {

AssignedCard::AssignedCard(Workspace& workspace, Question question, int number,
                           const AssignmentGrade::Item* mark)
    : m_workspace(workspace), m_question(std::move(question)),
      m_input(new AnswerInput(m_question, workspace.draft(m_question.id))),
      m_submit(makeButton(m_question.isChallenge() ? tr("Open the editor") : tr("Submit"),
                          m_question.label() + "/submit", "primary")),
      m_feedback(new Banner(m_question.label() + "/feedback")),
      m_mark(new Banner(m_question.label() + "/mark")) {
    setRole(this, "card");
    setAccessibleName(tr("Question %1").arg(number));
    m_submit->setAccessibleDescription(accessibleName());
    m_state->setObjectName(m_question.label() + "/state");
    QLabel* title = makeHeading(accessibleName(), 1);
    title->setWordWrap(false);
    QLabel* prompt = makeLabel();
    prompt->setObjectName(m_question.label() + "/prompt");
    setMarkedText(prompt, m_question.prompt);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 10, 16, 10);
    column->addLayout(
        makeRow({title, nullptr, makeCaption(tr("Points: %1").arg(formatNumber(m_question.points)))}));
    column->addWidget(prompt);
    column->addWidget(m_input);
    QHBoxLayout* row = makeRow({m_submit, m_state});
    row->setStretchFactor(m_state, 1);
    row->setSpacing(10);
    column->addLayout(row);
    column->addWidget(m_feedback);
    column->addWidget(m_mark);
    if (mark != nullptr)
        showMark(*mark);

    connect(m_input, &AnswerInput::edited, this, [this] {
        m_workspace.setDraft(m_question.id, m_input->text());
        showState();
    });
    connect(&workspace, &Workspace::draftReplaced, this, [this](const QString& key) {
        if (key == m_question.id)
            m_input->setText(m_workspace.draft(key));
    });
    connect(&workspace, &Workspace::currentRunChanged, this, &AssignedCard::showState);
    connect(m_input, &AnswerInput::entered, m_submit, &QPushButton::click);
    connect(m_submit, &QPushButton::clicked, this,
            [this] { m_question.isChallenge() ? emit editorWanted() : submit(); });
}

void AssignedCard::showEvent(QShowEvent* /*event*/) {
    showState();
}

void AssignedCard::showMark(const AssignmentGrade::Item& mark) {
    QString title =
        mark.awaiting
            ? tr("This still awaits marking")
            : tr("You earned %1 of %2").arg(formatNumber(mark.earned), formatNumber(m_question.points));
    if (mark.lateLoss > 0)
        title = Assigning::tr("%1, after losing %2 by being late").arg(title, formatNumber(mark.lateLoss));
    QStringList lines;
    if (mark.answer.isEmpty() && !m_question.isChallenge())
        lines << tr("Your instructor received no answer to this.");
    if (!mark.answer.isEmpty() && !m_question.isWritten())
        lines << tr("The answer that counted: %1").arg(isolated(translated(mark.answer)));
    lines << withoutMarks(translated(mark.feedback)) << mark.comment;
    if (!mark.solution.isEmpty())
        lines << tr("Solution: %1").arg(withoutMarks(translated(mark.solution)));
    lines.removeAll(QString());
    m_mark->present(mark.earned >= m_question.points ? Mood::Good : Mood::Caution, title, lines.join('\n'));
}

QString AssignedCard::codeState() {
    QString state = tr("You have not run any code for this yet.");
    const CodeTask* task =
        m_workspace.course().findQuestion(m_question.name()) == nullptr
            ? nullptr
            : m_workspace.course().taskOf(m_workspace.course().question(m_question.name()));
    m_feedback->guard([&] {
        for (const CodeRun& run : m_workspace.codeRuns()) {
            if (task != nullptr && run.outcome.task == task->name && run.outcome.action &&
                run.outcome.assignments.contains(m_question.id.section(':', 0, 0)) &&
                run.outcome.code.simplified() != task->starter.simplified())
                state = tr("The code that you ran last, at %1, is your answer. Your instructor runs it again "
                           "to mark it.")
                            .arg(formatTime(run.at, false));
        }
    });
    return state;
}

void AssignedCard::showState() {
    if (m_question.isChallenge())
        return m_state->setText(codeState());
    const QString typed = m_input->text();
    const Attempt* last = m_workspace.lastAttempt(m_question.id);
    const Run* run = m_workspace.currentRun(m_question.experiment.toStdString());
    const Reading reading = readAnswer(m_question, typed);
    const bool submitted = last != nullptr && last->text == typed;
    bool settled = false;
    if (submitted && last->numbersFor != m_question.terms.numbersFor) {
        m_state->setText(tr("Your id has changed, and with it your numbers. Answer again."));
    } else if (submitted && run != nullptr && last->runId != run->id) {
        m_state->setText(tr("You answered this for another run."));
    } else if (submitted) {
        settled = true;
        m_state->setText(last->mark.value ? tr("✓ Submitted, and read as %1").arg(readAsText(last->mark))
                                          : tr("✓ Submitted"));
    } else if (!reading.readable()) {
        m_state->setText(typed.isEmpty() ? QString() : reading.problem);
    } else {
        m_state->setText(reading.value
                             ? tr("Read as %1, and not submitted yet")
                                   .arg(readAsText({.value = reading.value, .readAs = reading.shown}))
                             : tr("Not submitted yet"));
    }
    setRole(m_state, reading.readable() ? "muted" : "problem");
    setRole(m_submit, settled ? "spent" : "primary");
}

void AssignedCard::submit() {
    m_feedback->hide();
    m_feedback->guard([this] {
        if (const Mark mark = m_workspace.submit(m_question, m_input->text()).mark;
            mark.verdict == Verdict::Unreadable)
            presentMark(m_feedback, mark);
    });
    showState();
}

} // namespace lab
