#pragma once

#include "db/classroom/class_summary.h"
#include "ui/kit/widgets.h"

#include <QCheckBox>
#include <QListWidget>
#include <QPlainTextEdit>

namespace lab {

/// The rubric, points and comment for one answer, all within reach of the keyboard. What is typed for an
/// answer is kept until it is saved, whichever others are looked at in between.
class MarkEditor : public QWidget {
    Q_OBJECT

public:
    MarkEditor(Store& store, const QString& saveLabel);

    /// The editor adds saved marks to `submission`, which must stay until the next call. Null disables it.
    void edit(const Question& question, Submission* submission);
    /// Adds a list of comments to use again.
    void offerComments(const QStringList& comments);
    bool isUnsaved(const Question& question, const Student& student) const {
        return m_unsaved.contains({question.id, student.id});
    }
    QStringList unsavedQuestions() const;

signals:
    /// `given` is false if the mark was taken back.
    void saved(bool given);

private:
    struct Typed {
        QString points;
        QString comment;
        QList<int> rubric;

        bool operator==(const Typed&) const = default;
    };

    void addShortcuts();
    void showRubric(const Question& question);
    Typed typed() const;
    Typed asTyped(const Review* review) const;
    void noteEdit();
    void pointsFromRubric();
    void useComment(int row);
    void save(bool give);
    void showNewerMark();
    void finish(bool given);

    Store& m_store;
    const Question* m_question = nullptr;
    Submission* m_submission = nullptr;
    QMap<std::pair<QString, QString>, Typed> m_unsaved; ///< By question and student.

    QVBoxLayout* m_rubricColumn = new QVBoxLayout;
    QList<QCheckBox*> m_rubric;
    QLineEdit* m_marker = makeField("mark/marker", tr("Marker"));
    QLabel* m_history = makeLabel({}, "muted");
    QLineEdit* m_points = makeTechnicalField("mark/points", tr("Points"));
    QLabel* m_outOf = makeCaption();
    QPlainTextEdit* m_comment = new QPlainTextEdit;
    QListWidget* m_comments = new QListWidget;
    QPushButton* m_save;
    QPushButton* m_takeBack = makeButton(tr("Take the mark back"), "mark/take-back");
    Banner* m_banner = new Banner("mark/banner");
};

} // namespace lab
