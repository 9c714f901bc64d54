#include "ui/classroom/mark_editor.h"

#include "db/actions/answering.h"
#include "db/store/mark_rows.h"
#include "exercises/classroom/class_text.h"
#include "exercises/numbers/number_reader.h"
#include "exercises/text/text.h"
#include "ui/kit/preferences.h"
#include "ui/kit/reflow.h"

#include <QShortcut>

namespace lab {

MarkEditor::MarkEditor(Store& store, const QString& saveLabel)
    : m_store(store), m_save(makeButton(saveLabel, "mark/save", "primary")) {
    const int em = fontMetrics().height();
    m_points->setFixedWidth(em * 4);
    m_marker->setFixedWidth(em * 7);
    m_marker->setMaxLength(longestMarkerName);

    connect(m_marker, &QLineEdit::textEdited, this, [this] {
        m_banner->guard([this] { saveText("classroom/marker", m_marker->text().simplified()); });
    });
    m_history->setObjectName("mark/history");
    m_history->hide();
    m_comment->setObjectName("mark/comment");
    m_comment->setAccessibleName(tr("Comment"));
    m_comment->setTabChangesFocus(true);
    alignAsInterface(m_comment);
    m_comment->setFixedHeight(em * 4);
    m_comments->setObjectName("mark/comments");
    m_comments->setAccessibleName(tr("Comments to use again"));
    m_comments->setFixedHeight(em * 4);
    m_comments->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_comments->hide();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_history);
    column->addLayout(m_rubricColumn);
    column->addLayout(makeRow({makeCaption(tr("Points"), {}), m_points, m_outOf, nullptr}));
    column->addLayout(makeRow({m_comment, m_comments}));
    column->addWidget(m_banner);
    column->addLayout(makeRow({makeCaption(tr("Marker"), {}), m_marker, nullptr, m_takeBack, m_save}));
    setFocusProxy(m_points);

    setEnabled(false);
    addShortcuts();

    connect(m_points, &QLineEdit::textChanged, this, &MarkEditor::noteEdit);
    connect(m_comment, &QPlainTextEdit::textChanged, this, &MarkEditor::noteEdit);
    connect(m_comments, &QListWidget::clicked, this,
            [this](const QModelIndex& index) { useComment(index.row()); });
    connect(m_comments, &QListWidget::activated, this,
            [this](const QModelIndex& index) { useComment(index.row()); });
    connect(m_points, &QLineEdit::returnPressed, m_save, &QPushButton::click);
    connect(m_save, &QPushButton::clicked, this, [this] { save(true); });
    connect(m_takeBack, &QPushButton::clicked, this, [this] { save(false); });
}

void MarkEditor::addShortcuts() {
    for (const char* keys : {"Ctrl+Return", "Ctrl+Enter"})
        connect(new QShortcut(QKeySequence(keys), this), &QShortcut::activated, m_save, &QPushButton::click);
    for (int index = 0; index < 9; ++index) {
        connect(new QShortcut(QKeySequence(QString("Ctrl+%1").arg(index + 1)), this), &QShortcut::activated,
                this, [this, index] { useComment(index); });
        connect(new QShortcut(QKeySequence(QString("Alt+%1").arg(index + 1)), this), &QShortcut::activated,
                this, [this, index] {
                    if (index < m_rubric.size())
                        m_rubric[index]->click();
                });
    }
}

void MarkEditor::showRubric(const Question& question) {
    clearLayout(m_rubricColumn);
    m_rubric.clear();
    for (const QString& item : question.rubric) {
        QCheckBox* box = makeLongCheckBox(tr("Alt+%1   %2").arg(m_rubric.size() + 1).arg(item),
                                          "mark/rubric/" + QString::number(m_rubric.size()));
        m_rubricColumn->addWidget(box);
        m_rubric << box;
        connect(box, &QCheckBox::clicked, this, &MarkEditor::pointsFromRubric);
    }
    m_outOf->setText(tr("of %1").arg(formatNumber(question.points)));
    m_comment->setPlaceholderText(question.isWritten() ? tr("A comment for the student")
                                                       : tr("The reason for overriding the automatic mark"));
}

