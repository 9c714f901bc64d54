#include "ui/study/review_box.h"

#include "exercises/text/language.h"
#include "ui/figures/figures.h"
#include "ui/study/answer_input.h"
#include "ui/study/glossary_popup.h"

namespace lab {

ReviewBox::ReviewBox(Workspace& workspace) : m_workspace(workspace) {
    setRole(this, "card");
    m_title->setObjectName("review/title");
    m_title->setText(tr("Your review"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 12, 16, 12);
    QHBoxLayout* header = makeRow({m_title, m_next});
    header->setStretchFactor(m_title, 1);
    column->addLayout(header);
    column->addLayout(m_body);
    column->addWidget(m_feedback);
    column->addStretch();
    connect(m_next, &QPushButton::clicked, this, &ReviewBox::goOn);
}

void ReviewBox::goOn() {
    clearLayout(m_body);
    m_feedback->hide();
    if (m_items.empty()) {
        m_items = reviewOf(m_workspace.course(), m_workspace.attempts(), m_workspace.holds());
        m_asked = 0;
        m_rightFirstTime = 0;
    }
    if (m_asked == m_items.size()) {
        m_title->setText(
            tr("You had %1 of %2 right at the first try.").arg(m_rightFirstTime).arg(m_items.size()));
        m_next->setText(tr("Review again"));
        m_items.clear();
        return;
    }
    const ReviewItem& item = m_items[m_asked++];
    m_title->setText(tr("Question %1 of %2").arg(m_asked).arg(m_items.size()));
    m_next->setText(m_asked == m_items.size() ? tr("Finish") : tr("Next question"));
    setRole(m_next, {});
    m_feedback->guard([&] { ask(item); });
}

void ReviewBox::ask(const ReviewItem& item) {
    const bool fresh = m_workspace.course().practice.contains(item.question->id);
    // The widgets are deleted later, and until then keep their question alive.
    const auto question = std::make_shared<const Question>(
        fresh ? m_workspace.nextPractice(*item.question).second : *item.question);
    m_body->addWidget(
        makeLabel((item.slipped ? tr("From %1, where you slipped on this earlier.") : tr("From %1."))
                      .arg(item.exercise->heading()),
                  "muted"));
    m_body->addWidget(makeCourseLabel(m_workspace.course(), question->prompt));
    if (item.figure != nullptr)
        m_body->addWidget(makeFigure(m_workspace, item.figure->name, item.figure->settings));
    auto* input = new AnswerInput(*question, {});
    QPushButton* check = makeButton(tr("Check"), "review/submit", "primary");
    auto* last = new QWidget;
    last->setLayout(makeRow({check, nullptr}));
    m_body->addWidget(input);
    m_body->addWidget(last);
    connect(input, &AnswerInput::entered, check, &QPushButton::click);
    connect(check, &QPushButton::clicked, input, [this, question, input, tried = false]() mutable {
        const Mark mark = markAlone(*question, input->text(), m_workspace.catalog());
        presentMark(m_feedback, mark);
        bringIntoView(m_feedback);
        if (mark.verdict != Verdict::Unreadable && !std::exchange(tried, true))
            m_rightFirstTime += int(mark.verdict == Verdict::Correct);
        setRole(m_next, mark.verdict == Verdict::Correct ? "primary" : "");
    });
}

} // namespace lab
