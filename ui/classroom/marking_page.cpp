#include "ui/classroom/marking_page.h"

#include "db/classroom/counted_work.h"
#include "db/store/terms.h"
#include "exercises/classroom/class_text.h"
#include "exercises/text/direction.h"
#include "exercises/text/language.h"
#include "exercises/text/text.h"
#include "ui/kit/marked_text.h"

#include <QShortcut>

namespace lab {

MarkingPage::MarkingPage(const Desk& desk, const WorkerSettings& worker, int device)
    : m_desk(desk), m_job(new Job("marking", desk.store.path())),
      m_editor(new MarkEditor(desk.store, tr("Save and next"))), m_rerun(new RerunBar(desk, worker, device)) {
    // Automatic ones follow the written ones, for overrides.
    for (const bool written : {true, false}) {
        for (const Exercise& exercise : m_course.exercises) {
            for (const Question& one : exercise.questions) {
                if (one.isWritten() == written) {
                    m_questions.push_back(&one);
                    m_choice->addItem(one.name());
                }
            }
        }
    }
    layOut();
    connect(m_choice, &QComboBox::currentIndexChanged, this, [this] { load(false); });
    connect(m_section, &QComboBox::currentIndexChanged, this, [this] { load(true); });
    connect(m_rerun, &RerunBar::marked, this, [this] { load(false); });
    connect(m_hideNames, &QCheckBox::toggled, this, [this] {
        listStudents();
        m_editor->setFocus();
    });
    connect(m_students, &QListWidget::currentRowChanged, this, &MarkingPage::showAnswer);
    connect(m_students, &QListWidget::currentItemChanged, this,
            [this](QListWidgetItem* now, QListWidgetItem* left) {
                if (now != nullptr && left != nullptr)
                    left->setText(entryText(m_students->row(left)));
            });
    connect(m_editor, &MarkEditor::saved, this, &MarkingPage::afterSaving);
    for (const int step : {-1, 1}) {
        connect(new QShortcut(QKeySequence(step < 0 ? "Alt+Up" : "Alt+Down"), this), &QShortcut::activated,
                this, [this, step] {
                    if (m_students->item(m_students->currentRow() + step) != nullptr)
                        m_students->setCurrentRow(m_students->currentRow() + step);
                });
        connect(new QShortcut(QKeySequence(step < 0 ? "Alt+Left" : "Alt+Right"), this), &QShortcut::activated,
                this, [this, step] {
                    m_choice->setCurrentIndex(
                        std::clamp(m_choice->currentIndex() + step, 0, m_choice->count() - 1));
                });
    }
}

void MarkingPage::layOut() {
    m_choice->setMaxVisibleItems(20);
    m_students->setObjectName("marking/students");
    m_students->setAccessibleName(tr("Answers"));
    m_students->setFixedWidth(fontMetrics().height() * 13);
    m_students->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_students->setUniformItemSizes(true);
    setRole(m_students, "roomy");
    m_who->setObjectName("marking/who");
    m_run->setObjectName("marking/run");
    m_prompt->setObjectName("marking/prompt");
    auto* right = new QVBoxLayout;
    for (QWidget* widget :
         std::initializer_list<QWidget*>{m_prompt, m_modelAnswer, m_who, m_run, m_answer, m_editor})
        right->addWidget(widget, widget == m_answer ? 1 : 0);
    QHBoxLayout* body = makeRow({m_students});
    body->setSpacing(14);
    body->addLayout(right, 1);
    right->setSpacing(6);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(makeRow({makeHeading(tr("Marking"), 1.6), nullptr, m_hideNames, m_section, m_choice}));
    column->addWidget(m_rerun);
    column->addWidget(m_job);
    column->addLayout(body, 1);
    column->addWidget(makeLabel(tr("Enter or Ctrl+Enter saves and goes on · Tab reaches the comment · Alt+↑↓ "
                                   "another answer · Alt+←→ another question"),
                                "muted"));
}

void MarkingPage::showEvent(QShowEvent* event) {
    if (!event->spontaneous())
        load(true);
}

void MarkingPage::load(bool findWork) {
    m_choosing = m_choice->hasFocus();
    m_editor->edit(question(), nullptr);
    m_students->clear();
    m_submissions.clear();
    m_job->run(
        [&course = m_course, questions = m_questions, findWork, section = sectionChosenIn(m_section),
         loaded = Loaded{m_awaiting, m_choice->currentIndex()}](Store& store, const OnProgress& progress) {
            Loaded result = loaded;
            if (findWork) {
                result.awaiting = awaitingByQuestion(store, course, progress, section);
                const auto hasWork = [&](const Question* one) { return result.awaiting.value(one->id) > 0; };
                const auto first = std::find_if(questions.begin(), questions.end(), hasWork);
                if (!hasWork(questions[result.question]) && first != questions.end())
                    result.question = int(first - questions.begin());
            }
            result.submissions = submissions(store, course, *questions[result.question], progress);
            std::erase_if(result.submissions, [&](const Submission& one) {
                return section.value_or(one.section) != one.section;
            });
            result.sections = sectionsOf(store);
            result.inheritedComments = inheritedComments(store, questions[result.question]->name());
            return result;
        },
        std::bind_front(&MarkingPage::fill, this));
}

void MarkingPage::fill(Loaded loaded) {
    const QSignalBlocker quiet(m_choice);
    m_choice->setCurrentIndex(loaded.question);
    m_awaiting = loaded.awaiting;
    m_submissions = std::move(loaded.submissions);
    m_inheritedComments = loaded.inheritedComments;
    offerSections(m_section, loaded.sections);
    m_section->setVisible(loaded.sections.size() > 1);
    m_rerun->setVisible(question().isChallenge() || m_rerun->isRunning());
    listStudents();
    showCounts();
    offerComments();
    if (isVisible() && !m_choosing)
        m_editor->setFocus();
}

void MarkingPage::offerComments() {
    QStringList comments = commentsInUse(question(), m_submissions) + m_inheritedComments;
    comments.removeDuplicates();
    m_editor->offerComments(comments);
}

void MarkingPage::listStudents() {
    m_students->clear();
    // In the class's order, a hidden name could be guessed from its place. An attempt's id is random.
    const auto randomId = [](const Submission& one) {
        return one.attempts.empty() ? one.reviews.front().id : one.attempts.front().id;
    };
    const bool hidden = m_hideNames->isChecked();
    std::sort(m_submissions.begin(), m_submissions.end(), [&](const Submission& a, const Submission& b) {
        return hidden ? randomId(a) < randomId(b)
                      : a.student.displayName().compare(b.student.displayName(), Qt::CaseInsensitive) < 0;
    });
    for (int row = 0; row < int(m_submissions.size()); ++row)
        m_students->addItem(entryText(row));
    m_students->setCurrentRow(std::max(0, nextAwaiting(0)));
    showAnswer(m_students->currentRow());
}

int MarkingPage::nextAwaiting(int from) const {
    const int count = int(m_submissions.size());
    for (int step = 0; step < count; ++step) {
        if (m_submissions[(from + step) % count].standing(question()).awaiting)
            return (from + step) % count;
    }
    return -1;
}

QString MarkingPage::nameAt(int row) const {
    return m_hideNames->isChecked() ? tr("Answer %1").arg(row + 1)
                                    : isolated(m_submissions[row].student.displayName());
}

QString MarkingPage::entryText(int row) const {
    const Standing standing = m_submissions[row].standing(question());
    const QString state = m_editor->isUnsaved(question(), m_submissions[row].student) ? tr("unsaved")
                          : standing.awaiting                                         ? "•"
                                              : formatNumber(standing.earned);
    return state + "   " + nameAt(row);
}

void MarkingPage::showAnswer(int row) {
    Submission* submission = row < 0 ? nullptr : &m_submissions[row];
    m_editor->edit(question(), submission);
    const Standing standing = submission == nullptr ? Standing() : submission->standing(question());
    const Question asked = standing.last == nullptr
                               ? question()
                               : keyedQuestion(m_course, question(), submission->student, standing.last);
    m_prompt->setText(withoutMarks(translated(asked.prompt)));
    m_modelAnswer->setText(tr("Model answer: %1").arg(withoutMarks(translated(asked.explanation))));
    m_run->clear();
    m_answer->clear();
    if (standing.last != nullptr)
        m_job->banner()->guard([&] {
            m_run->setText(runsBehind(m_desk.store, m_course, m_desk.catalog.experiments(),
                                      submission->student, *standing.last));
        });
    m_run->setVisible(!m_run->text().isEmpty());
    if (submission == nullptr)
        return m_who->setText(m_job->isBusy() ? QString() : tr("No one has answered this question."));
    m_who->setText(nameAt(row) + " · " + standingText(question(), standing));
    if (standing.last == nullptr)
        return;
    if (question().isAnsweredByCode())
        return m_answer->setPlainText(standing.last->text);
    // Work from two machines has no sure order, so the marker sees every version.
    const bool oneVersion = std::all_of(submission->attempts.begin(), submission->attempts.end(),
                                        [&](const Attempt& one) { return one.text == standing.last->text; });
    m_answer->setPlainText(question().isWritten() && oneVersion
                               ? withFormulasInOrder(standing.last->text)
                               : attemptsText(submission->attempts, standing.review, {}));
}

void MarkingPage::afterSaving(bool given) {
    const int row = m_students->currentRow();
    m_students->item(row)->setText(entryText(row));
    offerComments();
    showCounts();
    const int awaiting = nextAwaiting(row);
    m_students->setCurrentRow(!given          ? row
                              : awaiting >= 0 ? awaiting
                                              : std::min(row + 1, m_students->count() - 1));
    showAnswer(m_students->currentRow());
    m_editor->setFocus();
    m_job->banner()->hide();
    if (awaiting < 0) {
        m_job->banner()->present(Mood::Good, {}, tr("Every answer to %1 is marked.").arg(question().name()));
        if (std::any_of(m_awaiting.begin(), m_awaiting.end(), [](int count) { return count > 0; }))
            m_job->banner()->offer(tr("Next question to mark"), [this] { load(true); });
    }
}

void MarkingPage::showCounts() {
    m_awaiting[question().id] =
        int(std::count_if(m_submissions.begin(), m_submissions.end(),
                          [this](const Submission& one) { return one.standing(question()).awaiting; }));
    for (int index = 0; index < m_choice->count(); ++index) {
        const Question& one = *m_questions[index];
        const int count = m_awaiting.value(one.id);
        m_choice->setItemText(index, count > 0           ? tr("%1 · %2 to mark").arg(one.name()).arg(count)
                                     : one.isWritten()   ? isolated(one.name())
                                     : one.isChallenge() ? tr("%1 · code").arg(one.name())
                                                         : tr("%1 · automatic").arg(one.name()));
    }
}

} // namespace lab