void MarkEditor::edit(const Question& question, Submission* submission) {
    m_submission = nullptr; // Filling the fields is no edit.
    if (std::exchange(m_question, &question) != &question)
        showRubric(question);
    const Review* review = submission == nullptr ? nullptr : submission->standing(question).review;
    const Typed shown = submission == nullptr
                            ? Typed()
                            : m_unsaved.value({question.id, submission->student.id}, asTyped(review));
    m_points->setText(shown.points);
    m_points->selectAll();
    m_comment->setPlainText(shown.comment);
    for (int item = 0; item < m_rubric.size(); ++item)
        m_rubric[item]->setChecked(shown.rubric.contains(item));
    m_takeBack->setVisible(review != nullptr);
    m_marker->setText(markerName());
    constexpr qsizetype mostShown = 4;
    m_history->setText(submission == nullptr
                           ? QString()
                           : marksText(question, submission->reviews).section('\n', 0, mostShown - 1));
    m_history->setVisible(!m_history->text().isEmpty());
    m_banner->hide();
    setEnabled(submission != nullptr);
    m_submission = submission;
}

void MarkEditor::offerComments(const QStringList& comments) {
    m_comments->clear();
    for (const QString& comment : comments) {
        const int number = m_comments->count() + 1;
        auto* item = new QListWidgetItem(
            number <= 9 ? tr("Ctrl+%1   %2").arg(QString::number(number), comment.left(200))
                        : comment.left(200),
            m_comments);
        item->setData(Qt::UserRole, comment);
    }
    m_comments->setVisible(!comments.isEmpty());
}

QStringList MarkEditor::unsavedQuestions() const {
    QStringList questions;
    for (const auto& key : m_unsaved.keys())
        questions << labelOfId(key.first);
    return questions;
}

MarkEditor::Typed MarkEditor::typed() const {
    Typed now{m_points->text(), m_comment->toPlainText()};
    for (int item = 0; item < m_rubric.size(); ++item) {
        if (m_rubric[item]->isChecked())
            now.rubric << item;
    }
    return now;
}

MarkEditor::Typed MarkEditor::asTyped(const Review* review) const {
    return review == nullptr ? Typed()
                             : Typed{formatNumber(review->points.value_or(0) * m_question->terms.scale),
                                     review->comment, review->rubric};
}

void MarkEditor::noteEdit() {
    if (m_submission == nullptr)
        return;
    const std::pair key(m_question->id, m_submission->student.id);
    if (typed() == asTyped(m_submission->standing(*m_question).review))
        m_unsaved.remove(key);
    else
        m_unsaved[key] = typed();
}

void MarkEditor::pointsFromRubric() {
    m_points->setText(formatNumber(rubricPoints(*m_question, typed().rubric.size())));
    m_points->selectAll();
    noteEdit();
}

void MarkEditor::useComment(int row) {
    if (const QListWidgetItem* item = m_comments->item(row)) {
        const QString comment = item->data(Qt::UserRole).toString();
        if (!m_comment->toPlainText().split('\n').contains(comment))
            m_comment->appendPlainText(comment);
    }
}

void MarkEditor::save(bool give) {
    bool stored = false;
    const bool understood = m_banner->guard([&] {
        const Typed now = typed();
        Review review = give ? Review{.points = requireNumber(now.points, "", tr("Points")),
                                      .comment = now.comment,
                                      .rubric = now.rubric}
                             : Review();
        review.marker = m_marker->text().simplified();
        stored = markSubmission(m_store, *m_question, *m_submission, review);
    });
    if (stored)
        finish(give);
    else if (understood)
        showNewerMark();
}

void MarkEditor::showNewerMark() {
    const Standing standing = m_submission->standing(*m_question);
    const bool given = standing.review != nullptr;
    QStringList lines;
    if (given)
        lines << tr("They gave it %1 of %2.").arg(formatNumber(standing.earned), formatNumber(standing.worth))
              << standing.review->comment.left(300);
    else
        lines << tr("They took the mark back.");
    lines << tr("Yours is not saved. Save again to replace theirs.");
    lines.removeAll(QString());
    noteEdit();
    m_banner->present(Mood::Caution, tr("Someone else has marked this answer meanwhile"), lines.join('\n'));
    m_banner->offer(tr("Keep theirs"), [this, given] { finish(given); });
}

void MarkEditor::finish(bool given) {
    m_unsaved.remove({m_question->id, m_submission->student.id});
    edit(*m_question, m_submission);
    emit saved(given);
}

} // namespace lab
