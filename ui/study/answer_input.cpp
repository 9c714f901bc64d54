#include "ui/study/answer_input.h"

#include "exercises/marking/reading.h"
#include "exercises/text/language.h"
#include "exercises/text/text.h"
#include "ui/kit/marked_text.h"
#include "ui/kit/reflow.h"
#include "ui/kit/widgets.h"

#include <QButtonGroup>
#include <QLineEdit>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QRadioButton>

namespace lab {
namespace {

/// Refuses a paste that is far past the limit, as laying it out and saving it as a draft would stall the
/// window. One that is only somewhat too long goes in, to be shortened there.
class WrittenAnswerBox : public QPlainTextEdit {
public:
    static constexpr qsizetype longest = 2 * longestTextAnswer;

    explicit WrittenAnswerBox(QLabel* refusal) : m_refusal(refusal) {
        connect(this, &QPlainTextEdit::textChanged, refusal, &QLabel::hide);
    }

protected:
    void insertFromMimeData(const QMimeData* source) override {
        const qsizetype pasted = characterCount(source->text());
        if (characterCount(toPlainText()) - characterCount(textCursor().selectedText()) + pasted <= longest) {
            QPlainTextEdit::insertFromMimeData(source);
            return;
        }
        m_refusal->setText(
            Screen::tr("Nothing was pasted: that is %1 characters, and an answer may have %2 in "
                       "all. Copy only the part that you need.")
                .arg(pasted)
                .arg(longestTextAnswer));
        m_refusal->show();
    }

private:
    QLabel* m_refusal;
};

} // namespace

void presentMark(Banner* banner, const Mark& mark) {
    if (mark.verdict == Verdict::Unreadable)
        return banner->present(Mood::Caution, verdictText(mark.verdict), mark.feedback);
    // A long option is still on the screen, and would only crowd its reply.
    constexpr qsizetype longestEcho = 30;
    banner->presentMarked(mark.verdict == Verdict::Correct ? Mood::Good : Mood::Bad,
                          mark.readAs.size() > longestEcho ? verdictText(mark.verdict) : verdictLine(mark),
                          translated(mark.feedback));
}

AnswerInput::AnswerInput(const Question& question, const QString& text) {
    switch (question.form()) {
    case AnswerForm::Value:
        makeLine(question, text);
        break;
    case AnswerForm::Choice:
        makeOptions(question, text);
        break;
    case AnswerForm::Prose:
        makeBox(question, text);
        break;
    case AnswerForm::Run:
        m_text = [] { return QString(); };
        m_setText = [](const QString&) {};
        hide();
        break;
    }
}

void AnswerInput::makeLine(const Question& question, const QString& text) {
    QLineEdit* line = makeTechnicalField(question.id + "/input", withoutMarks(question.prompt), text);
    line->setFixedWidth(fontMetrics().height() * 7);
    setLayout(makeRow({line, makeCaption(translated(question.unit)), nullptr}));
    m_text = [line] { return line->text(); };
    m_setText = [line](const QString& other) { line->setText(other); };
    connect(line, &QLineEdit::textChanged, this, &AnswerInput::edited);
    connect(line, &QLineEdit::returnPressed, this, &AnswerInput::entered);
}

void AnswerInput::makeBox(const Question& question, const QString& text) {
    QLabel* refusal = makeLabel({}, "problem");
    refusal->setObjectName(question.id + "/refusal");
    refusal->hide();
    auto* box = new WrittenAnswerBox(refusal);
    // A stored draft can be of any length, and wrapping one long word takes quadratic time.
    if (characterCount(text) > WrittenAnswerBox::longest)
        box->setLineWrapMode(QPlainTextEdit::NoWrap);
    box->setPlainText(text);
    box->setObjectName(question.id + "/input");
    box->setAccessibleName(withoutMarks(question.prompt));
    box->setPlaceholderText(tr("A few sentences, in your own words"));
    box->setTabChangesFocus(true);
    alignAsInterface(box);
    box->setFixedHeight(fontMetrics().height() * 5);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(box);
    column->addWidget(refusal);
    m_text = [box] { return box->toPlainText(); };
    m_setText = [box](const QString& other) { box->setPlainText(other); };
    connect(box, &QPlainTextEdit::textChanged, this, &AnswerInput::edited);
}

void AnswerInput::makeOptions(const Question& question, const QString& text) {
    auto* group = new QButtonGroup(this);
    auto* list = new QVBoxLayout(this);
    list->setContentsMargins({});
    list->setSpacing(0);
    const Option* chosen = readAnswer(question, text).option;
    for (const Option& option : question.options) {
        QRadioButton* button =
            makeLongRadioButton(translated(option.label), question.id + "/option/" + option.id);
        button->setAccessibleDescription(withoutMarks(question.prompt));
        button->setChecked(&option == chosen);
        group->addButton(button, list->count());
        list->addWidget(button);
    }
    m_text = [group, &question] {
        return group->checkedId() < 0 ? QString() : question.options[group->checkedId()].id;
    };
    m_setText = [group, &question](const QString& other) {
        if (const Option* option = readAnswer(question, other).option)
            group->button(int(option - question.options.data()))->setChecked(true);
    };
    connect(group, &QButtonGroup::idToggled, this, &AnswerInput::edited);
}

} // namespace lab
